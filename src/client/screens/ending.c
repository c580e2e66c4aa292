// What follows a pack's last level and its credits: the player's totals, and so what there is to come back for.
#include "client/pack_progress.h"
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"

#include <stdio.h>

// It leads to the level menu, which shows where the rest are.
static void add_total(session *s, const char *label, int done, int total) {
    char value[ROW_TEXT];
    snprintf(value, sizeof value, "%d of %d", done, total);
    if (total)
        menu_add(&s->menu, label, value, &FOLLOW_LINK, SCREEN_LEVELS);
}

void ending_screen_fill(session *s) {
    const pack_totals totals = pack_totals_of(&s->pack, &s->profile.progress);
    menu_screen_begin(s, "The end", s->pack.ending);
    add_total(s, "Levels won", totals.levels_won, totals.levels);
    add_total(s, "Pars met", totals.pars_met, totals.pars);
    add_total(s, "Reels found", totals.reels_found, totals.reels);
    if (s->pack.credits.count)
        menu_screen_add_link(s, "Credits", SCREEN_CREDITS);
    menu_screen_add_common_rows(s);
}
