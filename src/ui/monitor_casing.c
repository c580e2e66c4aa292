#include "ui/monitor_casing.h"

#include "ui/crosshair.h"
#include "ui/symbols.h"

#include <stdio.h>

static const float WARM_UP_SECONDS = 0.12f;
static const uint32_t CASING = 0x1a1f28, CASING_EDGE = 0x6a7484;
static const tl_vec2 RIGHTWARD = {{1, 0}};

static tl_rect in_pixels(const canvas *c, tl_rect rect) {
    return (tl_rect){pixel_at(c, rect.min), pixel_at(c, rect.max)};
}

static tl_vec2 corner_of(tl_rect rect, int index) {
    return (tl_vec2){{index & 1 ? rect.max.x : rect.min.x, index & 2 ? rect.max.y : rect.min.y}};
}

static void fill(canvas *c, tl_rect rect, float radius, tint t) {
    canvas_box(c, (tl_vec2){{(rect.min.x + rect.max.x) / 2, (rect.min.y + rect.max.y) / 2}},
               (tl_vec2){{(rect.max.x - rect.min.x) / 2, (rect.max.y - rect.min.y) / 2}}, radius, t);
}

static void draw_corner_marks(canvas *c, tl_rect rect, float inward, float arm, tint t) {
    for (int i = 0; i < 4; i++) {
        const float x = i & 1 ? -1 : 1, y = i & 2 ? -1 : 1;
        const tl_vec2 tip = pixel_step(corner_of(rect, i), RIGHTWARD, x * inward, y * inward);
        const tl_vec2 points[] = {pixel_step(tip, RIGHTWARD, x * arm, 0), tip, pixel_step(tip, RIGHTWARD, 0, y * arm)};
        symbol_stroke(c, points, TL_COUNT(points), 1.6f * canvas_unit(c), t);
    }
}

// Four strips, which leave the picture's pixels alone. Those above and below have the rounded corners.
static void draw_border(canvas *c, tl_rect picture, tl_rect outside, float radius, uint32_t color) {
    const tint t = {color, 1};
    const float top = picture.min.y, bottom = picture.max.y;
    fill(c, (tl_rect){outside.min, {{outside.max.x, top}}}, radius, t);
    fill(c, (tl_rect){{{outside.min.x, bottom}}, outside.max}, radius, t);
    fill(c, (tl_rect){{{outside.min.x, top - radius}}, {{picture.min.x, bottom + radius}}}, 0, t);
    fill(c, (tl_rect){{{picture.max.x, top - radius}}, {{outside.max.x, bottom + radius}}}, 0, t);
}

// Returns the text's width.
static float draw_words(canvas *c, tl_vec2 start, const char *words, float room, uint32_t color) {
    const float size = canvas_size_to_fit(c, words, 14 * canvas_unit(c), room);
    const float width = canvas_text_size(c, words, size).x;
    canvas_text(c, pixel_step(start, RIGHTWARD, width / 2, 0), words, size, (tint){color, 1});
    return width;
}

static void draw_heading(canvas *c, const render_frame *frame, const monitor_view *m, tl_rect picture) {
    const float u = canvas_unit(c), room = (picture.max.x - picture.min.x) / 3;
    const tl_vec2 start = {{picture.min.x + 8 * u, picture.min.y - CASING_TOP * u / 2}};
    const tl_vec2 lamp = {{picture.max.x - 7 * u, start.y}};
    char name[24];
    snprintf(name, sizeof name, "CAM %d", m->portal + 1);
    symbol_portal(c, start, 8 * u, m->portal == TL_PORTAL_B, portal_color(frame->game, m->portal));
    draw_words(c, pixel_step(start, RIGHTWARD, 13 * u, 0), name, room, COLOR_INK);
    const float size = canvas_size_to_fit(c, "LIVE", 12 * u, room);
    canvas_text(c, pixel_step(lamp, RIGHTWARD, -10 * u - canvas_text_size(c, "LIVE", size).x / 2, 0), "LIVE", size,
                (tint){COLOR_FAINT, 1});
    canvas_line(c, lamp, lamp, 9 * u, (tint){COLOR_DANGER, 1});
}

static const char *words_for(const aim_preview *aim) {
    if (aim->blocked)
        return "Blocked";
    return aim->action == AIM_THROUGH ? "Shoot through" : aim->action == AIM_MOVES ? "Move portal" : "Shoot";
}

static void draw_legend(canvas *c, const render_frame *frame, tl_rect picture) {
    const float u = canvas_unit(c), column = (picture.max.x - picture.min.x) / 2;
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B && frame->aim; id++) {
        const aim_preview *aim = &frame->aim[id];
        const tl_vec2 start = {{picture.min.x + (float)id * column, picture.max.y + CASING_BOTTOM * u / 2}};
        const bool bold = aim->outcome == AIM_OPENS_HERE;
        if (!tl_gun_has(frame->game, id))
            continue;
        crosshair_draw_half(c, id, pixel_step(start, RIGHTWARD, (id == TL_PORTAL_A ? 11 : 2) * u, 0), 8 * u, bold);
        const float width = draw_words(c, pixel_step(start, RIGHTWARD, 17 * u, 0), words_for(aim), column - 46 * u,
                                       bold ? COLOR_INK : COLOR_FAINT);
        crosshair_draw_action(c, aim->action, pixel_step(start, RIGHTWARD, 32 * u + width, 0),
                              portal_color(frame->game, id));
    }
}

// A small cross at the same spot in the other picture: in the portal while the pointer is in the monitor, and the
// other way round.
static void draw_twin(canvas *c, const inset *i, tl_vec2 pointer) {
    const bool inside = rect_holds(i->casing, pointer);
    if (!inside && !rect_holds(i->source, pointer))
        return;
    const tl_vec2 twin = pixel_at(c, inside ? inset_cursor(i, pointer) : rect_map(i->source, i->picture, pointer));
    const float arm = (inside ? 4.0f : 9.0f) * canvas_unit(c);
    for (int axis = 0; axis < 2; axis++) {
        const tl_vec2 way = {{(float)(1 - axis), (float)axis}};
        const tl_vec2 line[] = {pixel_step(twin, way, -arm, 0), pixel_step(twin, way, arm, 0)};
        symbol_stroke(c, line, TL_COUNT(line), 1.6f * canvas_unit(c), (tint){COLOR_INK, 1});
    }
}

void monitor_casing_draw(canvas *c, const render_frame *frame, const monitor_view *m, tl_vec2 pointer) {
    const float u = canvas_unit(c);
    const tl_rect picture = in_pixels(c, m->inset.picture), casing = in_pixels(c, m->inset.casing);
    const tl_rect inner = {pixel_step(casing.min, RIGHTWARD, 1.5f * u, 1.5f * u),
                           pixel_step(casing.max, RIGHTWARD, -1.5f * u, -1.5f * u)};
    if (!frame->calm)
        fill(c, picture, 0, (tint){COLOR_SHADE, 1 - m->seconds_open / WARM_UP_SECONDS});
    draw_corner_marks(c, in_pixels(c, m->inset.source), 0, 9 * u, (tint){COLOR_INK, 0.9f});
    draw_corner_marks(c, picture, 8 * u, 16 * u, (tint){COLOR_INK, 0.8f});
    draw_border(c, picture, casing, 7 * u, CASING_EDGE);
    draw_border(c, picture, inner, 5.5f * u, CASING);
    draw_heading(c, frame, m, picture);
    draw_legend(c, frame, picture);
    draw_twin(c, &m->inset, pointer);
}
