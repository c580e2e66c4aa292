// Movement assists: easing a body into its lane, and funnelling a falling one into a floor portal. Each gives a drift
// (see tl_drive), which adds no momentum, so neither can change where a fling goes.
#pragma once

#include "physics/physics.h"

// Toward the nearest lane that the body can reach, once it has no momentum in depth.
float tl_lane_speed(const tl_physics *physics, tl_actor_id id);
static inline tl_vec3 tl_lane_drift(const tl_physics *physics, tl_actor_id id) {
    return tl_v3(tl_lane_speed(physics, id), 0, 0);
}

// Takes up the rounding that is left when a body arrives in a lane.
void tl_settle_in_lane(tl_physics *physics, tl_actor_id id);

// Toward the middle of a floor portal that the body is about to fall into, or just miss.
float tl_funnel_speed(const tl_physics *physics, tl_actor_id id);
static inline tl_vec3 tl_funnel_drift(const tl_physics *physics, tl_actor_id id) {
    return tl_v3(0, tl_funnel_speed(physics, id), 0);
}

// Whether a body can move along X to a lane, stepping over anything low.
bool tl_can_reach_lane(const tl_physics *physics, tl_actor_id id, float x);
