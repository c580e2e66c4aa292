#include "ui/hud.h"

#include "game/reels.h"
#include "render/xray.h"
#include "ui/crosshair.h"
#include "ui/markers.h"
#include "ui/symbols.h"

#include <stdio.h>

static const float TITLE_SECONDS = 3.5f, FADE_IN_SECONDS = 0.35f;

// Sizes below are in the canvas's units, which follow the player's text size.
static float unit_of(const canvas *c) {
    return canvas_unit(c);
}

void hud_draw_markers(canvas *c, const render_frame *frame) {
    markers_draw(c, frame, (tl_rect){0});
}

// ---- Text

static void draw_caption(canvas *c, float height, const char *text, float size, uint32_t color, float opacity) {
    const float u = unit_of(c);
    if (opacity <= 0 || !*text)
        return;
    const tl_vec2 centre = pixel_at(c, (tl_vec2){{0.5f, height}}), whole = canvas_text_size(c, text, size * u);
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

// A mark in the corner, with a count if the level has several.
static void draw_reels(canvas *c, const render_frame *frame) {
    const tl_reel_count reels = tl_count_reels(frame->game);
    if (!reels.total)
        return;
    const float u = unit_of(c);
    const tl_vec2 centre = {{38 * u, 38 * u}};
    const bool found = tl_has_all_reels(reels);
    symbol_reel(c, centre, (found ? 17 : 13) * u, found, found ? 40 * render_frame_ambient_seconds(frame) : 0);
    if (reels.total == 1)
        return;
    char count[32];
    snprintf(count, sizeof count, "%d/%d", reels.collected, reels.total);
    const float half_width = canvas_text_size(c, count, 18 * u).x / 2 + 8 * u;
    const tl_vec2 beside = {{centre.x + 24 * u + half_width, centre.y}};
    canvas_box(c, beside, (tl_vec2){{half_width, 14 * u}}, 6 * u, (tint){COLOR_SHADE, 0.72f});
    canvas_text(c, beside, count, 18 * u, (tint){COLOR_INK, 1});
}

void hud_draw(canvas *c, const render_frame *frame, const hud *h) {
    const tl_player *player = &frame->game->sim->player;
    const float dying = player->alive ? 0 : tl_ease((float)player->dead_ticks * TL_TICK_SECONDS * 2.5f - 0.5f);
    const tl_vec2 middle = pixel_at(c, (tl_vec2){{0.5f, 0.5f}});
    markers_draw(c, frame, h->monitor.inset.casing);
    canvas_box(c, middle, middle, 0, (tint){COLOR_SHADE, tl_max(dying, 1 - h->seconds_in_level / FADE_IN_SECONDS)});
    draw_reels(c, frame);
    if (!h->has_card)
        draw_caption(c, 0.08f, frame->game->level->name, 28, COLOR_INK, (TITLE_SECONDS - h->seconds_in_level) * 2);

    if (inset_is_shown(&h->monitor.inset))
        monitor_casing_draw(c, frame, &h->monitor, h->cursor);
    crosshair_draw(c, frame, pixel_at(c, h->cursor));
}

void hud_draw_meter(canvas *c, const char *words) {
    const tl_vec2 frame = canvas_size(c);
    const float type = frame.y / 45;
    const tl_vec2 half = {{canvas_text_size(c, words, type).x / 2 + type, type}}, centre = {{frame.x / 2, 1.5f * type}};
    canvas_box(c, centre, half, type / 2, (tint){0x060910, 0.8f});
    canvas_text(c, centre, words, type, (tint){COLOR_INK, 1});
}
