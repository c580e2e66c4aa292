// Picking: what is drawn along a ray from the main camera.
#pragma once

#include "portal/ray.h"

// How many portals deep one sees and picks.
enum { TL_PORTAL_DEPTH = 8 };

typedef struct tl_pick {
    tl_hit hit;
    int portals;
    tl_portal_id first_portal; // TL_NO_PORTAL if the ray crossed none
    tl_vec3 first_point;       // where the ray first entered a portal, or else where it ended
} tl_pick;

// `direction` is a pick ray, one metre of view depth long. The pick treats `passed_over` as the wall beneath it.
tl_pick tl_pick_along(const tl_scene *scene, tl_portals portals, tl_vec3 eye, tl_vec3 direction,
                      tl_portal_id passed_over);
