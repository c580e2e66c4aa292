// Traps: situations in which the player is alive, and from which a search finds neither a win nor a death.
//
// It goes through the worlds that an exploring search has kept. A world is safe if its situation (facts.h) is known to
// lead out. From any other it searches for an escape, and what that finds makes more situations safe.
//
//     for (tl_search *escape; (escape = tl_trap_hunt_next(&hunt, game)) != NULL; tl_trap_hunt_judge(&hunt))
//         ... run `escape` to its end ...
#pragma once

#include "replay/replay.h"
#include "solve/search.h"

enum { TL_MAX_TRAPS = 5, TL_ESCAPE_TICKS = 300000 };

typedef struct tl_trap_hunt {
    const tl_archive *explored;
    tl_key_table safe, trapped; // situations
    int node;                   // that is being tried
    tl_search *escape;
    int ticks, max_ticks;
    int traps[TL_MAX_TRAPS]; // nodes of `explored`
    int trap_count;
    bool complete; // every kept world has been judged
} tl_trap_hunt;

void tl_trap_hunt_begin(tl_trap_hunt *hunt, const tl_search *explored, int max_ticks);
void tl_trap_hunt_free(tl_trap_hunt *hunt);

// Counts every situation on the way of a replay as safe, if it wins. A hard level's search may never get that far.
// False if it does not win.
bool tl_trap_hunt_trust(tl_trap_hunt *hunt, const tl_level *level, const tl_replay *solution);

// The next search to run, or NULL at the end. `game` is any game of the level, and is overwritten.
tl_search *tl_trap_hunt_next(tl_trap_hunt *hunt, tl_game *game);
void tl_trap_hunt_judge(tl_trap_hunt *hunt);
