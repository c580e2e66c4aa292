// Relays, trigger zones and spotlight marks. Each changes its shape with its signal, as well as its colour.
#include "game/entities/relay.h"
#include "game/entities/spotlight.h"
#include "game/entities/trigger.h"
#include "render/looks/looks.h"
#include "replay/interpolate.h"

static const float STROKE = 0.028f;

// Lines through some points, given as (right, up) in the plane that faces the camera.
static void draw_strokes(const pen *p, const tl_vec2 *points, int count, ink paint) {
    for (int i = 1; i < count; i++)
        pen_rod(p, tl_v3(0, points[i - 1].x, points[i - 1].y), tl_v3(0, points[i].x, points[i].y), STROKE, paint);
}

// A viewfinder's four corners, round a rectangle that faces the camera.
static void draw_corners(const pen *p, tl_vec3 half, float arm, ink paint) {
    for (int corner = 0; corner < 4; corner++) {
        const float right = corner % 2 ? 1 : -1, up = corner / 2 ? 1 : -1;
        const tl_vec3 tip = tl_v3(0, right * half.y, up * half.z);
        const float across = tl_min(arm, half.y) / 2, down = tl_min(arm, half.z) / 2;
        pen_box(p, tl_add(tip, tl_v3(0, -right * across, 0)), tl_v3(STROKE, across + STROKE, STROKE), paint);
        pen_box(p, tl_add(tip, tl_v3(0, 0, -up * down)), tl_v3(STROKE, STROKE, down + STROKE), paint);
    }
}

// ---- Relays

static void draw_mode(const pen *p, tl_relay_mode mode) {
    static const struct {
        tl_vec2 points[7];
        int count;
    } SYMBOLS[] = {
        // A step up, a square wave, an hourglass, a plus and an arrow.
        [TL_RELAY_LATCH] = {{{{-0.22f, -0.14f}}, {{-0.06f, -0.14f}}, {{-0.06f, 0.14f}}, {{0.22f, 0.14f}}}, 4},
        [TL_RELAY_TOGGLE] = {{{{-0.22f, -0.14f}},
                              {{-0.09f, -0.14f}},
                              {{-0.09f, 0.14f}},
                              {{0.09f, 0.14f}},
                              {{0.09f, -0.14f}},
                              {{0.22f, -0.14f}}},
                             6},
        [TL_RELAY_DELAY] =
            {{{{-0.14f, 0.17f}}, {{0.14f, 0.17f}}, {{-0.14f, -0.17f}}, {{0.14f, -0.17f}}, {{-0.14f, 0.17f}}}, 5},
        [TL_RELAY_COUNT] = {{{{-0.18f, 0}}, {{0.18f, 0}}, {{0, 0}}, {{0, 0.18f}}, {{0, -0.18f}}}, 5},
        [TL_RELAY_ORDER] = {{{{-0.2f, 0}}, {{0.2f, 0}}, {{0.05f, 0.15f}}, {{0.2f, 0}}, {{0.05f, -0.15f}}}, 5},
    };
    draw_strokes(p, SYMBOLS[mode].points, SYMBOLS[mode].count, (ink){COLOR_INK, 0.8f});
}

// A row of lamps, which are tall when lit: the steps that are done, or the time that is left.
static void draw_gauge(const pen *p, const subject *it) {
    enum { TIME_LAMPS = 8, MAX_LAMPS = TL_MAX_ORDER };
    const tl_relay_settings *own = it->entity->settings;
    const tl_relay_state *state = it->state;
    const int ticks_left = state->delayed_count ? state->delayed[0] : state->ticks_left;
    const bool timed = ticks_left > 0 || (own->count == 1 && own->seconds > 0);
    const int lamps = timed ? TIME_LAMPS : tl_min_int(own->count, MAX_LAMPS);
    const float share = timed ? (float)ticks_left * TL_TICK_SECONDS / own->seconds
                              : (float)state->steps / (float)tl_max_int(own->count, 1);
    for (int i = 0; i < lamps; i++) {
        const float pitch = 1 / (float)lamps;
        const bool lit = share > pitch * ((float)i + (timed ? 0 : 0.999f));
        pen_box(p, tl_v3(0, pitch * ((float)i + 0.5f) - 0.5f, 0), tl_v3(0.02f, pitch * 0.36f, lit ? 0.09f : 0.03f),
                lit ? LIT(COLOR_ON) : MATT(COLOR_STEEL));
    }
}

