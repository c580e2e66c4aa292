// The pack's levels, as a strip of pictures for each chapter, with the player's records.
#include "client/pack_progress.h"
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"
#include "platform/clock.h"
#include "ui/menu_layout.h"

static const double THUMBNAIL_SECONDS = 0.012; // of each frame. A step that has begun runs to its end

// A negative figure is left out.
static void write_figures(double seconds, int shots, tl_text *out) {
    if (seconds >= 0)
        tl_text_format(out, "%.1f s%s", seconds, shots >= 0 ? ", " : "");
    if (shots >= 0)
        tl_text_format(out, "%d shot%s", shots, shots == 1 ? "" : "s");
}

static void write_record(const record *best, tl_text *out) {
    write_figures(best->ticks == NO_FIGURE ? -1 : (double)best->ticks / TL_TICKS_PER_SECOND,
                  best->shots == NO_FIGURE ? -1 : best->shots, out);
}

static const char *badge_for(const record *best, tl_par par) {
    if (!best)
        return NULL;
    return par_is_met(par, best) ? "Par" : "Won";
}

static reel_mark reel_mark_for(const pack_level *level, const record *best) {
    if (!level->has_reel)
        return REEL_MARK_NONE;
    return best && best->reel ? REEL_MARK_FOUND : REEL_MARK_MISSING;
}

static void add_level(session *s, int index) {
    const pack_level *level = &s->pack.levels[index];
    const record *best = progress_record(&s->profile.progress, level->key);
    const reel_mark reel = reel_mark_for(level, best);
    tl_text figures = {0}, help = {0};
    if (best)
        write_record(best, &figures);
    menu_add_row(&s->menu, level->name, tl_text_string(&figures),
                 (menu_row){.kind = ROW_PICTURE,
                            .action = &ENTER_LEVEL,
                            .argument = index,
                            .picture = s->thumbnails.of_level[index].picture,
                            .badge = badge_for(best, level->par),
                            .reel = reel});
    tl_text_format(&help, "%s   \xC2\xB7   %s%s", level->name, best ? "Best " : "Not won yet",
                   tl_text_string(&figures));
    if (par_is_set(level->par)) {
        tl_text_add(&help, "   \xC2\xB7   Par ");
        write_figures((double)level->par.seconds, level->par.shots, &help);
    }
    if (reel != REEL_MARK_NONE)
        tl_text_format(&help, "   \xC2\xB7   Reel %s", reel == REEL_MARK_FOUND ? "found" : "not found yet");
    menu_explain(&s->menu, tl_text_string(&help));
    tl_text_free(&figures);
    tl_text_free(&help);
}

void levels_screen_fill(session *s) {
    menu_screen_begin(s, "Levels", s->pack.title);
    s->menu.style = MENU_FILM;
    pack_totals_write(pack_totals_of(&s->pack, &s->profile.progress), &s->menu.summary);
    const int current = s->home == SCREEN_PAUSE && s->level_index >= 0
                            ? s->level_index
                            : pack_next_level(&s->pack, &s->profile.progress);
    for (int i = 0; i < s->pack.count; i++) {
        const int chapter = s->pack.levels[i].chapter;
        if (i == 0 ? *s->pack.chapters[chapter] != '\0' : chapter != s->pack.levels[i - 1].chapter)
            menu_add_heading(&s->menu, s->pack.chapters[chapter]);
        if (i == current && !s->menu.opened)
            s->menu.selected = s->menu.rows.count;
        add_level(s, i);
    }
    menu_screen_add_back(s, "Back", s->home);
}

// The first level in view that has no picture yet, or -1.
static int next_to_picture(const session *s) {
    for (int i = 0; i < s->menu.rows.count; i++) {
        const menu_row *row = &s->menu.rows.items[i];
        if (row->kind == ROW_PICTURE && menu_row_is_visible(&s->menu, i) &&
            !s->thumbnails.of_level[row->argument].tried)
            return row->argument;
    }
    return -1;
}

bool levels_screen_draw(session *s, double seconds) {
    const double until = clock_seconds() + THUMBNAIL_SECONDS;
    for (int next = next_to_picture(s); next >= 0 && clock_seconds() < until; next = next_to_picture(s)) {
        thumbnails_work(&s->thumbnails, &s->pack, next);
        redraw_request(&s->redraw);
    }
    return menu_screen_draw(s, seconds);
}
