#include "client/caption_view.h"

#include <stdio.h>

// In the canvas's units.
static const float TEXT_SIZE = 19, ROW_HEIGHT = 36, MARGIN = 20, PADDING = 12, ARROW_ROOM = 28, ARROW_REACH = 8;
static const float LOWEST_ROW = 0.83f; // of the frame's height: above the notice
static const float FADE_SECONDS = 0.3f;

static void draw_arrow(canvas *c, tl_vec2 centre, tl_vec2 direction, tint t) {
    const float u = canvas_unit(c), x = direction.x * ARROW_REACH * u, y = direction.y * ARROW_REACH * u;
    const tl_vec2 tip = {{centre.x + x, centre.y + y}};
    canvas_line(c, (tl_vec2){{centre.x - x, centre.y - y}}, tip, 3 * u, t);
    canvas_line(c, (tl_vec2){{centre.x - 0.8f * y, centre.y + 0.8f * x}}, tip, 3 * u, t);
    canvas_line(c, (tl_vec2){{centre.x + 0.8f * y, centre.y - 0.8f * x}}, tip, 3 * u, t);
}

static void draw_row(canvas *c, const caption *row, float y) {
    char words[96];
    snprintf(words, sizeof words, "%s%s", row->words, row->from.through_portal ? ", through a portal" : "");
    const float u = canvas_unit(c), opacity = tl_min(row->seconds_left / FADE_SECONDS, 1);
    const float text = canvas_text_size(c, words, TEXT_SIZE * u).x, arrow = row->from.off_screen ? ARROW_ROOM * u : 0;
    const float width = text + arrow + 2 * PADDING * u, left = canvas_size(c).x - MARGIN * u - width;
    canvas_box(c, (tl_vec2){{left + width / 2, y}}, (tl_vec2){{width / 2, (ROW_HEIGHT / 2 - 2) * u}}, 8 * u,
               (tint){COLOR_SHADE, 0.85f * opacity});
    canvas_text(c, (tl_vec2){{left + PADDING * u + text / 2, y}}, words, TEXT_SIZE * u, (tint){COLOR_INK, opacity});
    if (row->from.off_screen)
        draw_arrow(c, (tl_vec2){{left + width - (PADDING + ARROW_REACH) * u, y}}, row->from.direction,
                   (tint){COLOR_INK, opacity});
}

void caption_view_draw(canvas *c, const captions *shown) {
    for (int i = 0; i < MAX_CAPTIONS; i++)
        if (shown->rows[i].seconds_left > 0)
            draw_row(c, &shown->rows[i], LOWEST_ROW * canvas_size(c).y - (float)i * ROW_HEIGHT * canvas_unit(c));
}
