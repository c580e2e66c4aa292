#include "physics/make_room.h"

#include "physics/body.h"
#include "physics/touch.h"

// A little over half the player's height, so a slab at the waist or below lifts a player who stands on a floor.
static const float FARTHEST_MOVE = 0.95f;

// A body's own box or its image's, and how far along the slab it begins.
typedef struct obstacle {
    tl_actor_id id;
    float distance;
} obstacle;

static bool reaches_into(const tl_proxy *proxy, const tl_convex *shape) {
    const tl_vec3 centre = tl_bounds_centre(proxy->bounds);
    const tl_sweep still = tl_sweep_make(centre, centre, tl_bounds_extent(proxy->bounds));
    tl_contact contact;
    return proxy->tier >= 0 && tl_sweep_convex(&still, shape, &contact) && contact.start_solid;
}

// What is carried is left out, since it is swept to its place again before the tick ends.
static obstacle first_in_way(const tl_physics *physics, const tl_turned_box *slab) {
    tl_turned_box_hull hull;
    const tl_convex shape = tl_turned_box_convex(slab, &hull);
    tl_actors near = {0};
    tl_actors_near(&physics->scene, shape.bounds, TL_TRAIT_FREE_BODY, &near);

    obstacle first = {TL_NOBODY, FLT_MAX};
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(&near, &id);) {
        if (physics->bodies[id].held || !(physics->actors[id].flags & TL_BLOCK_ACTORS))
            continue;
        for (int i = tl_actor_proxy(id); i <= tl_image_proxy(id); i++) {
            const tl_proxy *proxy = &physics->broadphase->proxies[i];
            const float distance = slab->half.x +
                                   tl_dot(tl_sub(tl_bounds_centre(proxy->bounds), slab->centre), slab->axes.forward) -
                                   tl_reach(tl_bounds_extent(proxy->bounds), slab->axes.forward);
            if (distance < first.distance && reaches_into(proxy, &shape))
                first = (obstacle){id, distance};
        }
    }
    return first;
}

// It tries the side that the body's centre is on, and then the other.
static void move_aside(tl_physics *physics, tl_actor_id id, const tl_turned_box *slab) {
    const tl_actor *actor = &physics->actors[id];
    const float height = tl_dot(tl_sub(actor->position, slab->centre), slab->axes.up);
    const float clear = tl_reach(actor->extent, slab->axes.up) + slab->half.z + TL_SKIN;
    const float nearer = height < 0 ? -1 : 1;
    const float moves[] = {nearer * clear - height, -nearer * clear - height};
    for (int i = 0; i < TL_COUNT(moves) && fabsf(moves[i]) <= FARTHEST_MOVE; i++) {
        const tl_portal_sweep way =
            tl_body_probe(physics, id, tl_body_spot(physics, id), tl_scale(slab->axes.up, moves[i]));
        if (tl_portal_sweep_is_clear(&way) && way.straddled_portal == TL_NO_PORTAL) {
            tl_body_advance(physics, id, &way);
            tl_touch_refresh(physics, id);
            return;
        }
    }
}

// A body in a portal is left where it is, since the slab may meet its two halves in different ways.
float tl_make_room(tl_physics *physics, const tl_turned_box *slab) {
    tl_actors tried = {0};
    for (obstacle next = first_in_way(physics, slab); next.id; next = first_in_way(physics, slab)) {
        if (tl_actors_has(&tried, next.id) || physics->actors[next.id].split)
            return 2 * slab->half.x - tl_clamp(next.distance - TL_SKIN, 0, 2 * slab->half.x - TL_SKIN);
        tl_actors_add(&tried, next.id);
        move_aside(physics, next.id, slab);
    }
    return 0;
}
