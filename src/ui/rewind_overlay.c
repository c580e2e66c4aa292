#include "ui/rewind_overlay.h"

#include "core/random.h"

#include <stdio.h>

// In a frame 720 high.
static const float STRIP_WIDTH = 46, HOLE_SPACING = 72;
// The holes keep to one speed however fast time runs, so that fewer than three pass any place in a second.
static const float HOLES_PER_SECOND = 2.8f;
static const float SLIDE_IN_SECONDS = 0.12f;
static const uint32_t FILM = 0x17110d, HOLE = 0xb9ab92;

enum { FILM_FRAMES_PER_SECOND = 24, TICKS_PER_FILM_FRAME = TL_TICKS_PER_SECOND / FILM_FRAMES_PER_SECOND };

// Film runs down through a projector, so this runs up.
static void draw_strips(canvas *c, float shown, float seconds) {
    const tl_vec2 frame = canvas_size(c);
    const float u = frame.y / 720, half = STRIP_WIDTH * u / 2, spacing = HOLE_SPACING * u;
    const float first = -fmodf(seconds * HOLES_PER_SECOND, 1) * spacing;
    for (int side = -1; side <= 1; side += 2) {
        const float x = frame.x / 2 + (float)side * (frame.x / 2 + half - 2 * half * shown);
        canvas_box(c, (tl_vec2){{x, frame.y / 2}}, (tl_vec2){{half, frame.y / 2 + 1}}, 0, (tint){FILM, 0.95f});
        canvas_box(c, (tl_vec2){{x - (float)side * half, frame.y / 2}}, (tl_vec2){{u, frame.y / 2 + 1}}, 0,
                   (tint){HOLE, 0.45f});
        for (int i = 0; i <= (int)(720 / HOLE_SPACING) + 1; i++)
            canvas_box(c, (tl_vec2){{x, first + (float)i * spacing}}, (tl_vec2){{11 * u, 15 * u}}, 5 * u,
                       (tint){HOLE, 1});
    }
}

// Scratches that wander, and specks of dust. They are thin, so nothing flashes and few pixels are blended.
static void draw_wear(canvas *c, float seconds) {
    enum { SCRATCHES = 5, SPECKS = 9, DUSTINGS_PER_SECOND = 12 };
    const tl_vec2 frame = canvas_size(c);
    const float u = frame.y / 720;
    for (int i = 0; i < SCRATCHES; i++) {
        const float n = (float)i, place = (n + 0.5f) / SCRATCHES + 0.07f * sinf((0.7f + 0.4f * n) * seconds + 5 * n);
        canvas_box(c, (tl_vec2){{place * frame.x, frame.y / 2}}, (tl_vec2){{0.8f * u, frame.y / 2}}, 0,
                   (tint){i % 2 ? FILM : COLOR_INK, 0.2f + 0.15f * sinf(5 * seconds + 2 * n)});
    }
    tl_random random = {(uint64_t)(seconds * DUSTINGS_PER_SECOND)};
    for (int i = 0; i < SPECKS; i++) {
        const float x = tl_random_between(&random, 0, frame.x);
        const float y = tl_random_between(&random, 0, frame.y);
        const float length = tl_random_between(&random, -7, 7) * u;
        canvas_line(c, (tl_vec2){{x, y}}, (tl_vec2){{x + length / 2, y + fabsf(length)}}, 2.2f * u,
                    (tint){i % 2 ? FILM : COLOR_INK, 0.55f});
    }
}

static void line(canvas *c, tl_vec2 origin, tl_vec2 from, tl_vec2 to, float u, tint t) {
    canvas_line(c, (tl_vec2){{origin.x + from.x * u, origin.y + from.y * u}},
                (tl_vec2){{origin.x + to.x * u, origin.y + to.y * u}}, 2.6f * u, t);
}

