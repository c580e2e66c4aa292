// Edits the characters of a level's grid, which grows to hold whatever is painted. The caller commits the document
// afterwards.
#pragma once
#include "content/patch.h"
#include "level/level.h"

// The slice of the level, in depth, that is being worked on. 0, 1 and 2 are single lanes, nearest first.
enum { LAYER_ALL_LANES = -1, LAYER_BACK = TL_MAX_LANES, LAYER_FRONT };

// The layer's minimum and maximum X.
tl_vec2 layer_depth(const tl_lanes *lanes, int layer);
const char *layer_name(const tl_lanes *lanes, int layer);

typedef struct cell_grid {
    tl_vec2 origin;
    float cell;
} cell_grid;

cell_grid cells_grid(document *d);
// The Y and Z of all the cells from one point's to another's.
tl_bounds cells_between(cell_grid grid, tl_vec3 a, tl_vec3 b);

// Fills those cells with a character, or with 0 empties them. False if the grid cannot grow that far in one stroke.
bool cells_paint(document *d, const tl_lanes *lanes, int layer, tl_bounds cells, uint32_t character);
// Changes a plain cell to a panel, or back: in the layer, or in the back wall if the layer is empty there. False if the
// cell is of some other kind.
bool cells_toggle_portalable(document *d, const tl_lanes *lanes, int layer, tl_vec3 point);
// Keeps a grid that has rows for each lane in step with the level's lanes. True if some lane's rows were dropped.
bool cells_change_lanes(document *d, const tl_lanes *from, const tl_lanes *to);
