// How far the player has got through one pack. The pack's names must have been read.
#pragma once

#include "client/progress.h"
#include "content/pack.h"

typedef struct pack_totals {
    int levels, levels_won;
    int pars, pars_met;
    int reels, reels_found;
} pack_totals;

bool par_is_set(tl_par par);
// `best` may be NULL. The best time and the fewest shots need not be from one run.
bool par_is_met(tl_par par, const record *best);

pack_totals pack_totals_of(const pack *levels, const progress *p);
// Adds a line such as "Won 4/30  ·  Par 2/30  ·  Reels 1/12". It leaves out what the pack has none of.
void pack_totals_write(pack_totals totals, tl_text *out);

// The index of the level that Continue goes to.
int pack_next_level(const pack *levels, const progress *p);
