// The see-through entities: gratings, glass, curtains, fields, hazards and volumes.
#include "render/looks/looks.h"

static const float BAR_SPACING = 0.3f;
static const ink BAR_INK = {COLOR_STEEL, 0.3f};

static int thinnest_axis(tl_vec3 half) {
    return half.y <= half.x && half.y <= half.z ? TL_Y : half.z <= half.x ? TL_Z : TL_X;
}

// Rails along the four edges of a sheet, or along only the two ends that it spans between.
static void draw_frame(const pen *p, tl_vec3 half, bool all_round, ink paint) {
    const int thin = thinnest_axis(half), spanned = thin == TL_Z ? TL_Y : TL_Z;
    for (int i = 0; i < 6; i++) {
        const int axis = i / 2;
        if (axis == thin || (axis != spanned && !all_round))
            continue;
        tl_vec3 rail = tl_add(half, tl_axis(thin, 0.02f + 0.002f * (float)axis));
        rail.raw[axis] = tl_min(axis == spanned ? 0.07f : 0.04f, half.raw[axis]);
        pen_box(p, tl_axis(axis, (half.raw[axis] - rail.raw[axis] + 0.004f) * (i % 2 ? 1.0f : -1.0f)), rail, paint);
    }
}

// A sheet that runs away from the camera is often seen edge-on. So its front rail is a dark channel, in which a floor
// shows the ends of its bars, and a wall has rungs.
static void draw_front_channel(const pen *p, tl_vec3 half, int thin) {
    const int length = TL_Y + TL_Z - thin, rungs = (int)(2 * half.raw[length] / BAR_SPACING) - 1;
    tl_vec3 channel = tl_v3(0.012f, half.y, half.z);
    channel.raw[thin] *= 0.75f;
    channel.raw[length] = tl_max(half.raw[length] - 0.06f, half.raw[length] / 2);
    pen_box(p, tl_v3(-half.x, 0, 0), channel, MATT(COLOR_SHADE));
    if (thin == TL_Y && rungs > 0)
        pen_box_row(p, tl_v3(-half.x, 0, BAR_SPACING * (float)(1 - rungs) / 2), tl_v3(0, 0, BAR_SPACING), rungs,
                    tl_v3(0.024f, channel.y, 0.035f), BAR_INK);
}

void look_grating(const pen *p, const subject *it) {
    const int thin = thinnest_axis(it->half), along = thin == TL_Z ? TL_X : TL_Z, across = 3 - thin - along;
    const int gaps = (int)(2 * it->half.raw[across] / BAR_SPACING);
    draw_frame(p, it->half, true, MATT(COLOR_ACCENT));
    if (gaps < 2)
        return;
    if (thin != TL_X)
        draw_front_channel(p, it->half, thin);
    const float gap = 2 * it->half.raw[across] / (float)gaps;
    tl_vec3 half = tl_splat(0.028f);
    half.raw[along] = it->half.raw[along];
    if (thin == TL_Z)
        half = tl_v3(half.x + 0.024f, 0.035f, tl_clamp(0.5f * it->half.z, half.z, 0.05f));
    pen_box_row(p, tl_axis(across, gap - it->half.raw[across]), tl_axis(across, gap), gaps - 1, half, BAR_INK);
}

