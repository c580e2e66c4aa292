#include "client/pack_progress.h"

#include "physics/physics.h"

#include <string.h>

bool par_is_set(tl_par par) {
    return par.seconds >= 0 || par.shots >= 0;
}

// The time is taken to a tenth of a second, as the player is shown it.
bool par_is_met(tl_par par, const record *best) {
    if (!best || !par_is_set(par))
        return false;
    const bool quick = par.seconds < 0 || roundf(10 * (float)best->ticks / TL_TICKS_PER_SECOND) / 10 <= par.seconds;
    const bool thrifty = par.shots < 0 || best->shots <= par.shots;
    return quick && thrifty;
}

pack_totals pack_totals_of(const pack *levels, const progress *p) {
    pack_totals totals = {.levels = levels->count};
    for (const pack_level *level = levels->levels; level < levels->levels + levels->count; level++) {
        const record *best = progress_record(p, level->key);
        if (best)
            totals.levels_won++;
        if (par_is_set(level->par))
            totals.pars++;
        if (par_is_met(level->par, best))
            totals.pars_met++;
        if (level->has_reel)
            totals.reels++;
        if (level->has_reel && best && best->reel)
            totals.reels_found++;
    }
    return totals;
}

void pack_totals_write(pack_totals totals, tl_text *out) {
    tl_text_format(out, "Won %d/%d", totals.levels_won, totals.levels);
    if (totals.pars)
        tl_text_format(out, "   \xC2\xB7   Par %d/%d", totals.pars_met, totals.pars);
    if (totals.reels)
        tl_text_format(out, "   \xC2\xB7   Reels %d/%d", totals.reels_found, totals.reels);
}

static bool is_won(const pack *levels, const progress *p, int index) {
    return progress_record(p, levels->levels[index].key) != NULL;
}

// It is the level that was last played, or else the one after the furthest win, so that levels which an update put
// earlier in the pack do not send the player back. One who has reached the end gets the first that is not yet won.
int pack_next_level(const pack *levels, const progress *p) {
    const int last = levels->count - 1;
    for (int i = 0; p->last_played && i <= last; i++)
        if (strcmp(levels->levels[i].key, p->last_played) == 0 && (i < last || !is_won(levels, p, i)))
            return i;
    int furthest = last;
    while (furthest >= 0 && !is_won(levels, p, furthest))
        furthest--;
    if (furthest < last)
        return furthest + 1;
    for (int i = 0; i <= last; i++)
        if (!is_won(levels, p, i))
            return i;
    return 0;
}
