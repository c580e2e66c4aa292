#include "editor/reshape.h"

#include "editor/ids.h"
#include "level/json_write.h"

// A point p goes to p * scale + shift.
typedef struct stretch {
    tl_vec3 scale, shift;
} stretch;

static void stretch_point(document *d, const tl_json *json, stretch by) {
    tl_vec3 point;
    if (numbers_of(json, point.raw, 3))
        patch_numbers(d, json, tl_add(tl_mul(point, by.scale), by.shift).raw, 3);
}

static void stretch_thing(document *d, thing t, stretch by) {
    static const char *const POINTS[] = {"position", "min", "max"};
    if (t.kind == THING_WAYPOINT)
        stretch_point(d, thing_json(d, t), by);
    for (int i = 0; i < TL_COUNT(POINTS); i++)
        stretch_point(d, tl_json_get(thing_json(d, t), POINTS[i]), by);
    for (int i = 0; tl_json_item(tl_json_get(thing_json(d, t), "points"), i); i++)
        stretch_point(d, tl_json_item(tl_json_get(thing_json(d, t), "points"), i), by);
}

// A mover takes its path along, and a zone its camera.
void thing_move(document *d, thing t, tl_vec3 by) {
    static const thing_kind OWNED[] = {THING_WAYPOINT, THING_RAIL_KEY};
    const stretch shift = {tl_splat(1), by};
    stretch_thing(d, t, shift);
    if (t.kind != THING_ENTITY)
        return;
    stretch_thing(d, (thing){THING_CAMERA, 0, t.index}, shift);
    stretch_thing(d, (thing){THING_CAMERA_BOUNDS, 0, t.index}, shift);
    for (int i = 0; i < TL_COUNT(OWNED); i++)
        for (thing owned = {OWNED[i], 0, t.index}; thing_json(d, owned); owned.index++)
            stretch_thing(d, owned, shift);
}

void thing_resize(document *d, thing t, tl_bounds from, tl_bounds to) {
    const tl_vec3 old_size = tl_sub(from.max, from.min), size = tl_sub(to.max, to.min);
    if (!thing_json(d, t) || tl_distance(size, old_size) < TL_COPLANAR)
        return;
    if (t.kind == THING_ENTITY) {
        thing_move(d, t, tl_sub(tl_bounds_centre(to), tl_bounds_centre(from)));
        patch_set_numbers(d, thing_json(d, t), "size", size.raw, 3);
        return;
    }
    stretch by;
    for (int axis = 0; axis < 3; axis++)
        by.scale.raw[axis] = old_size.raw[axis] > 0 ? size.raw[axis] / old_size.raw[axis] : 1;
    by.shift = tl_sub(to.min, tl_mul(from.min, by.scale));
    stretch_thing(d, t, by);
}

// ---- Copies

// A point of a path goes next to its original. Solids and entities go last, so that no index changes.
static thing copy(document *d, thing t, tl_vec3 by) {
    const tl_json *json = thing_json(d, t), *list = thing_parent(d, t);
    const thing made = {t.kind, t.kind == THING_WAYPOINT ? t.index + 1 : list->count, t.owner};
    tl_text text = {0};
    tl_text_add_bytes(&text, tl_text_string(&d->text) + json->start, json->end - json->start);
    patch_insert(d, list, tl_json_item(list, made.index - 1), tl_text_string(&text));
    const char *id = id_of(thing_json(d, made));
    if (id) {
        tl_text_clear(&text);
        id_make(d, id, &text);
        patch_set_string(d, thing_json(d, made), "id", tl_text_string(&text));
    }
    tl_text_free(&text);
    thing_move(d, made, by);
    return made;
}

thing thing_duplicate(document *d, thing t, tl_vec3 by) {
    if (!thing_json(d, t) || (t.kind != THING_SOLID && t.kind != THING_ENTITY && t.kind != THING_WAYPOINT))
        return t;
    const int partner = t.kind == THING_ENTITY ? entity_partner(d, t.index) : NO_OWNER;
    const thing made = copy(d, t, by);
    if (partner != NO_OWNER)
        entities_pair(d, made.index, copy(d, entity_thing(partner), by).index);
    return made;
}

// ---- The rest

static void delete_entity(document *d, int index) {
    tl_text id = {0};
    tl_text_add(&id, tl_json_string_or(tl_json_get(thing_json(d, entity_thing(index)), "id"), ""));
    patch_remove(d, thing_parent(d, entity_thing(index)), thing_json(d, entity_thing(index)));
    if (id.bytes.count)
        id_unwire(d, tl_text_string(&id));
    for (int other; id.bytes.count && (other = entity_naming(d, tl_text_string(&id))) != NO_OWNER;)
        delete_entity(d, other);
    tl_text_free(&id);
}

bool thing_delete(document *d, thing t) {
    const tl_json *json = thing_json(d, t), *parent = thing_parent(d, t);
    const bool last_of_path = (t.kind == THING_WAYPOINT || t.kind == THING_RAIL_KEY) && json && parent->count == 1;
    if (!json || t.kind == THING_LEVEL || t.kind == THING_PLAYER || last_of_path ||
        (t.kind == THING_CAMERA && t.owner != NO_OWNER))
        return false;
    if (t.kind == THING_ENTITY)
        delete_entity(d, t.index);
    else
        patch_remove(d, parent, json);
    return true;
}

static bool has_key(tl_keys keys, const char *name) {
    for (int i = 0; i < keys.count; i++)
        if (tl_same_word(keys.items[i].field->name, name))
            return true;
    return false;
}

// The material changes, so that the look follows. A solid with a "portalable" of its own has that changed.
bool thing_toggle_portalable(document *d, thing t) {
    const tl_json *json = thing_json(d, t), *flag = tl_json_get(json, "portalable");
    if (!json || !has_key(thing_keys(d, t), "material"))
        return false;
    if (flag)
        patch_replace(d, flag, flag->kind == TL_JSON_BOOL && flag->boolean ? "false" : "true");
    else
        patch_set_string(d, json, "material",
                         tl_same_word(tl_json_string_or(tl_json_get(json, "material"), ""), "panel") ? "metal"
                                                                                                     : "panel");
    return true;
}
