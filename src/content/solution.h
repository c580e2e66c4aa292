// The replays that lie beside a level NAME.json:
//
//     NAME.solution.json     must win
//     NAME.reel.solution.json must win with every reel
//     NAME.must-fail*.json   a shortcut that has been closed, and so must not win
//     NAME.found-*.json      written by `check --deep`
#pragma once

#include "replay/route.h"

// Whether a file is one of those, by its name.
bool is_replay_path(const char *path);

// Adds the level's path without its .json.
void level_stem_of(const char *level_path, tl_text *out);
void solution_path_of(const char *level_path, tl_text *out);

bool solution_exists(const char *level_path);

// Plays the level's solution, if it has one, and warns if that does not win. Free the route either way.
void solution_check(const tl_level *level, const char *level_path, tl_route *route, tl_report *report);

// Plays each must-fail replay, and reports an error for any that wins or cannot be read.
void must_fail_check(const tl_level *level, const char *level_path, tl_report *report);
