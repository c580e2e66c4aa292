// From scattered cells to a level's grid. The map's bottom left corner is at Y 0, Z 0.
#pragma once

#include "import/import_map.h"

enum { SHEET_BACK = TL_MAX_LANES, SHEET_FRONT, SHEET_COUNT };

// The cells in rows, from the top left. Each is its brush's index plus 1, or 0 if it is empty.
typedef struct plan {
    int left, top, width, height; // in cells
    int zero_column, zero_row;    // whose top left corner is at Y 0, Z 0
    int lane_count;               // that have rows of their own; 1 if all are the same
    char *sheets[SHEET_COUNT];    // the lanes and then the walls; NULL for a wall with nothing on it
    int filled;
} plan;

// Cells that are parts of entities are joined into boxes, and added to the map's objects. False, with an error, on
// failure.
bool plan_make(import_map *map, plan *p);
void plan_write(const import_map *map, const plan *p, tl_text *out);
// Where a pixel of the map is. Lanes count from 1, and 0 is the first too.
tl_vec3 plan_point(const import_map *map, const plan *p, tl_vec2 pixel, int lane);
bool plan_is_solid(const plan *p, tl_vec3 point, int lane);
