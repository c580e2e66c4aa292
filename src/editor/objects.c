#include "editor/objects.h"

#include "camera/space.h"
#include "game/entities/table.h"
#include "ui/blueprint.h"

static const float MARKER = 0.35f;   // the half size of an object that is only a point
static const float MIN_HALF = 0.18f; // a thinner object is picked as if it were this thick

// ---- In the document

static const tl_json *owner_json(document *d, object_ref ref) {
    return ref.owner == NO_OWNER ? document_root(d)
                                 : tl_json_item(tl_json_get(document_root(d), "entities"), ref.owner);
}

const tl_json *object_parent(document *d, object_ref ref) {
    switch (ref.kind) {
    case OBJECT_LEVEL: return NULL;
    case OBJECT_SOLID: return tl_json_get(document_root(d), "solids");
    case OBJECT_ENTITY: return tl_json_get(document_root(d), "entities");
    case OBJECT_WAYPOINT: return tl_json_get(owner_json(d, ref), "path");
    case OBJECT_CAMERA_BOUNDS: return tl_json_get(owner_json(d, ref), "camera");
    case OBJECT_RAIL_KEY: return tl_json_get(tl_json_get(owner_json(d, ref), "camera"), "keys");
    default: return owner_json(d, ref);
    }
}

static const tl_json *value_of(document *d, object_ref ref) {
    switch (ref.kind) {
    case OBJECT_LEVEL: return document_root(d);
    case OBJECT_PLAYER: return tl_json_get(object_parent(d, ref), "player");
    case OBJECT_CAMERA: return tl_json_get(object_parent(d, ref), "camera");
    case OBJECT_CAMERA_BOUNDS: return tl_json_get(object_parent(d, ref), "bounds");
    default: return tl_json_item(object_parent(d, ref), ref.index);
    }
}

const tl_json *object_json(document *d, object_ref ref) {
    const tl_json *json = value_of(d, ref);
    return json && json->kind == (ref.kind == OBJECT_WAYPOINT ? TL_JSON_ARRAY : TL_JSON_OBJECT) ? json : NULL;
}

void object_add_with_parts(document *d, object_ref ref, ref_list *out) {
    (void)TL_PUSH(*out, ref);
    for (object_kind kind = OBJECT_WAYPOINT; ref.kind == OBJECT_ENTITY && kind <= OBJECT_RAIL_KEY; kind++) {
        const bool listed = kind == OBJECT_WAYPOINT || kind == OBJECT_RAIL_KEY;
        for (object_ref part = {kind, 0, ref.index}; object_json(d, part) && (listed || !part.index); part.index++)
            (void)TL_PUSH(*out, part);
    }
}

const tl_entity_type *entity_type_of(const tl_json *entity) {
    for (int i = 0; i < TL_ENTITY_TABLE.count; i++)
        if (tl_same_word(tl_json_string_or(tl_json_get(entity, "type"), ""), TL_ENTITY_TABLE.types[i]->name))
            return TL_ENTITY_TABLE.types[i];
    return NULL;
}

tl_rig_mode camera_mode_of(const tl_json *camera) {
    const char *mode = tl_json_string_or(tl_json_get(camera, "mode"), "");
    return tl_same_word(mode, "rail") ? TL_RIG_RAIL : tl_same_word(mode, "fixed") ? TL_RIG_FIXED : TL_RIG_FOLLOW;
}

tl_keys object_keys(document *d, object_ref ref) {
    const tl_entity_type *type = ref.kind == OBJECT_ENTITY ? entity_type_of(object_json(d, ref)) : NULL;
    switch (ref.kind) {
    case OBJECT_LEVEL: return tl_level_keys();
    case OBJECT_PLAYER: return tl_player_keys();
    case OBJECT_SOLID: return tl_solid_keys();
    case OBJECT_CAMERA: return tl_rig_keys(camera_mode_of(object_json(d, ref)));
    case OBJECT_CAMERA_BOUNDS: return tl_bounds_keys();
    case OBJECT_RAIL_KEY: return tl_rail_keys();
    default: return type ? tl_entity_keys(type) : (tl_keys){0};
    }
}

