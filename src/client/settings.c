#include "client/settings.h"

#include "json/write.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SETTING_BOOL(name, in_group, usual, menu_label, off, on, text)                                                 \
    {.field = {TL_FIELD(settings, name, BOOL), .help = (text), .high = 1},                                             \
     .group = (in_group),                                                                                              \
     .default_value = (usual),                                                                                         \
     .step = 1,                                                                                                        \
     .label = (menu_label),                                                                                            \
     .value_labels = WORDS(off, on)},
#define SETTING_INT(name, in_group, usual, min, max, by, hundred_percent, menu_label, text)                            \
    {.field = {TL_FIELD(settings, name, INT), .help = (text), .low = (min), .high = (max)},                            \
     .group = (in_group),                                                                                              \
     .default_value = (usual),                                                                                         \
     .step = (by),                                                                                                     \
     .whole = (hundred_percent),                                                                                       \
     .label = (menu_label)},
#define SETTING_CHOICE(name, in_group, usual, menu_label, in_file, in_menu, text)                                      \
    {.field = {TL_FIELD(settings, name, CHOICE), .help = (text), .choices = (in_file)},                                \
     .group = (in_group),                                                                                              \
     .default_value = (usual),                                                                                         \
     .step = 1,                                                                                                        \
     .label = (menu_label),                                                                                            \
     .value_labels = (in_menu)},

const setting SETTINGS[] = {
#include "client/setting_rows.def"
};
const int SETTING_COUNT = TL_COUNT(SETTINGS);

const char *const GROUP_NAMES[GROUP_COUNT] = {"Picture", "Sound", "Controls", "Accessibility"};

// The buttons that an action may have, with their names in the file.
static const struct {
    key button;
    const char *name;
} BUTTONS[] = {
    {KEY_NONE, "none"},
    {KEY_PAD_A, "a"},
    {KEY_PAD_B, "b"},
    {KEY_PAD_X, "x"},
    {KEY_PAD_Y, "y"},
    {KEY_PAD_BACK, "back"},
    {KEY_PAD_LEFT_SHOULDER, "lb"},
    {KEY_PAD_RIGHT_SHOULDER, "rb"},
    {KEY_PAD_LEFT_TRIGGER, "lt"},
    {KEY_PAD_RIGHT_TRIGGER, "rt"},
    {KEY_PAD_LEFT_STICK, "ls"},
    {KEY_PAD_RIGHT_STICK, "rs"},
    {KEY_PAD_UP, "up"},
    {KEY_PAD_DOWN, "down"},
    {KEY_PAD_LEFT, "left"},
    {KEY_PAD_RIGHT, "right"},
    {KEY_STICK_UP, "stick_up"},
    {KEY_STICK_DOWN, "stick_down"},
};

// 0, which is none, for a button that is not listed.
static int button_index(key button) {
    for (int i = 0; i < TL_COUNT(BUTTONS); i++)
        if (BUTTONS[i].button == button)
            return i;
    return 0;
}

// ---- One setting

int setting_get(const settings *s, const setting *row) {
    const void *member = (const char *)s + row->field.offset;
    if (row->field.kind == TL_FIELD_BOOL)
        return *(const bool *)member;
    return *(const int *)member;
}

void setting_set(settings *s, const setting *row, int value) {
    void *member = (char *)s + row->field.offset;
    if (row->field.kind == TL_FIELD_BOOL)
        *(bool *)member = value != 0;
    else
        *(int *)member = value;
}

int setting_min(const setting *row) {
    return (int)row->field.low;
}

int setting_max(const setting *row) {
    if (row->field.kind != TL_FIELD_CHOICE)
        return (int)row->field.high;
    int last = 0;
    while (row->field.choices[last + 1])
        last++;
    return last;
}

void setting_write(const setting *row, const char *name, int value, tl_text *out) {
    if (row->field.kind == TL_FIELD_BOOL)
        tl_json_put_bool(out, name, value != 0);
    else if (row->field.kind == TL_FIELD_CHOICE)
        tl_json_put_string(out, name, row->field.choices[value]);
    else
        tl_json_put_int(out, name, value);
}

// ---- All of them

settings settings_default(void) {
    settings s = {0};
    for (int i = 0; i < SETTING_COUNT; i++)
        setting_set(&s, &SETTINGS[i], SETTINGS[i].default_value);
    settings_use_usual_keys(&s);
    settings_use_usual_buttons(&s);
    return s;
}

float settings_text_scale(const settings *s) {
    return 1 + 0.25f * (float)s->text_size;
}

void settings_use_usual_keys(settings *s) {
    for (action a = 0; a < ACTION_COUNT; a++)
        s->keys[a] = ACTIONS[a].keys[0];
}

void settings_use_usual_buttons(settings *s) {
    for (action a = 0; a < ACTION_COUNT; a++)
        s->buttons[a] = ACTIONS[a].keys[1];
}

