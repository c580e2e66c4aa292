// A portal: a rectangle with a front, and a link to the portal that it leads out of.
#pragma once

#include "collide/opening.h"

#include <stdint.h>

// The size of the portals that the player shoots, in metres.
#define TL_PORTAL_WIDTH 1.8f
#define TL_PORTAL_LENGTH 2.6f

// An index into a tl_portals.
typedef int32_t tl_portal_id;
enum { TL_NO_PORTAL = -1 };

// Plain data, with no pointers. (normal, right, up) is a left-handed frame, like the world's (X, Y, Z).
typedef struct tl_portal {
    tl_vec3 position, normal, right, up;
    float half_width, half_length; // along `right` and `up`
    tl_portal_id link;             // TL_NO_PORTAL while nothing can pass
    bool present;
    bool fixed; // its place is kept for it, even while it is not there
} tl_portal;

typedef struct tl_portals {
    const tl_portal *items;
    int count;
} tl_portals;

// An unlinked portal. `up` is its long axis, and is projected onto its plane. A zero `up` means the usual one: world
// up, or +Y on a level floor or ceiling.
tl_portal tl_portal_make(tl_vec3 position, tl_vec3 normal, tl_vec3 up, float width, float length);

// A portal's local space is (height in front of it, right, up).
tl_vec3 tl_portal_direction_to_local(const tl_portal *portal, tl_vec3 direction);
tl_vec3 tl_portal_direction_to_world(const tl_portal *portal, tl_vec3 local);
tl_vec3 tl_portal_point_to_local(const tl_portal *portal, tl_vec3 point);
tl_vec3 tl_portal_point_to_world(const tl_portal *portal, tl_vec3 local);

// How far an upright box reaches from its centre along each local axis.
tl_vec3 tl_portal_reach(const tl_portal *portal, tl_vec3 extent);

// 0 to 3, in order round the outline.
tl_vec3 tl_portal_corner(const tl_portal *portal, int index);

// Rays and pictures see the opening with corners of this radius. Bodies use the whole rectangle.
float tl_portal_corner_radius(const tl_portal *portal);

// Whether a local point is within the rounded outline.
bool tl_portal_outline_holds(const tl_portal *portal, tl_vec3 local);

// The hole that it makes, for a trace that is in it between two fractions of its length.
tl_opening tl_portal_opening(const tl_portal *portal, float from, float to);
