// The soak: seeded random play in generated rooms, with the game's promises checked on every tick.
#pragma once

#include "core/random.h"
#include "game/game.h"

// The inside of a closed room.
typedef struct room {
    tl_bounds inside;
    tl_text json;
} room;

void room_generate(room *r, tl_random *random);

// A player who mashes the controls, but tends to shoot near their own feet and to head for portals.
typedef struct monkey {
    tl_random random;
    tl_input input;
    int ticks_to_change;
} monkey;

tl_input monkey_next(monkey *m, const tl_game *game, const room *r);

// The promise that the last tick broke, or NULL.
const char *find_violation(const tl_game *game, const room *r, tl_actor_id *culprit);
