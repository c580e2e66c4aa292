// The player's settings, and their file, settings.json. To add a setting, add a row to setting_rows.def, and read the
// new member of `settings` wherever it should have an effect.
#pragma once

#include "client/aim_assist.h"
#include "client/controls.h"
#include "client/saved_file.h"

typedef enum quality { QUALITY_AUTO, QUALITY_LOW, QUALITY_HIGH } quality;

typedef enum text_size { TEXT_NORMAL, TEXT_LARGE, TEXT_LARGEST } text_size;

enum { MAX_VOLUME = 10 };

typedef struct settings {
#define SETTING_BOOL(name, ...) bool name;
#define SETTING_INT(name, ...) int name;
#define SETTING_CHOICE(name, ...) int name;
#include "client/setting_rows.def"
#undef SETTING_BOOL
#undef SETTING_INT
#undef SETTING_CHOICE
    key keys[ACTION_COUNT];
    key buttons[ACTION_COUNT]; // on a gamepad. KEY_NONE for an action that has none
} settings;

// Each has a menu of its own.
typedef enum setting_group { GROUP_PICTURE, GROUP_SOUND, GROUP_CONTROLS, GROUP_ACCESS, GROUP_COUNT } setting_group;

extern const char *const GROUP_NAMES[GROUP_COUNT];

// Describes one member of `settings`. Every kind of value is handled as a whole number: 0 or 1, or a choice's index.
typedef struct setting {
    tl_field field;
    setting_group group;
    int default_value;
    int step, whole;                 // for a number: how far one press moves it, and the value that is shown as 100%
    const char *label;               // in the menu
    const char *const *value_labels; // in the menu, by value. NULL for a number
} setting;

extern const setting SETTINGS[];
extern const int SETTING_COUNT;

int setting_get(const settings *s, const setting *row);
void setting_set(settings *s, const setting *row, int value);
int setting_min(const setting *row);
int setting_max(const setting *row);
// Adds a value as JSON. `name` may be NULL.
void setting_write(const setting *row, const char *name, int value, tl_text *out);

settings settings_default(void);

// How many times its normal size the interface is drawn.
float settings_text_scale(const settings *s);

void settings_use_usual_keys(settings *s);
void settings_use_usual_buttons(settings *s);
// Each gives a key or a gamepad's button to an action. An action that had it gets this one's old one.
void settings_bind(settings *s, action a, key k);
void settings_bind_button(settings *s, action a, key button);
// Start always pauses, and a stick's left and right always run.
bool settings_can_bind_button(key button);

// It points into `s`.
control_choices settings_control_choices(const settings *s);

// Gives `s` each setting that differs between `before` and `after`.
void settings_apply_changes(settings *s, const settings *before, const settings *after);

// JSON members that mean nothing to this version. They last as long as the file is open.
typedef struct unknown_settings {
    const char *top_level, *keys, *buttons;
} unknown_settings;

// A setting that the file lacks, or has a bad value for, stays as it is.
unknown_settings settings_read(saved_file *file, settings *s);
void settings_write(const settings *s, unknown_settings unknown, tl_text *out);
