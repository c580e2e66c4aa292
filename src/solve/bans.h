// Things that a win must do without. Searching under a ban shows whether a level really needs its idea.
#pragma once

#include "game/state.h"

// Faster than a running jump into a floor portal, in metres a second.
#define TL_FLING_SPEED 13.0f

// All zeros bans nothing.
typedef struct tl_bans {
    // With the gun, no shot is fired. With flings, nothing crosses a portal faster than TL_FLING_SPEED. With windows,
    // no shot passes through a portal. With cargo, no body but the player crosses one.
    bool techniques[TL_TECHNIQUE_COUNT];
    tl_actors entities; // these are never used, and never signal; a bridge holds up or stops no body
} tl_bans;

// Adds "gun", "fling", "window", "cargo" or an entity's id. False if the word is none of those.
bool tl_bans_add(tl_bans *bans, const tl_level *level, const char *word);

// Call it after each tick.
bool tl_bans_broken(const tl_bans *bans, const tl_game *game);
