// Sweeps a box through a scene that has portals in it.
//
// A box that comes up to an open portal from the front, and fits it, comes to straddle it. While it does:
//   - the wall behind the opening is not solid;
//   - the rim is;
//   - so is whatever the box's image meets, the image being the same upright box sticking out of the far portal.
// When its centre reaches the plane the sweep ends, and the caller carries the body across. A portal that the box does
// not fit, or whose far end is blocked, acts as a wall. A box straddles one portal at a time.
#pragma once

#include "collide/trace.h"
#include "portal/portal.h"

typedef struct tl_portal_sweep {
    tl_hit hit;                    // `t` and `position` are where the sweep ended, whatever ended it
    tl_portal_id straddled_portal; // the portal that the box is partly through there, or TL_NO_PORTAL
    bool crosses;                  // it ended with the centre on that portal's plane, rather than at a hit
    bool beyond;                   // it was the box's image that hit something, on the far side
    tl_vec3 far_normal;            // the hit's normal, on the side of the portals where the other party's centre is
} tl_portal_sweep;

// `straddled_portal` is the portal that the box starts in.
tl_portal_sweep tl_sweep_through_portals(const tl_scene *scene, tl_portals portals, const tl_query *query,
                                         tl_portal_id straddled_portal);

// The open portal that a box straddles, for a box that has been put somewhere rather than swept there.
tl_portal_id tl_find_straddled_portal(const tl_scene *scene, tl_portals portals, tl_vec3 centre, tl_vec3 extent);

// Whether any open portal's opening goes through a box, wherever its centre is and whether or not it fits.
bool tl_box_cuts_a_portal(const tl_scene *scene, tl_portals portals, tl_vec3 centre, tl_vec3 extent);

// The part of a box that is in front of the portal. On a slanted portal that is no box, and all of it is returned.
tl_bounds tl_bounds_in_front(const tl_portal *portal, tl_bounds box);

// The part of a box's image that has come out of the exit. False if none has.
bool tl_image_bounds(const tl_portal *entry, const tl_portal *exit, tl_vec3 centre, tl_vec3 extent, tl_bounds *bounds);
