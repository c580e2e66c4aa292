// The puzzle pieces. A lamp that is off is a hollow amber ring, and one that is on is filled with green light.
#include "game/entities/common/latch.h"
#include "game/entities/cube.h"
#include "game/entities/debris.h"
#include "game/entities/dispenser.h"
#include "game/entities/jump_pad.h"
#include "game/entities/laser.h"
#include "render/looks/looks.h"

static const uint32_t CUBE_ORANGE = 0xc98a35, CUBE_LAMP = 0xffe9c4, LASER_YELLOW = 0xffd24a;

// A round lamp, which shows at both ends of a rod.
static void draw_lamp(const pen *p, tl_vec3 centre, tl_vec3 reach, float radius, bool on) {
    const tl_vec3 proud = tl_along(reach, tl_unit(reach), 0.01f);
    pen_rod(p, tl_sub(centre, reach), tl_add(centre, reach), radius, signal_ink(on));
    if (!on)
        pen_rod(p, tl_sub(centre, proud), tl_add(centre, proud), 0.62f * radius, MATT(COLOR_SHADE));
}

void look_cube(const pen *p, const subject *it) {
    const float h = it->half.x;
    const bool on_button = tl_cube_is_on_button(it->frame->game, it->id);
    pen_rounded(p, TL_ZERO, tl_splat(h - 0.02f), 0.05f, MATT(CUBE_ORANGE));
    for (int corner = 0; corner < 8; corner++)
        pen_box(p, tl_bounds_corner(tl_bounds_around(TL_ZERO, tl_splat(h - 0.1f)), corner), tl_splat(0.1f),
                MATT(COLOR_DARK));
    for (int axis = 0; axis < 3; axis++) {
        tl_vec3 plate = tl_splat(0.17f), lamp = tl_splat(on_button ? 0.145f : 0.07f);
        plate.raw[axis] = h - 0.008f;
        lamp.raw[axis] = h;
        pen_box(p, TL_ZERO, plate, MATT(COLOR_DARK));
        pen_box(p, TL_ZERO, lamp, LIT(on_button ? COLOR_ON : CUBE_LAMP));
    }
}

void look_debris(const pen *p, const subject *it) {
    const tl_debris_state *state = it->state;
    const bool grounded = it->frame->game->bodies[it->id].grounded;
    const float rolled = state->rolled * 140, seed = (float)(it->id * 47 % 90);
    const pen scrap = pen_moved(p, TL_ZERO, (tl_rotation){0, seed - 45, grounded ? 90 * roundf(rolled / 90) : rolled});
    pen_box(&scrap, TL_ZERO, tl_mul(it->half, tl_v3(0.8f, 1, 1)), MATT(it->id % 2 ? COLOR_STEEL : 0x9a6a44));
    pen_rod(&scrap, tl_v3(-it->half.x, 0, 0), tl_v3(it->half.x, 0, 0), it->half.z / 2, MATT(COLOR_DARK));
}

// A small likeness of what a dispenser drops.
static void draw_spare(const pen *p, bool walker) {
    const float h = 0.29f, corner = 0.085f;
    pen_box(p, TL_ZERO, tl_v3(h - 0.015f, h - 0.015f, walker ? 0.2f : h - 0.015f),
            (ink){walker ? COLOR_DANGER : CUBE_ORANGE, 0.6f});
    for (int side = -1; side <= 1; side += 2)
        if (walker)
            pen_box(p, tl_v3(0, 0.12f * (float)side, 0.04f), tl_v3(h, 0.08f, 0.04f), LIT(CUBE_LAMP));
        else
            pen_box_row(p, tl_v3(corner - h, corner - h, (h - corner) * (float)side), tl_v3(0, 2 * (h - corner), 0), 2,
                        tl_splat(corner), MATT(COLOR_DARK));
    if (!walker)
        pen_box(p, TL_ZERO, tl_v3(h, 0.07f, 0.07f), LIT(CUBE_LAMP));
}

