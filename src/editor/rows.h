// The rows of characters that a level's grid is written in: finding a layer's rows, reading and writing one, and making
// the grid larger or smaller. cells.h edits the grid by places in the world, through these.
#pragma once
#include "content/patch.h"
#include "level/level.h"

// The slice of the level, in depth, that is being worked on. 0, 1 and 2 are single lanes, nearest first.
enum { LAYER_ALL_LANES = -1, LAYER_BACK = TL_MAX_LANES, LAYER_FRONT };

typedef struct cell_grid {
    tl_vec2 origin;
    float cell;
} cell_grid;

const tl_json *grid_json(document *d);
cell_grid cells_grid(document *d);
int column_at(cell_grid grid, float y);
// Counted upward from the origin, unlike rows.
int storey_at(cell_grid grid, float z);

// A layer's list of rows, or NULL. "rows" is the list of LAYER_ALL_LANES.
const tl_json *rows_of(document *d, int layer);
int rows_height(document *d);
int rows_width(document *d);

// One row, a character to a column.
typedef TL_LIST(uint32_t) row_characters;

static inline bool is_blank(uint32_t character) {
    return !character || character == ' ' || character == '.';
}

// A row that the layer lacks reads as empty, and is not written.
void row_read(document *d, int layer, int storey, row_characters *out);
void row_write(document *d, int layer, int storey, const row_characters *row);
// Lengthens the row if need be. A character of 0 empties the cell.
void row_set(row_characters *row, int layer, int column, uint32_t character);

// Adds the grid, the layer, and rows and columns, until there are cells at both corners of a box. False if the grid
// cannot grow that far at once.
bool rows_make_room(document *d, int layer, tl_bounds box);
// Takes lines of cells off one side of every layer. `side` is -1 for the left or the bottom, and 1 for the other.
void rows_trim(document *d, int axis, int side, int count);

// Gives each lane rows of its own, if they share "rows".
void rows_split(document *d, const tl_lanes *lanes);
// Keeps a grid that has rows for each lane in step with the level's lanes. True if some lane's rows were dropped.
bool rows_change_lanes(document *d, const tl_lanes *from, const tl_lanes *to);
