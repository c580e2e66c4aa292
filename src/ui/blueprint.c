#include "ui/blueprint.h"

#include "camera/space.h"
#include "game/camera/camera.h"
#include "render/color.h"

#include <stdio.h>

static const float FARTHEST_SIGHT = 200;

static tl_vec3 top_of(tl_bounds box) {
    return tl_v3(box.min.x, (box.min.y + box.max.y) / 2, box.max.z);
}

static void draw_wire(plot *p, const tl_game *game, const tl_wire *wire, tl_vec3 target, bool negated) {
    for (int i = 0; i < wire->input_count; i++)
        draw_wire(p, game, &wire->inputs[i], target, negated != (wire->kind == TL_WIRE_NOT));
    if (wire->kind != TL_WIRE_SIGNAL)
        return;
    const tl_vec3 source = tl_entity_of(game, wire->source)->actor.position;
    plot_line(p, source, target, 4, (tint){COLOR_SHADE, 0.6f});
    plot_arrow(p, source, target, 2, (tint){BLUEPRINT_WIRE, 1});
    plot_dot(p, source, 4, (tint){BLUEPRINT_WIRE, 1});
    if (negated)
        plot_label(p, tl_lerp(source, target, 0.5f), "not", BLUEPRINT_WIRE);
}

tl_vec3 blueprint_seen_at(const tl_level *level, const tl_camera *pose, tl_vec2 screen) {
    const tl_view view = tl_view_at_aspect(pose, tl_frame_aspect(level, TL_DEFAULT_ASPECT));
    const tl_vec3 ray = tl_cursor_ray(&view, tl_screen_to_cursor(screen));
    return tl_along(view.eye, ray,
                    tl_clamp((level->lanes.x[0] - view.eye.x) / tl_max(ray.x, FLT_EPSILON), 0, FARTHEST_SIGHT));
}

static void draw_frame(const plot *p, const tl_level *level, const tl_camera *pose) {
    static const tl_vec2 CORNERS[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    for (int i = 0; i < 4; i++)
        plot_dashes(p, blueprint_seen_at(level, pose, CORNERS[i]), blueprint_seen_at(level, pose, CORNERS[(i + 1) % 4]),
                    1.2f, (tint){BLUEPRINT_CAMERA, 0.7f});
}

// A rail shows its first and last frames, and where each key looks.
static void draw_rig(plot *p, const tl_level *level, const tl_rig *rig) {
    const tl_vec2 middle = {{0, 0}};
    if (rig->mode == TL_RIG_FIXED)
        draw_frame(p, level, &rig->camera);
    if (rig->mode == TL_RIG_FOLLOW && rig->bounded)
        plot_outline(p, rig->bounds, 1, (tint){BLUEPRINT_CAMERA, 0.5f});
    for (int i = 0; i < rig->key_count; i++) {
        const tl_vec3 seen = blueprint_seen_at(level, &rig->keys[i].camera, middle);
        char time[32];
        snprintf(time, sizeof time, "%g s", (double)rig->keys[i].time);
        if (i == 0 || i == rig->key_count - 1)
            draw_frame(p, level, &rig->keys[i].camera);
        if (i > 0)
            plot_arrow(p, blueprint_seen_at(level, &rig->keys[i - 1].camera, middle), seen, 1.5f,
                       (tint){BLUEPRINT_CAMERA, 1});
        plot_label(p, seen, time, BLUEPRINT_CAMERA);
    }
}

static void draw_entity(plot *p, const tl_game *game, const tl_entity *entity, tl_actor_id id) {
    const tl_vec3 position = entity->actor.position;
    const tl_bounds now = tl_has_trait(game, id, TL_TRAIT_PROJECTED) ? tl_component_bounds(game->scene, id, 0)
                                                                     : tl_actor_bounds(game->scene, id);
    const tl_bounds box = tl_bounds_shift(now, tl_sub(position, game->actors[id].position));
    if (entity->when)
        draw_wire(p, game, entity->when, position, false);
    if (entity->inputs)
        draw_wire(p, game, entity->inputs, position, false);
    const tl_point_set path = entity->path;
    for (int i = 0; i < path.count; i++)
        plot_arrow(p, i ? path.points[i - 1] : position, path.points[i], 1.5f, (tint){BLUEPRINT_PATH, 1});
    if (entity->portal != TL_NO_PORTAL) {
        const tl_portal *portal = &game->level->portals[entity->portal];
        if (portal->link > entity->portal)
            plot_dashes(p, position, game->level->portals[portal->link].position, 1.5f, (tint){entity->color, 1});
    } else if (entity->rig) {
        plot_outline(p, box, 1.5f, (tint){BLUEPRINT_CAMERA, 0.9f});
        draw_rig(p, game->level, entity->rig);
    } else if (tl_has_trait(game, id, TL_TRAIT_HIDDEN)) {
        plot_outline(p, box, 1.5f, (tint){COLOR_OFF, 0.9f});
    }
    if (entity->id)
        plot_label(p, top_of(box), entity->id, COLOR_INK);
}

void blueprint_draw(plot *p, const tl_game *game) {
    const tl_level *level = game->level;
    draw_rig(p, level, &level->rig);
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++)
        draw_entity(p, game, tl_entity_of(game, id), id);
    for (int i = 0; i < level->solids.count; i++) {
        const tl_bounds box = level->solids.shapes[i].bounds;
        if (level->solid_info[i].cutaway && level->solids.surfaces[i].portalable) {
            plot_fill(p, box, (tint){BLUEPRINT_CUTAWAY, 0.16f});
            plot_outline(p, box, 1.5f, (tint){BLUEPRINT_CUTAWAY, 0.9f});
        }
        if (level->solid_info[i].id)
            plot_label(p, tl_v3(box.min.x, tl_bounds_centre(box).y, tl_bounds_centre(box).z), level->solid_info[i].id,
                       COLOR_FAINT);
    }
}

