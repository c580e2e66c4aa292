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

static bool faces_camera(tl_vec3 half) {
    return 2 * half.x < tl_min(half.y, half.z);
}

// The slats and side rails of a roller shutter, for a plain slab whose broad side is toward the camera.
static void draw_shutter(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const int slats = (int)tl_clamp(2 * h.z / 0.4f, 2, 12);
    const float pitch = 2 * h.z / (float)slats;
    if (!faces_camera(h) || it->entity->textured)
        return;
    pen_box_row(p, tl_v3(-h.x, 0, pitch - h.z), tl_v3(0, 0, pitch), slats - 1, tl_v3(PROUD / 2, h.y * 0.95f, 0.025f),
                MATT(COLOR_DARK));
    pen_box_row(p, tl_v3(-h.x, -h.y * 0.95f, 0), tl_v3(0, h.y * 1.9f, 0), 2, tl_v3(2 * PROUD, h.y * 0.06f, h.z),
                MATT(COLOR_STEEL));
}

// A dotted line along the path of a mover's back edge, with a larger dot at each stop.
static void draw_track(const pen *p, const subject *it) {
    static const float DOT_SPACING = 0.5f;
    const pen back = {p->list, tl_v3(tl_max(it->half.x - 0.15f, 0), 0, 0), WORLD_AXES};
    const ink paint = {0xb9c4d4, 0.6f};
    tl_vec3 from = it->entity->actor.position;
    pen_ball(&back, from, tl_min(0.11f, it->half.x * 0.9f), paint);
    for (int i = 0; i < it->entity->path.count; i++) {
        const tl_vec3 to = it->entity->path.points[i];
        const int gaps = (int)(tl_distance(from, to) / DOT_SPACING);
        if (gaps > 1) {
            const tl_vec3 stride = tl_scale(tl_sub(to, from), 1 / (float)gaps);
            pen_box_row(&back, tl_add(from, stride), stride, gaps - 1, tl_v3(0.02f, 0.045f, 0.045f), paint);
        }
        pen_ball(&back, to, tl_min(0.11f, it->half.x * 0.9f), paint);
        from = to;
    }
}

void look_mover(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const ink lamp = it->entity->when ? signal_ink(it->wiring.powered) : LIT(COLOR_ACCENT);
    const float length = h.y * (it->entity->when && !it->wiring.powered ? 0.06f : 0.2f); // dots until it has power
    draw_slab(p, it);
    draw_shutter(p, it);
    draw_track(p, it);
    pen_box(p, tl_v3(-h.x, 0, 0), tl_v3(PROUD, h.y * 0.9f, tl_min(h.z * 0.6f, 0.14f)), MATT(COLOR_DARK));
    for (int i = -1; i <= 1; i++)
        pen_box(p, tl_v3(-h.x, h.y * 0.55f * (float)i, 0), tl_v3(2 * PROUD, length, tl_min(h.z * 0.25f, 0.05f)), lamp);
}

void look_door(const pen *p, const subject *it) {
    const tl_vec3 h = it->half;
    const tl_door_state *state = it->state;
    const ink lamp = LIT(signal_color(state->openness > 0));
    draw_slab(p, it);
    draw_shutter(p, it);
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

// A striped stick of a clapperboard, from its hinge at the pen's origin.
static void draw_clapstick(const pen *hinge, float length, ink stripes) {
    pen_box(hinge, tl_v3(0, length / 2, 0), tl_v3(0.02f, length / 2, 0.07f), MATT(COLOR_SHADE));
    pen_box_row(hinge, tl_v3(0, length / 10, 0), tl_v3(0, length * 0.4f, 0), 3, tl_v3(0.026f, length / 10, 0.072f),
                stripes);
}

// A clapperboard on a stand. It is open until the robot gets there, and then shut and green.
void look_checkpoint(const pen *p, const subject *it) {
    const bool reached = it->wiring.signal;
    const ink chalk = {reached ? COLOR_ON : COLOR_INK, reached ? 1 : 0.6f};
    const float half_width = 0.48f, half_height = 0.33f;
    const tl_vec3 foot = tl_v3(tl_max(it->half.x - 0.35f, 0), 0, -it->half.z), slate = tl_along(foot, TL_UP, 1.45f);
    const tl_vec3 hinge = tl_add(slate, tl_v3(0, -half_width, half_height + 0.07f));
    const pen lower = pen_moved(p, hinge, (tl_rotation){0});
    const tl_vec3 raised = reached ? TL_UP : tl_v3(0, -0.45f, 1);
    const pen upper = pen_pointed(p, tl_along(hinge, TL_UP, 0.155f), raised);
    pen_rod(p, foot, tl_along(foot, TL_UP, 0.08f), 0.24f, MATT(COLOR_DARK));
    pen_rod(p, foot, tl_along(slate, TL_UP, -half_height), 0.035f, MATT(COLOR_STEEL));
    pen_box(p, slate, tl_v3(0.02f, half_width, half_height), MATT(COLOR_DARK));
    draw_clapstick(&lower, 2 * half_width, chalk);
    draw_clapstick(&upper, 2 * half_width, chalk);
    draw_list_add_translucent(p->list, (translucent_quad){.style = QUAD_TEXT,
                                                          .centre = pen_point(p, tl_add(slate, tl_v3(-0.04f, 0, 0))),
                                                          .u = tl_v3(0, 0.24f, 0),
                                                          .v = tl_v3(0, 0, -0.24f),
                                                          .color = color_rgb(chalk.color),
                                                          .cover = 1,
                                                          .text = "CHECK\nPOINT"});
}
