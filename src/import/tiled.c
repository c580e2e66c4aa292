#include "import/tiled.h"

#include "import/brushes.h"
#include "import/tiled_objects.h"
#include "import/tiled_tilesets.h"

#include <string.h>

// The keys that have no effect on a level: the editor's own, and those of maps that are not orthogonal.
static const char MAP_KEYS[] = "type version tiledversion renderorder nextlayerid nextobjectid compressionlevel "
                               "editorsettings parallaxoriginx parallaxoriginy hexsidelength staggeraxis staggerindex "
                               "skewx skewy width height";
static const char LAYER_KEYS[] = "id locked color draworder width height startx starty";

// A class that the project defines has done its work by giving defaults. Any other is returned.
static const char *read_properties(const tiled_types *types, node holder, property_list *list) {
    const char *class_name = node_text(holder, "class");
    property_reader reader = {.types = types, .list = list};
    tiled_properties_read_from(&reader, holder);
    tiled_properties_read_defaults(&reader, class_name);
    return tiled_class_is_defined(types, class_name) && !material_called(types->map, class_name) ? "" : class_name;
}

static bool read_layers(const tiled_types *types, node holder, const map_layer *group);

static bool read_layer(const tiled_types *types, node json, const map_layer *group) {
    import_map *map = types->map;
    const char *type = node_text(json, "type"), *name = node_text(json, "name");
    if (!is_one_of(type, "tilelayer objectgroup group")) {
        node_warn(node_settle(json), "skipped the layer \"%.60s\": it has neither tiles nor objects", name);
        return true;
    }
    map_layer made = {.kind = strcmp(type, "group") == 0 ? LAYER_GROUP : LAYER_OBJECTS,
                      .name = name,
                      .group = group,
                      .at = json,
                      .offset = {{(group ? group->offset.x : 0) + node_number(json, "offsetx", 0),
                                  (group ? group->offset.y : 0) + node_number(json, "offsety", 0)}},
                      .tile = map->unit,
                      .hidden = !node_flag(json, "visible", true)};
    if (strcmp(type, "tilelayer") == 0)
        made.kind = LAYER_TILES;
    made.class_name = read_properties(types, json, &made.properties);
    node_ignore(json, LAYER_KEYS);
    node_ignore_usual(json, "x y", 0);
    node_ignore_usual(json, "opacity parallaxx parallaxy", 1);
    if (strcmp(tl_json_string_or(node_peek(json, "mode").json, ""), "normal") == 0)
        node_take(json, "mode");
    const map_layer *layer = import_map_add_layer(map, made);
    if (!layer)
        return false;
    NODE_EACH(object, node_list(json, "objects"))
    if (object.json->kind == TL_JSON_OBJECT && !tiled_object_read(types, layer, node_enter(object)))
        return false;
    return layer->kind != LAYER_GROUP || read_layers(types, json, layer);
}

static bool read_layers(const tiled_types *types, node holder, const map_layer *group) {
    NODE_EACH(json, node_list(holder, "layers"))
    if (!read_layer(types, node_enter(json), group))
        return false;
    return true;
}

bool tiled_read(const tiled_types *types) {
    import_map *map = types->map;
    const node root = map->root, orientation = node_peek(root, "orientation");
    if (orientation.json && !tl_same_word(node_text(root, "orientation"), "orthogonal"))
        return node_error(orientation, "this map is %.20s, and only an orthogonal one can be a side-scroller's level",
                          node_text(root, "orientation"));
    map->unit = (tl_vec2){{node_number(root, "tilewidth", 0), node_number(root, "tileheight", 0)}};
    if (map->unit.x < 1 || map->unit.y < 1)
        return node_error(root, "the map needs a \"tilewidth\" and a \"tileheight\" of at least 1");
    if (map->unit.x != map->unit.y)
        node_warn(root,
                  "the map's \"tilewidth\" and \"tileheight\" differ, so it is stretched to make its cells square");
    if (!node_flag(root, "infinite", false))
        map->size =
            (tl_vec2){{node_number(root, "width", 0) * map->unit.x, node_number(root, "height", 0) * map->unit.y}};
    map->name = map->request->level ? map->request->level : map->name;
    node_ignore(root, MAP_KEYS);
    const char *class_name = read_properties(types, root, &map->properties);
    if (*class_name)
        node_warn(root, "skipped the map's class \"%.40s\": no project beside the map defines it", class_name);
    node_set_aside_children(node_list(root, "tilesets"));
    return read_layers(types, root, NULL);
}

// A finite layer is read as one chunk.
static bool read_chunk(const tiled_types *types, const map_layer *layer, node chunk) {
    const node data = node_take(chunk, "data");
    tile_block block = {.layer = layer,
                        .noun = "tile",
                        .left = (double)node_number(chunk, "x", 0),
                        .top = (double)node_number(chunk, "y", 0),
                        .width = (int)node_number(chunk, "width", 0),
                        .height = (int)node_number(chunk, "height", 0)};
    if (!data.json || block.width < 0 || block.height < 0)
        return node_error(chunk, "these tiles need \"data\", a \"width\" and a \"height\"");
    bool ok = tiles_read(types->map, &block, data, node_text(layer->at, "compression"));
    for (int i = 0; i < block.kind_count; i++)
        tiled_tile_describe(types, layer, &block.kinds[i]);
    if (ok)
        ok = tiles_paint(types->map, &block);
    tl_arena_free(&block.arena);
    return ok;
}

bool tiled_read_layer(const tiled_types *types, const map_layer *layer) {
    const char *encoding = node_text(layer->at, "encoding");
    if (*encoding && !is_one_of(encoding, "csv base64"))
        return node_error(layer->at, "the encoding \"%.20s\" is unknown; it can be csv or base64", encoding);
    node_text(layer->at, "compression");
    const node chunks = node_list(layer->at, "chunks");
    const bool infinite = node_flag(types->map->root, "infinite", false);
    const tl_json *data = node_peek(layer->at, "data").json;
    // In XML, an empty layer of an infinite map has no chunks to show that it is made of them.
    if (!chunks.json && infinite && data && !data->count && !*tl_json_string_or(data, ""))
        return true;
    if (!chunks.json)
        return read_chunk(types, layer, layer->at);
    NODE_EACH(chunk, chunks)
    if (!read_chunk(types, layer, node_enter(chunk)))
        return false;
    return true;
}