// A tinted pane in a bright frame, with a pair of slanting glints near two of its corners.
void look_glass(const pen *p, const subject *it) {
    const int thin = thinnest_axis(it->half), across = thin == TL_Y ? TL_X : TL_Y, upward = 3 - thin - across;
    const tl_vec3 u = tl_axis(across, it->half.raw[across]), v = tl_axis(upward, it->half.raw[upward]);
    const float size = tl_min(tl_min(it->half.raw[across], it->half.raw[upward]), 1.5f);
    const tl_vec3 slant = tl_add(tl_axis(across, size), tl_axis(upward, size));
    const tl_vec3 inward = tl_sub(tl_axis(across, size), tl_axis(upward, size));
    draw_frame(p, it->half, true, (ink){0x8fdcf5, 0.6f});
    if (it->half.raw[thin] > 0.2f)
        pen_haze(p, it->half, QUAD_PANE, 0x3fb0e8, 0.3f, 0.3f);
    else
        pen_sheet(p, u, v, QUAD_PANE, 0x3fb0e8, 0.3f, 0.3f);
    for (int i = 0; i < 4; i++) {
        const float corner = i < 2 ? 1 : -1, inset = i % 2 ? 0.62f : 0.45f, reach = i % 2 ? 0.18f : 0.3f;
        const tl_vec3 middle = tl_scale(tl_along(tl_sub(v, u), inward, inset), corner);
        pen_beam(p, tl_along(middle, slant, -reach), tl_along(middle, slant, reach), i % 2 ? 0.05f : 0.09f, COLOR_INK,
                 0.8f);
    }
}

// Purple pleats with a gold hem, which hang from a rail and stir, so that they are never taken for bars. While it is
// off, they are bunched at the rail's ends.
void look_curtain(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const int thin = thinnest_axis(h), wide = thin == TL_X ? TL_Y : TL_X, hang = 3 - thin - wide;
    const int pleats = 2 * tl_min_int(tl_max_int((int)(h.raw[wide] * 3.5f), 2), 16);
    const tl_vec3 rail = tl_add(tl_axis(wide, h.raw[wide]), tl_splat(0.13f));
    const float width = h.raw[wide] / (float)pleats * (it->wiring.powered ? 1 : 0.2f);
    pen_box(p, tl_axis(hang, h.raw[hang] - 0.1f), rail, MATT(COLOR_STEEL));
    for (int i = 0; i < pleats; i++) {
        const int from_end = i / 2;
        const float side = i % 2 ? -1 : 1, fold = (from_end + i) % 2 ? -1 : 1;
        const float stir = sinf(2 * render_frame_ambient_seconds(it->frame) + 2.4f * (float)i);
        tl_vec3 centre = tl_axis(wide, side * (h.raw[wide] - width * (float)(2 * from_end + 1))), half = h;
        centre.raw[thin] = 0.04f * fold + 0.02f * stir;
        centre.raw[hang] = 0.06f + 0.03f * fold;
        half.raw[wide] = width;
        half.raw[hang] = tl_max(h.raw[hang] - 0.1f, 0.01f);
        pen_box(p, centre, half, (ink){fold > 0 ? 0x3a2478 : 0x5c3cb0, 0.3f});
        centre.raw[hang] -= half.raw[hang];
        half.raw[hang] = 0.05f;
        pen_box(p, centre, tl_add(half, tl_axis(thin, 0.01f)), (ink){0xd8a848, 0.3f});
    }
}

// One sheet through the middle, between two glowing posts. A thick field is a box of them.
void look_field(const pen *p, const subject *it) {
    const uint32_t color = 0x8f9cff;
    draw_frame(p, it->half, false, (ink){color, it->wiring.powered});
    if (!it->wiring.powered)
        return;
    const int thin = thinnest_axis(it->half), along = thin == TL_Z ? TL_Y : TL_Z;
    const tl_vec3 length = tl_axis(along, it->half.raw[along]), front = tl_v3(-it->half.x, 0, 0);
    if (it->half.raw[thin] > 0.2f)
        pen_haze(p, it->half, QUAD_FIELD, color, 0.8f, 0.3f);
    else
        pen_sheet(p, tl_axis(3 - thin - along, it->half.raw[3 - thin - along]), length, QUAD_FIELD, color, 0.8f, 0.3f);
    pen_beam(p, tl_sub(front, length), tl_add(front, length), 0.14f, color, 0.7f);
}

