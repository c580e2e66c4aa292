#include "ui/markers.h"

#include "game/camera/frame.h"
#include "ui/symbols.h"

static const float BEHIND_METRES = 16; // to either side of the camera, as the bottom edge shows them

marker marker_for(const tl_view *camera, tl_vec3 point) {
    const tl_vec3 seen = tl_world_to_view(camera, point);
    if (seen.z <= 0) {
        const tl_vec2 edge = {{tl_clamp(seen.x / BEHIND_METRES, -1, 1), -1}};
        return (marker){.shown = true, .cursor = tl_screen_to_cursor(edge), .direction = {{0, 1}}, .behind = true};
    }
    const tl_snap snap = tl_snap_point(camera, point);
    const tl_vec3 beyond = tl_sub(seen, tl_world_to_view(camera, snap.point));
    const tl_vec3 way = tl_unit(tl_v3(beyond.x, -beyond.y, 0));
    return (marker){
        .shown = !snap.on_screen, .cursor = tl_screen_to_cursor(snap.screen), .direction = {{way.x, way.y}}};
}

// Draws a disc with an arrow, and sets `centre` to where its symbol goes. False if there is to be no marker.
static bool draw_badge(canvas *c, marker m, tl_rect covered, uint32_t color, tl_vec2 *centre) {
    const float u = canvas_unit(c), margin = 44 * u;
    const tl_vec2 edge = pixel_at(c, m.cursor), size = canvas_size(c);
    *centre = (tl_vec2){{tl_clamp(edge.x, margin, size.x - margin), tl_clamp(edge.y, margin, size.y - margin)}};
    if (!m.shown || rect_holds(covered, (tl_vec2){{centre->x / size.x, centre->y / size.y}}))
        return false;
    canvas_box(c, *centre, (tl_vec2){{19 * u, 19 * u}}, 19 * u, (tint){COLOR_SHADE, 0.85f});
    symbol_chevron(c, pixel_step(*centre, m.direction, 31 * u, 0), m.direction, 7 * u, (tint){color, 1});
    if (m.behind)
        symbol_chevron(c, pixel_step(*centre, m.direction, 39 * u, 0), m.direction, 7 * u, (tint){color, 1});
    return true;
}

static void draw_padlock(canvas *c, tl_vec2 centre) {
    const float u = canvas_unit(c);
    canvas_arc(c, (tl_vec2){{centre.x, centre.y - 4 * u}}, 5.5f * u, 2.8f * u, (tl_vec2){{0, -1}}, 115,
               (tint){COLOR_OFF, 1});
    canvas_box(c, (tl_vec2){{centre.x, centre.y + 4 * u}}, (tl_vec2){{9 * u, 7 * u}}, 2 * u, (tint){COLOR_OFF, 1});
    canvas_box(c, (tl_vec2){{centre.x, centre.y + 4 * u}}, (tl_vec2){{1.5f * u, 3 * u}}, u, (tint){COLOR_SHADE, 1});
}

// A lit doorway, with an arrow going in.
static void draw_open_door(canvas *c, tl_vec2 centre) {
    const float u = canvas_unit(c);
    const tl_vec2 tip = {{centre.x + 4 * u, centre.y}}, rightward = {{1, 0}};
    canvas_box(c, centre, (tl_vec2){{8.5f * u, 12 * u}}, u, (tint){COLOR_ON, 1});
    for (int side = -1; side <= 1; side++)
        canvas_line(c, pixel_step(tip, rightward, (side ? -4.5f : -12) * u, 4.5f * u * (float)side), tip, 2.4f * u,
                    (tint){COLOR_SHADE, 1});
}

// Only a locked camera lets the robot out of the picture.
static void mark_robot(canvas *c, const render_frame *frame, tl_rect covered) {
    const tl_game *game = frame->game;
    const marker m = marker_for(&frame->camera, game->actors[TL_PLAYER].position);
    const float u = canvas_unit(c);
    tl_vec2 centre;
    if (!tl_camera_rig(game)->locked || !game->sim->player.alive || !draw_badge(c, m, covered, COLOR_SHELL, &centre))
        return;
    canvas_box(c, centre, (tl_vec2){{12 * u, 11 * u}}, 8 * u, (tint){COLOR_SHELL, 1});
    canvas_box(c, centre, (tl_vec2){{9 * u, 5.5f * u}}, 4 * u, (tint){COLOR_DARK, 1});
    for (int side = -1; side <= 1; side += 2)
        canvas_box(c, (tl_vec2){{centre.x + 4 * u * (float)side, centre.y}}, (tl_vec2){{1.5f * u, 3 * u}}, u,
                   (tint){COLOR_PORTAL_A, 1});
}

void markers_draw(canvas *c, const render_frame *frame, tl_rect covered) {
    const tl_game *game = frame->game;
    tl_vec2 centre;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        if (!tl_has_feature(game, id, TL_TYPE_GOAL))
            continue;
        const bool open = game->wiring[id].powered;
        const marker m = marker_for(&frame->camera, game->actors[id].position);
        if (!draw_badge(c, m, covered, open ? COLOR_ON : COLOR_OFF, &centre))
            continue;
        if (open)
            draw_open_door(c, centre);
        else
            draw_padlock(c, centre);
    }
    // A fixed portal's far end is marked while its near end is in view.
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        const tl_portal *portal = &game->portals[id];
        const bool fixed = id >= TL_FIRST_FIXED_PORTAL;
        const bool partner_in_view = portal->link != TL_NO_PORTAL &&
                                     tl_snap_point(&frame->camera, game->portals[portal->link].position).on_screen;
        if (!portal->present || (fixed && !partner_in_view))
            continue;
        const uint32_t color = portal_color(game, id);
        if (!draw_badge(c, marker_for(&frame->camera, portal->position), covered, color, &centre))
            continue;
        symbol_portal(c, centre, 12 * canvas_unit(c), id == TL_PORTAL_B, color);
        if (fixed) // a pin through it
            canvas_line(c, centre, centre, 6 * canvas_unit(c), (tint){color, 1});
    }
    mark_robot(c, frame, covered);
}
