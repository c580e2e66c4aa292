#include "ui/hud.h"

#include "render/xray.h"

#include <stdio.h>

static const float TITLE_SECONDS = 3.5f, FADE_IN_SECONDS = 0.35f;

// Sizes below are in the canvas's units, which follow the player's text size.
static float unit_of(const canvas *c) {
    return canvas_unit(c);
}

static tl_vec2 at(const canvas *c, tl_vec2 cursor) {
    return (tl_vec2){{cursor.x * canvas_size(c).x, cursor.y * canvas_size(c).y}};
}

static tl_vec2 step(tl_vec2 from, tl_vec2 direction, float ahead, float aside) {
    return (tl_vec2){
        {from.x + direction.x * ahead - direction.y * aside, from.y + direction.y * ahead + direction.x * aside}};
}

// ---- Markers

marker hud_marker_for(const tl_view *camera, tl_vec3 point) {
    const tl_snap snap = tl_snap_point(camera, point);
    const tl_vec3 beyond = tl_sub(tl_world_to_view(camera, point), tl_world_to_view(camera, snap.point));
    const bool behind = tl_world_to_view(camera, point).z <= 0;
    const tl_vec3 way = tl_unit(behind ? tl_v3(snap.screen.x, -snap.screen.y, 0) : tl_v3(beyond.x, -beyond.y, 0));
    return (marker){
        .shown = !snap.on_screen, .cursor = tl_screen_to_cursor(snap.screen), .direction = {{way.x, way.y}}};
}

static void draw_marker(canvas *c, const render_frame *frame, tl_vec3 point, uint32_t color, bool square) {
    const marker m = hud_marker_for(&frame->camera, point);
    if (!m.shown)
        return;
    const float u = unit_of(c), inset = 40 * u;
    const tl_vec2 edge = at(c, m.cursor), size = canvas_size(c);
    const tl_vec2 centre = {{tl_clamp(edge.x, inset, size.x - inset), tl_clamp(edge.y, inset, size.y - inset)}};
    canvas_box(c, centre, (tl_vec2){{18 * u, 18 * u}}, 18 * u, (tint){COLOR_SHADE, 0.7f});
    canvas_box(c, centre, (tl_vec2){{8 * u, 11 * u}}, square ? u : 7 * u, (tint){color, 1});
    canvas_box(c, (tl_vec2){{centre.x, centre.y + (square ? 2 * u : 0)}}, (tl_vec2){{5 * u, (square ? 9.5f : 8) * u}},
               square ? 0 : 4 * u, (tint){COLOR_SHADE, 0.9f});
    for (int side = -1; side <= 1; side += 2)
        canvas_line(c, step(centre, m.direction, 23 * u, 7 * u * (float)side), step(centre, m.direction, 30 * u, 0),
                    3.5f * u, (tint){color, 1});
}

void hud_draw_markers(canvas *c, const render_frame *frame) {
    const tl_game *game = frame->game;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++)
        if (tl_has_feature(game, id, TL_TYPE_GOAL))
            draw_marker(c, frame, game->actors[id].position, game->wiring[id].powered ? COLOR_ON : COLOR_OFF, true);
    // A fixed portal's far end is marked while its near end is in view.
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        const tl_portal *portal = &game->portals[id];
        const bool partner_in_view = portal->link != TL_NO_PORTAL &&
                                     tl_snap_point(&frame->camera, game->portals[portal->link].position).on_screen;
        if (portal->present && (id < TL_FIRST_FIXED_PORTAL || partner_in_view))
            draw_marker(c, frame, portal->position, portal_color(game, id), false);
    }
}

// ---- The crosshair

// The crosshair is two arcs, one for each portal. An arc is bright when a shot at the cursor would place its portal.
static void draw_crosshair(canvas *c, const render_frame *frame, tl_vec2 cursor) {
    const float u = unit_of(c);
    const tl_vec2 centre = at(c, cursor);
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B && frame->aim; id++) {
        if (!tl_gun_has(frame->game, id))
            continue;
        const bool fits = frame->aim[id].placement.result == TL_PLACED;
        const tl_vec2 side = {{id == TL_PORTAL_A ? -1 : 1, 0}};
        canvas_arc(c, centre, 12 * u, (fits ? 7 : 4.5f) * u, side, 66, (tint){COLOR_SHADE, fits ? 0.75f : 0.35f});
        canvas_arc(c, centre, 12 * u, (fits ? 4 : 2.2f) * u, side, 66,
                   (tint){portal_color(frame->game, id), fits ? 1 : 0.5f});
    }
    canvas_box(c, centre, (tl_vec2){{3.2f * u, 3.2f * u}}, 3.2f * u, (tint){COLOR_SHADE, 0.7f});
    canvas_box(c, centre, (tl_vec2){{1.8f * u, 1.8f * u}}, 1.8f * u, (tint){COLOR_INK, 1});
}

