// Usage: low_frames LEVEL SOLUTION
//
// Prints the median seconds of a frame at low quality and full scale, over moments spread through a solution. It is
// built against the first release too, so it uses only what that had. See release.py.
#if __has_include("cli/timing.h")
#include "cli/timing.h"
#include "content/load.h"
#else
#include "app/load.h"
#include "app/timing.h"
#define playthrough attempt
#define playthrough_begin attempt_begin
#define playthrough_advance attempt_advance
#define playthrough_free attempt_free
#endif
#include "platform/window.h"

#include <stdio.h>

enum { MOMENTS = 12, TRIES = 2 };

// Each moment counts its quickest try, since the first may compile a shader or draw a sign's letters. Negative on
// failure.
static double median_frame(renderer *r, const tl_level *level, const tl_replay *solution) {
    const frame_options options = {.width = 1280, .height = 720, .recursion = TL_PORTAL_DEPTH};
    double seconds[MOMENTS] = {0};
    playthrough play;
    bool drawn = playthrough_begin(&play, level, solution, TL_DEFAULT_ASPECT);
    for (int i = 0; i < MOMENTS && drawn; i++) {
        while (play.game->world->tick < solution->ticks * i / MOMENTS && !play.game->world->won)
            playthrough_advance(&play, 1.0 / TL_TICKS_PER_SECOND, &(controls){0}, TL_DEFAULT_ASPECT);
        seconds[i] = HUGE_VAL;
        for (int k = 0; k < TRIES; k++)
            seconds[i] = fmin(seconds[i], timing_frame(r, &play, &options, true));
        drawn = seconds[i] >= 0;
    }
    playthrough_free(&play);
    return drawn ? timing_median(seconds, MOMENTS) : -1;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "Usage: low_frames LEVEL SOLUTION\n");
        return 2;
    }
    tl_replay solution = {0};
    tl_level *level = load_level(argv[1]);
    window *context = level && load_replay(argv[2], &solution) ? window_open_offscreen() : NULL;
    renderer *r = context ? renderer_create(RENDER_LIT) : NULL;
    const double seconds = r && renderer_set_level(r, level) ? median_frame(r, level, &solution) : -1;
    if (seconds >= 0)
        printf("%.6f\n", seconds);
    renderer_free(r);
    if (context)
        window_close(context);
    tl_replay_free(&solution);
    tl_level_free(level);
    return seconds < 0;
}
