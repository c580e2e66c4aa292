#include "client/fetching.h"

#include "client/pack_progress.h"
#include "content/load.h"
#include "content/media.h"
#include "platform/page.h"

// Reading the next level takes a moment, which is kept apart from the work of beginning this one.
enum { TICKS_BEFORE_LOOKING_AHEAD = TL_TICKS_PER_SECOND };

// Its mistakes are reported when it is entered.
static void fetch_ahead(const char *path) {
    tl_level *level = peek_at_level(path);
    if (level)
        media_fetch(level);
    tl_level_free(level);
}

void fetching_update(session *s) {
    if (!PAGE)
        return;
    if (s->arrivals != PAGE->arrivals()) {
        s->arrivals = PAGE->arrivals();
        audio_set_level(&s->audio, s->level);
        renderer_take_up_textures(s->renderer, s->level);
        thumbnails_retry_postponed(&s->thumbnails);
        redraw_request(&s->redraw);
    }
    if (s->level_index < 0 || s->fetched_ahead || s->playthrough.game->world->tick < TICKS_BEFORE_LOOKING_AHEAD)
        return;
    s->fetched_ahead = media_fetch(s->level);
    const int next = s->home == SCREEN_TITLE ? pack_next_level(&s->pack, &s->profile.progress) : s->level_index + 1;
    if (s->fetched_ahead && next < s->pack.count)
        fetch_ahead(s->pack.levels[next].path);
}
