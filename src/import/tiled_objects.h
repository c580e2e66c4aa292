// Reads one of Tiled's objects. Its values come from the object itself, then its template, its tile and its class.
#pragma once

#include "import/tiled_properties.h"

// False, with an error, on failure.
bool tiled_object_read(const tiled_types *types, const map_layer *layer, node json);
