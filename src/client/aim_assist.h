// Aim assist. It moves the cursor, before that becomes a tick's input, from a near miss onto a place that takes a
// portal. The simulation knows nothing of it, so a replay is exact with it or without.
#pragma once

#include "game/state.h"

typedef enum aim_assist { ASSIST_OFF, ASSIST_LIGHT, ASSIST_STRONG } aim_assist;

// A cursor that needs no help, or is too far from any such place, comes back unchanged. It never moves into or out of
// a portal's opening.
tl_vec2 aim_assist_cursor(const tl_game *game, const tl_view *view, tl_vec2 cursor, aim_assist strength);
