// The title menu of the pack that is open. Its first row goes on from where the player left off.
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"

#include <string.h>

// The pack's level that was last played, or -1.
static int last_played(const session *s) {
    const char *name = s->profile.progress.last_played;
    for (int i = 0; name && i < s->pack.count; i++)
        if (strcmp(s->pack.levels[i].key, name) == 0)
            return i;
    return -1;
}

// With every level won, it is the first.
static int first_not_won(const session *s) {
    for (int i = 0; i < s->pack.count; i++)
        if (!progress_record(&s->profile.progress, s->pack.levels[i].key))
            return i;
    return 0;
}

void title_screen_fill(session *s) {
    const int last = last_played(s);
    const int next = last >= 0 ? last : first_not_won(s);
    menu_screen_begin(s, s->pack.title, s->pack.subtitle);
    if (last >= 0 || next > 0)
        menu_screen_add_level(s, "Continue", s->pack.levels[next].name, next);
    else
        menu_screen_add_level(s, "Play", "", next);
    menu_screen_add_common_rows(s);
}
