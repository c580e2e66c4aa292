// Keeps the picture level while the camera rolls, for reduced motion.
//
// The frame pushes the robot and decides what is in shot, so it must still roll. The steady view has the same eye and
// looks the same way, but is level, and is wide enough to hold the whole of the tilted frame. Whatever the camera
// shows is therefore still on screen.
#pragma once

#include "game/state.h"

// In degrees: the furthest that any of a level's cameras rolls.
float steady_max_roll(const tl_level *level);

// It is widened for `max_roll` all the time, so that it does not zoom as the camera rolls.
tl_view steady_view(const tl_view *camera, float max_roll);

// The cursor that is on the same thing in another view from the same eye. It stops at the edge of that view.
tl_vec2 steady_move_cursor(const tl_view *from, const tl_view *to, tl_vec2 cursor);
