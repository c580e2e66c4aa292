#include "portal/portal.h"

// A surface is level when its normal's Z is beyond this: within 0.8 degrees.
static const float LEVEL = 0.9999f;

// The sine of an angle too small to take a direction from.
static const float PARALLEL = 1e-6f;

// The corners' radius, as a share of the lesser half size.
static const float ROUNDNESS = 0.6f;

tl_portal tl_portal_make(tl_vec3 position, tl_vec3 normal, tl_vec3 up, float width, float length) {
    normal = tl_unit(normal);
    if (tl_length(tl_cross(tl_unit(up), normal)) < PARALLEL)
        up = fabsf(normal.z) > LEVEL ? tl_v3(0, 1, 0) : TL_UP;
    const tl_vec3 right = tl_unit(tl_cross(up, normal));
    return (tl_portal){position, normal, right, tl_cross(normal, right), width / 2, length / 2, TL_NO_PORTAL, true};
}

tl_vec3 tl_portal_reach(const tl_portal *portal, tl_vec3 extent) {
    return tl_v3(tl_reach(extent, portal->normal), tl_reach(extent, portal->right), tl_reach(extent, portal->up));
}

tl_vec3 tl_portal_corner(const tl_portal *portal, int index) {
    const float right = index == 1 || index == 2 ? portal->half_width : -portal->half_width;
    return tl_portal_point_to_world(portal, tl_v3(0, right, index < 2 ? -portal->half_length : portal->half_length));
}

float tl_portal_corner_radius(const tl_portal *portal) {
    return ROUNDNESS * tl_min(portal->half_width, portal->half_length);
}

// tl_max gives its second argument if that is not a number, so no such point is held.
bool tl_portal_outline_holds(const tl_portal *portal, tl_vec3 local) {
    const float radius = tl_portal_corner_radius(portal);
    const float right = tl_max(0, fabsf(local.y) - (portal->half_width - radius));
    const float up = tl_max(0, fabsf(local.z) - (portal->half_length - radius));
    return right * right + up * up <= radius * radius;
}

tl_opening tl_portal_opening(const tl_portal *portal, float from, float to) {
    tl_opening opening = {.plane = tl_plane_through(portal->position, portal->normal), .from = from, .to = to};
    for (int i = 0; i < 4; i++)
        opening.corners[i] = tl_portal_corner(portal, i);
    return opening;
}
