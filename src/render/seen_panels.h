// Remembers which panels on the cutaway wall the player has seen through a portal, so that the main view can show
// their ghosts. It is what the player knows, so a death or a rewind does not undo it.
#pragma once

#include "core/random.h"
#include "game/state.h"

// Past this many, more panels get no ghost.
enum { MAX_SEEN_PANELS = 128 };

// All zeros is none.
typedef struct seen_panels {
    struct {
        int solid;
        int tick; // when it was first seen
    } items[MAX_SEEN_PANELS];
    int count;
    int ticks;
    tl_random random;
} seen_panels;

// Looks through one random spot of one portal. So a tick costs the same in any level, and a panel is noticed sooner the
// more of a portal it fills.
void seen_panels_tick(seen_panels *seen, const tl_game *game);
