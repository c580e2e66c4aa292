// Which objects become entities and solids, their ids, and the links between them.
#pragma once

#include "import/import_map.h"

void objects_choose(import_map *map);
// Makes an object the solid or the entity that a brush stands for.
void object_take_brush(import_map *map, map_object *object, const brush *b);
bool object_is_player(const map_object *object);
// What it is in the level, as in "door" or "solid". NULL if it is skipped.
const char *object_noun(const map_object *object);
// The object that a reference, or a name, leads to. NULL if there is none.
map_object *object_linked(const import_map *map, const property *link);
// Whether its outline is its box, as a box's is after a quarter turn too.
bool object_fills_its_box(const map_object *object);
