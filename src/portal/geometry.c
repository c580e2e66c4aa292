// The public face of traces, picks and placement.
#include "portal/geometry.h"

#include "portal/pick.h"
#include "portal/placement.h"

#include <stdlib.h>

static const char NO_MEMORY[] = "there is not enough memory";

// Returns NULL, or what is wrong.
static const char *make_shape(tl_arena *arena, const tl_solid *solid, tl_convex *shape) {
    static const char OUTSIDE[] = "a coordinate is not a number within 4,096 m of the origin";
    if (!solid->point_count) {
        *shape = tl_convex_box(solid->box);
        if (!tl_is_in_world(solid->box.min) || !tl_is_in_world(solid->box.max))
            return OUTSIDE;
        return tl_min_component(tl_sub(solid->box.max, solid->box.min)) < TL_COPLANAR / 2
                   ? "a box's max must be greater than its min on every axis"
                   : NULL;
    }
    if (!solid->points || solid->point_count < 4 || solid->point_count > TL_MAX_HULL_POINTS)
        return "a hull needs from 4 to 256 points";
    for (int i = 0; i < solid->point_count; i++)
        if (!tl_is_in_world(solid->points[i]))
            return OUTSIDE;
    const tl_hull_result result = tl_convex_hull(arena, solid->points, solid->point_count, shape);
    return result == TL_HULL_BUILT ? NULL : result == TL_HULL_FLAT ? "a hull's points lie in one plane" : NO_MEMORY;
}

static tl_geometry_error build(tl_geometry *geometry, const tl_solid *solids, int count) {
    tl_convex *shapes = TL_NEW(&geometry->arena, tl_convex, count);
    tl_surface *surfaces = TL_NEW(&geometry->arena, tl_surface, count);
    bool *cutaway = TL_NEW(&geometry->arena, bool, count);
    if (!shapes || !surfaces || !cutaway)
        return (tl_geometry_error){NO_MEMORY, -1};
    for (int i = 0; i < count; i++) {
        const char *reason = make_shape(&geometry->arena, &solids[i], &shapes[i]);
        if (reason)
            return (tl_geometry_error){reason, i};
        surfaces[i].portalable = solids[i].portalable;
        cutaway[i] = solids[i].cutaway;
    }
    geometry->solids = (tl_solids){shapes, surfaces, count};
    geometry->scene.solids = &geometry->solids;
    return (tl_geometry_error){tl_solids_build_trees(&geometry->solids, &geometry->arena, cutaway) ? NULL : NO_MEMORY,
                               -1};
}

tl_geometry *tl_geometry_create(const tl_solid *solids, int count, tl_geometry_error *error) {
    tl_geometry *geometry = calloc(1, sizeof *geometry);
    tl_geometry_error found = {NO_MEMORY, -1};
    if (count < 0 || count > TL_MAX_SOLIDS)
        found.reason = "there must be from 0 to 200,000 solids";
    else if (count && !solids)
        found.reason = "the solids are NULL, but their count is not 0";
    else if (geometry)
        found = build(geometry, solids, count);
    if (!found.reason)
        return geometry;
    if (error)
        *error = found;
    tl_geometry_free(geometry);
    return NULL;
}

void tl_geometry_free(tl_geometry *geometry) {
    if (geometry)
        tl_arena_free(&geometry->arena);
    free(geometry);
}

static const tl_scene *scene_of(const tl_geometry *geometry) {
    static const tl_solids NO_SOLIDS = {0};
    static const tl_scene EMPTY_SPACE = {.solids = &NO_SOLIDS};
    return geometry ? &geometry->scene : &EMPTY_SPACE;
}

static tl_portals portals_or_none(tl_portals portals) {
    return portals.items && portals.count > 0 ? portals : (tl_portals){0};
}

static tl_geometry_hit public_hit(const tl_hit *hit, int portals) {
    return (tl_geometry_hit){hit->hit, hit->start_solid, hit->t, hit->position, hit->normal, hit->item, portals};
}

static TL_ALWAYS_INLINE tl_geometry_hit sweep_geometry(const tl_geometry *geometry, tl_vec3 from, tl_vec3 to,
                                                       tl_vec3 extent) {
    const tl_sweep sweep = tl_sweep_make(from, to, extent);
    tl_solid_contact first;
    tl_solids_sweep(scene_of(geometry)->solids, &sweep, &(tl_solid_filter){0}, &first);
    if (first.solid < 0)
        return (tl_geometry_hit){.t = 1, .position = to, .solid = -1};
    const tl_contact *c = &first.contact;
    return (tl_geometry_hit){true,      c->start_solid, c->stop, tl_along(sweep.from, sweep.move, c->stop),
                             c->normal, first.solid};
}

tl_geometry_hit tl_geometry_sweep(const tl_geometry *geometry, tl_vec3 from, tl_vec3 to, tl_vec3 extent) {
    return sweep_geometry(geometry, from, to, extent);
}

tl_geometry_hit tl_geometry_ray(const tl_geometry *geometry, tl_portals portals, tl_vec3 from, tl_vec3 to) {
    portals = portals_or_none(portals);
    if (!portals.count)
        return sweep_geometry(geometry, from, to, TL_ZERO);
    const tl_ray ray = tl_ray_trace(scene_of(geometry), portals, (tl_query){.from = from, .to = to}, TL_TRACE_PORTALS);
    return public_hit(&ray.hit, ray.portals);
}

tl_geometry_hit tl_geometry_pick(const tl_geometry *geometry, tl_portals portals, tl_vec3 eye, tl_vec3 direction) {
    const tl_pick pick = tl_pick_along(scene_of(geometry), portals_or_none(portals), eye, direction, TL_NO_PORTAL);
    return public_hit(&pick.hit, pick.portals);
}

tl_placement tl_geometry_place(const tl_geometry *geometry, tl_portals portals, tl_portal_id replaced,
                               const float *lanes, int lane_count, tl_vec3 from, tl_vec3 to) {
    portals = portals_or_none(portals);
    const tl_query shot = {.from = from, .to = tl_along(to, tl_unit(tl_sub(to, from)), TL_FOLLOW_THROUGH)};
    tl_ray ray = tl_ray_begin(shot, TL_PORTAL_DEPTH);
    ray.passed_over = replaced;
    while (tl_ray_next_leg(&ray, scene_of(geometry), portals))
        continue;
    return tl_place_portal(scene_of(geometry), portals, lanes, lanes ? lane_count : 0, &ray.hit, replaced);
}
