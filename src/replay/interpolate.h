// The world between its last two ticks, for drawing. `alpha` runs from 0 at the earlier to 1 at the later.
#pragma once

#include "game/game.h"

tl_view tl_interpolate_view(const tl_game *game, float alpha);

typedef struct tl_interpolated {
    tl_vec3 position;
    // The portal that the body is near enough to be cut by, or TL_NO_PORTAL. During the tick of a crossing this is
    // the exit, and `position` may be behind it: then the body is seen mostly at the entry.
    tl_portal_id portal;
} tl_interpolated;

// The player is snapped into the interpolated view, since two positions in two frames do not always blend to one in the
// frame between.
tl_interpolated tl_interpolate_actor(const tl_game *game, tl_actor_id id, float alpha);
