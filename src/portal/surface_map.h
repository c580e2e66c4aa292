// A flat map of the surface around a shot: where a portal may not lie.
//
// The map starts all blocked. Each portalable face in the plane clears its part, so touching tiles join into one
// surface. Faces that take no portal, things that stand against the surface, and other portals block theirs again.
// What is blocked is kept as convex polygons, which makes the test of a whole outline exact.
#pragma once

#include "collide/scene.h"
#include "portal/portal.h"

enum { TL_PATCH_CORNERS = 12, TL_MAP_PATCHES = 192 };

// A convex polygon, anticlockwise in the portal's (right, up).
typedef struct tl_patch {
    tl_vec2 corners[TL_PATCH_CORNERS];
    int count;
} tl_patch;

typedef struct tl_surface_map {
    tl_portal frame; // the portal, before it has been moved to fit
    tl_patch blocked[TL_MAP_PATCHES];
    int count;
    bool too_intricate; // the map overflowed, and cannot be trusted
} tl_surface_map;

// `replaced` is the portal that the new one takes the place of, which is in nobody's way.
void tl_surface_map_build(tl_surface_map *map, const tl_scene *scene, tl_portals portals, tl_portal_id replaced,
                          const tl_portal *frame);

// Whether the portal, moved by `offset`, is clear of everything blocked. Touching is allowed.
bool tl_surface_map_fits(const tl_surface_map *map, tl_vec2 offset);
