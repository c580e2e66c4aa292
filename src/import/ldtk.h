// Reads LDtk's project and level files.
#pragma once

#include "import/import_map.h"

// Lists the layers and reads the objects. False, with an error, on failure.
bool ldtk_read(import_map *map);
// Reads the tiles of a layer that has been chosen.
bool ldtk_read_layer(import_map *map, const map_layer *layer);
