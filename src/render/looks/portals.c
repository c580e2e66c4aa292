// Portals' rims, the shots that open them, and the ghosts of panels on the cutaway wall.
#include "core/trig.h"
#include "game/camera/camera.h"
#include "game/player/shot.h"
#include "render/looks/looks.h"

static const float TRAIL_LENGTH = 2.5f, TRAIL_DASH = 0.5f;
static const float FLASH_SECONDS = 0.25f, GHOST_FADE_SECONDS = 0.6f;
static const float MAX_GHOST_TILES = 12;
static const float HINT_RADIUS = 0.065f;
static const float EDGE_ON_SINE = 0.35f; // of the angle between a portal and the line of sight

static rim rim_of(const tl_portal *portal, const tl_game *game, tl_portal_id id) {
    return (rim){.centre = portal->position,
                 .right = portal->right,
                 .up = portal->up,
                 .outline = tl_v3(portal->half_width, portal->half_length, tl_portal_corner_radius(portal)),
                 .color = color_rgb(portal_color(game, id)),
                 .brightness = 1,
                 .shape = (float)(id == TL_PORTAL_B ? RIM_SQUARE : RIM_ROUND)};
}

void draw_ghost(const pen *world, const tl_game *game, tl_portal_id id, const tl_portal *portal, float opacity) {
    rim ghost = rim_of(portal, game, id);
    ghost.ghost = opacity;
    if (opacity > 0)
        (void)TL_PUSH(world->list->rims, ghost);
}

// Where a line from the centre meets the outline, which is approximated by a superellipse.
static tl_vec3 point_on_outline(const tl_portal *portal, float angle) {
    const float right = tl_cos(angle), up = tl_sin(angle), squareness = 6;
    const float reach = powf(powf(fabsf(right), squareness) + powf(fabsf(up), squareness), -1 / squareness);
    return tl_portal_point_to_world(
        portal, tl_v3(2 * HINT_RADIUS, right * reach * portal->half_width, up * reach * portal->half_length));
}

// Solid, and pale on dark, so that it shows on a white panel and through other portals.
void draw_hinted_portal(const pen *world, const tl_portal *portal) {
    enum { DASHES = 16 };
    for (int i = 0; i < 2 * DASHES; i++) {
        const float step = 180.0f / DASHES, angle = step * ((float)i - 0.5f);
        pen_rod(world, point_on_outline(portal, angle), point_on_outline(portal, angle + step), HINT_RADIUS,
                i % 2 ? MATT(COLOR_SHADE) : LIT(COLOR_HINT));
    }
}

void look_portal(const pen *p, const subject *it) {
    const tl_portal *portal = &it->frame->game->portals[it->entity->portal];
    rim mounted = rim_of(portal, it->frame->game, TL_PORTAL_A);
    mounted.color = color_rgb(portal->present ? it->entity->color : COLOR_STEEL);
    mounted.brightness = portal->present ? 1 : 0;
    mounted.shape = RIM_MOUNTED;
    (void)TL_PUSH(p->list->rims, mounted);
}

// As a portal opens, a ring spreads out to meet its rim. `flash` falls from 1 to 0.
static void draw_opening(const pen *world, const tl_game *game, tl_portal_id id, float flash) {
    tl_portal ring = game->portals[id];
    ring.half_width *= 1.05f - flash;
    ring.half_length *= 1.05f - flash;
    draw_ghost(world, game, id, &ring, 1);
    pen_spot(world, ring.position, 2.2f, portal_color(game, id), 1.5f * flash);
}

// A portal that is seen nearly edge-on is only a sliver, so a glow stands out from it. That fades as it turns to the
// eye.
static void draw_edge_glow(const pen *world, const tl_portal *portal, tl_vec3 eye, uint32_t color) {
    const tl_vec3 to_eye = tl_unit(tl_sub(eye, portal->position));
    const float strength = 1 - fabsf(tl_dot(to_eye, portal->normal)) / EDGE_ON_SINE;
    if (strength <= 0)
        return;
    const tl_vec3 along = tl_unit(tl_cross(portal->normal, to_eye));
    const float reach =
        hypotf(tl_dot(along, portal->right) * portal->half_width, tl_dot(along, portal->up) * portal->half_length);
    pen_beam(world, tl_along(portal->position, along, -reach), tl_along(portal->position, along, reach), 1.1f, color,
             tl_min(1.6f * strength, 0.8f));
}

void draw_player_portals(const pen *world, const render_frame *frame) {
    const tl_game *game = frame->game;
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++) {
        if (!game->portals[id].present)
            continue;
        const float age = render_frame_seconds(frame) - (float)frame->anim->opened_tick[id] * TL_TICK_SECONDS;
        rim r = rim_of(&game->portals[id], game, id);
        if (sinf(render_frame_ambient_seconds(frame) * 50) > 1 - 1.6f * tl_portal_fading(game, id))
            r.brightness = 0.25f;
        (void)TL_PUSH(world->list->rims, r);
        draw_edge_glow(world, &game->portals[id], frame->camera.eye, portal_color(game, id));
        if (age < FLASH_SECONDS && !frame->calm)
            draw_opening(world, game, id, 1 - age / FLASH_SECONDS);
    }
}

