// The enemies. Red means that one is awake.
#include "game/entities/sentry.h"
#include "game/entities/walker.h"
#include "render/looks/looks.h"

static const uint32_t ARMOUR = 0xb5382f;
static const float FAN_SLOPE = 0.16f; // of the outer lines of a watching sentry's fan

static void draw_sight_line(const pen *head, const subject *it, tl_vec3 direction, float radius, tint light) {
    const tl_game *game = it->frame->game;
    const pen world = {head->list, TL_ZERO, WORLD_AXES};
    tl_ray ray = tl_sentry_sight(game, it->id, direction);
    for (bool first = true; tl_ray_next_leg(&ray, game->scene, tl_game_portals(game)); first = false)
        pen_beam(&world, first ? head->origin : ray.leg.from, ray.leg.to, radius, light.color, light.opacity);
}

// A faint fan shows which way it watches and how far. That closes to one bold line when it takes aim.
static void draw_sight(const pen *head, const subject *it) {
    const tl_sentry_state *state = it->state;
    if (state->mode == TL_SENTRY_WATCHING) {
        for (int i = -1; i <= 1; i++)
            draw_sight_line(head, it, tl_unit(tl_along(head->axes.up, TL_UP, FAN_SLOPE * (float)i)), 0.065f,
                            (tint){COLOR_DANGER, i ? 0.45f : 0.65f});
    } else if (state->mode == TL_SENTRY_AIMING && it->since_event < 0.08f) {
        draw_sight_line(head, it, state->gun_direction, 0.14f, (tint){0xffe9b0, 0.9f});
    } else if (state->mode == TL_SENTRY_AIMING) {
        draw_sight_line(head, it, state->gun_direction, 0.09f + 0.05f * state->charge, (tint){COLOR_DANGER, 1.4f});
    }
}

void look_sentry(const pen *p, const subject *it) {
    const tl_sentry_state *state = it->state;
    const bool down = state->mode == TL_SENTRY_DOWN, asleep = state->mode == TL_SENTRY_ASLEEP;
    const pen body = pen_moved(p, tl_v3(0, 0, -it->half.z),
                               (tl_rotation){0, 0, down ? 14 * sinf(45 * it->seconds) * state->charge : 0});
    for (int leg = 0; leg < 3; leg++) {
        const float angle = 2 * GLM_PIf * (float)leg / 3;
        pen_rod(&body, tl_v3(0.28f * cosf(angle), 0.28f * sinf(angle), 0), tl_v3(0, 0, 0.7f), 0.045f,
                MATT(COLOR_STEEL));
    }
    const tl_vec3 way = state->mode == TL_SENTRY_AIMING
                            ? state->gun_direction
                            : tl_v3(0, state->facing, asleep || down ? -0.7f : 0.04f * sinf(2 * it->seconds));
    const pen head = pen_pointed(&body, tl_v3(0, 0, 0.83f), way);
    const ink eye = down     ? (ink){0xffe9b0, fmodf(it->seconds, 0.16f) < 0.08f}
                    : asleep ? MATT(COLOR_DARK)
                             : LIT(COLOR_DANGER);
    pen_rounded(&head, tl_v3(0, 0, -0.06f), tl_v3(0.22f, 0.22f, 0.32f), 0.1f, MATT(ARMOUR));
    pen_box(&head, tl_v3(0, 0, 0.2f), tl_v3(0.23f, 0.16f, 0.12f), MATT(COLOR_DARK));
    pen_box(&head, tl_v3(0, 0, 0.23f), tl_v3(0.24f, 0.06f, 0.1f), eye);
    pen_rod(&head, TL_ZERO, tl_v3(0, 0, 0.72f), 0.085f, MATT(COLOR_STEEL));
    pen_rod(&head, tl_v3(0, 0, 0.62f), tl_v3(0, 0, 0.78f), 0.125f, MATT(ARMOUR));
    pen_rod(&head, tl_v3(0, 0, 0.76f), tl_v3(0, 0, 0.83f), 0.09f, eye);
    draw_sight(&head, it);
}

// Two squares make a blade of eight teeth.
static void draw_saw(const pen *p, tl_vec3 centre, float turn) {
    for (int i = 0; i < 2; i++) {
        const pen blade = pen_moved(p, centre, (tl_rotation){0, 0, turn + 45 * (float)i});
        pen_box(&blade, TL_ZERO, tl_v3(0.012f + 0.004f * (float)i, 0.2f, 0.2f), (ink){COLOR_SHELL, 0.6f});
    }
    pen_rod(p, tl_add(centre, tl_v3(-0.03f, 0, 0)), tl_add(centre, tl_v3(0.03f, 0, 0)), 0.08f, MATT(COLOR_DARK));
}

// A scowl and a row of fangs, on the side toward the camera.
static void draw_scowl(const pen *face, bool awake) {
    pen_box(face, TL_ZERO, tl_v3(0.02f, 0.25f, 0.13f), MATT(COLOR_SHADE));
    for (int side = -1; side <= 1; side += 2) {
        const pen eye = pen_pointed(face, tl_v3(0, 0.125f * (float)side, 0.02f), tl_v3(0, (float)side, 0.5f));
        pen_box(&eye, TL_ZERO, tl_v3(0.035f, 0.04f, 0.095f), awake ? LIT(0xffd9a0) : MATT(COLOR_STEEL));
    }
    const pen fangs = pen_pointed(face, tl_v3(0, -0.15f, -0.14f), tl_v3(0, 1, 1));
    pen_box_row(&fangs, TL_ZERO, tl_axes_to_local(&fangs.axes, tl_scale(face->axes.right, 0.15f)), 3,
                tl_v3(0.012f, 0.055f, 0.055f), (ink){COLOR_SHELL, 0.6f});
}

// Its saws are at the ends, which kill. Its lid is flat, since that does not.
void look_walker(const pen *p, const subject *it) {
    const tl_walker_state *state = it->state;
    const tl_vec3 h = it->half;
    const float way = state->direction;
    const pen face = pen_moved(p, tl_v3(-h.x * 0.85f, 0.04f * way, 0.12f), (tl_rotation){0});
    pen_rounded(p, tl_v3(0, 0, 0.09f), tl_v3(h.x * 0.85f, h.y * 0.75f, 0.24f), 0.08f,
                (ink){ARMOUR, it->wiring.powered ? 0.6f : 0});
    pen_box(p, tl_v3(0, 0, h.z - 0.03f), tl_v3(h.x * 0.7f, h.y * 0.62f, 0.03f), MATT(COLOR_DARK));
    draw_scowl(&face, it->wiring.powered);
    for (int end = -1; end <= 1; end += 2)
        draw_saw(p, tl_v3(-h.x * 0.5f, (float)end * (h.y - 0.08f), 0.02f), state->walked * 500);
    for (int leg = 0; leg < 4; leg++) {
        const float side = leg < 2 ? -1 : 1, along = leg % 2 ? 0.2f : -0.2f,
                    phase = state->walked * 9 + (float)(leg + (leg >= 2)) * GLM_PIf;
        const tl_vec3 hip = tl_v3(side * h.x * 0.6f, along, -0.1f);
        const tl_vec3 foot =
            tl_v3(side * h.x, 1.3f * along + 0.1f * way * sinf(phase), -h.z + 0.08f * tl_max(cosf(phase), 0));
        pen_rod(p, hip, foot, 0.04f, MATT(COLOR_DARK));
    }
    if (it->wiring.powered)
        pen_spot(p, TL_ZERO, 0.95f, COLOR_DANGER, 0.3f);
}