// Its lever is up while it signals.
void look_relay(const pen *p, const subject *it) {
    const tl_relay_settings *own = it->entity->settings;
    const tl_vec3 h = it->half, pivot = tl_v3(-h.x, 0.35f, 0.14f);
    const tl_vec3 knob = tl_add(pivot, tl_v3(-0.1f, 0, it->wiring.signal ? 0.19f : -0.19f));
    if (own->hidden)
        return;
    pen_rounded(p, TL_ZERO, tl_v3(h.x - 0.04f, h.y + 0.04f, h.z + 0.04f), 0.06f, MATT(COLOR_STEEL));
    pen_rounded(p, TL_ZERO, h, 0.06f, MATT(COLOR_DARK));
    pen_box(p, pivot, tl_v3(0.01f, 0.035f, 0.26f), MATT(COLOR_STEEL));
    pen_rounded(p, knob, tl_v3(0.1f, 0.15f, 0.09f), 0.04f, LIT(signal_color(it->wiring.signal)));
    const pen symbol = pen_moved(p, tl_v3(-h.x, -0.2f, 0.14f), (tl_rotation){0});
    const pen gauge = pen_moved(p, tl_v3(-h.x, 0, -0.31f), (tl_rotation){0});
    draw_mode(&symbol, own->mode);
    draw_gauge(&gauge, it);
}

// ---- Triggers

// Floor tape and corner marks. It fills with light while something is in it.
void look_trigger(const pen *p, const subject *it) {
    static const float DASH = 0.4f;
    const tl_trigger_settings *own = it->entity->settings;
    const tl_vec3 h = it->half;
    const bool on = it->wiring.signal;
    const ink paint = {signal_color(on), 0.8f};
    if (own->hidden)
        return;
    const pen back = pen_moved(p, tl_v3(h.x - 2 * STROKE, 0, 0), (tl_rotation){0});
    draw_corners(&back, tl_sub(h, tl_splat(tl_min(STROKE, tl_min_component(h) / 2))), 0.4f, paint);
    const int dashes = tl_max_int((int)(2 * h.x / DASH), 1);
    const float pitch = 2 * h.x / (float)dashes;
    for (int side = -1; side <= 1; side += 2)
        pen_box_row(p, tl_v3(pitch / 2 - h.x, (float)side * h.y, -h.z), tl_v3(pitch, 0, 0), dashes,
                    tl_v3(pitch * (on ? 0.55f : 0.3f), 0.05f, 0.015f), paint);
    pen_haze(p, h, on ? QUAD_RISE : QUAD_PANE, paint.color, on ? 0.3f : 0.05f, on ? 0.08f : 0.02f);
}

// ---- Spotlight marks

// An eye, which is open while it signals.
static void draw_eye(const pen *p, bool open) {
    static const tl_vec2 LOWER_LID[] = {{{-0.38f, 0}}, {{-0.2f, -0.15f}}, {{0, -0.2f}}, {{0.2f, -0.15f}}, {{0.38f, 0}}};
    const ink paint = LIT(signal_color(open));
    const pen lower = pen_moved(p, tl_v3(-0.06f, 0, 0), (tl_rotation){0});
    const pen upper = pen_moved(&lower, TL_ZERO, (tl_rotation){0, 0, 180});
    pen_rod(p, tl_v3(-0.03f, 0, 0), tl_v3(0.02f, 0, 0), 0.45f, MATT(COLOR_DARK));
    draw_strokes(&lower, LOWER_LID, TL_COUNT(LOWER_LID), paint);
    if (open) {
        draw_strokes(&upper, LOWER_LID, TL_COUNT(LOWER_LID), paint);
        pen_ball(p, TL_ZERO, 0.13f, LIT(COLOR_INK));
        pen_spot(p, tl_v3(-0.015f, 0, 0), 1.4f, 0xfff2cf, 0.16f);
    }
    for (int i = 1; i < TL_COUNT(LOWER_LID) - 1 && !open; i++) {
        const tl_vec2 lash[] = {LOWER_LID[i], {{1.3f * LOWER_LID[i].x, LOWER_LID[i].y - 0.13f}}};
        draw_strokes(&lower, lash, TL_COUNT(lash), paint);
    }
}

// The viewfinder's corners go round whatever is watched, and a beam joins a target to its spotlight.
void look_spotlight(const pen *p, const subject *it) {
    const tl_game *game = it->frame->game;
    const tl_actor_id target = tl_spotlight_target(it->entity);
    const ink paint = {it->wiring.signal ? COLOR_INK : COLOR_OFF, 0.9f};
    const pen behind = pen_moved(p, TL_ZERO, (tl_rotation){0, 180, 0}); // for a portal in the back wall
    draw_eye(p, it->wiring.signal);
    draw_eye(&behind, it->wiring.signal);
    if (target == TL_NOBODY) {
        const pen face = pen_moved(p, tl_v3(-0.03f, 0, 0), (tl_rotation){0});
        draw_corners(&face, it->half, 0.26f, paint);
    } else if (game->actors[target].present) {
        const tl_vec3 centre = tl_interpolate_actor(game, target, it->frame->alpha).position;
        const tl_vec3 extent = game->actors[target].extent;
        const pen world = {p->list, TL_ZERO, WORLD_AXES};
        const pen face = {p->list, tl_add(centre, tl_v3(-extent.x, 0, 0)), WORLD_AXES};
        draw_corners(&face, tl_add(extent, tl_splat(0.1f)), 0.26f, paint);
        pen_beam(&world, p->origin, centre, it->wiring.signal ? 0.45f : 0.04f, 0xfff2cf, 0.2f);
    }
}
