// Decodes a layer's tile numbers.
#pragma once

#include "import/import_map.h"

// Reads `count` tile numbers from a list or from base64. NULL, with an error, unless there are exactly so many.
const uint32_t *payload_read(import_map *map, tl_arena *arena, node data, const char *compression, double count);