// The first portal's is a ball with a smooth trail, and the second's a block with a dashed one.
static void draw_shot(const pen *world, const render_frame *frame, const tl_shot *shot) {
    const float per_tick = TL_SHOT_SPEED * TL_TICK_SECONDS;
    const float trail = tl_min(((float)shot->ticks - 1 + frame->alpha) * per_tick, TRAIL_LENGTH);
    const uint32_t color = portal_color(frame->game, shot->portal);
    const pen head =
        pen_pointed(world, tl_along(shot->position, shot->direction, (frame->alpha - 1) * per_tick), shot->direction);
    pen_spot(&head, TL_ZERO, 0.45f, color, 1.2f);
    if (shot->portal == TL_PORTAL_A) {
        pen_ball(&head, TL_ZERO, 0.12f, LIT(color));
        pen_beam(&head, tl_v3(0, 0, -trail), TL_ZERO, 0.12f, color, 1.1f);
    } else {
        pen_box_row(&head, TL_ZERO, tl_v3(0, 0, -TRAIL_DASH), 1 + (int)(trail / TRAIL_DASH), tl_v3(0.05f, 0.05f, 0.12f),
                    LIT(color));
        pen_box(&head, TL_ZERO, tl_splat(0.13f), LIT(color));
    }
}

void draw_shots(const pen *world, const render_frame *frame) {
    const tl_shot *shots = frame->game->sim->shots;
    for (int i = 0; i < TL_MAX_SHOTS && !frame->game->world->won; i++)
        if (shots[i].flying)
            draw_shot(world, frame, &shots[i]);
}

// Its outline, and the joints between tiles of about a metre, so that it reads as a panel.
static void draw_ghost_seams(const pen *face, tl_vec3 half, float opacity) {
    for (int axis = TL_Y; axis <= TL_Z; axis++) {
        const int other = TL_Y + TL_Z - axis, tiles = (int)tl_clamp(roundf(2 * half.raw[axis]), 1, MAX_GHOST_TILES);
        const tl_vec3 reach = tl_axis(other, half.raw[other]);
        for (int i = 0; i <= tiles; i++) {
            const tl_vec3 middle = tl_axis(axis, half.raw[axis] * (2 * (float)i / (float)tiles - 1));
            pen_beam(face, tl_sub(middle, reach), tl_add(middle, reach), 0.03f, COLOR_INK,
                     (i % tiles ? 0.3f : 0.7f) * opacity);
        }
    }
}

// A faint sheet with marked corners. It lies just inside the panel, so the panel hides it from views through portals.
static void draw_panel_ghost(const pen *world, tl_bounds panel, float opacity) {
    const tl_vec3 half = tl_bounds_extent(panel);
    const float arm = tl_min(0.55f, tl_min(half.y, half.z));
    const pen face = {world->list, tl_add(tl_bounds_centre(panel), tl_v3(tl_max(half.x - 0.08f, 0), 0, 0)), WORLD_AXES};
    draw_list_add_translucent(world->list, (translucent_quad){.style = QUAD_PANE,
                                                              .centre = face.origin,
                                                              .u = tl_v3(0, half.y, 0),
                                                              .v = tl_v3(0, 0, half.z),
                                                              .color = tl_scale(color_rgb(COLOR_INK), 0.2f * opacity),
                                                              .cover = 0.24f * opacity});
    draw_ghost_seams(&face, half, opacity);
    for (int corner = 0; corner < 4; corner++) {
        const float right = corner % 2 ? 1 : -1, up = corner / 2 ? 1 : -1, reach = arm * opacity / 2;
        const tl_vec3 tip = tl_v3(0, right * half.y, up * half.z);
        for (int layer = 0; layer < 2; layer++) { // pale on dark, to show against any set
            const float stroke = layer ? 0.02f : 0.04f, x = layer ? -0.02f : 0;
            const ink paint = layer ? LIT(COLOR_INK) : MATT(COLOR_DARK);
            pen_box(&face, tl_add(tip, tl_v3(x, -right * reach, 0)), tl_v3(0.005f, reach + stroke, stroke), paint);
            pen_box(&face, tl_add(tip, tl_v3(x, 0, -up * reach)), tl_v3(0.005f, stroke, reach + stroke), paint);
        }
    }
}

void draw_panel_ghosts(const pen *world, const render_frame *frame) {
    const seen_panels *seen = &frame->anim->panels;
    for (int i = 0; i < seen->count; i++) {
        const float age = (float)(seen->ticks - seen->items[i].tick) * TL_TICK_SECONDS;
        draw_panel_ghost(world, frame->game->level->solids.shapes[seen->items[i].solid].bounds,
                         frame->calm ? 1 : tl_ease(age / GHOST_FADE_SECONDS));
    }
}
