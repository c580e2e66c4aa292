// The crossing test, and how a body's speed comes out of it.
#include "portal/portal.h"

// How far a body's underside clears a floor portal. It gives the player time to steer onto the rim.
static const float EXIT_CLEARANCE = 0.4f;

bool tl_portal_crossed(const tl_portal *portal, tl_vec3 from, tl_vec3 to, float *t) {
    const tl_vec3 a = tl_portal_point_to_local(portal, from), b = tl_portal_point_to_local(portal, to);
    if (a.x < -TL_SKIN || b.x >= -TL_CROSSING_DEPTH || b.x >= a.x)
        return false;
    const float reached = tl_max(a.x / (a.x - b.x), 0);
    if (t)
        *t = reached;
    const tl_vec3 on_plane = tl_lerp(a, b, reached);
    return fabsf(on_plane.y) <= portal->half_width && fabsf(on_plane.z) <= portal->half_length;
}

// A tick is split at the crossing, and gravity acts on each part on its own side. The split must be when the curved
// path reaches the plane. Taking the tick's move as a straight line at a steady speed gives a slightly different time,
// and then a loop between two floor portals gains or loses a little height on every pass.
//
// With h the height and v and a measured inward, h = v t + a t^2 / 2. The speed on arrival is w = sqrt(v^2 + 2 a h),
// and t = 2 h / (v + w), a form that stays exact when a is zero. A body that starts by moving away has v < 0, and
// v + w may then be zero, so it takes the same root in its other form, t = (w - v) / a.
float tl_crossing_time(const tl_portal *portal, tl_vec3 position, tl_vec3 velocity, tl_vec3 acceleration,
                       float seconds) {
    const float h = tl_max(tl_portal_point_to_local(portal, position).x, 0);
    const float v = -tl_dot(velocity, portal->normal), a = -tl_dot(acceleration, portal->normal);
    const float w = sqrtf(tl_max(v * v + 2 * a * h, 0));
    if (v < 0)
        return a > 0 ? tl_min((w - v) / a, seconds) : seconds;
    return tl_min(v + w > 0 ? 2 * h / (v + w) : 0, seconds);
}

// v^2 = 2 g d, for the part of gravity that pulls back into the portal and the distance that the centre must rise.
float tl_least_exit_speed(const tl_portal *exit, tl_vec3 extent, float gravity) {
    const float pull = gravity * exit->normal.z;
    return pull > 0 ? sqrtf(2 * pull * (tl_reach(extent, exit->normal) + EXIT_CLEARANCE)) : 0;
}