// ---- Text

static void draw_caption(canvas *c, float height, const char *text, float size, uint32_t color, float opacity) {
    const float u = unit_of(c);
    if (opacity <= 0 || !*text)
        return;
    const tl_vec2 centre = at(c, (tl_vec2){{0.5f, height}}), whole = canvas_text_size(c, text, size * u);
    canvas_box(c, centre, (tl_vec2){{whole.x / 2 + 20 * u, whole.y / 2 + 7 * u}}, 10 * u,
               (tint){COLOR_SHADE, 0.72f * tl_min(opacity, 1)});
    canvas_text(c, centre, text, size * u, (tint){color, opacity});
}

void hud_draw_notice(canvas *c, const hud *h) {
    const float u = unit_of(c), size = 21 * u, y = canvas_size(c).y * 0.92f;
    if (!h->notice_keys) {
        draw_caption(c, 0.92f, h->notice, 21, COLOR_INK, 1);
        return;
    }
    const float cap = canvas_text_size(c, h->notice_keys, size).x + 22 * u,
                words = canvas_text_size(c, h->notice, size).x + 24 * u;
    const float left = (canvas_size(c).x - cap - words) / 2;
    canvas_box(c, (tl_vec2){{canvas_size(c).x / 2, y}}, (tl_vec2){{(cap + words) / 2 + 8 * u, 24 * u}}, 12 * u,
               (tint){COLOR_SHADE, 0.8f});
    canvas_box(c, (tl_vec2){{left + cap / 2, y}}, (tl_vec2){{cap / 2, 16 * u}}, 6 * u, (tint){COLOR_INK, 1});
    canvas_text(c, (tl_vec2){{left + cap / 2, y}}, h->notice_keys, size, (tint){COLOR_SHADE, 1});
    canvas_text(c, (tl_vec2){{left + cap + words / 2, y}}, h->notice, size, (tint){COLOR_INK, 1});
}

void hud_draw_xray_legend(canvas *c) {
    static const struct {
        uint32_t color;
        const char *words;
    } ROWS[] = {
        {XRAY_FRUSTUM, "The camera and its frustum"},
        {XRAY_SNAP, "The snap's correction"},
        {XRAY_PICK, "The pick ray"},
        {XRAY_CELLS, "The BSP cells that it visits"},
        {XRAY_PROBES, "Placement: the first probe, and what is blocked"},
        {COLOR_ON, "Placement: the result"},
        {COLOR_PORTAL_A, "Each portal's camera and clip plane"},
        {COLOR_INK, "Top right: the frame, and each portal's texture"},
    };
    const float u = unit_of(c), spacing = 24 * u, height = spacing * (float)TL_COUNT(ROWS);
    canvas_box(c, (tl_vec2){{214 * u, 24 * u + height / 2}}, (tl_vec2){{200 * u, height / 2 + 10 * u}}, 10 * u,
               (tint){COLOR_SHADE, 0.8f});
    for (int i = 0; i < TL_COUNT(ROWS); i++) {
        const float y = 24 * u + spacing * ((float)i + 0.5f), width = canvas_text_size(c, ROWS[i].words, 15 * u).x;
        canvas_line(c, (tl_vec2){{28 * u, y}}, (tl_vec2){{44 * u, y}}, 4 * u,
                    (tint){ROWS[i].color, i + 1 < TL_COUNT(ROWS) ? 1 : 0});
        canvas_text(c, (tl_vec2){{56 * u + width / 2, y}}, ROWS[i].words, 15 * u, (tint){COLOR_INK, 1});
    }
}

void hud_draw(canvas *c, const render_frame *frame, const hud *h) {
    const tl_player *player = &frame->game->sim->player;
    const float dying = player->alive ? 0 : tl_ease((float)player->dead_ticks * TL_TICK_SECONDS * 2.5f - 0.5f);
    const tl_vec2 middle = at(c, (tl_vec2){{0.5f, 0.5f}});
    if (!h->magnified)
        hud_draw_markers(c, frame);
    canvas_box(c, middle, middle, 0, (tint){COLOR_SHADE, tl_max(dying, 1 - h->seconds_in_level / FADE_IN_SECONDS)});
    if (!h->has_card)
        draw_caption(c, 0.08f, frame->game->level->name, 28, COLOR_INK, (TITLE_SECONDS - h->seconds_in_level) * 2);

    draw_crosshair(c, frame, h->cursor);
}

void hud_draw_meter(canvas *c, const char *words) {
    const tl_vec2 frame = canvas_size(c);
    const float type = frame.y / 45;
    const tl_vec2 half = {{canvas_text_size(c, words, type).x / 2 + type, type}}, centre = {{frame.x / 2, 1.5f * type}};
    canvas_box(c, centre, half, type / 2, (tint){0x060910, 0.8f});
    canvas_text(c, centre, words, type, (tint){COLOR_INK, 1});
}