const tl_key *keys_find(const tl_keys *keys, const char *name) {
    for (int i = 0; i < keys->count; i++)
        if (tl_same_word(keys->items[i].field->name, name))
            return &keys->items[i];
    return NULL;
}

// ---- In the world

typedef struct finder {
    const tl_game *game;
    object_list *out;
    bool loaded; // the game's entities are the document's
} finder;

static void add(const finder *f, placed_object placed, const tl_json *json) {
    placed.start = json->start;
    placed.end = json->end;
    (void)TL_PUSH(*f->out, placed);
}

static bool read_box(const tl_json *object, tl_bounds *box) {
    tl_vec3 corner;
    *box = tl_bounds_empty();
    for (int i = 0; i < 2; i++)
        if (numbers_of(tl_json_get(object, i ? "max" : "min"), corner.raw, 3))
            *box = tl_bounds_include(*box, corner);
    for (const tl_json *point = tl_json_first(tl_json_get(object, "points")); point; point = point->next)
        if (numbers_of(point, corner.raw, 3))
            *box = tl_bounds_include(*box, corner);
    return box->min.x <= box->max.x;
}

// A camera's handle is at the point that it looks at. `pose` carries a rail key's rotation on to the next.
static void add_pose(const finder *f, object_ref ref, const tl_json *json, tl_camera *pose) {
    tl_vec3 turn;
    if (numbers_of(tl_json_get(json, "rotation"), turn.raw, 3))
        pose->rotation = (tl_rotation){turn.x, turn.y, turn.z};
    if (numbers_of(tl_json_get(json, "position"), pose->position.raw, 3))
        add(f,
            (placed_object){
                ref, tl_bounds_around(blueprint_seen_at(f->game->level, pose, (tl_vec2){{0, 0}}), tl_splat(MARKER))},
            json);
}

static void add_camera(const finder *f, const tl_json *camera, int owner) {
    tl_camera pose = TL_DEFAULT_RIG.camera;
    tl_bounds box;
    add_pose(f, (object_ref){OBJECT_CAMERA, 0, owner}, camera, &pose);
    if (read_box(tl_json_get(camera, "bounds"), &box))
        add(f, (placed_object){{OBJECT_CAMERA_BOUNDS, 0, owner}, box, .resizable = true},
            tl_json_get(camera, "bounds"));
    int index = 0;
    for (const tl_json *json = tl_json_first(tl_json_get(camera, "keys")); json; json = json->next) {
        add_pose(f, (object_ref){OBJECT_RAIL_KEY, index, owner}, json, &pose);
        index++;
    }
}

// A prop's box comes from its mesh, and a portal's from its frame.
static tl_bounds entity_box(const finder *f, const tl_json *json, const tl_entity_type *type, int index,
                            tl_vec3 position) {
    const tl_level *level = f->game->level;
    const tl_actor_id id = TL_FIRST_ENTITY + index;
    const tl_entity *loaded =
        f->loaded && id < level->actor_count && level->entities[id].type == type ? &level->entities[id] : NULL;
    tl_vec3 size = type ? type->size : tl_splat(1);
    numbers_of(tl_json_get(json, "size"), size.raw, 3);
    if (loaded && !tl_is_zero(loaded->drawn_size))
        size = loaded->drawn_size;
    tl_bounds box = tl_bounds_around(TL_ZERO, tl_scale(tl_abs(size), 0.5f));
    if (loaded && loaded->model)
        box = tl_bounds_shift(tl_actor_bounds(f->game->scene, id), tl_negate(loaded->actor.position));
    for (int corner = 0; corner < 4 && loaded && loaded->portal != TL_NO_PORTAL; corner++)
        box = tl_bounds_include(
            box, tl_sub(tl_portal_corner(&level->portals[loaded->portal], corner), loaded->actor.position));
    return tl_bounds_shift(box, position);
}

