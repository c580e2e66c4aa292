#include "physics/open_floor.h"

#include "physics/rest.h"
#include "physics/riders.h"
#include "physics/touch.h"

static const float CLEARANCE = 4 * TL_SKIN; // nothing farther from a box than this can stop it or touch it
static const float LOOK_EACH_WAY = 4;       // metres, for the ends of a stretch
static const float MAX_STRIDE = 0.1f; // metres in a tick; a longer move could reach a portal that it is not beside

enum { MAX_SOLIDS_NEAR = 16 };

static bool stands_on_level_solid(const tl_body *body) {
    return body->base_solid >= 0 && body->straddled_portal == TL_NO_PORTAL &&
           tl_is_zero(tl_sub(body->ground_normal, TL_UP));
}

static bool stretch_holds(const tl_open_floor *floor, tl_vec3 position) {
    return position.y > floor->min_y && position.y < floor->max_y && position.x == floor->x && position.z == floor->z;
}

// ---- Finding a stretch

// It ends short of each place where the box would begin or cease to be beside a solid or over it. False if one that it
// is beside or over now is anything but a box whose top is at `top`.
static bool trim_stretch(const tl_solids *solids, tl_vec3 position, tl_vec3 extent, float top, tl_open_floor *floor) {
    const tl_vec3 reach = tl_add(extent, tl_v3(CLEARANCE, LOOK_EACH_WAY + CLEARANCE, CLEARANCE));
    int32_t ids[MAX_SOLIDS_NEAR];
    tl_id_set near = TL_ID_SET(ids);
    tl_solids_near(solids, tl_bounds_around(position, reach), &near);
    for (int i = 0; i < near.count; i++) {
        const tl_convex *shape = &solids->shapes[ids[i]];
        const float first = shape->bounds.min.y - extent.y, last = shape->bounds.max.y + extent.y;
        if (position.y < first) {
            floor->max_y = tl_min(floor->max_y, first - CLEARANCE);
        } else if (position.y > last) {
            floor->min_y = tl_max(floor->min_y, last + CLEARANCE);
        } else if (!shape->plane_count && shape->bounds.max.z == top) {
            floor->min_y = tl_max(floor->min_y, first + CLEARANCE);
            floor->max_y = tl_min(floor->max_y, last - CLEARANCE);
        } else {
            return false;
        }
    }
    return !near.overflowed;
}

void tl_open_floor_find(tl_physics *physics, tl_actor_id id) {
    const tl_body *body = &physics->bodies[id];
    const tl_vec3 position = physics->actors[id].position, extent = physics->actors[id].extent;
    tl_open_floor *known = &physics->rests[id].floor;
    if (!stands_on_level_solid(body) || stretch_holds(known, position))
        return;
    const float top = physics->scene.solids->shapes[body->base_solid].bounds.max.z;
    if (fabsf(position.z - top - extent.z - TL_SKIN) > TL_SLACK / 2) // it may yet be moved to restore its skin
        return;
    tl_open_floor floor = {
        .x = position.x, .z = position.z, .min_y = position.y - LOOK_EACH_WAY, .max_y = position.y + LOOK_EACH_WAY};
    if (!trim_stretch(physics->scene.solids, position, extent, top, &floor) || !stretch_holds(&floor, position))
        return;
    // Where it is over several, a trace says which one counts.
    const tl_query down = {.from = position,
                           .to = tl_along(position, TL_UP, -CLEARANCE),
                           .extent = extent,
                           .options = TL_TRACE_WORLD_ONLY};
    floor.solid = tl_trace(&physics->scene, &down).item;
    *known = floor;
}

// ---- Walking on one

typedef enum company { COMPANY_NOTHING_NEW, COMPANY_TO_TOUCH, COMPANY_IN_THE_WAY } company;

// Whether a body that touches a plain box, such as a trigger's, is sure to go on doing so with nothing more to tell.
static bool stays_in(const tl_physics *physics, tl_actor_id id, tl_bounds box, tl_actor_id zone) {
    const tl_actor *actor = &physics->actors[zone];
    const tl_component *shape = tl_actor_component(&physics->scene, zone, 0);
    return !(actor->traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_MOVER | TL_TRAIT_VOLUME)) && actor->component_count == 1 &&
           !shape->mesh && !shape->live && tl_is_touching(physics, id, zone) &&
           tl_bounds_meet(box, physics->broadphase->proxies[tl_actor_proxy(zone)].bounds);
}

static company find_company(const tl_physics *physics, tl_actor_id id, tl_vec3 move) {
    const tl_actor *actor = &physics->actors[id];
    const tl_vec3 reach = tl_add(actor->extent, tl_v3(CLEARANCE, CLEARANCE + fabsf(move.y), CLEARANCE));
    const tl_bounds way = tl_bounds_around(actor->position, reach);
    company found = COMPANY_NOTHING_NEW;
    int touches_kept = 0;
    tl_broadphase_search search = tl_broadphase_find_in(physics->broadphase, &way);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;) {
        const tl_actor_id other = tl_proxy_actor(proxy);
        if (other == id || !(physics->actors[other].flags & (TL_BLOCK_NON_ZERO_EXTENT | TL_BLOCK_RIGID_BODY)))
            continue;
        if (tl_is_blocked_by(&physics->scene, id, other))
            return COMPANY_IN_THE_WAY;
        if (stays_in(physics, id, tl_bounds_around(tl_add(actor->position, move), actor->extent), other))
            touches_kept++;
        else
            found = COMPANY_TO_TOUCH;
    }
    return touches_kept == physics->bodies[id].touch_count ? found : COMPANY_TO_TOUCH;
}

// Nothing is lifting it or turning it aside.
static bool keeps_to_line(const tl_physics *physics, const tl_body *body, tl_drive drive) {
    return body->velocity.x + drive.drift.x == 0 && body->velocity.z == 0 && !drive.weightless &&
           body->volume == TL_NOBODY && physics->gravity >= 0;
}

bool tl_open_floor_walk(tl_physics *physics, tl_actor_id id, tl_drive drive) {
    const tl_body *body = &physics->bodies[id];
    const tl_open_floor *floor = &physics->rests[id].floor;
    const tl_vec3 move = tl_v3(0, (body->velocity.y + drive.drift.y) * TL_TICK_SECONDS, 0);
    const tl_vec3 from = physics->actors[id].position, to = tl_add(from, move);
    if (!stands_on_level_solid(body) || body->base_solid != floor->solid || !keeps_to_line(physics, body, drive) ||
        !stretch_holds(floor, from) || !stretch_holds(floor, to) || fabsf(move.y) > MAX_STRIDE ||
        tl_is_beside_a_portal(physics, id))
        return false;
    const company near = find_company(physics, id, move);
    if (near == COMPANY_IN_THE_WAY)
        return false;
    if (to.y != from.y) {
        if (near == COMPANY_TO_TOUCH)
            tl_touch_along(physics, id, to, TL_NO_PORTAL);
        tl_actor_set_position(physics, id, to);
    }
    if (near == COMPANY_TO_TOUCH)
        tl_touch_refresh(physics, id);
    tl_carry_riders(physics, id, tl_sub(to, from), TL_CARRY_LEVEL);
    return true;
}
