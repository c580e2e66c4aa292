#include "physics/push.h"

#include "collide/overlap.h"
#include "physics/body.h"
#include "physics/rest.h"
#include "physics/riders.h"
#include "physics/shove.h"
#include "physics/touch.h"
#include "portal/portal.h"

// No heap needs this many. It ends a push that goes round in a circle through portals.
enum { PUSHES_PER_ACTOR = 8 };

static const float ALONE_MARGIN = 8 * TL_SKIN; // more than any search for riders or touches adds

// A mover that is about to move.
typedef struct mover_step {
    tl_actor_id id;
    tl_bounds box;
    tl_vec3 move;
} mover_step;

static void find_bodies_near(const tl_physics *physics, const mover_step *step, tl_actors *found) {
    const tl_bounds swept = tl_bounds_join(step->box, tl_bounds_shift(step->box, step->move));
    tl_actors_near(&physics->scene, tl_bounds_grow(swept, tl_splat(TL_SKIN)), TL_TRAIT_FREE_BODY, found);
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(found, &id);)
        if (physics->bodies[id].held || !tl_is_blocked_by(&physics->scene, id, step->id))
            tl_actors_remove(found, id);
}

// A mover may overlap the hidden part of a body that is in a slanted portal, and then come out to where it shows.
static bool comes_out_on(const tl_physics *physics, const mover_step *step, int proxy) {
    const tl_actor_id id = tl_proxy_actor(proxy);
    if (tl_proxy_is_image(proxy) || !physics->actors[id].split)
        return false;
    const tl_opening opening = tl_portal_opening(&physics->portals.items[physics->bodies[id].straddled_portal], 0, 1);
    const tl_convex moved = tl_convex_box(tl_bounds_shift(step->box, step->move));
    return !tl_opening_hides(&opening, &moved, TL_ZERO, &(tl_contact){0});
}

// The move that would leave one proxy's box `gap` clear of the mover, or zero if it is not in the way. A box that the
// mover is well inside already is left to find its own way out.
static tl_vec3 clearing_move(const tl_physics *physics, const mover_step *step, int proxy, float gap) {
    const tl_proxy *p = &physics->broadphase->proxies[proxy];
    const tl_sweep sweep = {tl_bounds_centre(step->box), step->move, tl_bounds_extent(step->box), 2 * gap};
    const tl_convex box = tl_convex_box(p->bounds);
    tl_contact contact;
    if (p->tier < 0 || !tl_sweep_convex(&sweep, &box, &contact))
        return TL_ZERO;
    if (contact.gap < -2 * TL_SKIN ? !comes_out_on(physics, step, proxy) : tl_dot(step->move, contact.normal) >= 0)
        return TL_ZERO;
    const float gap_after = contact.gap + (1 - contact.stop) * tl_dot(step->move, contact.normal);
    return tl_scale(contact.normal, tl_min(gap_after - gap, 0));
}

// The same for a whole body. Pushing its image moves it the other way round, through the portal.
static tl_vec3 move_out_of_way(const tl_physics *physics, const mover_step *step, tl_actor_id id, float gap) {
    const tl_vec3 own = clearing_move(physics, step, tl_actor_proxy(id), gap);
    if (!tl_is_zero(own) || !physics->actors[id].split)
        return own;
    return tl_direction_from_image(physics, id, clearing_move(physics, step, tl_image_proxy(id), gap));
}

// A body is shoved until it meets another. That one is shoved in the same way, and then the first goes on. One that is
// still in the way after that is stuck. `immovable` gains those, and holds the bodies of the chain meanwhile.
static void push_chain(tl_physics *physics, tl_actor_id id, tl_vec3 move, tl_actors *immovable) {
    int length = 1, pushes_left = PUSHES_PER_ACTOR * physics->actor_count;
    physics->chain[0] = (tl_shove){.id = id, .move = move};
    tl_actors_add(immovable, id);
    while (length > 0) {
        tl_shove *last = &physics->chain[length - 1];
        const tl_shove blocker = tl_body_shove(physics, last, pushes_left > 0 ? immovable : NULL);
        if (!blocker.id) {
            tl_carry_riders(physics, last->id, last->moved, TL_CARRY_LEVEL);
            tl_actors_remove(immovable, last->id);
            length--;
            continue;
        }
        tl_actors_add(immovable, blocker.id);
        if (blocker.id != last->pushed) {
            last->pushed = blocker.id;
            physics->chain[length] = blocker;
            length++;
            pushes_left--;
        }
    }
}

void tl_push(tl_physics *physics, tl_actor_id id, tl_vec3 move) {
    push_chain(physics, id, move, &(tl_actors){0});
}

