#include "cli/level_json.h"

#include "cli/state_json.h"
#include "game/entities/prop.h"
#include "level/format.h"
#include "json/write.h"

#include <string.h>

// ---- Shapes

static void write_corners(tl_bounds bounds, tl_text *out) {
    tl_json_put_vec3(out, "min", bounds.min);
    tl_json_put_vec3(out, "max", bounds.max);
}

static void write_bounds(tl_bounds bounds, tl_text *out) {
    tl_json_open(out, "bounds", '{');
    write_corners(bounds, out);
    tl_json_close(out, '}');
}

// A shape that is stored relative to `origin`, in world space, as members of the object that is open.
static void write_convex(const tl_convex *shape, tl_vec3 origin, tl_text *out) {
    write_corners((tl_bounds){tl_add(origin, shape->bounds.min), tl_add(origin, shape->bounds.max)}, out);
    if (!shape->plane_count)
        return;
    tl_json_open(out, "points", '[');
    for (int i = 0; i < shape->vertex_count; i++)
        tl_json_put_vec3(out, NULL, tl_add(origin, shape->vertices[i]));
    tl_json_close(out, ']');
    tl_json_open(out, "planes", '[');
    for (int i = 0; i < shape->plane_count; i++) {
        const tl_vec3 normal = shape->planes[i].normal;
        const float plane[] = {normal.x, normal.y, normal.z, shape->planes[i].distance + tl_dot(normal, origin)};
        tl_json_put_floats(out, NULL, plane, TL_COUNT(plane));
    }
    tl_json_close(out, ']');
    tl_json_put_int(out, "faces", shape->face_count);
}

static void write_surface(tl_surface surface, tl_text *out) {
    tl_json_put_bool(out, "portalable", surface.portalable);
    tl_json_put_float(out, "grip", surface.grip > 0 ? surface.grip : 1);
}

static void write_solids(const tl_level *level, tl_text *out) {
    tl_json_open(out, "solids", '[');
    for (int i = 0; i < level->solids.count; i++) {
        const tl_solid_info *info = &level->solid_info[i];
        tl_json_open(out, NULL, '{');
        if (info->id)
            tl_json_put_string(out, "id", info->id);
        write_convex(&level->solids.shapes[i], TL_ZERO, out);
        tl_json_put_string(out, "material", level->catalog.material_names[level->solids.surfaces[i].material]);
        tl_json_put_color(out, "color", info->color);
        write_surface(level->solids.surfaces[i], out);
        tl_json_put_bool(out, "cutaway", info->cutaway);
        tl_json_close(out, '}');
    }
    tl_json_close(out, ']');
}

static void write_shape(const tl_actor *actor, const tl_component *component, const tl_convex *shape, tl_text *out) {
    static const char *const RESPONSES[] = {[TL_PASS] = "pass", [TL_TOUCH] = "touch", [TL_BLOCK] = "block"};
    tl_json_open(out, NULL, '{');
    write_convex(shape, tl_add(actor->position, component->offset), out);
    write_surface(component->surface, out);
    tl_json_put_string(out, "rays", RESPONSES[tl_component_response(actor, component, TL_PROBE_RAY)]);
    tl_json_put_string(out, "boxes", RESPONSES[tl_component_response(actor, component, TL_PROBE_BOX)]);
    tl_json_close(out, '}');
}

// Limbs are only for bullets, and a live component has no shape until the level is played.
static void write_shapes(const tl_level *level, const tl_actor *actor, tl_text *out) {
    tl_json_open(out, "shapes", '[');
    for (int i = 0; i < actor->component_count; i++) {
        const tl_component *component = &level->components[actor->first_component + i];
        if (component->mesh) {
            for (int hull = 0; hull < component->mesh->hull_count; hull++)
                write_shape(actor, component, &component->mesh->hulls[hull], out);
        } else if (!component->limb && !component->live) {
            const tl_convex box = tl_convex_box(tl_bounds_around(TL_ZERO, component->extent));
            write_shape(actor, component, &box, out);
        }
    }
    tl_json_close(out, ']');
}

// ---- Keys

static void write_values(tl_keys keys, tl_text *out) {
    for (int i = 0; i < keys.count; i++)
        tl_key_write_value(&keys.items[i], keys.items[i].field->name, out);
}

static void write_camera(const tl_rig *rig, tl_text *out) {
    tl_json_open(out, "camera", '{');
    write_values(tl_rig_values(rig), out);
    if (rig->bounded)
        write_bounds(rig->bounds, out);
    if (rig->mode == TL_RIG_RAIL) {
        tl_json_open(out, "keys", '[');
        for (int i = 0; i < rig->key_count; i++) {
            tl_json_open(out, NULL, '{');
            write_values(tl_rail_values(&rig->keys[i]), out);
            tl_json_close(out, '}');
        }
        tl_json_close(out, ']');
    }
    tl_json_close(out, '}');
}

