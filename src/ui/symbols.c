#include "ui/symbols.h"

#include "core/trig.h"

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

static void draw_disc(canvas *c, tl_vec2 centre, float radius, tint t) {
    canvas_box(c, centre, (tl_vec2){{radius, radius}}, radius, t);
}

void symbol_reel(canvas *c, tl_vec2 centre, float radius, bool found, float degrees) {
    enum { HOLES = 5 };
    const tint dark = {COLOR_SHADE, 1}, face = {found ? COLOR_HINT : COLOR_FAINT, 1};
    draw_disc(c, centre, 1.16f * radius, dark);
    draw_disc(c, centre, radius, face);
    if (!found)
        draw_disc(c, centre, 0.86f * radius, dark);
    for (int i = 0; i < HOLES; i++) {
        const float angle = degrees + 360.0f * (float)i / HOLES;
        const tl_vec2 hole = pixel_step(centre, (tl_vec2){{tl_sin(angle), -tl_cos(angle)}}, 0.54f * radius, 0);
        draw_disc(c, hole, (found ? 0.24f : 0.16f) * radius, found ? dark : face);
    }
    draw_disc(c, centre, 0.11f * radius, found ? dark : face);
}
