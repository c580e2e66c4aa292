// Whole frames of 1280x720, each waited for.
#include "bench/bench.h"
#include "render/views.h"

#include <string.h>

enum { MOMENTS = 8, MAX_PICTURES = 3, FRAME_ROUNDS = 4 * ROUNDS };

typedef struct picture {
    bool high;
    int recursion;
    const tl_level *level;
    renderer *renderer;
    playthrough playthrough;
} picture;

static void advance_to(picture *p, int tick) {
    while (p->playthrough.game->world->tick < tick && !p->playthrough.game->world->won)
        playthrough_advance(&p->playthrough, 1.0 / TL_TICKS_PER_SECOND, &(controls){0}, TL_DEFAULT_ASPECT);
}

static void picture_begin(picture *p, const tl_replay *replay, int tick) {
    p->renderer = renderer_create(RENDER_LIT);
    if (!p->renderer || !renderer_set_level(p->renderer, p->level) ||
        !playthrough_begin(&p->playthrough, p->level, replay, TL_DEFAULT_ASPECT))
        give_up("a level cannot be drawn");
    advance_to(p, tick);
}

static void picture_end(picture *p) {
    playthrough_free(&p->playthrough);
    renderer_free(p->renderer);
}

static double draw(picture *p) {
    const double seconds =
        timing_frame(p->renderer, &p->playthrough, &(frame_options){1280, 720, p->recursion, p->high}, true);
    if (seconds < 0)
        give_up("a frame cannot be drawn");
    return seconds;
}

typedef struct to_draw {
    const played_level *played;
    int tick, depth; // of the deepest view
    double seconds;
} to_draw;

static int depth_of_views(picture *p) {
    static view_plan plan;
    const render_frame now = playthrough_frame(&p->playthrough);
    views_plan(&plan, &now.camera, 0, (tl_rect){{{-1, -1}}, {{1, 1}}}, tl_game_portals(now.game), TL_PORTAL_DEPTH,
               (tl_vec2){{1280, 720}});
    return plan.views.items[plan.views.count - 1].depth;
}

// Looks through the solutions for the slowest moment that has a portal open and in view, and for the slowest that has
// them all the way down.
static void find_moments(const shipped *all, to_draw *heaviest, to_draw *deepest) {
    for (const played_level *played = all->levels; played < all->levels + all->count; played++) {
        picture p = {false, TL_PORTAL_DEPTH, played->level};
        picture_begin(&p, &played->solution, 0);
        for (int i = 1; i < MOMENTS; i++) {
            advance_to(&p, played->solution.ticks * i / MOMENTS);
            to_draw m = {played, p.playthrough.game->world->tick, depth_of_views(&p), HUGE_VAL};
            for (int k = 0; k < 5 && m.depth; k++)
                m.seconds = fmin(m.seconds, draw(&p));
            if (m.depth && m.seconds > heaviest->seconds)
                *heaviest = m;
            if (m.depth == TL_PORTAL_DEPTH && m.seconds > deepest->seconds)
                *deepest = m;
        }
        picture_end(&p);
    }
    if (!heaviest->played || !deepest->played)
        give_up("the campaign shows no deep recursion");
}

static void compare(const to_draw *m, picture *pictures, int count, double *medians) {
    double rounds[MAX_PICTURES][FRAME_ROUNDS];
    for (int i = 0; i < count; i++)
        picture_begin(&pictures[i], &m->played->solution, m->tick);
    for (int turn = 0; turn < count * FRAME_ROUNDS; turn++)
        rounds[turn % count][turn / count] = draw(&pictures[turn % count]);
    for (int i = 0; i < count; i++) {
        medians[i] = 1e3 * timing_median(rounds[i], FRAME_ROUNDS);
        picture_end(&pictures[i]);
    }
}

// The same level, with 99 times its solids again, far off to the right.
static tl_level *with_more_solids(const tl_level *level) {
    const char *text = level->source.text, *list = strstr(text, "\"solids\": [");
    const char *split = list ? strchr(list, '[') + 1 : strstr(text, "\"entities\":");
    const int count = 99 * level->solids.count;
    tl_bounds *boxes = scatter_boxes(count);
    tl_text more = {0};
    tl_text_format(&more, "%.*s%s", (int)(split - text), text, list ? "" : "\"solids\": [");
    write_boxes(boxes, count, FLT_MAX, 500, &more);
    tl_text_format(&more, "%s%s", list ? "" : "],", split);
    tl_level *larger = level_from_text(&more);
    tl_text_free(&more);
    free(boxes);
    return larger;
}

void bench_frames(const shipped *all) {
    window *context = window_open_offscreen();
    if (!context)
        give_up("there is no OpenGL");
    to_draw heaviest = {0}, deepest = {0};
    find_moments(all, &heaviest, &deepest);
    printf("\nFrames, on %s\n", renderer_name());

    double ms[MAX_PICTURES];
    const tl_level *level = heaviest.played->level;
    tl_level *larger = with_more_solids(level);
    picture qualities[] = {
        {false, TL_PORTAL_DEPTH, level}, {true, TL_PORTAL_DEPTH, level}, {false, TL_PORTAL_DEPTH, larger}};
    compare(&heaviest, qualities, TL_COUNT(qualities), ms);
    printf("%s, tick %d: low %.1f ms, high %.1f, and low with %d solids %.1f\n", level->name, heaviest.tick, ms[0],
           ms[1], larger->solids.count, ms[2]);
    tl_level_free(larger);
    const double offscreen = ms[2] / ms[0];

    level = deepest.played->level;
    picture depths[] = {{false, 0, level}, {false, TL_PORTAL_DEPTH, level}};
    compare(&deepest, depths, TL_COUNT(depths), ms);
    printf("%s, tick %d: no portal views %.1f ms, and 8 deep %.1f\n", level->name, deepest.tick, ms[0], ms[1]);
    record("recursion_8", ms[1] / ms[0], 1.3);
    record("frame_100x_offscreen", offscreen, 1.2);
    window_close(context);
}
