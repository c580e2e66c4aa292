// The campaign: the levels in assets/levels, in the order of their names.
#pragma once

#include "core/text.h"

// NAME.solution.json is the solution of NAME.json.
bool is_solution_path(const char *path);
void solution_path_of(const char *level_path, tl_text *out);

// Sets `next` to the level after `current`, or with NULL to the first. False if `current` is the last, or is not in the
// campaign.
bool campaign_next(const char *current, tl_text *next);
