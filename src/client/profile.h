// The player's settings and progress, kept as two saves.
//
// Another game may be using the same saves. So saving reads the old contents again and adds this game's changes to it.
#pragma once

#include "client/progress.h"
#include "client/settings.h"

typedef struct profile {
    settings settings;
    progress progress;
    tl_text warnings; // lines about the files, for the owner to show and then clear

    settings last_saved;     // `settings` at the last load or save
    bool last_played_is_new; // since the last save
} profile;

// A damaged file is repaired at once.
void profile_load(profile *p);
void profile_free(profile *p);

void profile_set_last_played(profile *p, const char *level_key);

// Each logs an error if writing fails.
bool profile_save_settings(profile *p);
// It also takes in the wins of other games, so pointers to records from before the call are stale.
bool profile_save_progress(profile *p);
