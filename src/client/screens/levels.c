// The list of the pack's levels, with the player's records.
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"

static void write_figures(const record *best, tl_text *out) {
    if (best->ticks != NO_FIGURE)
        tl_text_format(out, "%.1f s", (double)best->ticks / TL_TICKS_PER_SECOND);
    if (best->ticks != NO_FIGURE && best->shots != NO_FIGURE)
        tl_text_add(out, "  \xC2\xB7  ");
    if (best->shots != NO_FIGURE)
        tl_text_format(out, "%d shot%s", best->shots, best->shots == 1 ? "" : "s");
}

void levels_screen_fill(session *s) {
    menu_screen_begin(s, "Levels", "Best time, and fewest shots");
    for (int i = 0; i < s->pack.count; i++) {
        const int chapter = s->pack.levels[i].chapter;
        if ((i == 0 || chapter != s->pack.levels[i - 1].chapter) && *s->pack.chapters[chapter])
            menu_add_heading(&s->menu, s->pack.chapters[chapter]);
        const record *best = progress_record(&s->profile.progress, s->pack.levels[i].key);
        tl_text label = {0}, figures = {0};
        tl_text_format(&label, "%d   %s", i + 1, s->pack.levels[i].name);
        if (best)
            write_figures(best, &figures);
        menu_screen_add_level(s, tl_text_string(&label), tl_text_string(&figures), i);
        tl_text_free(&label);
        tl_text_free(&figures);
    }
    menu_screen_add_back(s, "Back", s->home);
}
