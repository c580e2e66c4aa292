#include "collide/scene.h"

#include <string.h>

tl_bounds tl_component_bounds(const tl_scene *scene, tl_actor_id actor, int index) {
    const tl_component *component = tl_actor_component(scene, actor, index);
    if (component->live)
        return tl_turned_box_bounds(tl_live_box(scene, actor, index));
    const tl_bounds own = component->mesh ? component->mesh->bounds : tl_bounds_around(TL_ZERO, component->extent);
    return tl_bounds_shift(own, tl_add(scene->actors[actor].position, component->offset));
}

// The player has seven boxes, and this is worked out on every move. So plain ones are taken three axes at a time.
tl_bounds tl_actor_bounds(const tl_scene *scene, tl_actor_id actor) {
    const tl_wide position = tl_wide_of(scene->actors[actor].position);
    tl_wide low = tl_wide_splat(FLT_MAX), high = tl_wide_splat(-FLT_MAX);
    for (int i = 0; i < scene->actors[actor].component_count; i++) {
        const tl_component *component = tl_actor_component(scene, actor, i);
        if (component->mesh || component->live) {
            const tl_bounds bounds = tl_component_bounds(scene, actor, i);
            low = tl_wide_min(low, tl_wide_of(bounds.min));
            high = tl_wide_max(high, tl_wide_of(bounds.max));
        } else {
            const tl_wide centre = tl_wide_add(position, tl_wide_of(component->offset));
            low = tl_wide_min(low, tl_wide_sub(centre, tl_wide_of(component->extent)));
            high = tl_wide_max(high, tl_wide_add(centre, tl_wide_of(component->extent)));
        }
    }
    return (tl_bounds){tl_v3(TL_WIDE_GET(low, TL_X), TL_WIDE_GET(low, TL_Y), TL_WIDE_GET(low, TL_Z)),
                       tl_v3(TL_WIDE_GET(high, TL_X), TL_WIDE_GET(high, TL_Y), TL_WIDE_GET(high, TL_Z))};
}

tl_cylinder tl_actor_cylinder(const tl_scene *scene, tl_actor_id actor) {
    const tl_bounds bounds = tl_actor_bounds(scene, actor);
    const tl_vec3 extent = tl_bounds_extent(bounds);
    return (tl_cylinder){tl_bounds_centre(bounds), tl_length(tl_v3(extent.x, extent.y, 0)), extent.z};
}

tl_response tl_component_response(const tl_actor *actor, const tl_component *component, tl_probe probe) {
    return actor->present ? tl_flags_response(actor->flags & ~component->flags_off, probe) : TL_PASS;
}

bool tl_component_stops_shots(const tl_actor *actor, const tl_component *component) {
    const tl_response response = tl_component_response(actor, component, TL_PROBE_RAY);
    return response == TL_BLOCK || (response == TL_TOUCH && (actor->traits & TL_TRAIT_STOPS_SHOTS));
}

bool tl_is_blocked_by(const tl_scene *scene, tl_actor_id actor, tl_actor_id other) {
    const tl_actor *mover = &scene->actors[actor];
    const tl_flags needed = TL_COLLIDE_ACTORS | TL_BLOCK_ACTORS;
    if (actor == other || (mover->flags & needed) != needed)
        return false;
    const tl_probe probe = mover->traits & TL_TRAIT_RIGID ? TL_PROBE_RIGID_BODY : TL_PROBE_BOX;
    for (int i = 0; i < scene->actors[other].component_count; i++) {
        const tl_component *component = tl_actor_component(scene, other, i);
        if (!component->limb && tl_component_response(&scene->actors[other], component, probe) == TL_BLOCK)
            return true;
    }
    return false;
}

void tl_id_set_add(tl_id_set *set, int32_t id) {
    int at = set->count;
    while (at > 0 && set->ids[at - 1] > id)
        at--;
    if (at > 0 && set->ids[at - 1] == id)
        return;
    if (set->count == set->capacity)
        set->overflowed = true;
    else
        set->count++;
    if (at == set->count)
        return;
    memmove(&set->ids[at + 1], &set->ids[at], (size_t)(set->count - 1 - at) * sizeof id);
    set->ids[at] = id;
}

typedef struct gatherer {
    tl_bsp_visitor visitor;
    const tl_solids *solids;
    tl_bounds bounds;
    tl_id_set *found;
} gatherer;

static void gather(tl_bsp_visitor *visitor, int solid) {
    const gatherer *g = (gatherer *)visitor;
    if (tl_bounds_meet(g->solids->shapes[solid].bounds, g->bounds))
        tl_id_set_add(g->found, solid);
    visitor->limit = g->found->overflowed ? -1 : 1;
}

void tl_solids_near(const tl_solids *solids, tl_bounds bounds, tl_id_set *found) {
    const tl_sweep box = {.from = tl_bounds_centre(bounds), .extent = tl_bounds_extent(bounds)};
    gatherer g = {{gather, 1}, solids, bounds, found};
    for (int tree = 0; tree < TL_TREE_COUNT; tree++)
        tl_bsp_walk(&solids->trees[tree], &box, &g.visitor);
}

void tl_actors_near(const tl_scene *scene, tl_bounds bounds, tl_traits with, tl_actors *found) {
    if (!scene->actors)
        return;
    const tl_sweep box = {.from = tl_bounds_centre(bounds), .extent = tl_bounds_extent(bounds)};
    tl_broadphase_search search = tl_broadphase_find(scene->broadphase, &box);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;)
        if (!with || (scene->actors[tl_proxy_actor(proxy)].traits & with))
            tl_actors_add(found, tl_proxy_actor(proxy));
}
