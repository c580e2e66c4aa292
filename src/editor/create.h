// Adds solids, entities and cameras to a level, each with the keys that it needs in order to load. The caller commits
// the document afterwards.
#pragma once
#include "editor/objects.h"

object_ref create_solid(document *d, tl_bounds box, const char *material, bool cutaway);
// A portal comes with its partner, and a dispenser with its cube. A `size` of zero is the type's own.
object_ref create_entity(document *d, const tl_entity_type *type, tl_vec3 position, tl_vec3 size);

// `owner` is a camera zone or NO_OWNER, and `focus` is a point in the nearest lane for the camera to look at.
// Keys that the new mode has no use for are removed.
void camera_set_mode(document *d, int owner, tl_rig_mode mode, tl_vec3 focus);
object_ref camera_add_bounds(document *d, int owner, tl_bounds box);
// Makes the camera a rail, if it is not one, and adds a key at the end.
object_ref camera_add_rail_key(document *d, const tl_level *level, int owner, tl_vec3 focus);
// Adds an empty "camera" if there is none.
const tl_json *camera_json(document *d, int owner);
