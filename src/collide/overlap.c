#include "collide/overlap.h"

static bool reaches_into_sphere(tl_bounds bounds, tl_vec3 centre, float radius) {
    return tl_distance(tl_bounds_nearest(bounds, centre), centre) <= radius;
}

static tl_broadphase_search search_sphere(const tl_scene *scene, tl_vec3 centre, float radius) {
    return tl_broadphase_find(scene->broadphase, &(tl_sweep){.from = centre, .extent = tl_splat(radius)});
}

static bool is_candidate(const tl_scene *scene, const tl_filter *filter, tl_actor_id actor) {
    return (scene->actors[actor].flags & TL_COLLIDE_ACTORS) && tl_filter_passes(filter, scene, actor);
}

static bool is_visible(const tl_scene *scene, const tl_sphere_query *query, tl_actor_id actor, tl_vec3 place) {
    if (query->sight == TL_SIGHT_NOT_NEEDED)
        return true;
    const tl_query line = {
        .from = query->centre,
        .to = place,
        .extent = query->sight_extent,
        .options = query->sight == TL_SIGHT_PAST_WORLD ? TL_TRACE_WORLD_ONLY : 0,
        .filter.ignore = query->filter.ignore,
    };
    const tl_hit hit = tl_trace(scene, &line);
    return !hit.hit || hit.actor == actor;
}

void tl_colliding_actors(const tl_scene *scene, const tl_sphere_query *query, tl_actors *found) {
    tl_broadphase_search search = search_sphere(scene, query->centre, query->radius);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;) {
        const tl_actor_id actor = tl_proxy_actor(proxy);
        const tl_bounds bounds = scene->broadphase->proxies[proxy].bounds;
        const tl_vec3 place = scene->actors[actor].split ? tl_bounds_centre(bounds) : scene->actors[actor].position;
        const bool within =
            reaches_into_sphere(query->by_overlap ? bounds : (tl_bounds){place, place}, query->centre, query->radius);
        if (within && is_candidate(scene, &query->filter, actor) && is_visible(scene, query, actor, place))
            tl_actors_add(found, actor);
    }
}

void tl_overlapping_actors(const tl_scene *scene, tl_vec3 centre, float radius, tl_filter filter, tl_actors *found) {
    tl_broadphase_search search = search_sphere(scene, centre, radius);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;) {
        const tl_actor_id actor = tl_proxy_actor(proxy);
        const tl_actor *a = &scene->actors[actor];
        if (!is_candidate(scene, &filter, actor))
            continue;
        for (int i = 0; i < a->component_count; i++) {
            const tl_component *component = tl_actor_component(scene, actor, i);
            const tl_bounds bounds = component->mesh || component->live || a->split
                                         ? scene->broadphase->proxies[proxy].bounds
                                         : tl_bounds_around(tl_add(a->position, component->offset), component->extent);
            if (reaches_into_sphere(bounds, centre, radius))
                tl_actors_add(found, actor);
        }
    }
}

bool tl_is_overlapping(const tl_scene *scene, tl_actor_id actor, tl_actor_id other, float margin) {
    const tl_actor *a = &scene->actors[actor];
    if (!a->present || !scene->actors[other].present)
        return false;
    const tl_query box = {.from = a->position, .to = a->position, .extent = tl_add(a->extent, tl_splat(margin))};
    for (int i = 0; i < scene->actors[other].component_count; i++)
        if (tl_trace_component(scene, &box, other, i).hit)
            return true;
    return false;
}
