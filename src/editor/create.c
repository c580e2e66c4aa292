#include "editor/create.h"

#include "editor/ids.h"
#include "level/typed.h"
#include "ui/blueprint.h"
#include "json/write.h"

static const float PARTNER_DISTANCE = 3, FIRST_LEG = 3;
static const float RAIL_SPEED = 3; // m/s, for the time of a new key
// Where the default camera stands, from the point that it looks at.
static const tl_vec3 CAMERA_OFFSET = {{-12, 0, 2.5f}};

// Closes the object in `json`, adds it to one of the level's lists, and frees it.
static object_ref append(document *d, object_kind kind, tl_text *json) {
    object_ref made = {kind, 0, NO_OWNER};
    if (!object_parent(d, made))
        patch_set(d, document_root(d), kind == OBJECT_SOLID ? "solids" : "entities", "[]");
    const tl_json *list = object_parent(d, made);
    tl_json_close(json, '}');
    if (list->kind == TL_JSON_ARRAY) {
        made.index = list->count;
        patch_append(d, list, tl_text_string(json));
    }
    tl_text_free(json);
    return made;
}

object_ref create_solid(document *d, tl_bounds box, const char *material, bool cutaway) {
    tl_text json = {0};
    tl_json_open(&json, NULL, '{');
    tl_json_put_tidy(&json, "min", box.min.raw, 3);
    tl_json_put_tidy(&json, "max", box.max.raw, 3);
    tl_json_put_string(&json, "material", material);
    if (cutaway)
        tl_json_put_bool(&json, "cutaway", true);
    return append(d, OBJECT_SOLID, &json);
}

// Writes a starting value for a required key, so that the new entity loads without errors.
static void put_starter(tl_text *json, const tl_field *field, tl_vec3 position) {
    if (field->kind == TL_FIELD_POINTS) {
        tl_json_open(json, field->name, '[');
        tl_json_put_tidy(json, NULL, tl_along(position, TL_UP, FIRST_LEG).raw, 3);
        tl_json_close(json, ']');
    } else if (field->kind == TL_FIELD_VEC3) {
        tl_json_put_vec3(json, field->name, tl_v3(-1, 0, 0));
    } else if (!field->holds) {
        tl_json_put_string(json, field->name, "Text");
    } else if (tl_field_holds(field, "mesh")) {
        tl_json_put_string(json, field->name, "meshes/fern.obj");
        tl_json_put_string(json, "collision", "none");
    } else if (tl_field_holds(field, "camera")) {
        tl_json_open(json, field->name, '{');
        tl_json_put_string(json, "mode", "fixed");
        tl_json_put_tidy(json, "position", tl_add(position, CAMERA_OFFSET).raw, 3);
        tl_json_close(json, '}');
    }
}

static object_ref add_entity(document *d, const tl_entity_type *type, tl_vec3 position, tl_vec3 size) {
    tl_text json = {0};
    tl_json_open(&json, NULL, '{');
    tl_json_put_string(&json, "type", type->name);
    tl_json_put_tidy(&json, "position", position.raw, 3);
    if (!tl_is_zero(size))
        tl_json_put_tidy(&json, "size", size.raw, 3);
    for (int i = 0; i < type->field_count; i++)
        if (type->fields[i].required)
            put_starter(&json, &type->fields[i], position);
    return append(d, OBJECT_ENTITY, &json);
}

object_ref create_entity(document *d, const tl_entity_type *type, tl_vec3 position, tl_vec3 size) {
    const object_ref made = add_entity(d, type, position, size);
    if (!type->partner)
        return made;
    object_ref partner;
    if (type->partner == type)
        partner = add_entity(d, type, tl_add(position, tl_v3(0, PARTNER_DISTANCE, 0)), size);
    else
        partner = add_entity(d, type->partner, position, TL_ZERO);
    entities_pair(d, made.index, partner.index);
    return made;
}

// ---- Cameras

const tl_json *camera_json(document *d, int owner) {
    const object_ref camera = {OBJECT_CAMERA, 0, owner};
    if (!object_json(d, camera))
        patch_set(d, object_parent(d, camera), "camera", "{}");
    return object_json(d, camera);
}

