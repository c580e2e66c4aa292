#include "render/film_camera.h"

#include "collide/trace.h"
#include "portal/portal.h"

static const tl_vec2 PORT_HALF = {{0.95f, 0.8f}};
static const float PULL_METRES = 4; // with the robot this far from a portal, the port is half way to its view
static const float VIEW_RISE = 0.35f, VIEW_REACH = 40;
static const float MIN_PORT_SCALE = 0.3f;   // any smaller, and it is shut
static const float PORT_FLATTENING = 0.02f; // of the camera's depth
static const float OUTSIDE_SCALE = 2.2f;    // so that it reads from far off
static const uint32_t BODY = 0x4b566b, BLACK = 0x0d1016, REEL = 0xa9b4c4, GLASS = 0x4f9dff, BRASS = 0xb98a3e,
                      BOOTH = 0x1a2130;

// ---- The camera

// X is forward, and the front of the lens is at the origin. It is 1.3 long, and its reels reach 0.75 up.
static void draw_camera(const pen *p, float seconds, float glow) {
    const ink body = {BODY, glow}, black = MATT(BLACK), reel = {REEL, glow};
    pen_box(p, tl_v3(-0.8f, 0, -0.02f), tl_v3(0.42f, 0.2f, 0.26f), body);
    pen_rod(p, tl_v3(-0.4f, 0, 0), tl_v3(-0.15f, 0, 0), 0.14f, reel);
    pen_rod(p, tl_v3(-0.18f, 0, 0), tl_v3(-0.02f, 0, 0), 0.25f, body);
    pen_rod(p, tl_v3(-0.1f, 0, 0), tl_v3(0.02f, 0, 0), 0.205f, black);
    pen_rod(p, tl_v3(-0.1f, 0, 0), tl_v3(0.06f, 0, 0), 0.115f, LIT(GLASS));
    pen_ball(p, tl_v3(0.08f, -0.03f, 0.045f), 0.035f, LIT(COLOR_INK));
    for (int i = 0; i < 2; i++) {
        const pen spool =
            pen_moved(p, tl_v3(-0.54f - 0.54f * (float)i, 0, 0.49f), (tl_rotation){fmodf(seconds, 3) * -120, 0, 0});
        pen_rod(&spool, tl_v3(0, -0.06f, 0), tl_v3(0, 0.06f, 0), 0.265f, reel);
        for (int hole = 0; hole < 3; hole++) {
            const pen spoke = pen_moved(&spool, TL_ZERO, (tl_rotation){120 * (float)hole, 0, 0});
            pen_rod(&spoke, tl_v3(0.145f, -0.08f, 0), tl_v3(0.145f, 0.08f, 0), 0.07f, black);
        }
    }
    pen_rod(p, tl_v3(-0.58f, -0.24f, 0.08f), tl_v3(-0.58f, 0.24f, 0.08f), 0.085f, LIT(COLOR_DANGER)); // the tally lamp
    pen_box(p, tl_v3(-0.8f, 0, -0.38f), tl_v3(0.12f, 0.1f, 0.1f), reel);
}

// A jib from under the camera to a post behind it, on a dolly that runs along the level's floor.
static void draw_crane(const pen *world, tl_vec3 mount, float floor) {
    const float post_height = tl_max(0.55f * (mount.z - floor), 1.5f), base = tl_min(floor, mount.z - 2.5f);
    const tl_vec3 foot = tl_v3(mount.x - 2.5f, mount.y, base), pivot = tl_along(foot, TL_UP, post_height);
    const tl_vec3 tail = tl_along(pivot, tl_unit(tl_sub(pivot, mount)), 1.5f);
    pen_rod(world, mount, tail, 0.16f, MATT(COLOR_ACCENT));
    pen_box(world, tail, tl_splat(0.42f), MATT(BODY));
    pen_rod(world, foot, pivot, 0.22f, MATT(REEL));
    pen_box(world, foot, tl_v3(0.9f, 1.2f, 0.14f), MATT(BODY));
    for (int side = -1; side <= 1; side += 2) {
        const tl_vec3 axle = tl_add(foot, tl_v3(0, 0.8f * (float)side, -0.2f));
        pen_rod(world, tl_add(axle, tl_v3(-1.05f, 0, 0)), tl_add(axle, tl_v3(1.05f, 0, 0)), 0.26f, MATT(REEL));
        pen_box(world, tl_add(foot, tl_v3(0.9f * (float)side, 0, -0.52f)), tl_v3(0.06f, 5, 0.06f), MATT(REEL));
    }
}