// A chute with an open front, which shows the next one waiting over a pair of flaps. Its arrow blinks before a drop.
void look_dispenser(const pen *p, const subject *it) {
    const tl_dispenser_state *state = it->state;
    const tl_vec3 h = it->half;
    pen_box(p, tl_v3(0, 0, h.z), tl_v3(h.x, h.y, 0.1f), MATT(COLOR_DARK));
    pen_box(p, tl_v3(h.x - 0.1f, 0, 0), tl_v3(0.02f, h.y - 0.1f, h.z - 0.05f), (ink){COLOR_STEEL, 0.5f});
    draw_spare(p, tl_has_trait(it->frame->game, tl_dispenser_item(it->entity), TL_TRAIT_PAWN));
    for (int i = -1; i <= 1; i += 2) {
        const float side = (float)i;
        const pen flap = pen_pointed(p, tl_v3(0, (h.y - 0.1f) * side, 0.05f - h.z), tl_v3(0, 0.6f * side, -1));
        pen_box(p, tl_v3(0, (h.y - 0.1f) * side, 0), tl_v3(h.x - 0.1f, 0.05f, h.z - 0.05f), MATT(COLOR_STEEL));
        pen_box(&flap, tl_v3(0, 0, 0.14f), tl_v3(h.x - 0.1f, 0.04f, 0.16f), MATT(COLOR_ACCENT));
        pen_beam(p, tl_v3(0, 0.26f * side, -h.z - 0.2f), tl_v3(0, 0, -h.z - 0.44f), 0.08f, COLOR_ACCENT,
                 state->missing_ticks / 12 % 2 ? 0.1f : 1);
    }
}

void look_button(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const bool on = it->wiring.signal;
    pen_box(p, tl_v3(0, 0, -h.z * 0.3f), tl_v3(h.x, h.y, h.z * 0.7f), MATT(COLOR_DARK));
    pen_box(p, tl_v3(0, 0, on ? 0 : 0.06f), tl_v3(h.x * 0.9f, h.y * 0.93f, h.z), signal_ink(on));
    if (!on)
        pen_box(p, tl_v3(0, 0, 0.065f), tl_v3(h.x * 0.55f, h.y * 0.65f, h.z), MATT(COLOR_DARK));
    // The light on its front is two dots, which join into a bar.
    for (int side = -1; side <= 1; side += 2)
        pen_box(p, tl_v3(-h.x, h.y * (on ? 0.4f : 0.7f) * (float)side, -h.z * 0.3f),
                tl_v3(0.01f, h.y * (on ? 0.45f : 0.1f), h.z * 0.35f), signal_ink(on));
}

// A ring of lamps that go out as the time runs down.
static void draw_countdown(const pen *p, const subject *it, tl_vec3 centre, float radius) {
    enum { LAMPS = 10 };
    const tl_latch_state *state = it->state;
    const float seconds = ((const tl_latch_settings *)it->entity->settings)->seconds;
    for (int i = 0; i < LAMPS && seconds > 0; i++) {
        const float angle = 2 * GLM_PIf * (float)i / LAMPS;
        const bool lit = (float)state->ticks_left * TL_TICK_SECONDS > seconds * (float)i / LAMPS;
        pen_box(p, tl_along(centre, tl_v3(0, sinf(angle), cosf(angle)), radius), tl_splat(0.032f),
                lit ? LIT(COLOR_ON) : MATT(COLOR_STEEL));
    }
}

// It stands toward the back of its lane, since the player walks past it.
void look_switch(const pen *p, const subject *it) {
    const tl_vec3 foot = tl_v3(0.5f, 0, -it->half.z), top = tl_v3(0.5f, 0, it->half.z - 0.1f);
    pen_box(p, tl_along(foot, TL_UP, 0.05f), tl_v3(0.2f, 0.24f, 0.05f), MATT(COLOR_DARK));
    pen_rod(p, foot, top, 0.08f, MATT(COLOR_STEEL));
    pen_rounded(p, top, tl_v3(0.1f, 0.29f, 0.29f), 0.08f, MATT(COLOR_DARK));
    draw_lamp(p, top, tl_v3(it->wiring.signal ? 0.12f : 0.18f, 0, 0), 0.16f, it->wiring.signal);
    draw_countdown(p, it, tl_add(top, tl_v3(-0.09f, 0, 0)), 0.22f);
}

void look_sensor(const pen *p, const subject *it) {
    const float radius = tl_min(it->half.y, it->half.z);
    const bool on = it->wiring.signal;
    for (int ring = 0; ring < (on ? 2 : 4); ring++) { // a target until it is hit, and then one disc
        const tl_vec3 depth = tl_v3(0.08f + 0.02f * (float)ring, 0, 0);
        pen_rod(p, tl_negate(depth), depth, radius * (1 - 0.24f * (float)ring),
                ring % 2 ? LIT(signal_color(on)) : MATT(COLOR_DARK));
    }
    pen_spot(p, TL_ZERO, 2 * radius, signal_color(on), on ? 0.5f : 0.2f);
    draw_countdown(p, it, TL_ZERO, radius + 0.1f);
}

