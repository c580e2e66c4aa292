// Wiring: entities send signals, and other entities are powered while a condition on those signals holds.
#pragma once

#include "game/rules.h"

// Lists who reads each signal, as the game is made. False if memory ran out.
bool tl_find_listeners(tl_game *game);

// If it does change, this raises signal_changed and wakes whoever reads it.
void tl_set_signal(tl_game *game, tl_actor_id id, bool signal);

bool tl_wire_holds(const tl_game *game, const tl_wire *wire);

// Sets every entity's `powered` from the signals as they stand. Doing it for all at once, at the start of a tick,
// gives each wire a delay of one tick, so a loop of wires is well defined: it holds its state or it blinks.
void tl_update_power(tl_game *game);

// Call it from a tick that would change nothing if it were run again. The actor gets no more ticks until it is woken:
// by a signal that it reads, an event that it handles, a touch, or what it watches (physics/rest.h). It stays awake
// while its power is changing.
void tl_actor_sleep(tl_game *game, tl_actor_id id);

// For things that collide only while they are powered. The second is the whole tick of one that does nothing else.
void tl_collide_while_powered(tl_game *game, tl_actor_id id);
void tl_follow_power(tl_game *game, tl_actor_id id);

// And a noise function for those that hum.
tl_noise tl_hum_while_powered(const tl_game *game, tl_actor_id id);
