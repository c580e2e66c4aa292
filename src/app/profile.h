// The player's settings and progress, kept as two JSON files in the user's data folder.
//
// A write replaces a file all at once, so a full disk or a kill leaves the last good one. A file that cannot be read is
// set aside under another name, never overwritten.
#pragma once

#include "app/controls.h"

typedef enum quality { QUALITY_AUTO, QUALITY_LOW, QUALITY_HIGH } quality;

enum { LOUDEST = 10 };

typedef struct settings {
    bool full_screen, reduced_motion;
    quality quality;
    int effects_volume, music_volume; // 0 to LOUDEST
    key keys[ACTION_COUNT];
} settings;

// The best time and the fewest shots need not be from one run.
typedef struct record {
    const char *level; // the file's name
    int ticks, shots;
} record;

typedef struct profile {
    settings settings;
    TL_LIST(record) records;
    bool learned[ACTION_COUNT]; // the player has used it, and needs no prompt

    tl_arena arena;
    const char *folder; // ends with a separator; NULL if nothing is to be saved
} profile;

settings settings_default(void);

// Gives a key to an action. An action that had that key gets this one's old key.
void settings_bind(settings *s, action a, key k);

void profile_load(profile *p, const char *folder);
void profile_free(profile *p);

// Each says so if it fails.
bool profile_save_settings(const profile *p);
bool profile_save_progress(const profile *p);

// NULL if the level has not been won.
const record *profile_record(const profile *p, const char *level_path);
void profile_add_win(profile *p, const char *level_path, int ticks, int shots);
