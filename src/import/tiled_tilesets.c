#include "import/tiled_tilesets.h"

#include <stdio.h>
#include <string.h>

// The keys that have no effect on a level: the pictures, and aids to painting.
static const char TILESET_KEYS[] =
    "type version tiledversion name class columns tilecount margin spacing image imagewidth imageheight "
    "transparentcolor backgroundcolor grid fillmode terrains terraintypes wangsets transformations editorsettings "
    "tilerendersize objectalignment tileproperties tilepropertytypes";
static const char TILE_KEYS[] = "id image imagewidth imageheight x y width height probability terrain animation";

const char *tiled_class_of(node holder) {
    const char *type = node_text(holder, "type");
    return *type ? type : node_text(holder, "class");
}

node tiled_tileset_for(node references, uint32_t gid) {
    node best = {0};
    float best_first = 0;
    NODE_EACH(reference, references) {
        const float first = node_number(reference, "firstgid", 1);
        if (first >= best_first && (double)first <= (gid & TILED_TILE_BITS)) {
            best = reference;
            best_first = first;
        }
    }
    return best;
}

static node open_tileset(node reference) {
    const char *name = node_text(node_enter(reference), "source"), *failure = NULL;
    const node tileset = *name ? map_files_open_beside(reference, name, &failure) : reference;
    if (failure)
        node_warn(reference,
                  "cannot read the tileset \"%.100s\": %s; its tiles are taken to have no class, properties, shape or "
                  "offset",
                  name, failure);
    node_ignore(tileset, TILESET_KEYS);
    return tileset;
}

// Before Tiled 1.2, the tiles were an object with their ids for keys.
static node find_entry(node tileset, const char *id_text, uint32_t id) {
    const node tiles = node_peek(tileset, "tiles");
    node_set_aside_children(tiles);
    NODE_EACH(entry, tiles)
    if (entry.json->key ? strcmp(entry.json->key, id_text) == 0
                        : tl_json_number_or(node_peek(entry, "id").json, -1) == id)
        return node_enter(entry);
    return (node){0};
}

// A tile may be a part of its own picture, all of it, or a part of the tileset's.
static float extent_of(const tiled_tile *tile, const char *key, const char *image_key, const char *tileset_key) {
    const float usual = node_number(tile->tileset, tileset_key, 0);
    const float whole = node_number(node_peek(tile->entry, "image"), key, node_number(tile->entry, image_key, usual));
    return node_number(tile->entry, key, whole);
}

tiled_tile tiled_tile_find(node reference, uint32_t gid) {
    tiled_tile tile = {.tileset = open_tileset(reference)};
    const double id = (gid & TILED_TILE_BITS) - (double)node_number(reference, "firstgid", 1);
    tile.id = (uint32_t)fmax(id, 0);
    char id_text[16];
    snprintf(id_text, sizeof id_text, "%u", (unsigned)tile.id);
    tile.entry = find_entry(tile.tileset, id_text, tile.id);
    node_ignore(tile.entry, TILE_KEYS);
    tile.class_name = tiled_class_of(tile.entry);
    tile.size.x = extent_of(&tile, "width", "imagewidth", "tilewidth");
    tile.size.y = extent_of(&tile, "height", "imageheight", "tileheight");
    const node offset = node_object(tile.tileset, "tileoffset");
    tile.offset = (tl_vec2){{node_number(offset, "x", 0), node_number(offset, "y", 0)}};
    NODE_EACH(p, node_take(tile.tileset, "properties"))
    node_warn(p, "skipped the property \"%.40s\" of a tileset: give it to the tiles",
              p.json->key ? p.json->key : node_text(p, "name"));
    node_ignore(tile.tileset, "propertytypes");
    return tile;
}

void tiled_tile_read_properties(const tiled_tile *tile, property_reader *reader) {
    char id[16];
    snprintf(id, sizeof id, "%u", (unsigned)tile->id);
    tiled_properties_read_from(reader, tile->entry);
    tiled_properties_read(reader, node_peek(node_peek(tile->tileset, "tileproperties"), id),
                          node_peek(node_peek(tile->tileset, "tilepropertytypes"), id));
}

// ---- Collision shapes

enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8, ALL_CORNERS = 15, ELSEWHERE = 16 };

// Shapes are drawn by hand, so a corner may be out by this share of the tile.
static const float CORNER_SLACK = 0.1f;

