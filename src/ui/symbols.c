#include "ui/symbols.h"

void symbol_stroke(canvas *c, const tl_vec2 *points, int count, float width, tint t) {
    for (int i = 1; i < count; i++)
        canvas_line(c, points[i - 1], points[i], width + 3 * canvas_unit(c), (tint){COLOR_SHADE, 0.7f * t.opacity});
    for (int i = 1; i < count; i++)
        canvas_line(c, points[i - 1], points[i], width, t);
}

void symbol_chevron(canvas *c, tl_vec2 tip, tl_vec2 direction, float size, tint t) {
    const tl_vec2 points[] = {pixel_step(tip, direction, -size, size), tip, pixel_step(tip, direction, -size, -size)};
    symbol_stroke(c, points, TL_COUNT(points), size / 2, t);
}

void symbol_portal(canvas *c, tl_vec2 centre, float size, bool square, uint32_t color) {
    const float width = 0.76f * size, rim = 0.27f * size;
    canvas_box(c, centre, (tl_vec2){{width, size}}, square ? 0 : width, (tint){color, 1});
    canvas_box(c, centre, (tl_vec2){{width - rim, size - rim}}, square ? 0 : width - rim, (tint){COLOR_SHADE, 1});
}
