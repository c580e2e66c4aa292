// Decides which layers are part of the level, of what material, and in which lane.
#pragma once

#include "import/import_map.h"

// Works out what each layer's name, properties and group say, and what the flags do. False, with an error, on failure.
bool layers_interpret(import_map *map);
// Settles which layers' tiles are taken, once it is known whether any object is solid. False, with an error, if that
// is not clear.
bool layers_choose(import_map *map);
// The lane that a `lane` property gives, or else the fallback. `owner` is for warnings.
int lane_from(const property_list *list, const char *owner, int fallback);
// Settles the level's lanes. False, with an error, if the map's `lanes` has too few.
bool lanes_choose(import_map *map);
