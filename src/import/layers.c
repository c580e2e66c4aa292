#include "import/layers.h"

#include "import/brushes.h"

#include <string.h>

static const float LANE_GAP = 3;

// ---- Lanes

int lane_from(const property_list *list, const char *owner, int fallback) {
    const char *text = properties_use(list, "lane");
    if (text && is_one_of(text, "1 2 3"))
        return *text - '0';
    if (text)
        property_skip(properties_find(list, "lane"), owner, "it can be 1, for the nearest, 2 or 3");
    return fallback;
}

// Takes "lane 2" off the start or the end of a layer's name, and returns what is left.
static const char *take_lane(import_map *map, map_layer *layer) {
    static const char GAPS[] = " _-";
    const char *name = layer->name;
    for (const char *at = name; *at; at++) {
        char word[sizeof "lane"] = {0};
        for (int i = 0; i < 4 && at[i]; i++)
            word[i] = at[i];
        if (!tl_same_word(word, "lane") || (at > name && !strchr(GAPS, at[-1])))
            continue;
        const char *digit = at + 4 + strspn(at + 4, GAPS);
        if (*digit < '1' || *digit > '0' + TL_MAX_LANES || (digit[1] && (at > name || !strchr(GAPS, digit[1]))))
            continue;
        layer->lane = *digit - '0';
        const char *rest = at > name ? tl_arena_string(&map->arena, name, (size_t)(at - name - 1)) : digit + 1;
        return rest ? rest + strspn(rest, GAPS) : "";
    }
    return name;
}

static void read_lanes_property(import_map *map) {
    property *given = properties_find(&map->properties, "lanes");
    if (!given)
        return;
    tl_text members = {0};
    tl_text_add(&members, "\"lanes\": [");
    for (const property *p = given; p; p = property_next_item(p))
        for (const char *at = p->text + strspn(p->text, " ,[]"); *at; at += strspn(at, " ,[]")) {
            const int length = (int)strcspn(at, " ,[]");
            tl_text_format(&members, "%.*s,", length, at);
            at += length;
        }
    tl_text_add(&members, "]");
    tl_level *level = import_map_try(map, tl_text_string(&members));
    if (level)
        map->lanes = level->lanes;
    else
        property_skip(given, "the map", "it should be one to three numbers, at least 2 apart");
    tl_level_free(level);
    tl_text_free(&members);
}

bool lanes_choose(import_map *map) {
    int needed = 1;
    for (int i = 0; i < map->cells.count; i++)
        needed = tl_max_int(needed, map->cells.items[i].lane);
    for (int i = 0; i < map->objects.count; i++)
        needed = tl_max_int(needed, map->objects.items[i].lane);
    read_lanes_property(map);
    if (map->lanes.count && map->lanes.count < needed)
        return node_error(properties_find(&map->properties, "lanes")->at,
                          "the map uses lane %d, but its \"lanes\" has only %d", needed, map->lanes.count);
    if (!map->lanes.count)
        map->lanes = (tl_lanes){{0, LANE_GAP, 2 * LANE_GAP}, needed};
    return true;
}

// ---- What each layer is

static void add_full_name(const map_layer *layer, tl_text *out) {
    if (layer->group)
        add_full_name(layer->group, out);
    tl_text_format(out, "%s%s", layer->group ? "/" : "", layer->name);
}

// By its own name, by GROUP/NAME, or by the name of a group that it is in.
static bool is_called(const map_layer *layer, const char *name) {
    tl_text full = {0};
    add_full_name(layer, &full);
    const bool called = tl_same_word(layer->name, name) || tl_same_word(tl_text_string(&full), name);
    tl_text_free(&full);
    return called || (layer->group && is_called(layer->group, name));
}

static bool refuse(const import_map *map, const char *cause, const char *name) {
    tl_text names = {0};
    for (int i = 0; i < map->layers.count; i++) {
        if (map->layers.items[i]->kind != LAYER_TILES)
            continue;
        tl_text_add(&names, names.bytes.count ? ", \"" : "\"");
        add_full_name(map->layers.items[i], &names);
        tl_text_add(&names, "\"");
    }
    node_error((node){.file = map->root.file},
               "%s%.60s; choose with --solid LAYER and --panel LAYER. The tile and IntGrid layers are: %s", cause, name,
               names.bytes.count ? tl_text_string(&names) : "none");
    tl_text_free(&names);
    return false;
}

static bool is_listed(const map_layer *layer, word_list names) {
    for (int i = 0; i < names.count; i++)
        if (is_called(layer, names.items[i]))
            return true;
    return false;
}

static bool check_names(const import_map *map, word_list names) {
    for (int i = 0; i < names.count; i++) {
        bool found = false;
        for (int k = 0; k < map->layers.count && !found; k++)
            found = is_called(map->layers.items[k], names.items[i]);
        if (!found)
            return refuse(map, "no layer is called ", names.items[i]);
    }
    return true;
}

