#include "render/casters.h"

#include "level/obj.h"

// These bound the time that a bake takes. The props that do not fit cast no shadow.
enum { MAX_CASTERS = 512, MAX_CASTER_TRIANGLES = 20000 };
static const float MAX_LAYERS = 4; // their area from the front, as a multiple of the level's

static float area_from_front(tl_bounds bounds) {
    return (bounds.max.y - bounds.min.y) * (bounds.max.z - bounds.min.z);
}

// What glows lets light through, so that a lamp can sit inside its own shade.
static tl_component shadow_component(casters *c, const tl_level *level, const tl_entity *prop) {
    tl_component component = level->components[prop->actor.first_component];
    tl_mesh_instance *instance = tl_arena_copy(&c->arena, component.mesh, 1, sizeof *instance);
    bool *casts = TL_NEW(&c->arena, bool, prop->model->material_count);
    if (!instance || !casts)
        return component;
    for (int i = 0; i < prop->model->material_count; i++)
        casts[i] = prop->model->materials[i].glow == 0;
    instance->material_collides = casts;
    instance->use_hulls.rays = false;
    component.mesh = instance;
    return component;
}

bool casters_init(casters *c, const tl_level *level) {
    *c = (casters){.scene.solids = &level->solids};
    tl_actor *actors = TL_NEW(&c->arena, tl_actor, MAX_CASTERS + 1);
    tl_component *components = TL_NEW(&c->arena, tl_component, MAX_CASTERS + 1);
    tl_broadphase *broadphase = tl_arena_take(&c->arena, 1, tl_broadphase_size(tl_actor_proxy(MAX_CASTERS + 1)));
    if (c->arena.exhausted)
        return false;
    tl_broadphase_init(broadphase, tl_actor_proxy(MAX_CASTERS + 1));
    const tl_scene with_props = {
        .solids = &level->solids, .actors = actors, .components = components, .broadphase = broadphase};
    float area_left = MAX_LAYERS * area_from_front(level->bounds);
    tl_actor_id id = TL_NOBODY;
    for (const tl_entity *prop = level->entities; prop < level->entities + level->actor_count; prop++) {
        if (!prop->model || prop->model->mesh.triangle_count > MAX_CASTER_TRIANGLES || id == MAX_CASTERS ||
            area_left < 0)
            continue;
        id++;
        components[id] = shadow_component(c, level, prop);
        actors[id] = (tl_actor){.position = prop->actor.position,
                                .flags = tl_flags_with_collision(0, TL_COLLISION_BLOCK_ALL),
                                .first_component = id,
                                .component_count = 1,
                                .present = true};
        const tl_bounds bounds = tl_actor_bounds(&with_props, id);
        tl_broadphase_place(broadphase, tl_actor_proxy(id), bounds);
        area_left -= area_from_front(bounds);
        c->scene = with_props;
    }
    return !c->arena.exhausted;
}

void casters_free(casters *c) {
    tl_arena_free(&c->arena);
}
