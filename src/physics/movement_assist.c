#include "physics/movement_assist.h"

#include "physics/body.h"
#include "portal/nearby.h"

static const float LANE_SPEED = 5.5f;
static const float IN_LANE = 1e-4f;
static const float MIN_DEPTH_MOMENTUM = 0.05f; // m/s; less is rounding from a slanted portal
static const float STEP_OVER = 0.35f;

static const float FUNNEL_FALL_SPEED = 3; // it begins at this speed,
static const float FUNNEL_SECONDS = 1;    // this long before the body would arrive,
static const float FUNNEL_MISS = 0.35f;   // if its centre would miss the opening by no more than this
static const float FUNNEL_SPEED = 2.5f;
static const float FUNNEL_NORMAL_Z = 0.69f; // any slope that can be stood on

bool tl_can_reach_lane(const tl_physics *physics, tl_actor_id id, float x) {
    const tl_spot spot = tl_body_spot(physics, id);
    const tl_vec3 across = tl_v3(x - spot.position.x, 0, 0);
    const tl_portal_sweep level = tl_body_probe(physics, id, spot, across);
    if (tl_portal_sweep_is_clear(&level) || !physics->bodies[id].grounded)
        return tl_portal_sweep_is_clear(&level);
    const tl_portal_sweep up = tl_body_probe(physics, id, spot, tl_v3(0, 0, STEP_OVER));
    const tl_portal_sweep over = tl_body_probe(physics, id, tl_portal_sweep_end(&up), across);
    return tl_portal_sweep_is_clear(&over);
}

void tl_settle_in_lane(tl_physics *physics, tl_actor_id id) {
    const tl_vec3 position = physics->actors[id].position;
    for (int i = 0; i < physics->lane_count; i++)
        if (position.x != physics->lanes[i] && fabsf(position.x - physics->lanes[i]) < IN_LANE)
            tl_actor_set_position(physics, id, tl_v3(physics->lanes[i], position.y, position.z));
}

float tl_lane_speed(const tl_physics *physics, tl_actor_id id) {
    const tl_body *body = &physics->bodies[id];
    const float x = physics->actors[id].position.x;
    for (int i = 0; i < physics->lane_count; i++)
        if (fabsf(physics->lanes[i] - x) < IN_LANE)
            return 0;
    if (fabsf(body->velocity.x) > MIN_DEPTH_MOMENTUM)
        return 0;

    // If every lane is blocked it goes as far as it can toward the nearest, but never back into its portal.
    float best = 0, best_cost = FLT_MAX;
    for (int i = 0; i < physics->lane_count; i++) {
        const float offset = physics->lanes[i] - x;
        if (body->straddled_portal != TL_NO_PORTAL &&
            offset * physics->portals.items[body->straddled_portal].normal.x < 0)
            continue;
        const float cost =
            fabsf(offset) +
            (physics->lane_count > 1 && !tl_can_reach_lane(physics, id, physics->lanes[i]) ? 2 * TL_WORLD_LIMIT : 0);
        if (cost < best_cost) {
            best = offset;
            best_cost = cost;
        }
    }
    return tl_clamp(best * TL_TICKS_PER_SECOND, -LANE_SPEED, LANE_SPEED);
}

// The portals that a falling body could come down on in time. Gravity bends its path away from a straight line,
// and on a slope it may arrive farther from the middle than the opening reaches.
static void find_portals_below(const tl_physics *physics, tl_actor_id id, float gravity, tl_nearby_portals *near) {
    const tl_actor *actor = &physics->actors[id];
    const tl_vec3 end = tl_along(actor->position, physics->bodies[id].velocity, FUNNEL_SECONDS);
    const float curve = fabsf(gravity) * FUNNEL_SECONDS * FUNNEL_SECONDS / 2;
    const float miss = tl_portal_span(&physics->scene) + 2 * FUNNEL_MISS + tl_overlap_radius(actor->extent);
    tl_find_portals(near, &physics->scene, physics->portals, actor->position, end, curve + miss / FUNNEL_NORMAL_Z);
}

// Sideways it pulls along Y only, since a body's place in depth belongs to its lane.
float tl_funnel_speed(const tl_physics *physics, tl_actor_id id) {
    const tl_actor *actor = &physics->actors[id];
    const tl_body *body = &physics->bodies[id];
    const float fall_speed = -body->velocity.z;
    if (fall_speed < FUNNEL_FALL_SPEED || body->straddled_portal != TL_NO_PORTAL)
        return 0;
    const tl_medium *medium = tl_body_medium(physics, id);
    const float gravity = physics->gravity * medium->gravity * (medium->water ? 1 - TL_BUOYANCY : 1) - medium->wind.z;
    float soonest = FUNNEL_SECONDS, pull = 0;
    tl_nearby_portals near;
    find_portals_below(physics, id, gravity, &near);
    for (tl_portal_id i = TL_NO_PORTAL; tl_next_portal(&near, &i);) {
        const tl_portal *portal = &physics->portals.items[i];
        // The box first touches the plane with its centre this far out. The aim is to be half as far out in front of
        // the middle: on a slope the box then clears the upper rim as it enters, and crosses before it meets the lower.
        const tl_vec3 lift = tl_scale(portal->normal, tl_reach(actor->extent, portal->normal));
        const float drop = actor->position.z - lift.z - portal->position.z;
        if (portal->link == TL_NO_PORTAL || portal->normal.z < FUNNEL_NORMAL_Z || drop <= 0)
            continue;
        const float arrival_speed_squared = fall_speed * fall_speed + 2 * gravity * drop;
        if (arrival_speed_squared < 0) // it will be turned back first
            continue;
        const float seconds = 2 * drop / (fall_speed + sqrtf(arrival_speed_squared));
        tl_vec3 arrival = tl_along(actor->position, body->velocity, seconds);
        arrival.z = portal->position.z + lift.z;
        const tl_vec3 local = tl_portal_point_to_local(portal, arrival);
        if (seconds >= soonest || fabsf(local.y) > portal->half_width + FUNNEL_MISS ||
            fabsf(local.z) > portal->half_length + FUNNEL_MISS)
            continue;
        const tl_query way = {.from = actor->position,
                              .to = tl_along(portal->position, portal->normal, TL_SKIN),
                              .filter.without = TL_TRAIT_FREE_BODY};
        if (!tl_trace_clear(&physics->scene, &way))
            continue;
        soonest = seconds;
        pull = (portal->position.y + lift.y / 2 - arrival.y) / tl_max(seconds, TL_TICK_SECONDS);
    }
    return tl_clamp(pull, -FUNNEL_SPEED, FUNNEL_SPEED);
}
