// Reads a map from Tiled.
#pragma once

#include "import/tiled_properties.h"

// Lists the layers and reads the objects. False, with an error, on failure.
bool tiled_read(const tiled_types *types);
// Reads the tiles of a layer that has been chosen.
bool tiled_read_layer(const tiled_types *types, const map_layer *layer);