static void rebind(key bound[ACTION_COUNT], action a, key k) {
    for (action other = 0; other < ACTION_COUNT; other++)
        if (other != a && bound[other] == k && k != KEY_NONE)
            bound[other] = bound[a];
    bound[a] = k;
}

void settings_bind(settings *s, action a, key k) {
    rebind(s->keys, a, k);
}

void settings_bind_button(settings *s, action a, key button) {
    rebind(s->buttons, a, button);
}

bool settings_can_bind_button(key button) {
    return button_index(button) > 0;
}

control_choices settings_control_choices(const settings *s) {
    return (control_choices){.keys = s->keys,
                             .buttons = s->buttons,
                             .toggles = {[ACTION_LOOK] = s->toggle_look, [ACTION_REWIND] = s->toggle_rewind}};
}

void settings_apply_changes(settings *s, const settings *before, const settings *after) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        const int value = setting_get(after, &SETTINGS[i]);
        if (value != setting_get(before, &SETTINGS[i]))
            setting_set(s, &SETTINGS[i], value);
    }
    for (action a = 0; a < ACTION_COUNT; a++) {
        if (after->keys[a] != before->keys[a])
            settings_bind(s, a, after->keys[a]);
        if (after->buttons[a] != before->buttons[a])
            settings_bind_button(s, a, after->buttons[a]);
    }
}

// ---- The file

typedef struct sections {
    const tl_json *version, *keys, *buttons;
} sections;

static const tl_field SECTION_FIELDS[] = {{TL_FIELD(sections, version, ANYTHING), ""},
                                          {TL_FIELD(sections, keys, OBJECT), ""},
                                          {TL_FIELD(sections, buttons, OBJECT), ""}};

static const char *read_keys(saved_file *file, const tl_json *object, settings *s) {
    tl_field fields[ACTION_COUNT];
    int numbers[ACTION_COUNT] = {0};
    for (action a = 0; a < ACTION_COUNT; a++)
        fields[a] = (tl_field){
            .name = ACTIONS[a].name, .kind = TL_FIELD_INT, .offset = a * sizeof(int), .low = 1, .high = KEY_PAD_A - 1};
    const char *unknown = saved_file_read_object(file, object, &TL_FORM(fields, numbers), 1, &file->arena);
    for (action a = 0; a < ACTION_COUNT; a++)
        if (numbers[a])
            settings_bind(s, a, (key)numbers[a]);
    return unknown;
}

static const char *read_buttons(saved_file *file, const tl_json *object, settings *s) {
    const char *names[TL_COUNT(BUTTONS) + 1] = {0};
    for (int i = 0; i < TL_COUNT(BUTTONS); i++)
        names[i] = BUTTONS[i].name;
    tl_field fields[ACTION_COUNT];
    int indices[ACTION_COUNT];
    for (action a = 0; a < ACTION_COUNT; a++) {
        fields[a] =
            (tl_field){.name = ACTIONS[a].name, .kind = TL_FIELD_CHOICE, .offset = a * sizeof(int), .choices = names};
        indices[a] = -1;
    }
    const char *unknown = saved_file_read_object(file, object, &TL_FORM(fields, indices), 1, &file->arena);
    for (action a = 0; a < ACTION_COUNT; a++)
        if (indices[a] >= 0)
            settings_bind_button(s, a, BUTTONS[indices[a]].button);
    return unknown;
}

unknown_settings settings_read(saved_file *file, settings *s) {
    tl_field fields[TL_COUNT(SETTINGS)];
    for (int i = 0; i < SETTING_COUNT; i++)
        fields[i] = SETTINGS[i].field;
    sections found = {0};
    const tl_form forms[] = {TL_FORM(fields, s), TL_FORM(SECTION_FIELDS, &found)};
    unknown_settings unknown;
    unknown.top_level = saved_file_read_object(file, file->root, forms, TL_COUNT(forms), &file->arena);
    unknown.keys = read_keys(file, found.keys, s);
    unknown.buttons = read_buttons(file, found.buttons, s);
    return unknown;
}

void settings_write(const settings *s, unknown_settings unknown, tl_text *out) {
    tl_json_open(out, NULL, '{');
    tl_json_put_int(out, "version", SAVED_FILE_VERSION);
    for (int i = 0; i < SETTING_COUNT; i++)
        setting_write(&SETTINGS[i], SETTINGS[i].field.name, setting_get(s, &SETTINGS[i]), out);
    tl_json_open(out, "keys", '{');
    for (action a = 0; a < ACTION_COUNT; a++)
        tl_json_put_int(out, ACTIONS[a].name, (int)s->keys[a]);
    saved_file_close_with(unknown.keys, '}', out);
    tl_json_open(out, "buttons", '{');
    for (action a = 0; a < ACTION_COUNT; a++)
        tl_json_put_string(out, ACTIONS[a].name, BUTTONS[button_index(s->buttons[a])].name);
    saved_file_close_with(unknown.buttons, '}', out);
    saved_file_close_with(unknown.top_level, '}', out);
    tl_text_add(out, "\n");
}
