// The clock of the rail that is in charge. The level's rail runs from the start of the level, and a zone's from when
// the player entered it. With "hurry", the clock runs fast while the player has nothing to do but wait for the frame.
#pragma once

#include "game/state.h"

int tl_rail_ticks(const tl_game *game);
// With the fraction of a tick that hurrying leaves.
float tl_rail_seconds(const tl_game *game);

// Moves the clock on, or back if `ticks` is negative.
void tl_rail_skip(tl_game *game, int ticks);

// Adds one tick's worth of hurry to the clock.
void tl_rail_hurry(tl_game *game);
void tl_rail_stop_hurrying(tl_game *game);
