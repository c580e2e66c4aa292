#include "client/pacing.h"

#include "client/screens/menu_screen.h"
#include "platform/clock.h"

static const double BAKE_SECONDS = 0.012; // of each frame, when there is no rate to hold

// Of a frame's spare time, what is left for the calls that draw on a graphics card.
static const float UNTIMED_DRAWING_SHARE = 0.4f;

bool pacing_is_playing(const session *s) {
    return s->screen == SCREEN_PLAY || menu_screen_backdrop_plays(s);
}

// Only an ordinary frame of play says what the next will cost.
static bool holds_the_rate(const session *s) {
    return s->profile.settings.quality == QUALITY_AUTO && pacing_is_playing(s) && !s->xray;
}

void pacing_begin_frame(session *s, double seconds) {
    const frame_times last = {.work = s->work.seconds,
                              .whole = (float)seconds,
                              .display = window_refresh_seconds(s->window),
                              .baking = renderer_is_refining(s->renderer)};
    if (s->work.timed)
        auto_quality_add_frame(&s->auto_quality, last);
    s->work.timed = false;
}

double pacing_seconds_for_baking(const session *s) {
    if (!holds_the_rate(s))
        return BAKE_SECONDS;
    const float spare = auto_quality_spare_seconds(&s->auto_quality, window_refresh_seconds(s->window));
    return (double)(s->software_renderer ? spare : spare * (1 - UNTIMED_DRAWING_SHARE));
}

void pacing_begin_work(session *s) {
    s->work.start = clock_seconds();
}

static void end_work(session *s) {
    s->work.seconds = (float)(clock_seconds() - s->work.start);
    s->work.timed = true;
}

// A graphics card's drawing is not timed, because its driver may wait for the display inside any call. Every frame
// would then seem full of work at any scale, and the scale would fall to its least.
void pacing_begin_drawing(session *s) {
    if (holds_the_rate(s) && !s->software_renderer)
        end_work(s);
}

void pacing_end_drawing(session *s) {
    if (!holds_the_rate(s) || !s->software_renderer)
        return;
    renderer_wait();
    end_work(s);
}
