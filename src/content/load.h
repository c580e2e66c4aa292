// Loads levels and replays from files. The simulation reads only bytes in memory; this gets it those bytes, finds the
// files that a level names, and shows the mistakes.
#pragma once

#include "game/game.h"
#include "platform/watch.h"
#include "replay/replay.h"

// These add what is wrong to a report.

// False if the file cannot be read.
bool read_input(const char *path, tl_arena *arena, tl_file *file, tl_report *report);
// Reads a level and checks its design. NULL if it has errors. The files that it names are added to `named`, unless that
// is NULL.
tl_level *read_level(const tl_file *file, watch *named, tl_report *report);
tl_level *read_level_file(const char *path, watch *named, tl_report *report);
bool read_replay_file(const char *path, tl_replay *replay, tl_report *report);

// This reports nothing, and skips the checks of design, which only warn and take time. NULL if the level has errors.
tl_level *peek_at_level(const char *path);

// These print it on standard error.

void print_report(const tl_report *report);
// NULL if the level has errors. Warnings are printed too.
tl_level *load_level(const char *path);
// With a NULL path, an empty replay.
bool load_replay(const char *path, tl_replay *replay);
// Says so if memory ran out.
tl_game *start_game(const tl_level *level, float aspect);
