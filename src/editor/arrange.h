// Changes a whole selection at once, both its objects and its cells. The selection follows what it holds. The caller
// commits the document afterwards, or rolls it back if a function returns false: then the grid had no room.
#pragma once
#include "editor/selection.h"

// With cells selected, `by` is a whole number of them. They replace the cells that they land on.
bool arrange_move(document *d, const tl_lanes *lanes, selection *s, tl_vec3 by);
// From left to right, within `bounds`, which is the selection's.
bool arrange_mirror(document *d, const tl_lanes *lanes, selection *s, tl_bounds bounds);
// Gives the cells a material. Slopes stay slopes.
bool arrange_set_cell_material(document *d, const tl_lanes *lanes, selection *s, const char *material);
// Flips whether each solid, block and plain cell takes portals. False only if there is none.
bool arrange_toggle_portalable(document *d, const tl_level *level, selection *s);
// Returns how many objects the level must keep.
int arrange_delete(document *d, const tl_lanes *lanes, selection *s);
