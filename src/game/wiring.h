// Wiring: entities send signals, and other entities are powered while a condition on those signals holds.
#pragma once

#include "game/rules.h"

// Raises signal_changed if it does change.
void tl_set_signal(tl_game *game, tl_actor_id id, bool signal);

bool tl_wire_holds(const tl_game *game, const tl_wire *wire);

// Sets every entity's `powered` from the signals as they stand. Doing it for all at once, at the start of a tick,
// gives each wire a delay of one tick, so a loop of wires is well defined: it holds its state or it blinks.
void tl_update_power(tl_game *game);

// A tick function for things that collide only while they are powered.
void tl_collide_while_powered(tl_game *game, tl_actor_id id);

// And a noise function for those that hum.
tl_noise tl_hum_while_powered(const tl_game *game, tl_actor_id id);