static bool has_flags(const import_map *map) {
    return map->request->solid.count || map->request->panel.count;
}

// With --solid or --panel, names say nothing of materials.
static void read_names(import_map *map, map_layer *layer) {
    const char *name = take_lane(map, layer);
    if (names_match(name, "back panels"))
        layer->wall = WALL_BACK;
    else if (names_match(name, "front panels"))
        layer->wall = WALL_FRONT;
    brush named = layer->brush;
    if (layer->wall)
        named.material = "panel";
    else if (name != layer->name && !*name && layer->kind == LAYER_TILES && !brush_is_set(&named))
        named.material = "metal";
    else
        brush_read_name(map, name, &named);
    if (*layer->class_name && !brush_read_meaning(map, layer->class_name, &named))
        node_warn(layer->at, "skipped the class \"%.40s\" of the layer \"%.60s\": it is named for no material",
                  layer->class_name, layer->name);
    if (!has_flags(map))
        layer->brush = named;
}

static void interpret(import_map *map, map_layer *layer) {
    const import_request *request = map->request;
    tl_text words = {0};
    tl_text_format(&words, "the layer \"%.60s\"", layer->name);
    const char *owner = tl_text_string(&words);
    if (layer->group) {
        layer->brush = layer->group->brush;
        layer->lane = layer->group->lane;
        layer->taken = layer->group->taken;
    }
    read_names(map, layer);
    layer->lane = lane_from(&layer->properties, owner, layer->lane);
    brush_read_properties(map, &layer->properties, owner, &layer->brush);
    properties_skip_unused(&layer->properties, owner, "a layer takes material, shape, color, portalable and lane");
    layer->all_panel = is_listed(layer, request->panel);
    if (layer->all_panel)
        brush_read_name(map, "panel", &layer->brush);
    if (layer->all_panel || is_listed(layer, request->solid))
        layer->taken = true;
    if (brush_read_flags(map, layer->group, layer->name, &layer->brush))
        layer->taken = true;
    if ((layer->taken || layer->brush.shape != BRUSH_BLOCK) && !brush_is_set(&layer->brush))
        layer->brush.material = "metal";
    tl_text_free(&words);
}

bool layers_interpret(import_map *map) {
    if (!check_names(map, map->request->solid))
        return false;
    if (!check_names(map, map->request->panel))
        return false;
    for (int i = 0; i < map->layers.count; i++)
        interpret(map, map->layers.items[i]);
    return true;
}

// ---- Which are taken

// Takes the layers that are named for a material. If those are all panels and some other layer has an unknown name,
// that one may be the ground, so the user must choose.
static bool take_by_name(import_map *map) {
    bool has_ground = false, has_unknown = false;
    int count = 0;
    for (int i = 0; i < map->objects.count; i++)
        has_ground = has_ground || map->objects.items[i].is_solid;
    for (int i = 0; i < map->layers.count; i++)
        if (map->layers.items[i]->kind == LAYER_TILES)
            count++;
    for (int i = 0; i < map->layers.count; i++) {
        map_layer *layer = map->layers.items[i];
        if (layer->kind != LAYER_TILES)
            continue;
        if (count == 1 && !brush_is_set(&layer->brush))
            layer->brush.material = "metal";
        layer->taken = brush_is_set(&layer->brush) || layer->names_ground || layer->names_others;
        if (layer->names_ground || (layer->brush.material && !brush_is_panel(&layer->brush)))
            has_ground = true;
        if (!layer->taken)
            has_unknown = true;
    }
    if (!has_ground && (has_unknown || !count))
        return refuse(map, "it is not clear which layers are solid", "");
    return true;
}

// The finest grid that is taken makes the cells.
static void choose_unit(import_map *map) {
    bool chosen = false;
    for (int i = 0; i < map->layers.count; i++) {
        const map_layer *layer = map->layers.items[i];
        if (layer->kind == LAYER_TILES && layer->taken && (!chosen || layer->tile.x < map->unit.x)) {
            map->unit = layer->tile;
            chosen = true;
        }
    }
}

bool layers_choose(import_map *map) {
    if (!has_flags(map) && !take_by_name(map))
        return false;
    for (int i = 0; i < map->layers.count; i++) {
        map_layer *layer = map->layers.items[i];
        if (layer->kind == LAYER_TILES && !layer->taken)
            node_warn(layer->at, "skipped the layer \"%.60s\": %s", layer->name,
                      has_flags(map) ? "no flag names it"
                                     : "it is named for no material; take it with --solid or --panel");
        if (layer->brush.shape == BRUSH_NONE)
            layer->taken = false;
        if (layer->kind == LAYER_TILES && !layer->taken)
            node_settle(layer->at);
        else if (layer->hidden && layer->brush.shape != BRUSH_NONE)
            node_warn(layer->at, "the layer \"%.60s\" is hidden, but is imported; --map \"%.60s=none\" leaves it out",
                      layer->name, layer->name);
    }
    choose_unit(map);
    return true;
}