// The pen scales where shapes are, but a shape's radius for culling is its own.
static void widen_radii(draw_list *out, int first, float scale) {
    for (int i = first; i < out->opaque.count; i++)
        out->opaque.items[i].radius *= scale;
}

void film_camera_add_outside(draw_list *out, const render_frame *frame) {
    const tl_view *view = &frame->camera;
    const tl_axes axes = {tl_scale(view->axes.forward, OUTSIDE_SCALE), tl_scale(view->axes.right, OUTSIDE_SCALE),
                          tl_scale(view->axes.up, OUTSIDE_SCALE)};
    const pen camera = {out, view->eye, axes};
    const int first = out->opaque.count;
    draw_camera(&camera, render_frame_ambient_seconds(frame), 0.5f);
    widen_radii(out, first, OUTSIDE_SCALE);
    draw_crane(&(pen){out, TL_ZERO, WORLD_AXES}, pen_point(&camera, tl_v3(-0.8f, 0, -0.45f)),
               tl_max(frame->game->level->bounds.min.z, view->eye.z - 8));
}

// ---- The port

static tl_hit trace_solids(const tl_game *game, tl_vec3 from, tl_vec3 to) {
    return tl_trace(game->scene, &(tl_query){.from = from, .to = to, .options = TL_TRACE_WORLD_ONLY});
}

static bool is_cutaway_wall(const tl_game *game, const tl_hit *hit) {
    return hit->hit && !hit->start_solid && hit->normal.x > 0.999f && game->level->solid_info[hit->item].cutaway;
}

static bool is_plain_wall(const tl_game *game, tl_vec3 point) {
    const tl_vec3 depth = tl_v3(0.05f, 0, 0);
    const tl_hit hit = trace_solids(game, tl_add(point, depth), tl_sub(point, depth));
    if (!is_cutaway_wall(game, &hit) || hit.surface.portalable)
        return false;
    for (const tl_portal *portal = game->portals; portal < game->portals + game->level->portal_count; portal++) {
        const tl_vec3 local = tl_abs(tl_portal_point_to_local(portal, point));
        if (portal->present && local.x < 0.1f && local.y < portal->half_width && local.z < portal->half_length)
            return false;
    }
    return true;
}

// The samples are less than half a metre apart, so no panel that can take a portal lies between them.
static bool port_fits(const tl_game *game, tl_vec3 centre, float scale) {
    for (int across = -2; across <= 2; across++) {
        for (int up = -2; up <= 2; up++) {
            const tl_vec3 offset = tl_v3(0, PORT_HALF.x * (float)across, PORT_HALF.y * (float)up);
            if (!is_plain_wall(game, tl_along(centre, offset, scale / 2)))
                return false;
        }
    }
    return true;
}

static float largest_port_scale(const tl_game *game, tl_vec3 centre) {
    if (port_fits(game, centre, 1))
        return 1;
    if (!port_fits(game, centre, MIN_PORT_SCALE))
        return 0;
    float fits = MIN_PORT_SCALE, too_large = 1;
    for (int i = 0; i < 6; i++) {
        const float middle = (fits + too_large) / 2;
        if (port_fits(game, centre, middle))
            fits = middle;
        else
            too_large = middle;
    }
    return fits;
}

// What the view into a portal ends on, a little above its middle.
static tl_hit end_of_view(const tl_game *game, const tl_portal *entry, tl_vec3 eye) {
    const tl_portal *exit = &game->portals[entry->link];
    const tl_vec3 opening = tl_along(entry->position, tl_flatten(TL_UP, entry->normal), VIEW_RISE);
    const tl_vec3 way = tl_unit(tl_sub(opening, eye));
    return trace_solids(game, tl_entry_to_exit_point(entry, exit, tl_along(opening, way, 0.05f)),
                        tl_entry_to_exit_point(entry, exit, tl_along(opening, way, VIEW_REACH)));
}

