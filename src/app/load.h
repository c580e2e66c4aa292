// Loads levels and replays from files, and prints what is wrong with them on standard error.
#pragma once

#include "game/game.h"

// NULL if the level has errors. Warnings are printed too.
tl_level *load_level(const char *path);

// With a NULL path, an empty replay.
bool load_replay(const char *path, tl_replay *replay);

// Says so if memory ran out.
tl_game *start_game(const tl_level *level, float aspect);

// Whether a file can be written, and is not one of the inputs, either of which may be NULL. Says so if not.
bool output_is_safe(const char *output, const char *level_path, const char *replay_path);
