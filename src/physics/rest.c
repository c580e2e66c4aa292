#include "physics/rest.h"

static const float FEELS = 0.5f; // farther than a body that stands still probes for the ground or for touches

bool tl_is_beside_a_portal(const tl_physics *physics, tl_actor_id id) {
    const tl_actor *actor = &physics->actors[id];
    for (const tl_portal *portal = physics->portals.items; portal < physics->portals.items + physics->portals.count;
         portal++) {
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

void tl_rest_begin(tl_physics *physics, tl_actor_id id) {
    const tl_actor *actor = &physics->actors[id];
    if ((actor->traits & TL_TRAIT_FREE_BODY) && tl_is_beside_a_portal(physics, id))
        return;
    physics->rests[id].since = physics->broadphase->changes;
    physics->rests[id].strips = tl_strips_of(tl_bounds_around(actor->position, tl_add(actor->extent, tl_splat(FEELS))));
}
