#include "import/links.h"

#include "game/entities/table.h"
#include "import/brushes.h"
#include "import/layers.h"
#include "level/format.h"

#include <string.h>

static const tl_entity_type *type_called(const char *name) {
    for (int i = 0; i < TL_ENTITY_TABLE.count; i++)
        if (names_match(name, TL_ENTITY_TABLE.types[i]->name))
            return TL_ENTITY_TABLE.types[i];
    return names_match(name, "player") || names_match(name, "player start") ? TL_ENTITY_TABLE.player : NULL;
}

bool object_is_player(const map_object *object) {
    return object->type && (object->type->traits & TL_TRAIT_PLAYER);
}

const char *object_noun(const map_object *object) {
    if (object->type)
        return object->type->name;
    return object->is_solid ? "solid" : NULL;
}

map_object *object_linked(const import_map *map, const property *link) {
    for (int i = 0; i < map->objects.count && link->kind != PROPERTY_POINT && *link->text; i++) {
        map_object *o = &map->objects.items[i];
        if (strcmp(link->kind == PROPERTY_REFERENCE ? o->key : o->name, link->text) == 0)
            return o;
    }
    return NULL;
}

bool object_fills_its_box(const map_object *object) {
    double twice_area = 0;
    for (int i = 0; i < object->point_count; i++) {
        const tl_vec2 a = object->points[i], b = object->points[(i + 1) % object->point_count];
        twice_area += (double)(a.x - b.x) * (double)(a.y - object->min.y + b.y - object->min.y);
    }
    const double box = (double)(object->max.x - object->min.x) * (double)(object->max.y - object->min.y);
    return fabs(twice_area) / 2 >= box * 0.9999;
}

// ---- Ids and links

static bool id_is_taken(const import_map *map, const char *id) {
    for (const map_object *o = map->objects.items; o < map->objects.items + map->objects.count; o++)
        if (o->id && strcmp(o->id, id) == 0)
            return true;
    return strcmp(id, "player") == 0;
}

// Its name if that is free, and otherwise its name or type with its place in the map.
static void give_id(import_map *map, map_object *object) {
    if (object->id || object_is_player(object))
        return;
    tl_text id = {0};
    tl_text_add(&id, *object->name ? object->name : object_noun(object));
    while (!id.exhausted && id_is_taken(map, tl_text_string(&id)))
        tl_text_format(&id, "_%d", (int)(object - map->objects.items) + 1);
    object->id = import_map_keep(map, &id);
    if (*object->name && strcmp(object->id, object->name) != 0)
        node_warn(object->at, "the name \"%.40s\" is taken, so this %s's id is \"%.50s\"", object->name,
                  object_noun(object), object->id);
}

static const tl_field *key_called(const tl_entity_type *type, const char *name) {
    const tl_keys keys = type->traits & TL_TRAIT_PLAYER ? tl_player_keys() : tl_entity_keys(type);
    for (int i = 0; i < keys.count; i++)
        if (names_match(name, keys.items[i].field->name))
            return keys.items[i].field;
    return NULL;
}

static void link_back(import_map *map, map_object *object, map_object *other, const property *link, const char *key) {
    give_id(map, object);
    // By name, in case a map that was written by hand gives its objects no keys.
    const property back = {.name = key,
                           .text = *object->key ? object->key : object->name,
                           .kind = *object->key ? PROPERTY_REFERENCE : PROPERTY_TEXT,
                           .at = link->at};
    properties_add(&map->arena, &other->properties, back);
}

// A link may be written at either end: "when" on the door, or "target" on the button.
static void follow_link(import_map *map, map_object *object, property *p) {
    const tl_entity_type *type = object->type;
    const tl_field *field = key_called(type, p->name);
    const bool targets = !field && names_match(p->name, "target"), is_path = field && field->kind == TL_FIELD_POINTS;
    const bool pairs = names_match(p->name, "link") && type->partner == type;
    map_object *other = p->kind == PROPERTY_REFERENCE || targets || pairs || is_path ? object_linked(map, p) : NULL;
    if (other && is_path)
        other->is_path = true;
    if (other && other->type && !is_path)
        give_id(map, other);
    if (pairs && other && other->type && !properties_find(&other->properties, "link"))
        link_back(map, object, other, p, "link");
    if (!targets)
        return;
    p->used = true;
    if (other && other->type && (other->type->features & TL_TYPE_WIRED))
        link_back(map, object, other, p, "when");
    else
        node_warn(p->at,
                  "skipped the property \"%.40s\" of this %s: what it names is not in the level, or takes no signal",
                  p->name, type->name);
}

// ---- What each object is

