// Pushes and pulls the walls, floors and ceilings of a grid, to resize a room.
//
// A wall is a straight run of filled cells that are all open on one side. One that is a single cell thick moves, and
// the walls that meet its ends grow or shrink to follow it. A thicker one is carved away or built up.
#pragma once
#include "editor/cells.h"
#include "editor/objects.h"

typedef struct wall {
    int layer;
    tl_vec3 cell;    // the centre of the cell that it is held by
    int axis;        // TL_Y for a wall, or TL_Z for a floor or a ceiling
    int side;        // which way along the axis it is open: 1 or -1
    int first, last; // its ends, in cells along it from the one that it is held by
    int clearance;   // how many cells it can come forward and still leave a gap
    tl_bounds face;  // its open side, which is flat
} wall;

// The wall that the cell at a point is part of. If the cell has several open sides, one inside a room comes first, and
// then the nearest. False if it has none.
bool wall_at(document *d, const tl_lanes *lanes, int layer, tl_vec3 point, wall *out);

// Moves it forward by some cells, or back by a negative number. Objects that touch it go with it, and those in its way
// are pushed. False if the grid cannot grow that far. The caller commits the document afterwards.
bool wall_move(document *d, const tl_lanes *lanes, const wall *w, int forward, const object_list *objects);
