#include "physics/riders.h"

#include "physics/body.h"
#include "physics/shove.h"

static const float FEEL_FOR_BASE = 0.5f; // more than any base moves in a tick
static const float RIGHT_IN_THE_WAY = 0.15f;

// Adds the bodies near a base, which may have just left them behind by `moved`.
static void find_near(const tl_physics *physics, tl_actor_id base, tl_vec3 moved, tl_actors *found) {
    const tl_vec3 margin = tl_splat(tl_length(moved) + 4 * TL_SKIN);
    const tl_proxy *image = &physics->broadphase->proxies[tl_image_proxy(base)];
    tl_actors_near(&physics->scene, tl_bounds_grow(tl_actor_bounds(&physics->scene, base), margin), TL_TRAIT_FREE_BODY,
                   found);
    if (image->tier >= 0)
        tl_actors_near(&physics->scene, tl_bounds_grow(image->bounds, margin), TL_TRAIT_FREE_BODY, found);
}

// A rider may stand on its base's image, or its own image may stand on the base. Each turns the base's motion.
static tl_vec3 direction_for_rider(const tl_physics *physics, tl_actor_id rider, tl_vec3 direction) {
    const tl_actor_id base = physics->bodies[rider].base;
    if (!physics->actors[rider].split && !physics->actors[base].split)
        return direction;
    const tl_portal_sweep down =
        tl_body_probe(physics, rider, tl_body_spot(physics, rider), tl_v3(0, 0, -FEEL_FOR_BASE));
    if (down.hit.actor != base)
        return direction;
    if (down.hit.image)
        direction = tl_direction_through(physics, physics->bodies[base].straddled_portal, direction);
    return down.beyond && physics->actors[rider].split ? tl_direction_from_image(physics, rider, direction) : direction;
}

static tl_vec3 carried_part(tl_vec3 move, tl_carrying carrying) {
    if (carrying == TL_CARRY_LEVEL || (carrying == TL_CARRY_LEVEL_AND_DOWN && move.z > 0))
        move.z = 0;
    return move;
}

// A body has one base, so only the first could come up again, in a loop through portals.
void tl_carry_riders(tl_physics *physics, tl_actor_id base, tl_vec3 moved, tl_carrying carrying) {
    if (!physics->rests[base].ever_ridden)
        return;
    int count = 1;
    physics->stack[0] = (tl_shove){.id = base, .moved = moved};
    for (int i = 0; i < count; i++) {
        const tl_shove under = physics->stack[i];
        if (tl_is_zero(under.moved) || !physics->rests[under.id].ever_ridden)
            continue;
        tl_actors near = {0};
        find_near(physics, under.id, under.moved, &near);
        for (tl_actor_id id = TL_NOBODY; tl_actors_next(&near, &id);) {
            if (physics->bodies[id].base != under.id || id == base)
                continue;
            tl_shove *rider = &physics->stack[count];
            count++;
            *rider =
                (tl_shove){.id = id, .move = carried_part(direction_for_rider(physics, id, under.moved), carrying)};
            tl_body_shove(physics, rider, NULL);
        }
    }
}

// The body that is in the way of one that is about to be thrown, if there is one, with the same velocity on its side.
static tl_shove body_in_way(const tl_physics *physics, const tl_shove *thrown) {
    const tl_portal_sweep way = tl_body_probe(physics, thrown->id, tl_body_spot(physics, thrown->id),
                                              tl_scale(tl_unit(thrown->move), RIGHT_IN_THE_WAY));
    const tl_actor_id other = way.hit.actor;
    if (!tl_actor_has_trait(physics, other, TL_TRAIT_FREE_BODY) ||
        !tl_is_blocked_by(&physics->scene, other, thrown->id))
        return (tl_shove){0};
    tl_vec3 velocity = thrown->move;
    if (way.beyond && way.straddled_portal != TL_NO_PORTAL)
        velocity = tl_direction_through(physics, way.straddled_portal, velocity);
    return (tl_shove){.id = other,
                      .move = way.hit.image ? tl_direction_from_image(physics, other, velocity) : velocity};
}

int tl_find_thrown(tl_physics *physics, tl_actor_id id, tl_vec3 velocity) {
    int count = 1;
    physics->stack[0] = (tl_shove){.id = id, .move = velocity};
    tl_actors listed = {0};
    tl_actors_add(&listed, id);
    for (int i = 0; i < count; i++) {
        const tl_shove under = physics->stack[i];
        tl_actors near = {0};
        find_near(physics, under.id, TL_ZERO, &near);
        for (tl_actor_id rider = TL_NOBODY; tl_actors_next(&near, &rider);) {
            if (physics->bodies[rider].base != under.id || tl_actors_has(&listed, rider))
                continue;
            tl_actors_add(&listed, rider);
            physics->stack[count] = (tl_shove){.id = rider, .move = direction_for_rider(physics, rider, under.move)};
            count++;
        }
        const tl_shove ahead = body_in_way(physics, &under);
        if (ahead.id && !tl_actors_has(&listed, ahead.id)) {
            tl_actors_add(&listed, ahead.id);
            physics->stack[count] = ahead;
            count++;
        }
    }
    return count;
}
