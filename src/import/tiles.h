// Turns a layer's tile numbers, or IntGrid values, into cells. A reader says what it knows of each number that is used,
// and this decides what that becomes.
#pragma once

#include "import/import_map.h"

typedef struct tile_kind {
    uint32_t number;          // as in the layer's data
    uint32_t id;              // what --map calls it by number
    const char *name, *group; // a tile's class; or a value's name and its group's. Never NULL
    const property_list *properties;
    brush_shape shape; // from its collision shape
    bool is_blank;     // it is no tile, though its number is not 0
    bool flip_x, flip_y, flip_diagonal;
    bool stands_out; // it is likely to mean something of its own, even with no name
    tl_vec2 offset;  // in pixels
    int brush;       // filled in by tiles_paint; -1 for none
} tile_kind;

// A rectangle of a layer.
typedef struct tile_block {
    const map_layer *layer;
    const char *noun; // "tile" or "value"
    double left, top;
    int width, height;
    tl_arena arena;
    const uint32_t *numbers;
    tile_kind *kinds; // one for each number but 0, in rising order
    int kind_count;
} tile_block;

// Fills in the numbers, and lists their kinds. False, with an error, on failure. Free the arena either way.
bool tiles_read(import_map *map, tile_block *block, node data, const char *compression);
// False, with an error, on failure.
bool tiles_paint(import_map *map, tile_block *block);