// The keys are in the order of their bits.
static void write_flags(tl_flags flags, tl_text *out) {
    const tl_keys keys = tl_flag_keys();
    tl_json_open(out, "flags", '{');
    for (int i = 0; i < keys.count; i++)
        tl_json_put_bool(out, keys.items[i].field->name, (flags & (1u << i)) != 0);
    tl_json_close(out, '}');
}

static void write_mesh_materials(const tl_prop_settings *prop, tl_text *out) {
    tl_json_open(out, "materials", '{');
    for (int i = 0; i < prop->model->material_count; i++) {
        tl_json_open(out, prop->model->materials[i].name, '{');
        tl_json_put_color(out, "color", prop->colors[i]);
        tl_json_put_bool(out, "collide", prop->instance.material_collides[i]);
        tl_json_close(out, '}');
    }
    tl_json_close(out, '}');
}

static bool holds(const tl_field *field, const char *what) {
    return field->holds && strcmp(field->holds, what) == 0;
}

// A key that holds JSON and has no defaults within it, such as a condition, is copied from the entity's `object`.
static void write_entity_key(const tl_entity *entity, const tl_json *object, const tl_key *key, tl_text *out) {
    const tl_field *field = key->field;
    const tl_json *given = tl_json_get(object, field->name);
    if (holds(field, "camera"))
        write_camera(entity->rig, out);
    else if (holds(field, "flags"))
        write_flags(entity->actor.flags, out);
    else if (holds(field, "mesh_materials"))
        write_mesh_materials(entity->settings, out);
    else if (!tl_key_write_value(key, field->name, out) && given)
        tl_json_put_value(out, field->name, given);
}

// ---- The level

static void write_entities(const tl_level *level, const tl_json *list, tl_text *out) {
    const tl_entity *entity = &level->entities[TL_FIRST_ENTITY];
    tl_json_open(out, "entities", '[');
    for (const tl_json *object = list ? list->first : NULL; object; object = object->next, entity++) {
        const tl_keys keys = tl_entity_values(entity);
        tl_json_open(out, NULL, '{');
        for (int i = 0; i < keys.count; i++)
            write_entity_key(entity, object, &keys.items[i], out);
        write_shapes(level, &entity->actor, out);
        tl_json_close(out, '}');
    }
    tl_json_close(out, ']');
}

// Fixed portals are numbered in the order of their entities.
static void write_fixed_portals(const tl_level *level, tl_text *out) {
    tl_json_open(out, "portals", '[');
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++) {
        const tl_entity *entity = &level->entities[id];
        if (entity->portal == TL_NO_PORTAL)
            continue;
        const tl_portal *portal = &level->portals[entity->portal];
        tl_json_open(out, NULL, '{');
        tl_json_put_string(out, "id", entity->id);
        state_write_portal(portal, out);
        tl_json_put_vec3(out, "right", portal->right);
        tl_json_put_floats(out, "size", (const float[]){2 * portal->half_width, 2 * portal->half_length}, 2);
        tl_json_put_int(out, "link", portal->link - TL_FIRST_FIXED_PORTAL);
        tl_json_close(out, '}');
    }
    tl_json_close(out, ']');
}

static void write_level(const tl_level *level, const tl_json *root, tl_text *out) {
    tl_json_open(out, NULL, '{');
    tl_json_put_string(out, "name", level->name);
    tl_json_put_string(out, "theme", level->theme->name);
    tl_json_put_float(out, "gravity", level->gravity);
    if (level->aspect > 0)
        tl_json_put_float(out, "aspect", level->aspect);
    tl_json_put_floats(out, "lanes", level->lanes.x, level->lanes.count);
    write_bounds(level->bounds, out);
    tl_json_open(out, "player", '{');
    write_values(tl_player_values(level), out);
    tl_json_put_vec3(out, "extent", level->entities[TL_PLAYER].actor.extent);
    tl_json_close(out, '}');
    write_camera(&level->rig, out);
    write_solids(level, out);
    write_fixed_portals(level, out);
    write_entities(level, tl_json_get(root, "entities"), out);
    tl_json_close(out, '}');
}

bool level_json_write(const tl_level *level, tl_text *out) {
    tl_arena arena = {0};
    tl_report report = {0};
    const tl_json *root = tl_json_parse(&arena, &level->source, &report);
    const bool read = root != NULL;
    if (read)
        write_level(level, root, out);
    tl_report_free(&report);
    tl_arena_free(&arena);
    return read && !out->exhausted;
}
