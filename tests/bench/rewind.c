// Frames of rewind, against frames of play. Neither is drawn, since that would cost the same in both.
#include "bench/bench.h"
#include "platform/clock.h"

enum { FRAMES_PER_SECOND = 60, HOLD_FRAMES = 20 * FRAMES_PER_SECOND }; // long enough to reach the top speed

// Floors of one kind of entity, above the player's.
static tl_level *level_of_many(const char *type, int count) {
    enum { PER_FLOOR = 20 };
    tl_text text = {0};
    tl_text_add(&text, "{\"version\": 1, \"player\": {\"position\": [0, 50, 0.86]}, \"solids\": [");
    for (int floor = 0; floor <= count / PER_FLOOR + 1; floor++)
        tl_text_format(&text, "{\"min\": [-1.5, 0, %d], \"max\": [1.5, 150, %d]},", floor * 5 - 1, floor * 5);
    tl_text_add(&text, "], \"entities\": [");
    for (int i = 0; i < count; i++)
        tl_text_format(&text, "{\"type\": \"%s\", \"position\": [0, %d, %d.5]},", type, i % PER_FLOOR * 7 + 6,
                       i / PER_FLOOR * 5 + 5);
    tl_text_add(&text, "]}");
    tl_level *level = level_from_text(&text);
    tl_text_free(&text);
    return level;
}

// The player runs to and fro, and the mouse is never still.
static tl_replay restless_replay(int ticks) {
    tl_replay replay = {0};
    tl_input input = tl_input_idle();
    for (int tick = 0; tick < ticks; tick++) {
        input.move = tick / 100 % 2 ? 1 : -1;
        input.jump = tick % 200 < 30;
        input.cursor.x = (float)(tick % 100) / 100;
        tl_replay_record(&replay, &input);
    }
    return replay;
}

static double time_frame(playthrough *p, controls *c) {
    const double start = clock_seconds();
    playthrough_advance(p, 1.0 / FRAMES_PER_SECOND, c, TL_DEFAULT_ASPECT);
    return clock_seconds() - start;
}

// It lets go now and then, so that every speed meets keyframes of every age. Returns how many frames it took.
static int rewind_to_start(playthrough *p, double *seconds) {
    controls c = {0};
    int count = 0;
    for (; p->game->world->tick > 0; count++) {
        controls_key(&c, KEY_Q, true);
        seconds[count] = time_frame(p, &c);
        if (count % HOLD_FRAMES == HOLD_FRAMES - 1 && p->game->world->tick < p->rewind_goal + TL_TICKS_PER_SECOND) {
            controls_key(&c, KEY_Q, false);
            time_frame(p, &c);
        }
    }
    return count;
}

// The slowest hundredth of the frames is left out, since the system interrupts some.
static double rewind_vs_play(const char *type, int count, int seconds) {
    const int frames = seconds * FRAMES_PER_SECOND;
    tl_level *level = level_of_many(type, count);
    tl_replay replay = restless_replay(seconds * TL_TICKS_PER_SECOND);
    double *times = calloc(2 * (size_t)frames, sizeof(double));
    playthrough p;
    if (!times || !playthrough_begin(&p, level, &replay, TL_DEFAULT_ASPECT))
        give_up("a level does not start");
    for (int i = 0; i < frames; i++)
        times[i] = time_frame(&p, &(controls){0});
    const double play = timing_median(times, frames);
    const int rewound = rewind_to_start(&p, times);
    const double median = timing_median(times, rewound), slow = times[rewound * 99 / 100];
    printf("%d s among %d of \"%s\": a frame of play %.1f us; of rewind %.1f us, and %.1f at the 99th percentile\n",
           seconds, count, type, 1e6 * play, 1e6 * median, 1e6 * slow);
    playthrough_free(&p);
    free(times);
    tl_replay_free(&replay);
    tl_level_free(level);
    return slow / play;
}

void bench_rewind(void) {
    const double long_attempt = rewind_vs_play("walker", 4, 3600);
    const double busy_world = rewind_vs_play("walker", 1000, 20);
    const double large_world = rewind_vs_play("cube", 3000, 20);
    record("rewind_vs_play", fmax(long_attempt, fmax(busy_world, large_world)), 3);
}