// Each kind has a shape of its own: a ring and a square for the two shots, a cross for a death, a flag for a
// checkpoint.
static void draw_moment(canvas *c, tl_moment_kind kind, tl_vec2 at, float u, float opacity) {
    const tint danger = {0xff7a6b, opacity}, flag = {COLOR_ON, opacity};
    switch (kind) {
    case TL_MOMENT_SHOT_A:
        canvas_arc(c, at, 4.5f * u, 2.4f * u, (tl_vec2){{1, 0}}, 180, (tint){COLOR_PORTAL_A, opacity});
        break;
    case TL_MOMENT_SHOT_B: canvas_box(c, at, (tl_vec2){{5 * u, 5 * u}}, 0, (tint){COLOR_PORTAL_B, opacity}); break;
    case TL_MOMENT_DEATH:
        line(c, at, (tl_vec2){{-5, -5}}, (tl_vec2){{5, 5}}, u, danger);
        line(c, at, (tl_vec2){{-5, 5}}, (tl_vec2){{5, -5}}, u, danger);
        break;
    case TL_MOMENT_CHECKPOINT:
        line(c, at, (tl_vec2){{0, 8}}, (tl_vec2){{0, -7}}, u, flag);
        canvas_box(c, (tl_vec2){{at.x + 5.5f * u, at.y - 4 * u}}, (tl_vec2){{5.5f * u, 4 * u}}, 0, flag);
        break;
    }
}

// The whole take, with what has been rewound drawn thin and faint.
static void draw_track(canvas *c, const tl_timeline *timeline, int tick, tl_vec2 start, float length, float u) {
    const float per_tick = length / (float)tl_max_int(tl_max_int(timeline->ticks, tick), 1);
    const tl_vec2 head = {{start.x + (float)tick * per_tick, start.y}};
    canvas_line(c, start, (tl_vec2){{start.x + length, start.y}}, 2 * u, (tint){HOLE, 0.4f});
    canvas_line(c, start, head, 6 * u, (tint){HOLE, 1});
    for (const tl_moment *m = timeline->moments; m < timeline->moments + timeline->count; m++)
        draw_moment(c, m->kind, (tl_vec2){{start.x + (float)m->tick * per_tick, start.y - 17 * u}}, u,
                    m->tick <= tick ? 1 : 0.4f);
    canvas_box(c, head, (tl_vec2){{3 * u, 10 * u}}, 2 * u, (tint){COLOR_INK, 1});
}

// A digit at a time, so that they keep their places and each is rendered only once.
static void draw_counter(canvas *c, int tick, tl_vec2 centre, float u) {
    enum { DIGITS = 5 };
    char digits[16];
    snprintf(digits, sizeof digits, "%05d", tick / TICKS_PER_FILM_FRAME % 100000);
    for (int i = 0; i < DIGITS; i++) {
        const tl_vec2 wheel = {{centre.x + ((float)i - (DIGITS - 1) / 2.0f) * 19 * u, centre.y}};
        canvas_box(c, wheel, (tl_vec2){{8.5f * u, 14 * u}}, 2 * u, (tint){0x332920, 1});
        canvas_text(c, wheel, (char[]){digits[i], '\0'}, 20 * u, (tint){COLOR_INK, 1});
    }
}

void rewind_overlay_draw(canvas *c, const render_frame *frame, const tl_timeline *timeline, float seconds) {
    const tl_vec2 size = canvas_size(c);
    const float u = tl_min(canvas_unit(c), size.x / 760);
    const int tick = frame->game->world->tick;
    if (!frame->calm)
        draw_wear(c, seconds);
    draw_strips(c, frame->calm ? 1 : tl_min(seconds / SLIDE_IN_SECONDS, 1), frame->calm ? 0 : seconds);

    const tl_vec2 half = {{320 * u, 30 * u}}, centre = {{size.x / 2, size.y - 46 * u}};
    const float left = centre.x - half.x;
    canvas_box(c, centre, half, 8 * u, (tint){FILM, 0.95f});
    for (int i = 0; i < 2; i++) {
        const tl_vec2 tip = {{left + (18 + 11 * (float)i) * u, centre.y}};
        line(c, tip, (tl_vec2){{0, 0}}, (tl_vec2){{6, -7}}, 1.4f * u, (tint){COLOR_INK, 1});
        line(c, tip, (tl_vec2){{0, 0}}, (tl_vec2){{6, 7}}, 1.4f * u, (tint){COLOR_INK, 1});
    }
    draw_track(c, timeline, tick, (tl_vec2){{left + 60 * u, centre.y + 10 * u}}, 448 * u, u);
    draw_counter(c, tick, (tl_vec2){{centre.x + half.x - 62 * u, centre.y}}, u);
}
