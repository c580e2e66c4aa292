#include "ui/crosshair.h"

#include "ui/symbols.h"

static const tl_vec2 LEFTWARD = {{-1, 0}}, RIGHTWARD = {{1, 0}};

void crosshair_draw_half(canvas *c, tl_portal_id id, tl_vec2 centre, float radius, bool bold) {
    const float u = canvas_unit(c), width = (bold ? 4.2f : 1.6f) * u, opacity = bold ? 1 : 0.7f;
    if (id == TL_PORTAL_A) {
        canvas_arc(c, centre, radius, width + 3 * u, LEFTWARD, 70, (tint){COLOR_SHADE, 0.7f * opacity});
        canvas_arc(c, centre, radius, width, LEFTWARD, 70, (tint){COLOR_PORTAL_A, opacity});
        return;
    }
    const float near = 0.36f * radius, far = 0.94f * radius;
    const tl_vec2 bracket[] = {pixel_step(centre, RIGHTWARD, near, -far), pixel_step(centre, RIGHTWARD, far, -far),
                               pixel_step(centre, RIGHTWARD, far, far), pixel_step(centre, RIGHTWARD, near, far)};
    symbol_stroke(c, bracket, TL_COUNT(bracket), width, (tint){COLOR_PORTAL_B, opacity});
}

// Moving is four arrows, and shooting through is one arrow that pierces a pane.
void crosshair_draw_action(canvas *c, aim_action action, tl_vec2 centre, uint32_t color) {
    static const tl_vec2 WAYS[] = {{{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}};
    const float u = canvas_unit(c);
    const bool moves = action == AIM_MOVES;
    if (action == AIM_PLAIN)
        return;
    canvas_box(c, centre, (tl_vec2){{11 * u, 11 * u}}, 11 * u, (tint){COLOR_SHADE, 0.85f});
    if (!moves)
        canvas_arc(c, centre, 6.5f * u, 1.8f * u, LEFTWARD, 125, (tint){color, 1});
    for (int i = 0; i < (moves ? TL_COUNT(WAYS) : 1); i++) {
        const tl_vec2 tip = pixel_step(centre, WAYS[i], 8 * u, 0);
        canvas_line(c, pixel_step(centre, WAYS[i], moves ? 0 : -2 * u, 0), tip, 1.5f * u, (tint){COLOR_INK, 1});
        for (int side = -1; side <= 1; side += 2)
            canvas_line(c, pixel_step(tip, WAYS[i], -2.6f * u, 2.6f * u * (float)side), tip, 1.5f * u,
                        (tint){COLOR_INK, 1});
    }
}

void crosshair_draw(canvas *c, const render_frame *frame, tl_vec2 centre) {
    const float u = canvas_unit(c);
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B && frame->aim; id++) {
        if (!tl_gun_has(frame->game, id))
            continue;
        crosshair_draw_half(c, id, centre, 12 * u, frame->aim[id].outcome == AIM_OPENS_HERE);
        crosshair_draw_action(c, frame->aim[id].action,
                              pixel_step(centre, RIGHTWARD, (id == TL_PORTAL_A ? -26 : 26) * u, 18 * u),
                              portal_color(frame->game, id));
    }
    canvas_line(c, centre, centre, 6.4f * u, (tint){COLOR_SHADE, 0.7f});
    canvas_line(c, centre, centre, 3.6f * u, (tint){COLOR_INK, 1});
}