void look_jump_pad(const pen *p, const subject *it) {
    const tl_vec3 h = it->half, way = tl_unit(tl_jump_pad_launch(it->entity));
    const float kick = tl_max(1 - 5 * it->since_event, 0);
    pen_box(p, TL_ZERO, h, MATT(COLOR_DARK));
    pen_box(p, tl_v3(0, 0, 0.03f + 0.3f * kick), tl_mul(h, tl_v3(0.8f, 0.8f, 1)),
            (ink){0x57b8ff, it->wiring.powered ? 0.8f : 0});
    const tl_vec3 side = tl_v3(0, way.z, -way.y);
    for (int i = 0; i < 3 && it->wiring.powered; i++) {
        const float rise = fmodf(it->seconds * 0.9f + (float)i / 3, 1);
        const tl_vec3 tip = tl_scale(way, 0.35f + 1.1f * rise);
        for (int wing = -1; wing <= 1; wing += 2)
            pen_beam(p, tl_along(tl_along(tip, way, -0.2f), side, 0.32f * (float)wing), tip, 0.07f, 0x57b8ff, 1 - rise);
    }
}

void look_laser(const pen *p, const subject *it) {
    const uint32_t color = tl_laser_is_deadly(it->entity) ? COLOR_DANGER : LASER_YELLOW;
    const pen world = {p->list, TL_ZERO, WORLD_AXES}, barrel = pen_pointed(p, TL_ZERO, tl_laser_direction(it->entity));
    pen_rounded(&barrel, tl_v3(0, 0, -0.06f), tl_v3(0.29f, 0.29f, 0.24f), 0.07f, MATT(COLOR_DARK));
    pen_rod(&barrel, TL_ZERO, tl_v3(0, 0, 0.28f), 0.2f, MATT(COLOR_STEEL));
    pen_rod(&barrel, TL_ZERO, tl_v3(0, 0, 0.33f), 0.12f, (ink){color, it->wiring.powered});
    const tl_beam beam = tl_laser_beam(it->frame->game, it->id);
    for (int i = 0; i < beam.leg_count; i++) {
        pen_beam(&world, beam.legs[i].from, beam.legs[i].to, 0.13f, color, 1);
        pen_beam(&world, beam.legs[i].from, beam.legs[i].to, 0.03f, 0xffffff, 0.8f);
    }
    if (beam.end.hit)
        pen_spot(&world, beam.end.position, 0.45f + 0.05f * sinf(40 * it->seconds), color, 1.4f);
}

// Rays round a lens, as on a laser's warning sign. They show on both faces across `axis`.
static void draw_sunburst(const pen *p, tl_vec3 half, int axis, float radius) {
    const tl_vec3 u = tl_axis((axis + 1) % 3, 1), v = tl_axis((axis + 2) % 3, 1), normal = tl_axis(axis, 1);
    for (int i = 0; i < 4; i++) {
        const float angle = GLM_PIf * (float)i / 4;
        const tl_vec3 along = tl_axes_to_world(&p->axes, tl_along(tl_scale(u, cosf(angle)), v, sinf(angle)));
        const tl_vec3 forward = tl_axes_to_world(&p->axes, normal);
        const pen ray = {p->list, p->origin, {forward, along, tl_cross(forward, along)}};
        pen_box(&ray, TL_ZERO, tl_v3(half.raw[axis] * 0.98f, radius * (i % 2 ? 1.05f : 0.9f), 0.08f * radius),
                LIT(LASER_YELLOW));
    }
}

// A lens on each face, as large as the face allows. A tall one has bands of cells above and below, since all of it
// senses.
void look_receiver(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const float lens_reach = tl_max(h.x, h.y) + 0.1f, band_pitch = 0.22f;
    const int bands = (int)((h.z - lens_reach) / band_pitch);
    pen_rounded(p, TL_ZERO, tl_scale(h, 0.94f), 0.06f, MATT(0x4d586b));
    for (int axis = 0; axis < 3; axis++) {
        const float radius = tl_min(h.raw[(axis + 1) % 3], h.raw[(axis + 2) % 3]);
        draw_lamp(p, TL_ZERO, tl_axis(axis, h.raw[axis] * 1.02f), radius * 0.56f, it->wiring.signal);
        if (axis == TL_X || (axis == TL_Y && h.x > h.y))
            draw_sunburst(p, h, axis, radius);
    }
    for (int side = -1; side <= 1 && bands > 0; side += 2)
        pen_box_row(p, tl_v3(0, 0, lens_reach * (float)side), tl_v3(0, 0, band_pitch * (float)side), bands,
                    tl_v3(h.x * 0.97f, h.y * 0.97f, 0.035f), (ink){it->wiring.signal ? COLOR_ON : LASER_YELLOW, 0.7f});
}