// Bubbles swell and burst at places that change each time round.
static void draw_embers(const pen *p, const subject *it) {
    const int count = (int)tl_clamp(it->half.x * it->half.y, 2, 14);
    for (int i = 0; i < count && !it->frame->calm; i++) {
        const float turns = it->seconds * 0.45f + (float)i / (float)count, age = turns - floorf(turns);
        tl_random random = {(uint64_t)it->id << 32 | (uint64_t)turns << 8 | (uint64_t)i};
        const tl_vec3 place = tl_v3(tl_random_between(&random, -0.9f, 0.9f) * it->half.x,
                                    tl_random_between(&random, -0.9f, 0.9f) * it->half.y, it->half.z + 1.3f * age);
        pen_spot(p, place, 0.13f, 0xffb040, 3 * (1 - age));
    }
}

void look_hazard(const pen *p, const subject *it) {
    if (!it->wiring.powered) {
        pen_haze(p, it->half, QUAD_PANE, COLOR_DANGER, 0.1f, 0.1f);
        return;
    }
    const tl_vec3 half =
        tl_sub(it->half, tl_splat(tl_min(0.004f, tl_min_component(it->half) / 2))); // clear of the walls round it
    draw_list_add_opaque(
        p->list,
        (opaque_instance){
            .centre = p->origin, .axes = p->axes, .half = half, .shape = SHAPE_LAVA, .radius = tl_length(half)});
    draw_embers(p, it);
}

// Motes drift the way that the volume would take a body.
static void draw_motes(const pen *p, const subject *it, tl_vec3 velocity, uint32_t color) {
    tl_random random = {(uint64_t)it->id};
    const int count = (int)tl_clamp(it->half.y * it->half.z * 4, 6, 80);
    for (int i = 0; i < count; i++) {
        tl_vec3 place;
        for (int axis = 0; axis < 3; axis++) {
            const float turns =
                tl_random_between(&random, 0, 1) + it->seconds * velocity.raw[axis] / (2 * it->half.raw[axis]);
            place.raw[axis] = it->half.raw[axis] * (2 * (turns - floorf(turns)) - 1);
        }
        const tl_vec3 tail = tl_bounds_nearest(tl_bounds_around(TL_ZERO, it->half), tl_along(place, velocity, -0.1f));
        pen_beam(p, tail, place, 0.035f, color, 0.55f);
    }
}

void look_volume(const pen *p, const subject *it) {
    const tl_medium *medium = it->entity->medium;
    if (!it->wiring.powered)
        return;
    if (medium->water) {
        const pen front = pen_moved(p, tl_v3(0.005f - it->half.x, 0, 0), (tl_rotation){0}),
                  top = pen_moved(p, tl_v3(0, 0, it->half.z), (tl_rotation){0});
        const pen back = pen_moved(p, tl_v3(it->half.x - 0.005f, 0, 0), (tl_rotation){0});
        const tl_vec3 width = tl_v3(0, it->half.y, 0), height = tl_v3(0, 0, it->half.z);
        pen_sheet(&back, width, height, QUAD_DEEP, 0x1c78b0, 0.3f, 0.3f);
        pen_sheet(&top, width, tl_v3(it->half.x, 0, 0), QUAD_WAVES, 0x5cb8e8, 0.5f, 0.4f);
        pen_sheet(&front, width, height, QUAD_DEEP, 0x1c78b0, 0.42f, 0.42f);
        pen_beam(p, tl_v3(-it->half.x, -it->half.y, it->half.z), tl_v3(-it->half.x, it->half.y, it->half.z), 0.06f,
                 0xa8dcff, 0.8f);
    } else if (tl_is_zero(medium->wind)) { // wind shows by its motes alone
        pen_haze(p, it->half, QUAD_PANE, 0xa07cff, 0.06f, 0.02f);
    }
    if (!tl_is_zero(medium->wind))
        draw_motes(p, it, tl_limit(tl_scale(medium->wind, 0.25f), 9), 0xdff3ff);
    else if (medium->gravity != 1)
        draw_motes(p, it, tl_v3(0, 0, 1.2f * (1 - medium->gravity)), 0xc9b4ff);
}
