// Moves, resizes and deletes the objects that a level already has. The caller commits the document afterwards.
#pragma once
#include "editor/objects.h"

// A mover takes its path along, and a zone its camera.
void objects_move(document *d, const object_ref *refs, int count, tl_vec3 by);
void object_move(document *d, object_ref ref, tl_vec3 by);
// Reflects their points in a plane of constant Y. mirror.h does the rest of mirroring.
void objects_reflect(document *d, const object_ref *refs, int count, float y);
// `from` is its present box, and `to` the new one.
void object_resize(document *d, object_ref ref, tl_bounds from, tl_bounds to);
// Adds a point to a mover's path, next to one that it has. Returns the new one.
object_ref waypoint_duplicate(document *d, object_ref ref, tl_vec3 by);
// Wires to them go too, and so does an entity that cannot do without one. It sorts the list. Returns how many of them
// the level must keep.
int objects_delete(document *d, object_ref *refs, int count);
// Flips whether a solid or a block takes portals. False for any other object.
bool object_toggle_portalable(document *d, const tl_catalog *catalog, object_ref ref);
