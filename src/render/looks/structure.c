// The entities that are part of the building: blocks, doors, lifts, props, lamps and signs.
#include "game/entities/door.h"
#include "game/entities/prop.h"
#include "game/entities/sign.h"
#include "render/looks/looks.h"

static const float PROUD = 0.01f; // a marking stands this far off its surface

static void draw_slab(const pen *p, const subject *it) {
    const int textured = it->entity->textured ? it->shapes->textured_boxes[it->entity->material] : 0;
    if (!textured) {
        pen_box(p, TL_ZERO, it->half, MATT(it->entity->color));
        return;
    }
    draw_list_add_opaque(p->list, (opaque_instance){.centre = p->origin,
                                                    .axes = p->axes,
                                                    .half = it->half,
                                                    .color = color_rgb(it->entity->color),
                                                    .shape = textured,
                                                    .radius = tl_length(it->half)});
}

// A block that bodies or shots pass through must not look like a wall.
void look_block(const pen *p, const subject *it) {
    const tl_flags flags = it->frame->game->actors[it->id].flags;
    const tl_response to_rays = tl_flags_response(flags, TL_PROBE_RAY),
                      to_boxes = tl_flags_response(flags, TL_PROBE_BOX);
    if (to_rays == TL_BLOCK && to_boxes != TL_BLOCK)
        look_curtain(p, it);
    else if (to_boxes == TL_BLOCK && to_rays != TL_BLOCK)
        look_grating(p, it);
    else if (to_rays == TL_TOUCH || to_boxes == TL_TOUCH)
        pen_haze(p, it->half, QUAD_PANE, COLOR_STEEL, 0.3f, 0.1f);
    else
        draw_slab(p, it);
}

void look_mover(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const ink lamp = it->entity->when ? signal_ink(it->wiring.powered) : LIT(COLOR_ACCENT);
    const float length = h.y * (it->entity->when && !it->wiring.powered ? 0.06f : 0.2f); // dots until it has power
    draw_slab(p, it);
    pen_box(p, tl_v3(-h.x, 0, 0), tl_v3(PROUD, h.y * 0.9f, tl_min(h.z * 0.6f, 0.14f)), MATT(COLOR_DARK));
    for (int i = -1; i <= 1; i++)
        pen_box(p, tl_v3(-h.x, h.y * 0.55f * (float)i, 0), tl_v3(2 * PROUD, length, tl_min(h.z * 0.25f, 0.05f)), lamp);
}

void look_door(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const tl_door_state *state = it->state;
    const ink lamp = LIT(signal_color(state->openness > 0));
    draw_slab(p, it);
    // The lamp is a strip, even on a door that faces the camera.
    tl_vec3 strip = tl_v3(PROUD, tl_max(h.y - 0.13f, h.y / 4), tl_max(h.z - 0.13f, h.z / 4));
    const int across = h.z > h.y ? TL_Y : TL_Z;
    strip.raw[across] = tl_min(strip.raw[across], 0.12f);
    pen_box(p, tl_v3(-h.x, 0, 0), strip, lamp);
    for (int i = -2; i <= 2; i++) {
        const tl_vec3 rib = h.z > h.y ? tl_v3(0, 0, h.z * 0.38f * (float)i) : tl_v3(0, h.y * 0.38f * (float)i, 0);
        const tl_vec3 half = h.z > h.y ? tl_v3(h.x * 0.9f, h.y + PROUD, 0.07f) : tl_v3(h.x * 0.9f, 0.07f, h.z + PROUD);
        pen_box(p, rib, half, i ? MATT(COLOR_DARK) : lamp);
    }
}

void look_crusher(const pen *p, const subject *it) {
    const tl_vec3 h = it->half, home = tl_sub(it->entity->actor.position, p->origin);
    draw_slab(p, it);
    for (int i = -2; i <= 2; i++) {
        const pen stripe = pen_moved(p, tl_v3(-h.x, h.y * 0.36f * (float)i, 0), (tl_rotation){0, 0, 25});
        pen_box(&stripe, TL_ZERO, tl_v3(PROUD, h.y * 0.07f, tl_min(h.z, h.y) * 0.7f), MATT(COLOR_DARK));
    }
    if (tl_length(home) > 0.01f)
        pen_rod(p, TL_ZERO, tl_along(home, tl_unit(home), tl_reach(h, tl_unit(home))), tl_min_component(h) * 0.6f,
                MATT(COLOR_STEEL));
}

