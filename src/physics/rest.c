#include "physics/rest.h"

#include "portal/nearby.h"

static const float FEELS = 0.5f; // farther than a body that stands still probes for the ground or for touches

// A ray's search for actors reaches TL_SKIN to each side, and its ends are rounded.
static const float BEAM_MARGIN = 2 * TL_SKIN;

// ---- Coming to rest

bool tl_is_beside_a_portal(const tl_physics *physics, tl_actor_id id) {
    const tl_actor *actor = &physics->actors[id];
    tl_nearby_portals near;
    tl_find_portals(&near, &physics->scene, physics->portals, actor->position, actor->position,
                    tl_overlap_radius(actor->extent) + 2 * FEELS);
    for (tl_portal_id i = TL_NO_PORTAL; tl_next_portal(&near, &i);) {
        const tl_portal *portal = &physics->portals.items[i];
        if (portal->link == TL_NO_PORTAL || fabsf(tl_dot(tl_sub(actor->position, portal->position), portal->normal)) >=
                                                tl_reach(actor->extent, portal->normal) + FEELS)
            continue;
        const tl_vec3 local = tl_abs(tl_portal_point_to_local(portal, actor->position));
        const tl_vec3 gap = tl_sub(local, tl_add(tl_portal_reach(portal, actor->extent), tl_splat(FEELS)));
        if (gap.y < portal->half_width && gap.z < portal->half_length)
            return true;
    }
    return false;
}

static void start_resting(tl_physics *physics, tl_actor_id id, tl_filter heeded) {
    physics->rests[id].heeded = heeded;
    physics->rests[id].resting = true;
}

void tl_rest_watching(tl_physics *physics, tl_actor_id id, tl_bounds box, tl_filter heeded) {
    tl_broadphase_place(physics->watches, physics->first_watches[id], box);
    start_resting(physics, id, heeded);
}

void tl_rest_begin(tl_physics *physics, tl_actor_id id) {
    const tl_actor *actor = &physics->actors[id];
    if ((actor->traits & TL_TRAIT_FREE_BODY) && tl_is_beside_a_portal(physics, id))
        return;
    const tl_bounds felt = tl_bounds_around(actor->position, tl_add(actor->extent, tl_splat(FEELS)));
    tl_rest_watching(physics, id, felt, (tl_filter){0});
}

// Once the boxes have run out, each further leg is joined to the last of them.
void tl_beam_path_add(tl_beam_path *path, tl_vec3 from, tl_vec3 to, tl_bounds around) {
    const tl_bounds line = tl_bounds_grow(tl_bounds_include((tl_bounds){from, from}, to), tl_splat(BEAM_MARGIN));
    if (path->count < TL_BEAM_WATCHES) {
        path->boxes[path->count] = line;
        path->count++;
    }
    tl_bounds *last = &path->boxes[path->count - 1];
    *last = tl_bounds_join(*last, tl_bounds_join(line, around));
}

void tl_rest_beam(tl_physics *physics, tl_actor_id id, const tl_beam_path *path, tl_filter heeded) {
    for (int i = 0; i < TL_BEAM_WATCHES; i++) {
        if (i < path->count)
            tl_broadphase_place(physics->watches, physics->first_watches[id] + i, path->boxes[i]);
        else
            tl_broadphase_remove(physics->watches, physics->first_watches[id] + i);
    }
    tl_sparse_add(physics->beams, physics->actor_count, id);
    start_resting(physics, id, heeded);
}

// ---- Waking

void tl_wake_around(tl_physics *physics, tl_actor_id id) {
    tl_wake(physics, id);
    for (int i = tl_actor_proxy(id); i <= tl_image_proxy(id); i++)
        if (physics->broadphase->proxies[i].tier >= 0)
            tl_wake_watchers(physics, physics->broadphase->proxies[i].bounds, TL_NOBODY);
}

// A sweep heeds a portal only within this box. A beam can heed one anywhere: a portal wins a tie with the wall that it
// is in, so a ray that grazes that wall goes on to it from however far away.
void tl_wake_for_portal(tl_physics *physics, const tl_portal *portal) {
    const tl_bounds box = tl_bounds_around(portal->position, tl_splat(portal->half_width + portal->half_length));
    tl_wake_watchers(physics, box, TL_NOBODY);
    for (tl_actor_id id = TL_NOBODY; tl_sparse_next(physics->beams, physics->actor_count, &id);) {
        tl_sparse_remove(physics->beams, physics->actor_count, id);
        tl_wake(physics, id);
    }
}

void tl_wake_all(tl_physics *physics) {
    for (tl_actor_id id = TL_NOBODY + 1; id < physics->actor_count; id++)
        tl_wake(physics, id);
}
