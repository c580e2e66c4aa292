#include "import/tiled_objects.h"

#include "core/trig.h"
#include "import/tiled_tilesets.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

static const char SHAPE_KEYS[] = "point ellipse capsule polygon polyline";
enum { ROUND_CORNERS = 16 };

typedef struct sources {
    import_map *map;
    node own, template;
    uint32_t gid; // or 0
    tiled_tile tile;
} sources;

// The one that gives a key.
static node source_of(const sources *from, const char *key) {
    if (!node_peek(from->own, key).json)
        return from->template;
    node_take(from->template, key);
    return from->own;
}

static float number_of(const sources *from, const char *key, float fallback) {
    return node_number(source_of(from, key), key, fallback);
}

// ---- Shapes

typedef TL_LIST(tl_vec2) point_list;

static void add_point(const sources *from, point_list *points, float x, float y) {
    if (!TL_PUSH(*points, ((tl_vec2){{x, y}})))
        from->map->exhausted = true;
}

// Where the top left corner of a tile is, from its object's position. Its offset is scaled with it.
static tl_vec2 corner_of_tile(const sources *from, tl_vec2 size) {
    const tiled_tile *tile = &from->tile;
    const char *alignment = node_text(tile->tileset, "objectalignment");
    if (!*alignment || strcmp(alignment, "unspecified") == 0)
        alignment = "bottomleft";
    tl_vec2 corner = {{-size.x / 2, -size.y / 2}};
    if (strstr(alignment, "left") || strstr(alignment, "right"))
        corner.x = strstr(alignment, "left") ? 0 : -size.x;
    if (strstr(alignment, "top") || strstr(alignment, "bottom"))
        corner.y = strstr(alignment, "top") ? 0 : -size.y;
    for (int axis = 0; axis < 2; axis++)
        corner.raw[axis] +=
            tile->offset.raw[axis] * (tile->size.raw[axis] >= 1 ? size.raw[axis] / tile->size.raw[axis] : 1);
    return corner;
}

// A box whose corners are quarters of an ellipse with these radii.
static void add_round(const sources *from, point_list *points, tl_vec2 size, tl_vec2 radius) {
    for (int quarter = 0; quarter < 4; quarter++) {
        const float x = quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x;
        const float y = quarter < 2 ? size.y - radius.y : radius.y;
        for (int i = 0; i <= ROUND_CORNERS / 4; i++) {
            const float degrees = 90 * (float)quarter + 360 * (float)i / ROUND_CORNERS;
            add_point(from, points, x + radius.x * tl_cos(degrees), y + radius.y * tl_sin(degrees));
        }
    }
}

// The member that says what shape it is, or no value for a box.
static node shape_of(node object) {
    NODE_EACH(member, object)
    if (is_one_of(member.json->key, SHAPE_KEYS) && (member.json->kind != TL_JSON_BOOL || member.json->boolean))
        return member;
    return (node){0};
}

// The points are from the object's position, before it is turned.
static object_shape read_points(const sources *from, point_list *points) {
    const tl_vec2 size = {{number_of(from, "width", from->tile.size.x), number_of(from, "height", from->tile.size.y)}};
    node shape = shape_of(from->own);
    node_ignore_usual(from->own, SHAPE_KEYS, 0);
    node_ignore(from->template, SHAPE_KEYS);
    if (!shape.json)
        shape = shape_of(from->template);
    const char *kind = shape.json ? node_settle(shape).json->key : "";
    if (is_one_of(kind, "polygon polyline")) {
        if (!node_first(shape).json)
            node_warn(shape, "this %s has no points, and is taken as one", kind);
        NODE_EACH(p, node_enter(shape))
        add_point(from, points, node_number(node_enter(p), "x", 0), node_number(p, "y", 0));
        if (points->count)
            return strcmp(kind, "polygon") == 0 ? SHAPE_POLYGON : SHAPE_LINE;
    }
    if (is_one_of(kind, "ellipse capsule")) {
        const float least = tl_min(size.x, size.y);
        const tl_vec2 across = strcmp(kind, "ellipse") == 0 ? size : (tl_vec2){{least, least}};
        add_round(from, points, size, (tl_vec2){{across.x / 2, across.y / 2}});
        return SHAPE_ROUND;
    }
    const tl_vec2 corner = from->gid ? corner_of_tile(from, size) : (tl_vec2){{0, 0}};
    const tl_vec2 box = *kind ? (tl_vec2){{0, 0}} : size;
    for (int i = 0; i < 4; i++)
        add_point(from, points, corner.x + (i == 1 || i == 2 ? box.x : 0), corner.y + (i >= 2 ? box.y : 0));
    return SHAPE_BOX;
}