void blueprint_draw_route(plot *p, const tl_route *route) {
    for (int i = 0; i < route->portals.count; i++) {
        const tl_portal *portal = &route->portals.items[i].portal;
        const uint32_t color = route->portals.items[i].id == TL_PORTAL_A ? COLOR_PORTAL_A : COLOR_PORTAL_B;
        char number[16];
        snprintf(number, sizeof number, "%d", i + 1);
        for (int k = 0; k < 4; k++)
            plot_line(p, tl_portal_corner(portal, k), tl_portal_corner(portal, (k + 1) % 4), 2.5f, (tint){color, 0.9f});
        plot_label(p, tl_along(portal->position, TL_UP, fabsf(portal->up.z) * portal->half_length), number, color);
    }
    for (int i = 1; i < route->points.count; i++) {
        const tl_route_point from = route->points.items[i - 1], to = route->points.items[i];
        if (to.reached_by == TL_ROUTE_MOVE)
            plot_line(p, from.position, to.position, 2.5f, (tint){BLUEPRINT_ROUTE, 1});
        else if (to.reached_by == TL_ROUTE_CROSSING)
            plot_dashes(p, from.position, to.position, 1.5f, (tint){BLUEPRINT_ROUTE, 0.7f});
    }
    if (route->points.count && !route->won)
        plot_label(p, route->end, route->death_tick ? "dies here" : "stops here", COLOR_DANGER);
}

// Each of the first few cubes has its own colour, and its own corner of a square.
void blueprint_draw_reach(plot *p, const tl_level *level, const tl_reach_map *reach) {
    static const uint32_t CARGO_COLORS[] = {BLUEPRINT_CARGO, 0xff7a59, 0xe6a3ff, 0xffffff};
    enum { MAX_SQUARES = 8000 };
    tl_actor_id cargo[TL_COUNT(CARGO_COLORS)] = {0};
    if (reach->squares.count > MAX_SQUARES)
        p->crowded = true;
    for (int i = 0; i < tl_min_int(reach->squares.count, MAX_SQUARES); i++) {
        const tl_square square = reach->squares.items[i];
        const tl_vec3 low =
            tl_v3(level->lanes.x[0], (float)square.y * TL_REACH_SQUARE, (float)square.z * TL_REACH_SQUARE);
        if (square.actor == TL_PLAYER) {
            plot_fill(p, (tl_bounds){low, tl_add(low, tl_v3(0, TL_REACH_SQUARE, TL_REACH_SQUARE))},
                      (tint){BLUEPRINT_REACH, 0.35f});
            continue;
        }
        int slot = 0;
        while (slot < TL_COUNT(cargo) - 1 && cargo[slot] != TL_NOBODY && cargo[slot] != square.actor)
            slot++;
        cargo[slot] = square.actor;
        const tl_vec3 corner = tl_v3(0, slot % 2 ? 0.7f : 0.3f, slot < 2 ? 0.3f : 0.7f);
        plot_fill(p, tl_bounds_around(tl_along(low, corner, TL_REACH_SQUARE), tl_splat(0.12f * TL_REACH_SQUARE)),
                  (tint){CARGO_COLORS[slot], 0.85f});
    }
}
