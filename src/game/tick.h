// One step of the game. tick.c shows the order in which everything happens.
#pragma once

#include "game/state.h"

// Does nothing once the level is won. It allocates nothing, unless it raises dozens of events for every actor.
void tl_game_tick(tl_game *game, const tl_input *input);

// The last step of a tick, and of starting a level: the entities that ask what is on screen do so.
void tl_run_after_camera(tl_game *game);

// Restores the game from a saved copy of its world, which need not be aligned.
void tl_game_restore(tl_game *game, const void *world);

// Fills in a new game's lists of turns, which have room for every actor and start as zeros.
void tl_list_turns(tl_game *game);
