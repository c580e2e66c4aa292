// Guesses how far an attempt at any level has got, and so how many layers of its music play.
//
// It is the mean of up to three measures: how many of the level's wired controls have been turned on, whether the
// player has linked a pair of portals and gone through one, and how near the player has come to an exit. Each counts at
// its best so far, so a layer that has joined in stays through a death or a rewind.
#pragma once

#include "game/game.h"

// All zeros is a new attempt.
typedef struct intensity {
    tl_actors turned_on;
    float portals, nearness; // from 0 to 1
    int added_layers;        // besides the first
} intensity;

// Call it after every tick.
void intensity_follow(intensity *i, const tl_game *game);