static void clear_way(tl_physics *physics, const mover_step *step, const tl_actors *near, tl_actors *stuck) {
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(near, &id);) {
        const tl_vec3 move = move_out_of_way(physics, step, id, TL_SKIN), before = physics->actors[id].position;
        if (tl_is_zero(move))
            continue;
        push_chain(physics, id, move, stuck);
        if (tl_distance(physics->actors[id].position, before) > TL_SLACK && physics->bodies[id].base != step->id)
            tl_physics_raise(physics,
                             (tl_event){.type = TL_EVENT_RAN_INTO, .actor = step->id, .other = id, .place = before});
    }
}

// The actor is told of every victim before any victim is. Nothing waits for what boxes pass through anyway. False if
// the move is aborted.
static bool encroach(tl_physics *physics, tl_actor_id id, const tl_actors *victims) {
    const bool waits = tl_actor_has_trait(physics, id, TL_TRAIT_WAITS);
    bool aborted = false;
    for (tl_actor_id victim = TL_NOBODY; tl_actors_next(victims, &victim);) {
        tl_physics_raise(physics, (tl_event){.type = TL_EVENT_ENCROACHING_ON,
                                             .actor = id,
                                             .other = victim,
                                             .place = physics->actors[victim].position});
        if (waits && tl_is_blocked_by(&physics->scene, id, victim))
            aborted = true;
    }
    for (tl_actor_id victim = TL_NOBODY; !aborted && tl_actors_next(victims, &victim);)
        tl_physics_raise(physics, (tl_event){.type = TL_EVENT_ENCROACHED_BY,
                                             .actor = victim,
                                             .other = id,
                                             .place = physics->actors[id].position});
    return !aborted;
}

static bool make_way(tl_physics *physics, const mover_step *step, tl_actors *stuck) {
    tl_actors victims = {0};
    find_bodies_near(physics, step, &victims);
    const uint32_t changes = physics->changes;
    clear_way(physics, step, &victims, stuck);
    if (physics->changes != changes) {
        victims = (tl_actors){0};
        find_bodies_near(physics, step, &victims);
    }
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(&victims, &id);) {
        if (tl_is_zero(move_out_of_way(physics, step, id, TL_SLACK)))
            tl_actors_remove(&victims, id);
        else
            tl_actors_add(stuck, id);
    }
    return encroach(physics, step->id, &victims);
}

// Whether there is nothing for a mover to push, carry or touch. Riders are looked for within the length of its move
// from where that ends.
static bool is_alone(const tl_physics *physics, const mover_step *step) {
    const tl_bounds bounds = tl_actor_bounds(&physics->scene, step->id);
    const tl_bounds way = tl_bounds_grow(bounds, tl_splat(2 * tl_length(step->move) + ALONE_MARGIN));
    tl_broadphase_search search = tl_broadphase_find_in(physics->broadphase, &way);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;)
        if (tl_proxy_actor(proxy) != step->id)
            return false;
    return !physics->bodies[step->id].touch_count;
}

bool tl_mover_move(tl_physics *physics, tl_actor_id id, tl_vec3 to, tl_actors *stuck) {
    tl_actor *actor = &physics->actors[id];
    const mover_step step = {id, tl_bounds_around(actor->position, actor->extent), tl_sub(to, actor->position)};
    tl_body *body = &physics->bodies[id];
    const bool careful = !(actor->flags & TL_NO_ENCROACH_CHECK);
    body->velocity = TL_ZERO;
    actor->traits &= ~(tl_traits)TL_TRAIT_MOVING;
    if (!tl_is_zero(step.move)) {
        actor->traits |= TL_TRAIT_MOVING;
        if (is_alone(physics, &step)) {
            tl_actor_set_position(physics, id, to);
            body->velocity = tl_scale(step.move, TL_TICKS_PER_SECOND);
            return true;
        }
        if (careful && !make_way(physics, &step, stuck))
            return false;
        tl_touch_along(physics, id, to, TL_NO_PORTAL);
        tl_actor_set_position(physics, id, to);
        body->velocity = tl_scale(step.move, TL_TICKS_PER_SECOND);
        tl_carry_riders(physics, id, step.move, careful ? TL_CARRY_LEVEL_AND_DOWN : TL_CARRY_EVERY_WAY);
    }
    if (!tl_is_at_rest(physics, id)) {
        tl_touch_refresh(physics, id);
        if (tl_is_zero(step.move))
            tl_rest_begin(physics, id);
    }
    return true;
}

void tl_encroach_in_place(tl_physics *physics, tl_actor_id id) {
    tl_actors victims = {0};
    find_bodies_near(physics, &(mover_step){.id = id, .box = tl_actor_bounds(&physics->scene, id)}, &victims);
    for (tl_actor_id other = TL_NOBODY; tl_actors_next(&victims, &other);)
        if (!tl_is_overlapping(&physics->scene, id, other, 0))
            tl_actors_remove(&victims, other);
    encroach(physics, id, &victims);
}