// A view through a portal is narrow, and would usually miss the port. So the port slides into the view out of a portal
// as the robot comes near that portal. This is a weighted mean, so that it never jumps from one view to another.
static tl_vec3 drawn_into_views(const render_frame *frame, tl_vec3 centre, tl_vec3 robot) {
    const tl_game *game = frame->game;
    float total = 1;
    for (const tl_portal *entry = game->portals; entry < game->portals + game->level->portal_count; entry++) {
        if (entry->link == TL_NO_PORTAL || tl_portal_point_to_local(entry, frame->camera.eye).x <= 0)
            continue;
        const tl_hit end = end_of_view(game, entry, frame->camera.eye);
        if (!is_cutaway_wall(game, &end) || fabsf(end.position.x - centre.x) > 0.01f)
            continue;
        const tl_vec3 apart = tl_sub(game->portals[entry->link].position, robot);
        const float weight = powf(PULL_METRES / tl_max(hypotf(apart.y, apart.z), 1), 4);
        total += weight;
        centre = tl_lerp(centre, end.position, weight / total);
    }
    return centre;
}

viewing_port film_camera_port(const render_frame *frame) {
    const tl_game *game = frame->game;
    const tl_view *view = &frame->camera;
    const tl_vec3 watched = tl_lerp(frame->anim->previous_watched, frame->anim->watched, frame->alpha);
    const tl_hit hit = trace_solids(game, watched, view->eye);
    if (!is_cutaway_wall(game, &hit))
        return (viewing_port){0};
    const tl_vec3 centre = drawn_into_views(frame, hit.position, watched);
    const float scale = largest_port_scale(game, centre);
    return (viewing_port){centre, {{scale * PORT_HALF.x, scale * PORT_HALF.y}}};
}

static void draw_port(draw_list *out, const render_frame *frame, viewing_port port) {
    const float scale = port.half.x / PORT_HALF.x;
    const pen wall = {out, port.centre, {tl_v3(1, 0, 0), tl_v3(0, scale, 0), tl_v3(0, 0, scale)}};
    const tl_vec3 half = tl_v3(0.01f, PORT_HALF.x, PORT_HALF.y);
    pen_box(&wall, TL_ZERO, half, MATT(BRASS));
    pen_box(&wall, TL_ZERO, tl_add(half, tl_v3(0.006f, -0.07f, -0.07f)), MATT(BOOTH));
    pen_box(&wall, tl_v3(0, 0, -0.62f), tl_v3(0.022f, 0.06f, 0.11f), MATT(COLOR_ACCENT));

    // It is turned toward the robot, and always enough for its reels to show.
    const float side = frame->game->actors[TL_PLAYER].position.y - port.centre.y;
    const float yaw = 48 * tl_clamp(6 * side, -1, 1);
    pen flat = {out, pen_point(&wall, tl_v3(0.04f, 0, -0.1f)), wall.axes};
    flat.axes.forward = tl_v3(PORT_FLATTENING, 0, 0);
    const pen turned = pen_moved(&flat, TL_ZERO, (tl_rotation){-5, yaw, 0});
    const pen camera = pen_moved(&turned, tl_v3(0.62f, 0, 0), (tl_rotation){0, 0, 0});
    draw_camera(&camera, render_frame_ambient_seconds(frame), 1); // a flattened shape takes light wrongly
}

static bool has_linked_portals(const tl_game *game) {
    for (tl_portal_id id = 0; id < game->level->portal_count; id++)
        if (game->portals[id].link != TL_NO_PORTAL)
            return true;
    return false;
}

void film_camera_add(draw_list *out, const render_frame *frame) {
    if (!has_linked_portals(frame->game))
        return;
    const int first = out->opaque.count;
    const viewing_port port = film_camera_port(frame);
    if (port.half.x > 0)
        draw_port(out, frame, port);
    film_camera_add_outside(out, frame);
    for (int i = first; i < out->opaque.count; i++)
        out->opaque.items[i].through_portals = true;
}