void look_prop(const pen *p, const subject *it) {
    const tl_prop_settings *prop = it->entity->settings;
    const tl_bounds bounds = prop->instance.bounds;
    const int first = shapes_find_model(it->shapes, prop->model);
    for (int i = 0; i < prop->model->material_count; i++)
        draw_list_add_opaque(p->list, (opaque_instance){.centre = p->origin,
                                                        .axes = prop->instance.axes,
                                                        .half = prop->scale,
                                                        .color = color_rgb(prop->colors[i]),
                                                        .glow = prop->model->materials[i].glow,
                                                        .shape = first + i,
                                                        .radius = tl_length(tl_bounds_centre(bounds)) +
                                                                  tl_length(tl_bounds_extent(bounds))});
}

void look_light(const pen *p, const subject *it) {
    const tl_light *lamp = it->entity->settings;
    if (!lamp->fixture)
        return;
    pen_box(p, tl_v3(0, 0, it->half.z), tl_add(it->half, tl_v3(0.05f, 0.08f, 0)), MATT(COLOR_DARK));
    pen_box(p, TL_ZERO, it->half, LIT(lamp->color));
    pen_spot(p, TL_ZERO, 1.5f, lamp->color, 0.3f);
}

void look_sign(const pen *p, const subject *it) {
    const tl_sign_settings *sign = it->entity->settings;
    const float size = sign->height * 0.82f; // a line is taller than its font size
    if (it->wiring.powered)
        draw_list_add_translucent(p->list, (translucent_quad){.style = QUAD_TEXT,
                                                              .centre = pen_point(p, tl_v3(-2 * PROUD, 0, 0)),
                                                              .u = tl_v3(0, size, 0),
                                                              .v = tl_v3(0, 0, -size),
                                                              .color = color_rgb(sign->color),
                                                              .cover = 1,
                                                              .text = sign->text});
}

void look_camera_zone(const pen *p, const subject *it) {
    (void)p;
    (void)it;
}

void look_exit(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const uint32_t color = signal_color(it->wiring.powered);
    for (int side = -1; side <= 1; side += 2) {
        pen_box(p, tl_v3(h.x, (h.y + 0.06f) * (float)side, 0), tl_v3(0.16f, 0.14f, h.z), MATT(COLOR_DARK));
        pen_box(p, tl_v3(h.x - 0.1f, (h.y - 0.06f) * (float)side, 0), tl_v3(0.08f, 0.035f, h.z), LIT(color));
    }
    pen_box(p, tl_v3(h.x, 0, h.z + 0.22f), tl_v3(0.2f, h.y + 0.2f, 0.26f), MATT(COLOR_DARK));
    pen_box(p, tl_v3(0, 0, -h.z), tl_v3(h.x, h.y, 0.03f), MATT(COLOR_DARK));
    pen_box(p, tl_v3(0, 0, -h.z), tl_v3(h.x * 0.8f, h.y * 0.8f, 0.035f), (ink){color, 0.7f});
    draw_list_add_translucent(p->list, (translucent_quad){.style = QUAD_TEXT,
                                                          .centre = pen_point(p, tl_v3(h.x - 0.22f, 0, h.z + 0.22f)),
                                                          .u = tl_v3(0, 0.38f, 0),
                                                          .v = tl_v3(0, 0, -0.38f),
                                                          .color = color_rgb(color),
                                                          .cover = 1,
                                                          .text = it->wiring.powered ? "EXIT" : "LOCKED"});
    if (it->wiring.powered)
        draw_list_add_translucent(p->list, (translucent_quad){.style = QUAD_RISE,
                                                              .centre = pen_point(p, tl_v3(h.x, 0, 0)),
                                                              .u = tl_v3(0, h.y, 0),
                                                              .v = tl_v3(0, 0, h.z),
                                                              .color = color_rgb(color),
                                                              .cover = 0.7f});
}

void look_checkpoint(const pen *p, const subject *it) {
    const uint32_t color = it->wiring.signal ? COLOR_ON : COLOR_STEEL;
    const tl_vec3 foot = tl_v3(tl_max(it->half.x - 0.35f, 0), 0, -it->half.z), top = tl_along(foot, TL_UP, 1.9f);
    pen_rod(p, foot, tl_along(foot, TL_UP, 0.12f), 0.22f, MATT(COLOR_DARK));
    pen_rod(p, foot, top, 0.035f, MATT(COLOR_STEEL));
    pen_box(p, tl_add(top, tl_v3(0, 0.3f, it->wiring.signal ? -0.22f : -1.2f)), tl_v3(0.015f, 0.28f, 0.18f),
            (ink){color, it->wiring.signal});
    pen_ball(p, top, 0.08f, (ink){color, it->wiring.signal});
}
