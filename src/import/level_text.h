// Writes the level for a map that has been read. The result is checked by loading it. A property or an object that the
// loader refuses is left out, with its reason, and the level is written again.
#pragma once

#include "import/plan.h"

typedef struct level_text {
    tl_text text;
    tl_text keys; // JSON members, which list the map's key for each solid and each entity
    int entities;
} level_text;

// False, with an error, on failure. Free the texts either way.
bool level_text_write(import_map *map, const plan *p, level_text *out);
