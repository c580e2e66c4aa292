// The title menu of the pack that is open. Its first row goes on from where the player left off.
#include "client/pack_progress.h"
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"

#include <string.h>

void title_screen_fill(session *s) {
    const int next = pack_next_level(&s->pack, &s->profile.progress);
    const char *last = s->profile.progress.last_played;
    menu_screen_begin(s, s->pack.title, s->pack.subtitle);
    if (next > 0 || (last && strcmp(last, s->pack.levels[0].key) == 0))
        menu_add(&s->menu, "Continue", s->pack.levels[next].name, &ENTER_LEVEL, next);
    else
        menu_add(&s->menu, "Play", "", &ENTER_LEVEL, next);
    menu_screen_add_common_rows(s);
}