static void add_entity(const finder *f, const tl_json *json, int index) {
    const tl_entity_type *type = entity_type_of(json);
    tl_vec3 position = TL_ZERO;
    numbers_of(tl_json_get(json, "position"), position.raw, 3);
    add(f,
        (placed_object){entity_object(index), entity_box(f, json, type, index, position),
                        .resizable = type && (type->features & TL_TYPE_SIZED)},
        json);
    add_camera(f, tl_json_get(json, "camera"), index);
    int place = 0;
    for (const tl_json *point = tl_json_first(tl_json_get(json, "path")); point; point = point->next) {
        if (numbers_of(point, position.raw, 3))
            add(f, (placed_object){{OBJECT_WAYPOINT, place, index}, tl_bounds_around(position, tl_splat(MARKER / 2))},
                point);
        place++;
    }
}

static void find(document *d, const tl_game *game, bool loaded, object_list *out) {
    const finder f = {game, out, loaded};
    const tl_json *root = document_root(d), *player = tl_json_get(root, "player");
    tl_bounds box;
    out->count = 0;
    if (numbers_of(tl_json_get(player, "position"), box.min.raw, 3))
        add(&f,
            (placed_object){{OBJECT_PLAYER, 0, NO_OWNER}, tl_bounds_around(box.min, game->actors[TL_PLAYER].extent)},
            player);
    add_camera(&f, tl_json_get(root, "camera"), NO_OWNER);
    int index = 0;
    for (const tl_json *json = tl_json_first(tl_json_get(root, "solids")); json; json = json->next) {
        const tl_json *cutaway = tl_json_get(json, "cutaway");
        if (read_box(json, &box))
            add(&f,
                (placed_object){{OBJECT_SOLID, index, NO_OWNER},
                                box,
                                .resizable = true,
                                .cutaway = cutaway && cutaway->kind == TL_JSON_BOOL && cutaway->boolean},
                json);
        index++;
    }
    index = 0;
    for (const tl_json *json = tl_json_first(tl_json_get(root, "entities")); json; json = json->next) {
        if (json->kind == TL_JSON_OBJECT)
            add_entity(&f, json, index);
        index++;
    }
}

void objects_find(document *d, const tl_game *game, object_list *out) {
    find(d, game, true, out);
}

void objects_find_unloaded(document *d, const tl_game *game, object_list *out) {
    find(d, game, false, out);
}

const placed_object *objects_get(const object_list *list, object_ref ref) {
    for (int i = 0; i < list->count; i++)
        if (same_object(list->items[i].ref, ref))
            return &list->items[i];
    return NULL;
}

// What an object owns comes after it, so the last match is the innermost.
const placed_object *objects_at_offset(const object_list *list, int offset) {
    for (int i = list->count - 1; i >= 0; i--)
        if (offset >= list->items[i].start && offset < list->items[i].end)
            return &list->items[i];
    return NULL;
}

// `level` may be older than the list, so the solid that the ray hits is known by where it is, not by its index.
const placed_object *objects_pick(const object_list *list, const tl_level *level, tl_vec3 eye, tl_vec3 direction,
                                  bool cutaways) {
    const tl_query query = {.from = eye,
                            .to = tl_along(eye, direction, 8 * TL_VIEW_DEPTH),
                            .options = TL_TRACE_SKIP_CUTAWAY | TL_TRACE_LEAVE_SOLIDS};
    const tl_hit seen = tl_trace(&(tl_scene){.solids = &level->solids}, &query);
    const tl_sweep ray = tl_sweep_make(query.from, query.to, TL_ZERO);
    const placed_object *best = NULL;
    float min_area = FLT_MAX;
    for (const placed_object *object = list->items; object && object < list->items + list->count; object++) {
        const tl_vec3 half = tl_max_each(tl_bounds_extent(object->box), tl_splat(MIN_HALF));
        const tl_convex box = tl_convex_box(tl_bounds_around(tl_bounds_centre(object->box), half));
        const bool hidden =
            object->ref.kind == OBJECT_SOLID &&
            (object->cutaway != cutaways || (!cutaways && seen.hit && object->box.min.x > seen.position.x + TL_SKIN));
        tl_contact contact;
        if (!hidden && object->ref.kind != OBJECT_CAMERA_BOUNDS && half.y * half.z <= min_area &&
            tl_sweep_convex(&ray, &box, &contact)) {
            best = object;
            min_area = half.y * half.z;
        }
    }
    return best;
}
