// Tiled's tilesets. Their pictures are of no use, but they give tiles their classes, properties, shapes and offsets.
// A tileset, or a tile, is read only once the map is found to use it.
#pragma once

#include "import/tiled_properties.h"
#include "import/tiles.h"

// A tile's number has these above it.
#define TILED_FLIP_X 0x80000000u
#define TILED_FLIP_Y 0x40000000u
#define TILED_FLIP_DIAGONAL 0x20000000u
#define TILED_TILE_BITS 0x0FFFFFFFu

typedef struct tiled_tile {
    node tileset, entry; // either may be no value
    uint32_t id;         // within its tileset
    const char *class_name;
    tl_vec2 size, offset;
} tiled_tile;

// The reference that a tile's number falls in, from a list of them.
node tiled_tileset_for(node references, uint32_t gid);
tiled_tile tiled_tile_find(node reference, uint32_t gid);
void tiled_tile_read_properties(const tiled_tile *tile, property_reader *reader);
// Fills in what the tileset says of a tile in a layer.
void tiled_tile_describe(const tiled_types *types, const map_layer *layer, tile_kind *kind);
// Tiled 1.9 alone calls it "class" on tiles and objects, where other versions have "type".
const char *tiled_class_of(node holder);
