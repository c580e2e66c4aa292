// The player's steps in depth: to the next lane, or into a portal in the back or cutaway wall.
#pragma once

#include "game/state.h"
#include "physics/move.h"

// `direction` is 1 away from the camera, or -1 toward it. False if there is nowhere to step to.
bool tl_depth_step_begin(tl_game *game, int direction);

// Whether a step would begin now.
bool tl_depth_step_is_possible(const tl_game *game, int direction);

// Sets the player's velocity for one tick of the step under way, and returns how to move.
tl_drive tl_depth_step_drive(tl_game *game);

// Ends the step if it has arrived, or is getting nowhere.
void tl_depth_step_check(tl_game *game);
