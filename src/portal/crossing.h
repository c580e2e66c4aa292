// The crossing test, and how a body's speed comes out of it.
#pragma once

#include "portal/portal.h"

// A centre must end this far behind the plane to have crossed. One that has just arrived on the plane is then not
// sent back by rounding.
#define TL_CROSSING_DEPTH (TL_COPLANAR / 2)

// Whether a centre that moves from `from` to `to` passes the plane from the front, inside the opening. If it does,
// `t` is the fraction of the way at which it is on the plane.
bool tl_portal_crossed(const tl_portal *portal, tl_vec3 from, tl_vec3 to, float *t);

// When, within `seconds`, a body under constant acceleration reaches the plane.
float tl_crossing_time(const tl_portal *portal, tl_vec3 position, tl_vec3 velocity, tl_vec3 acceleration,
                       float seconds);

// The least speed, along its normal, at which a box leaves an exit that faces upward; 0 for any other.
float tl_least_exit_speed(const tl_portal *exit, tl_vec3 extent, float gravity);
