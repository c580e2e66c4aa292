// The controls on a touch screen. The left thumb runs and steps, and the right one jumps and chooses a portal. A finger
// anywhere else aims, and shoots when it is lifted.
#pragma once

#include "client/controls.h"
#include "game/state.h"
#include "render/canvas.h"

enum { MAX_FINGERS = 5 };

typedef struct finger {
    bool down;
    int id;
    const struct touch_button *button; // that it holds, or NULL if it aims
} finger;

// All zeros is no fingers, with the first portal chosen.
typedef struct touch {
    finger fingers[MAX_FINGERS];
    bool second_portal;
} touch;

typedef enum touch_result { TOUCH_NOTHING, TOUCH_AIMED, TOUCH_PAUSE, TOUCH_HINT } touch_result;

// Takes a finger's event, at `place` in a frame of the shape `aspect`.
touch_result touch_event(touch *t, controls *c, const tl_game *game, const window_event *event, tl_vec2 place,
                         float aspect);

bool touch_is_on_button(const tl_game *game, tl_vec2 place, float aspect);

void touch_draw(const touch *t, canvas *c, const tl_game *game);

// What a prompt calls the control for an action.
const char *touch_control_name(action a);
