// Automatic quality over the whole campaign: how many frames are on time, and at what scale. It needs a display
// that does not wait for a refresh, such as Xvfb.
#include "bench/bench.h"
#include "client/auto_quality.h"
#include "platform/clock.h"

enum { WIDTH = 1280, HEIGHT = 720 };
static const float BUDGET = 1.0f / 60;
// The solutions are played this much faster than in the game. The scene then changes faster, which is harder to follow.
static const double SPEED = 4;

typedef struct tally {
    int frames, in_budget;
    double scale;
} tally;

// What a frame of the game does: bake some light, run the ticks, draw, and show.
static double play_frame(window *w, renderer *r, playthrough *p, auto_quality *quality) {
    const float spare = auto_quality_spare_seconds(quality, BUDGET);
    const double start = clock_seconds();
    renderer_refine(r, spare);
    const double baked = clock_seconds();
    playthrough_advance(p, SPEED * BUDGET, &(controls){0}, TL_DEFAULT_ASPECT);
    const frame_options options = {.width = WIDTH,
                                   .height = HEIGHT,
                                   .recursion = TL_PORTAL_DEPTH,
                                   .high_quality = quality->high,
                                   .window_width = WIDTH,
                                   .window_height = HEIGHT,
                                   .scale = quality->scale};
    if (timing_frame(r, p, &options, true) < 0)
        give_up("a frame cannot be drawn");
    const double drawn = clock_seconds();
    window_show_frame(w);
    const float whole = (float)(clock_seconds() - start);
    auto_quality_add_frame(quality, (frame_times){.work = (float)(drawn - baked),
                                                  .whole = whole,
                                                  .display = BUDGET,
                                                  .baking = renderer_is_refining(r)});
    renderer_refine(r, (SPEED - 1) * spare); // the share of the frames that were skipped
    return whole;
}

static tally play_level(window *w, renderer *r, const played_level *played, auto_quality *quality) {
    playthrough p;
    if (!renderer_draft_level(r, played->level) ||
        !playthrough_begin(&p, played->level, &played->solution, TL_DEFAULT_ASPECT))
        give_up("a level cannot be drawn");
    tally t = {0};
    while (!p.game->world->won) {
        t.frames++;
        t.scale += quality->scale;
        if (play_frame(w, r, &p, quality) <= BUDGET)
            t.in_budget++;
    }
    playthrough_free(&p);
    return t;
}

void bench_budget(const shipped *all) {
    window *w = window_open(WIDTH, HEIGHT);
    renderer *r = w ? renderer_create(RENDER_LIT) : NULL;
    if (!r)
        give_up("there is no window to draw in");
    printf("\nAutomatic quality, on %s\n", renderer_name());
    auto_quality quality = auto_quality_begin(!renderer_is_software());
    tally sum = {0};
    for (const played_level *played = all->levels; played < all->levels + all->count; played++) {
        const tally t = play_level(w, r, played, &quality);
        printf("%s: %d of %d frames on time, at a mean scale of %.2f\n", played->level->name, t.in_budget, t.frames,
               t.scale / t.frames);
        sum = (tally){sum.frames + t.frames, sum.in_budget + t.in_budget, sum.scale + t.scale};
    }
    record_at_least("frames_in_budget", (double)sum.in_budget / sum.frames, 0.95);
    record_at_least("mean_render_scale", sum.scale / sum.frames, 0.75);
    renderer_free(r);
    window_close(w);
}