static void add_default(import_map *map, map_object *object, const char *name, const char *text) {
    if (text && !properties_find(&object->properties, name))
        properties_add(&map->arena, &object->properties, (property){.name = name, .text = text, .at = object->at});
}

void object_take_brush(import_map *map, map_object *object, const brush *b) {
    object->type = b->entity;
    object->is_solid = !b->entity;
    add_default(map, object, "material", b->material);
    add_default(map, object, "portalable", b->portalable);
    if (b->color) // without its quotes
        add_default(map, object, "color", tl_arena_string(&map->arena, b->color + 1, strlen(b->color) - 2));
    if (b->water) {
        add_default(map, object, "water", "true");
        add_default(map, object, "drag", "3");
    }
}

// Its class, or with none its layer, may name a material.
static void try_as_solid(import_map *map, map_object *object) {
    brush b = object->layer->brush;
    const bool named =
        brush_read_flags(map, object->layer, object->class_name, &b) || brush_read_name(map, object->class_name, &b);
    const bool has_area = object->shape != SHAPE_LINE && object->max.x > object->min.x && object->max.y > object->min.y;
    const bool plain = !*object->class_name && !object->is_path && !properties_find(&object->properties, "text");
    if (b.shape == BRUSH_NONE)
        object->left_out = true;
    else if (has_area && (named || plain) && brush_is_set(&b) && b.shape == BRUSH_BLOCK)
        object_take_brush(map, object, &b);
}

static void choose_type(import_map *map, map_object *object, bool *has_player) {
    const char *id = properties_use(&object->properties, "id");
    if (!id)
        id = properties_use(&object->properties, "name");
    if (id)
        object->name = id;
    brush flagged = {0};
    object->left_out = object->layer->brush.shape == BRUSH_NONE;
    if (object->left_out || brush_read_flags(map, object->layer, object->class_name, &flagged))
        return;
    object->type = type_called(object->class_name);
    if (object_is_player(object) && *has_player)
        object->type = NULL;
    if (object_is_player(object))
        *has_player = true;
    // A block is a box, but with its usual collision it does just what a solid does, and that can have any shape.
    if (names_match(object->class_name, "block") && object->shape != SHAPE_LINE && !object_fills_its_box(object) &&
        !properties_find(&object->properties, "collision") && !properties_find(&object->properties, "flags")) {
        object->type = NULL;
        object->is_solid = true;
    }
}

static void explain_skipped(const import_map *map, const map_object *o) {
    const char *cause = "no entity type or material has that name";
    if (!*o->class_name)
        cause = "it has no class";
    else if (type_called(o->class_name))
        cause = "a level has one player";
    else if (material_called(map, o->class_name))
        cause = "a solid needs a box, an ellipse or a polygon";
    const char *name = *o->name ? o->name : o->key;
    node_warn(node_settle(o->at), "skipped the object \"%.40s\": %s", *o->class_name ? o->class_name : name, cause);
}

// A layer says what its tiles and solids are made of, but an entity has only its own properties.
static void warn_of_layer(const map_object *o) {
    static const char *const NAMES[] = {"material", "shape", "color", "portalable"};
    for (const map_layer *layer = o->layer; layer; layer = layer->group)
        for (int i = 0; i < TL_COUNT(NAMES); i++)
            if (properties_find(&layer->properties, NAMES[i]))
                node_warn(layer->at, "the property \"%s\" of the layer \"%.60s\" does not apply to the entities in it",
                          NAMES[i], layer->name);
}

void objects_choose(import_map *map) {
    map_object *const first = map->objects.items, *const end = first ? first + map->objects.count : NULL;
    bool has_player = false;
    for (map_object *o = first; o != end; o++) {
        choose_type(map, o, &has_player);
        if (o->type && *o->name)
            give_id(map, o);
    }
    for (map_object *o = first; o != end; o++) {
        const property *last = o->properties.last; // since links add more
        for (property *p = o->type ? o->properties.first : NULL; p; p = p == last ? NULL : p->next)
            follow_link(map, o, p);
    }
    for (map_object *o = first; o != end; o++) {
        if (!object_noun(o) && !o->left_out)
            try_as_solid(map, o);
        if (object_noun(o) && *o->name)
            give_id(map, o);
        if (object_noun(o) || o->is_path)
            o->lane = lane_from(&o->properties, "this object", o->layer->lane);
        else if (o->left_out)
            node_settle(o->at);
        else
            explain_skipped(map, o);
        if (o->type && *o->class_name && !object_is_player(o))
            warn_of_layer(o);
        if (object_noun(o) && o->hidden)
            node_warn(o->at, "this %s is hidden (\"visible\" is off), but is imported", object_noun(o));
    }
}
