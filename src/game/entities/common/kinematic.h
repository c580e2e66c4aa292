// What movers, doors and crushers have in common: they go where they are told, and push what is in the way.
#pragma once

#include "game/state.h"
#include "physics/rest.h"

// For a mover that waits for things. A player who stands still can hold it up for ever, but one who is held fast and
// is trying to get away is let go: the mover backs off for a while.
typedef struct tl_retreat {
    int32_t struggle_ticks; // the player has been trying for this long
    int32_t ticks_left;     // of backing off
} tl_retreat;

// Call it once a tick, before moving. True if the mover should go the other way in this tick.
bool tl_retreat_tick(tl_retreat *retreat, float speed);

// Closes any portal that lies on the mover, and moves it. False if it had to wait. `retreat` may be NULL for one that
// never waits.
bool tl_kinematic_move(tl_game *game, tl_actor_id self, tl_vec3 to, tl_retreat *retreat);

// Whether a move to where it already is would change nothing.
static inline bool tl_kinematic_rests(const tl_game *game, tl_actor_id self) {
    return !tl_has_trait(game, self, TL_TRAIT_MOVING) && tl_is_at_rest(&game->physics, self);
}
