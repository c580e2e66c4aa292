// The film reel: a gold disc with five round holes, and a loose end of film. It rolls, sways and glints, and keeps its
// face toward the camera, so that its outline can be read.
#include "game/entities/reel.h"

#include "render/looks/looks.h"

static const float RADIUS = 0.5f, HALF_THICKNESS = 0.07f;
static const float ROLL_SPEED = 70, SWAY_DEGREES = 28; // the first is in degrees a second
static const float GLINT_PERIOD = 2.2f, GLINT_SECONDS = 0.45f;
static const float LEAVING_SECONDS = 0.55f, LEAVING_RISE = 1.3f;
static const ink GOLD = {0xf0b838, 0.7f}, FILM = {0x120d0a, 0}, PICTURE = {0xffe9c4, 0.6f};

enum { HOLES = 5, TAIL_FRAMES = 4 };

static void draw_disc(const pen *p, tl_vec3 centre, float half_thickness, float radius, ink paint) {
    const tl_vec3 axle = tl_v3(half_thickness, 0, 0);
    pen_rod(p, tl_sub(centre, axle), tl_add(centre, axle), radius, paint);
}

static void draw_wheel(const pen *p, float scale) {
    const float radius = RADIUS * scale, x = HALF_THICKNESS * scale;
    draw_disc(p, TL_ZERO, 0.6f * x, 1.12f * radius, FILM); // a dark outline, for a pale wall
    draw_disc(p, TL_ZERO, x, radius, GOLD);
    draw_disc(p, TL_ZERO, 1.2f * x, 0.11f * radius, FILM);
    for (int i = 0; i < HOLES; i++) {
        const float angle = 2 * GLM_PIf * (float)i / HOLES;
        draw_disc(p, tl_scale(tl_v3(0, sinf(angle), cosf(angle)), 0.56f * radius), 1.2f * x, 0.26f * radius, FILM);
    }
}

// It leaves the bottom of the wheel, and waves.
static void draw_tail(const pen *p, float scale, float seconds) {
    const float half = 0.1f * scale;
    pen link = pen_moved(p, tl_v3(0, 0.2f * scale, half - 1.12f * RADIUS * scale), (tl_rotation){0});
    for (int i = 0; i < TAIL_FRAMES; i++) {
        const pen cell = pen_moved(&link, TL_ZERO, (tl_rotation){0, 0, 12 * sinf(3 * seconds - 1.3f * (float)i)});
        pen_box(&cell, tl_v3(0, half, 0), tl_v3(0.01f, 1.1f * half, half), FILM);
        pen_box(&cell, tl_v3(0, half, 0), tl_v3(0.02f, 0.65f * half, 0.55f * half), PICTURE);
        link = pen_moved(&cell, tl_v3(0, 2 * half, 0), (tl_rotation){0});
    }
}

// A four-pointed star.
static void draw_glint(const pen *p, tl_vec3 centre, float size) {
    for (int axis = TL_Y; axis <= TL_Z; axis++)
        pen_beam(p, tl_sub(centre, tl_axis(axis, size)), tl_add(centre, tl_axis(axis, size)), 0.05f, 0xffffff, 1.2f);
    pen_spot(p, centre, 0.6f * size, 0xffffff, 1.2f);
}

// From 0 until it is collected, to 1 when it has gone.
static float share_gone(const subject *it) {
    const tl_game *game = it->frame->game;
    const tl_reel_state *state = it->state;
    if (!it->wiring.signal)
        return 0;
    if (it->frame->calm || game->world->won)
        return 1;
    return ((float)(game->sim->ticks - state->collected_tick) + it->frame->alpha) * TL_TICK_SECONDS / LEAVING_SECONDS;
}

void look_reel(const pen *p, const subject *it) {
    const float gone = share_gone(it), t = it->seconds;
    if (gone >= 1)
        return;
    const float rise = 0.06f * sinf(2 * t) + LEAVING_RISE * gone * (2 - gone), scale = 1 - gone * gone;
    const pen hung = pen_moved(p, tl_v3(0, 0, rise), (tl_rotation){0, SWAY_DEGREES * sinf(1.3f * t) + 540 * gone, 0});
    const pen wheel = pen_moved(&hung, TL_ZERO, (tl_rotation){0, 0, ROLL_SPEED * t});
    draw_wheel(&wheel, scale);
    draw_tail(&hung, scale, t);
    pen_spot(p, tl_v3(0.5f, 0, rise), (2.4f + 2 * gone) * RADIUS, COLOR_HINT, 0.3f * scale);
    const float glint = gone > 0 ? gone : fmodf(t, GLINT_PERIOD) / GLINT_SECONDS;
    if (glint > 0 && glint < 1)
        draw_glint(p, tl_v3(-0.4f, -0.6f * RADIUS * scale, rise + 0.65f * RADIUS * scale),
                   0.4f * sinf(GLM_PIf * glint));
}
