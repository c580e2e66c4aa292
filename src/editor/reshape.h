// Edits to the things that a level has. Each only splices; the caller settles the document.
#pragma once
#include "editor/things.h"

void thing_move(document *d, thing t, tl_vec3 by);
// From the box that it has to another.
void thing_resize(document *d, thing t, tl_bounds from, tl_bounds to);
// A copy, moved. One of a pair takes a copy of its partner along. Returns the copy, or `t` if there can be only one.
thing thing_duplicate(document *d, thing t, tl_vec3 by);
// Wires to it go too, and so does an entity that cannot do without it. False if the level must keep it.
bool thing_delete(document *d, thing t);
// Whether a solid or a block takes portals. False for any other thing.
bool thing_toggle_portalable(document *d, thing t);
