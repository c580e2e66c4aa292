// Sight: whether the player's screen shows a point, directly or through portals.
//
// The screen is the main view, a view in each portal that it shows, a view in each portal that those show, and so on.
// A point is seen if it falls inside one of those views, and the ray under that spot of the screen gets to it. Solids
// and opaque entities hide it, the robot among them. Glass, bars, light and the main view's cutaway walls do not.
#pragma once

#include "game/state.h"

// Portals that all see each other would need endless views, so the deepest beyond this many are left out.
enum { TL_MAX_VIEWS = 96 };

// The main view, or one through portals.
typedef struct tl_window {
    tl_view camera;
    tl_rect rect; // it shows in no more of the screen than this
    int depth;
    const tl_portal *exit; // that it looks out of, or NULL
} tl_window;

// The views, which the first question that needs them fills in. Zero `count` when the camera or a portal has changed.
typedef struct tl_windows {
    tl_window items[TL_MAX_VIEWS];
    int count;
} tl_windows;

// The entities that are drawn solid although rays pass them: targets, and those whose collision is turned off.
tl_actors tl_find_scenery(const tl_level *level);

bool tl_point_is_seen(const tl_game *game, tl_windows *all, tl_vec3 point);

// Whether any of 27 points of an actor's box is: the centre, the corners, and the middles of the edges and faces.
bool tl_actor_is_seen(const tl_game *game, tl_windows *all, tl_actor_id id);
