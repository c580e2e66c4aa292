// Reads and edits the cells of a level's grid by their places in the world. The grid grows to hold whatever is put in
// it. The caller commits the document afterwards.
#pragma once
#include "editor/rows.h"

// The layer's minimum and maximum X.
tl_vec2 layer_depth(const tl_lanes *lanes, int layer);
const char *layer_name(const tl_lanes *lanes, int layer);

// The Y and Z of all the cells from one point's to another's.
tl_bounds cells_between(cell_grid grid, tl_vec3 a, tl_vec3 b);
// 0 for a blank.
uint32_t cells_character_at(document *d, int layer, tl_vec3 point);

// A cell is known by its centre, which stays the same when the grid grows. Its X is 0.
typedef struct cell {
    int layer;
    tl_vec3 centre;
    uint32_t character;
} cell;

typedef TL_LIST(cell) cell_list;

// Appends the filled cells whose centres are in a box. LAYER_ALL_LANES gives those of both walls too.
void cells_find(document *d, int layer, tl_bounds box, cell_list *out);
// Of the whole cells, not only their centres.
tl_bounds cells_bounds(const cell_list *cells, float size);
// Sorts the list, and writes each cell's character. False if the grid cannot grow that far at once.
bool cells_put(document *d, const tl_lanes *lanes, cell_list *cells);
void cells_erase(document *d, const tl_lanes *lanes, cell_list *cells);

// Fills a box of cells with a character, or with 0 empties them. False if the grid cannot grow that far at once.
bool cells_paint(document *d, const tl_lanes *lanes, int layer, tl_bounds cells, uint32_t character);
// Changes a plain cell to a panel, or back: in the layer, or in the back wall if the layer is empty there. False if the
// cell is of some other kind.
bool cells_toggle_portalable(document *d, const tl_lanes *lanes, int layer, tl_vec3 point);
