// The settings menu, and a menu for each of its groups, which has a row for each of the group's SETTINGS.
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"

static void set(session *s, const setting *row, int value) {
    value = tl_max_int(tl_min_int(value, setting_max(row)), setting_min(row));
    if (value == setting_get(&s->profile.settings, row))
        return;
    setting_set(&s->profile.settings, row, value);
    session_save_settings(s);
}

// A choice goes round, and a number stops at its ends.
static void adjust(session *s, int index, int step) {
    const setting *row = &SETTINGS[index];
    const int value = setting_get(&s->profile.settings, row) + step * row->step, count = setting_max(row) + 1;
    set(s, row, row->value_labels ? (value + count) % count : value);
}

static void choose_next(session *s, int index) {
    adjust(s, index, 1);
}

// Each notch clicks, which lets the volume be heard.
static void slide(session *s, int index, float fraction) {
    const setting *row = &SETTINGS[index];
    const int notches = (setting_max(row) - setting_min(row)) / row->step;
    const int value = setting_min(row) + row->step * (int)roundf(fraction * (float)notches);
    if (value == setting_get(&s->profile.settings, row))
        return;
    set(s, row, value);
    audio_click(&s->audio);
}

static const menu_action CHOICE = {.choose = choose_next, .adjust = adjust},
                         SLIDER = {.adjust = adjust, .slide = slide};

static void add_setting(session *s, int index) {
    const setting *row = &SETTINGS[index];
    const int value = setting_get(&s->profile.settings, row);
    tl_text words = {0};
    menu_row shown = {.kind = ROW_CHOICE, .action = &CHOICE, .argument = index};
    if (row->value_labels) {
        tl_text_add(&words, row->value_labels[value]);
    } else {
        tl_text_format(&words, "%d%%", 100 * value / row->whole);
        shown.kind = ROW_SLIDER;
        shown.action = &SLIDER;
        shown.fraction = (float)(value - setting_min(row)) / (float)(setting_max(row) - setting_min(row));
    }
    if (row->field.offset == offsetof(settings, quality) && value == QUALITY_AUTO)
        tl_text_add(&words, session_high_quality(s) ? " (high)" : " (low)");
    menu_add_row(&s->menu, row->label, tl_text_string(&words), shown);
    menu_explain(&s->menu, row->field.help);
    tl_text_free(&words);
}

void setting_group_screen_fill(session *s) {
    const setting_group group = (setting_group)(s->screen - SCREEN_PICTURE_SETTINGS);
    menu_screen_begin(s, GROUP_NAMES[group], "Left and right change a setting");
    if (group == GROUP_CONTROLS) {
        menu_screen_add_link(s, "Keys and mouse", SCREEN_KEYS);
        menu_explain(&s->menu, "See or change the key or mouse button for each action.");
        menu_screen_add_link(s, "Gamepad", SCREEN_BUTTONS);
        menu_explain(&s->menu, "See or change the gamepad's button for each action.");
    }
    for (int i = 0; i < SETTING_COUNT; i++)
        if (SETTINGS[i].group == group)
            add_setting(s, i);
    menu_screen_add_back(s, "Back", SCREEN_SETTINGS);
}

void settings_screen_fill(session *s) {
    menu_screen_begin(s, "Settings", "Changes are saved at once");
    for (setting_group group = 0; group < GROUP_COUNT; group++) {
        menu_screen_add_link(s, GROUP_NAMES[group], (screen_id)(SCREEN_PICTURE_SETTINGS + (int)group));
        tl_text labels = {0};
        tl_text_add(&labels, group == GROUP_CONTROLS ? "Keys and mouse, Gamepad" : "");
        for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++)
            if (row->group == group)
                tl_text_format(&labels, "%s%s", labels.bytes.count ? ", " : "", row->label);
        menu_explain(&s->menu, tl_text_string(&labels));
        tl_text_free(&labels);
    }
    menu_screen_add_back(s, "Back", s->home);
}