static void read_shape(const sources *from, map_object *object) {
    const tl_vec2 origin = {{object->layer->offset.x + node_number(from->own, "x", 0),
                             object->layer->offset.y + node_number(from->own, "y", 0)}};
    point_list points = {0};
    object->shape = read_points(from, &points);
    object->degrees = fmodf(number_of(from, "rotation", 0), 360);
    object->flipped = from->gid & ~TILED_TILE_BITS;
    const float sine = tl_sin(object->degrees), cosine = tl_cos(object->degrees);
    for (int i = 0; i < points.count; i++) {
        const tl_vec2 p = points.items[i];
        points.items[i] = (tl_vec2){{origin.x + p.x * cosine - p.y * sine, origin.y + p.x * sine + p.y * cosine}};
    }
    import_map_outline(from->map, object, points.items, points.count);
    free(points.items);
}

// ---- The rest

// A sign wraps and spaces its letters in its own way.
static void read_text(const sources *from, map_object *object) {
    import_map *map = from->map;
    const node text = node_object(source_of(from, "text"), "text");
    const char *words = node_text(text, "text"), *color = node_text(text, "color");
    const float pixels = node_number(text, "pixelsize", 0);
    node_ignore(text, "wrap kerning");
    node_ignore_usual(text, "bold italic underline strikeout", 0);
    if (*words)
        properties_add(&map->arena, &object->properties, (property){.name = "text", .text = words, .at = text});
    if (*color)
        properties_add(&map->arena, &object->properties,
                       (property){.name = "color", .text = tiled_color(map, text, color), .at = text});
    if (pixels > 0) {
        tl_text height = {0};
        tl_text_add_float(&height, tl_tidy(pixels / map->unit.y));
        properties_add(&map->arena, &object->properties,
                       (property){.name = "height", .text = import_map_keep(map, &height), .at = text});
    }
}

static void find_tile(sources *from, node template_file) {
    const node holder = source_of(from, "gid"), gid = node_peek(holder, "gid");
    const double number = tl_json_number_or(gid.json, -1);
    from->tile.class_name = "";
    if (number < 0 || number > UINT32_MAX)
        return;
    node_settle(gid);
    from->gid = (uint32_t)number;
    const node reference = holder.json == from->own.json
                               ? tiled_tileset_for(node_peek(from->map->root, "tilesets"), from->gid)
                               : node_peek(template_file, "tileset");
    if (from->gid & TILED_TILE_BITS)
        from->tile = tiled_tile_find(reference, from->gid);
    if (node_first(node_peek(node_take(from->tile.entry, "objectgroup"), "objects")).json)
        node_warn(from->own, "skipped the collision shape of this object's tile: the object's own box is used");
}

bool tiled_object_read(const tiled_types *types, const map_layer *layer, node json) {
    import_map *map = types->map;
    const char *template_name = node_text(json, "template"), *failure = NULL;
    const node file = *template_name ? map_files_open_beside(json, template_name, &failure) : (node){0};
    sources from = {.map = map, .own = json, .template = node_object(file, "object")};
    if (file.json && !from.template.json)
        failure = "it holds no object";
    if (failure)
        return node_error(
            json, "cannot read the template \"%.100s\": %s; put it back, or export the map with --detach-templates",
            template_name, failure);
    node_ignore(file, "type tileset");
    node_ignore(from.template, "id x y");
    find_tile(&from, file);
    const char *const classes[] = {tiled_class_of(json), tiled_class_of(from.template), from.tile.class_name};
    map_object object = {.key = import_map_property(map, "", node_take(json, "id")).text,
                         .class_name = "",
                         .name = node_text(source_of(&from, "name"), "name"),
                         .layer = layer,
                         .at = json};
    for (int i = 0; i < TL_COUNT(classes) && !*object.class_name; i++)
        object.class_name = classes[i];
    read_shape(&from, &object);
    object.hidden = !node_flag(source_of(&from, "visible"), "visible", true);
    node_ignore_usual(source_of(&from, "opacity"), "opacity", 1);
    property_reader reader = {.types = types, .list = &object.properties};
    tiled_properties_read_from(&reader, json);
    tiled_properties_read_from(&reader, from.template);
    tiled_tile_read_properties(&from.tile, &reader);
    read_text(&from, &object);
    tiled_properties_read_defaults(&reader, object.class_name);
    if (!*object.class_name && *node_text(node_peek(source_of(&from, "text"), "text"), "text"))
        object.class_name = "sign";
    return import_map_add_object(map, &object);
}