static const tl_json *first_unknown_key(const tl_json *object, const tl_keys *keys) {
    TL_JSON_EACH (member, object)
        if (!keys_find(keys, member->key))
            return member;
    return NULL;
}

// Each removal makes the parsed values stale, so the search starts again.
static void remove_unknown_keys(document *d, int owner, tl_keys keys) {
    for (;;) {
        const tl_json *camera = camera_json(d, owner), *unknown = first_unknown_key(camera, &keys);
        if (!unknown)
            return;
        patch_remove(d, camera, unknown);
    }
}

void camera_set_mode(document *d, int owner, tl_rig_mode mode, tl_vec3 focus) {
    const tl_json *camera = camera_json(d, owner), *first_key = tl_json_first(tl_json_get(camera, "keys"));
    const tl_keys keys = tl_rig_keys(mode);
    if (camera_mode_of(camera) == mode)
        return;
    tl_vec3 position = tl_add(focus, CAMERA_OFFSET);
    numbers_of(tl_json_get(first_key ? first_key : camera, "position"), position.raw, 3);
    tl_text key = {0};
    tl_text_add(&key, "{\"time\": 0");
    tl_json_put_tidy(&key, "position", position.raw, 3);
    TL_JSON_EACH (member, camera)
        if (tl_same_word(member->key, "rotation") || tl_same_word(member->key, "fov"))
            tl_json_put_value(&key, member->key, member);
    tl_json_close(&key, '}');

    patch_set_string(d, camera, "mode", keys.items[0].field->choices[mode]);
    remove_unknown_keys(d, owner, keys);
    if (mode == TL_RIG_FIXED)
        patch_set_numbers(d, camera_json(d, owner), "position", position.raw, 3);
    if (mode == TL_RIG_RAIL) {
        patch_set(d, camera_json(d, owner), "keys", "[]");
        patch_append(d, tl_json_get(camera_json(d, owner), "keys"), tl_text_string(&key));
    }
    tl_text_free(&key);
}

object_ref camera_add_bounds(document *d, int owner, tl_bounds box) {
    const object_ref bounds = {OBJECT_CAMERA_BOUNDS, 0, owner};
    if (!object_json(d, bounds)) {
        patch_set(d, camera_json(d, owner), "bounds", "{}");
        patch_set_numbers(d, object_json(d, bounds), "min", box.min.raw, 3);
        patch_set_numbers(d, object_json(d, bounds), "max", box.max.raw, 3);
    }
    return bounds;
}

object_ref camera_add_rail_key(document *d, const tl_level *level, int owner, tl_vec3 focus) {
    object_ref made = {OBJECT_RAIL_KEY, 0, owner};
    const tl_rig_mode mode = camera_mode_of(camera_json(d, owner));
    camera_set_mode(d, owner, TL_RIG_RAIL, focus);
    if (mode == TL_RIG_FOLLOW) // it had no position, so changing its mode has already made the new key
        return made;
    tl_camera pose = TL_DEFAULT_RIG.camera;
    double time = 0;
    tl_vec3 turn;
    for (const tl_json *key = tl_json_first(object_parent(d, made)); key; key = key->next) {
        made.index++;
        numbers_of(tl_json_get(key, "position"), pose.position.raw, 3);
        time = tl_json_number_or(tl_json_get(key, "time"), time);
        if (numbers_of(tl_json_get(key, "rotation"), turn.raw, 3))
            pose.rotation = (tl_rotation){turn.x, turn.y, turn.z};
    }
    const tl_vec3 away = tl_sub(focus, blueprint_seen_at(level, &pose, (tl_vec2){{0, 0}}));
    const tl_vec3 move = tl_v3(0, roundf(2 * away.y) / 2, roundf(2 * away.z) / 2);
    tl_text json = {0};
    tl_json_open(&json, NULL, '{');
    tl_json_put_float(&json, "time", (float)time + tl_max(roundf(tl_length(move) / RAIL_SPEED), 1));
    tl_json_put_tidy(&json, "position", tl_add(pose.position, move).raw, 3);
    tl_json_close(&json, '}');
    if (made.index)
        patch_append(d, object_parent(d, made), tl_text_string(&json));
    tl_text_free(&json);
    return made;
}
