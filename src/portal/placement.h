// Placement: from where a shot hit to where its portal goes.
//
//   1. On a surface that a lane runs across, the portal is centred on the nearest such lane that a shot could
//      reach along the surface.
//   2. Its whole outline is probed against a map of the surface.
//   3. If it does not fit, it moves to the nearest place that does, flush with whatever was in the way.
//   4. If that is more than half its own size away along either axis, it fizzles.
//   5. On an upright wall, a portal whose foot is near a floor slides down to it, so that it can be walked into.
//      With no floor there, a bridge of light will do.
#pragma once

#include "collide/trace.h"
#include "portal/portal.h"

#include <throughline/geometry.h>

// A normal with more X than this belongs to a back or front wall: no surface that lanes cross.
#define TL_FACES_X 0.7f

// A ray that feels for a surface starts this far off it.
#define TL_FEELER 0.02f

// A shot that is aimed exactly at a surface goes this much farther, so that it does not fall short by rounding.
#define TL_FOLLOW_THROUGH TL_SKIN

// `replaced` is the portal that the new one would take the place of, or TL_NO_PORTAL.
tl_placement tl_place_portal(const tl_scene *scene, tl_portals portals, const float *lanes, int lane_count,
                             const tl_hit *shot, tl_portal_id replaced);
