// What the player has done: the levels won, the controls learned and the level last played. Its file is progress.json.
#pragma once

#include "client/controls.h"
#include "client/saved_file.h"

#include <limits.h>

enum { NO_FIGURE = INT_MAX }; // worse than any real one

// The best time and the fewest shots need not be from one run. After damage to the file, either may be NO_FIGURE.
typedef struct record {
    const char *level; // its key, as in content/pack.h
    int ticks, shots;
    bool reel;           // it has been won with its film reel
    const char *unknown; // JSON members that mean nothing to this version
} record;

// All zeros is a new player's.
typedef struct progress {
    TL_LIST(record) records;               // sorted by level
    bool learned[ACTION_COUNT];            // the player has used it, and needs no prompt
    const char *last_played;               // a level's key, or NULL
    const char *unknown, *unknown_learned; // JSON members and items, or NULL
    tl_arena arena;
} progress;

void progress_free(progress *p);

// NULL if the level has not been won.
const record *progress_record(const progress *p, const char *level_key);
void progress_add_win(progress *p, const char *level_key, int ticks, int shots);
// For a level that has been won.
void progress_add_reel(progress *p, const char *level_key);
void progress_set_last_played(progress *p, const char *level_key);

// Adds the wins, the reels and the learned actions of `from`.
void progress_merge(progress *p, const progress *from);

void progress_read(saved_file *file, progress *p);
void progress_write(const progress *p, tl_text *out);
