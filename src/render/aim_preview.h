// What a click would do, as the crosshair and the marks in the level tell it. There is no OpenGL here.
#pragma once

#include "game/player/aim.h"
#include "game/player/shot.h"

typedef enum aim_outcome {
    AIM_FIZZLES,
    AIM_OPENS_HERE,
    AIM_OPENS_ELSEWHERE, // the shot meets a panel before or after the place that the cursor points at
} aim_outcome;

// What a click on an open portal means.
typedef enum aim_action {
    AIM_PLAIN,
    AIM_MOVES,   // it is the portal being shot, so the click is on the wall beneath
    AIM_THROUGH, // it is another, and the click is on what that shows
} aim_action;

typedef struct aim_preview {
    aim_outcome outcome;
    aim_action action;
    tl_portal portal; // where it would open, unless it fizzles
    tl_flight flight;
    bool blocked; // the shot would stop before it got to what the cursor points at
} aim_preview;

aim_preview aim_preview_at(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal);
