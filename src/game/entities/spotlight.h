// Spotlight marks, which signal while a place or a body is on the player's screen.
#pragma once

#include "game/state.h"

// The entity that it watches, or TL_NOBODY if it watches its own position.
tl_actor_id tl_spotlight_target(const tl_entity *spotlight);