static int corner_at(tl_vec2 size, float x, float y) {
    const bool left = fabsf(x) <= CORNER_SLACK * size.x, right = fabsf(x - size.x) <= CORNER_SLACK * size.x;
    const bool top = fabsf(y) <= CORNER_SLACK * size.y, bottom = fabsf(y - size.y) <= CORNER_SLACK * size.y;
    if ((!left && !right) || (!top && !bottom))
        return ELSEWHERE;
    if (top)
        return left ? TOP_LEFT : TOP_RIGHT;
    return left ? BOTTOM_LEFT : BOTTOM_RIGHT;
}

// The corners of its tile that a shape joins.
static int corners_of(node shape, tl_vec2 size) {
    const float x = node_number(shape, "x", 0), y = node_number(shape, "y", 0);
    if (node_next(shape).json || node_number(shape, "rotation", 0) != 0 || node_peek(shape, "ellipse").json ||
        node_peek(shape, "capsule").json || node_first(node_peek(shape, "properties")).json)
        return ELSEWHERE;
    int corners = 0;
    NODE_EACH(point, node_peek(shape, "polygon"))
    corners |= corner_at(size, x + node_number(point, "x", 0), y + node_number(point, "y", 0));
    if (corners)
        return corners;
    const int far = corner_at(size, x + node_number(shape, "width", 0), y + node_number(shape, "height", 0));
    return corner_at(size, x, y) == TOP_LEFT && far == BOTTOM_RIGHT ? ALL_CORNERS : ELSEWHERE;
}

// A triangle on the ceiling is a slope that has been flipped, and another flip may turn it the right way up.
static void read_collision(const tiled_tile *tile, const map_layer *layer, tile_kind *kind) {
    const node shape = node_first(node_peek(node_take(tile->entry, "objectgroup"), "objects"));
    const int lacking = shape.json ? corners_of(shape, tile->size) ^ ALL_CORNERS : 0;
    const bool on_ceiling = lacking == BOTTOM_LEFT || lacking == BOTTOM_RIGHT;
    if (lacking == TOP_LEFT || lacking == BOTTOM_LEFT)
        kind->shape = BRUSH_RISE;
    else if (lacking == TOP_RIGHT || lacking == BOTTOM_RIGHT)
        kind->shape = BRUSH_FALL;
    else if (lacking)
        node_warn(layer->at,
                  "skipped the collision shape of the tile %u in the layer \"%.60s\": it is not just a full square or "
                  "a slope from corner to corner, so the tile fills its cell",
                  (unsigned)kind->id, layer->name);
    if (on_ceiling && kind->flip_diagonal) // the diagonal flip swaps the axes of a flip that comes before it
        kind->flip_x = !kind->flip_x;
    else if (on_ceiling)
        kind->flip_y = !kind->flip_y;
}

void tiled_tile_describe(const tiled_types *types, const map_layer *layer, tile_kind *kind) {
    import_map *map = types->map;
    kind->id = kind->number & TILED_TILE_BITS;
    kind->is_blank = !kind->id;
    if (kind->is_blank)
        return;
    const tiled_tile tile = tiled_tile_find(tiled_tileset_for(node_peek(map->root, "tilesets"), kind->id), kind->id);
    property_list properties = {0};
    property_reader reader = {.types = types, .list = &properties};
    tiled_tile_read_properties(&tile, &reader);
    tiled_properties_read_defaults(&reader, tile.class_name);
    if (properties.first)
        kind->properties = tl_arena_copy(&map->arena, &properties, 1, sizeof properties);
    kind->name = tile.class_name;
    kind->offset = tile.offset;
    kind->flip_x = kind->number & TILED_FLIP_X;
    kind->flip_y = kind->number & TILED_FLIP_Y;
    kind->flip_diagonal = kind->number & TILED_FLIP_DIAGONAL;
    read_collision(&tile, layer, kind);
    const bool fitted = strcmp(node_text(tile.tileset, "tilerendersize"), "grid") == 0;
    if (!fitted && tile.size.x > 0 && tile.size.y > 0 && (tile.size.x != layer->tile.x || tile.size.y != layer->tile.y))
        node_warn(layer->at, "the layer \"%.60s\" has tiles of %g by %g pixels, but each is taken to fill one cell",
                  layer->name, (double)tile.size.x, (double)tile.size.y);
}
