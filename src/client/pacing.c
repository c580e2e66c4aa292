#include "client/pacing.h"

#include "client/screens/menu_screen.h"
#include "platform/clock.h"

static const double BAKE_SECONDS = 0.012; // of each frame, when there is no rate to hold

bool pacing_is_playing(const session *s) {
    return s->screen == SCREEN_PLAY || menu_screen_backdrop_plays(s);
}

// Only an ordinary frame of play says what the next will cost.
static bool holds_the_rate(const session *s) {
    return s->profile.settings.quality == QUALITY_AUTO && pacing_is_playing(s) && !s->xray;
}

void pacing_end_work(session *s, double work_start) {
    if (!holds_the_rate(s))
        return;
    if (s->software_renderer)
        renderer_wait();
    s->last_work = (float)(clock_seconds() - work_start);
}

// Baking may make frames late, and lowering the quality would not help.
void pacing_begin_frame(session *s, double seconds) {
    const frame_times last = {.work = s->last_work,
                              .whole = renderer_is_refining(s->renderer) ? 0 : (float)seconds,
                              .display = window_refresh_seconds(s->window)};
    if (last.work > 0)
        auto_quality_add_frame(&s->auto_quality, last);
    s->last_work = 0;
}

double pacing_seconds_for_baking(const session *s) {
    if (!holds_the_rate(s))
        return BAKE_SECONDS;
    return (double)auto_quality_spare_seconds(&s->auto_quality, window_refresh_seconds(s->window));
}
