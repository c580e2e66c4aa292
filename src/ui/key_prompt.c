#include "ui/key_prompt.h"

static const float PADDING = 0.45f, GAP = 0.5f; // as shares of the type's size

static float cap_width(canvas *c, key_prompt prompt, float size) {
    return *prompt.key ? canvas_text_size(c, prompt.key, size).x + 2 * PADDING * size : 0;
}

float key_prompt_width(canvas *c, key_prompt prompt, float size) {
    return cap_width(c, prompt, size) + (*prompt.key ? GAP * size : 0) + canvas_text_size(c, prompt.words, size).x;
}

void key_prompt_draw(canvas *c, key_prompt prompt, tl_vec2 centre, float size, float opacity) {
    const float half = key_prompt_width(c, prompt, size) / 2, cap = cap_width(c, prompt, size),
                words = canvas_text_size(c, prompt.words, size).x;
    const tl_vec2 cap_centre = {{centre.x - half + cap / 2, centre.y}};
    if (*prompt.key) {
        canvas_box(c, cap_centre, (tl_vec2){{cap / 2, 0.72f * size}}, 0.28f * size, (tint){COLOR_INK, opacity});
        canvas_text(c, cap_centre, prompt.key, size, (tint){COLOR_SHADE, opacity});
    }
    canvas_text(c, (tl_vec2){{centre.x + half - words / 2, centre.y}}, prompt.words, size, (tint){COLOR_INK, opacity});
}
