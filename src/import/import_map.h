// What has been found in a map, in terms that Tiled and LDtk share. Places are in the map's pixels, with Y downward.
#pragma once

#include "import/names.h"
#include "import/properties.h"
#include "import/request.h"

typedef enum brush_shape { BRUSH_BLOCK, BRUSH_RISE, BRUSH_FALL, BRUSH_NONE } brush_shape;

// What a tile becomes: a cell of the grid, a part of an entity, or nothing. All zeros says nothing yet.
typedef struct brush {
    const char *material;
    const char *color, *portalable; // as JSON, or NULL for the material's own
    brush_shape shape;
    const tl_entity_type *entity;
    bool water;
    char character; // in the grid
} brush;

typedef enum layer_kind { LAYER_TILES, LAYER_OBJECTS, LAYER_GROUP } layer_kind;
typedef enum layer_wall { WALL_NONE, WALL_BACK, WALL_FRONT } layer_wall;

typedef struct map_layer {
    layer_kind kind;
    const char *name, *class_name;
    const struct map_layer *group; // that it is in, or NULL
    node at;
    node definition; // LDtk's
    property_list properties;
    tl_vec2 offset, tile; // the size of one
    bool hidden;
    bool names_ground, names_others; // some of its IntGrid values are named for ground, or for panels or entities
    // Filled in when the layers are chosen.
    brush brush;
    bool taken;
    bool all_panel;
    int lane; // from 1, or 0 for every lane
    layer_wall wall;
} map_layer;

typedef struct cell {
    int32_t column, row;
    uint8_t brush, lane, wall;
} cell;

typedef enum object_shape { SHAPE_BOX, SHAPE_ROUND, SHAPE_POLYGON, SHAPE_LINE } object_shape;

typedef struct map_object {
    const char *key; // what references call it
    const char *class_name, *name;
    const map_layer *layer; // NULL if it is made of tiles
    node at;
    property_list properties;
    object_shape shape; // a point is a box of no size
    const tl_vec2 *points;
    int point_count;
    tl_vec2 min, max;
    float degrees; // by which it has been turned, clockwise
    bool flipped, hidden;
    // Filled in while the level is made. With no type, and not solid, it is skipped.
    const tl_entity_type *type;
    bool is_solid;
    bool is_path;     // of another object
    bool is_own_path; // it is a line, along which it moves
    bool left_out;    // by --map
    const char *id;
    int lane; // from 1, or 0 if it names none
} map_object;

typedef struct import_map {
    const import_request *request;
    tl_arena arena;
    map_files files;
    node root;
    const char *name;
    property_list properties;
    tl_vec2 size; // of the map; zero if it has no edges
    tl_vec2 unit; // a metre
    tl_lanes lanes;
    TL_LIST(map_layer *) layers; // from the bottom up, with each group before what is in it
    TL_LIST(map_object) objects;
    TL_LIST(brush) brushes;
    TL_LIST(cell) cells;
    tl_level *materials;    // an empty level, for its catalog
    uint64_t meanings_used; // a bit for each of the request's
    int64_t tiles_read;
    bool exhausted;
} import_map;

// Moves text to the map's arena, and frees it. Never NULL.
const char *import_map_keep(import_map *map, tl_text *text);
// A value as it would be typed.
property import_map_property(import_map *map, const char *name, node value);
// The name by which the level can find a file that is named in another.
const char *import_map_file_name(import_map *map, node from, const char *name);
// Loads a level that has nothing but these members, to learn what the game makes of them. NULL if it refuses.
tl_level *import_map_try(const import_map *map, const char *members);

// NULL if memory has run out.
map_layer *import_map_add_layer(import_map *map, map_layer layer);
// Gives an object a copy of its corners, and the box around them.
void import_map_outline(import_map *map, map_object *object, const tl_vec2 *points, int count);
void import_map_box(import_map *map, map_object *object, tl_vec2 corner, tl_vec2 size);
bool import_map_add_object(import_map *map, const map_object *object);
void import_map_free(import_map *map);
