// From the cursor to a shot. Nothing here changes the world.
#pragma once

#include "game/state.h"
#include "portal/pick.h"

// Where shots start.
tl_vec3 tl_gun_position(const tl_game *game);

bool tl_gun_has(const tl_game *game, tl_portal_id portal);

// What is under a cursor, for a shot of one colour, or for none with TL_NO_PORTAL.
tl_pick tl_pick_at(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal);

// The shot that a click would launch.
tl_shot tl_aim_shot(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal);

typedef struct tl_aim_check {
    tl_placement placement;
    tl_vec3 target; // the place that was aimed at
    tl_hit end;     // where the shot would stop
    bool blocked;   // anywhere but at the target
} tl_aim_check;

// What would come of that shot, if nothing moved while it flew.
tl_aim_check tl_check_aim(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal);

// The cursor over a point, stopped at the edge of the frame.
tl_vec2 tl_cursor_at(const tl_view *view, tl_vec3 point);
