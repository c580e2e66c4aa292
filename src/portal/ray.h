// Rays that go through portals, one straight leg at a time.
//
//     tl_ray ray = tl_ray_begin(query, 8);
//     while (tl_ray_next_leg(&ray, scene, portals))
//         ... ray.leg runs from one portal to the next, or to the end ...
//     ... ray.hit is what stopped it ...
#pragma once

#include "collide/trace.h"
#include "portal/portal.h"

// How many portals a ray follows when it is asked for from outside the game.
enum { TL_TRACE_PORTALS = 64 };

typedef struct tl_ray {
    tl_query leg;             // the leg just traced, with `to` where it ended
    tl_hit hit;               // what ended that leg; a miss if it was a portal. `t` counts the whole ray
    tl_portal_id entered;     // the portal that ended it, or TL_NO_PORTAL
    tl_portal_id left;        // the portal that it began at, or TL_NO_PORTAL
    int portals;              // crossed so far, that one included
    tl_portal_id passed_over; // a portal to treat as not there; set it before the first leg

    tl_vec3 rest; // the move still to make, from the end of the leg
    int most_portals;
    bool begun;
} tl_ray;

// After `most_portals` crossings the ray no longer notices portals, which bounds every loop. Cutaway walls, and the
// solids that the ray starts in, are skipped on the first leg only, if the query asks.
tl_ray tl_ray_begin(tl_query query, int most_portals);

bool tl_ray_next_leg(tl_ray *ray, const tl_scene *scene, tl_portals portals);

// Runs every leg.
tl_ray tl_ray_trace(const tl_scene *scene, tl_portals portals, tl_query query, int most_portals);
