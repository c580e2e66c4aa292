#include "ui/hint_card.h"

#include "core/text.h"
#include "core/trig.h"
#include "ui/markers.h"

#include <string.h>

static const float TYPE = 20, SMALL_TYPE = 15, PADDING = 16, MAX_TEXT_WIDTH = 620; // in units

// The space nearest to a place in the text. A writing system with no spaces is broken between two characters.
static const char *break_near(const char *line, int length) {
    enum { SEARCH_BYTES = 14 };
    const int whole = (int)strlen(line);
    for (int away = 0; away < SEARCH_BYTES; away++) {
        if (length + away < whole && line[length + away] == ' ')
            return line + length + away;
        if (length - away > 0 && line[length - away] == ' ')
            return line + length - away;
    }
    return line + tl_utf8_prefix(line, length);
}

// Into lines of about equal length. Text that has line ends of its own is left as it is.
static void wrap(canvas *c, const char *words, float size, float width, tl_text *out) {
    int lines = strchr(words, '\n') ? 1 : (int)ceilf(canvas_text_size(c, words, size).x / (0.94f * width));
    for (; lines > 1; lines--) {
        const char *end = break_near(words, (int)strlen(words) / lines);
        tl_text_format(out, "%.*s\n", (int)(end - words), words);
        words = *end == ' ' ? end + 1 : end;
    }
    tl_text_add(out, words);
}

static void draw_footer(canvas *c, const hint_card *card, tl_vec2 centre, float width) {
    const float size = SMALL_TYPE * canvas_unit(c);
    const float heading = canvas_text_size(c, card->heading, size).x, next = key_prompt_width(c, card->next, size);
    canvas_text(c, (tl_vec2){{centre.x - (width - heading) / 2, centre.y}}, card->heading, size,
                (tint){COLOR_HINT, card->opacity});
    if (*card->next.words)
        key_prompt_draw(c, card->next, (tl_vec2){{centre.x + (width - next) / 2, centre.y}}, size, card->opacity);
}

void hint_card_draw(canvas *c, const hint_card *card) {
    const float u = canvas_unit(c), padding = PADDING * u, footer = 2 * SMALL_TYPE * u;
    const tl_vec2 frame = canvas_size(c);
    const float free_width = tl_max(frame.x - 2 * card->margin * frame.y, frame.x / 2);
    const float room = tl_min(MAX_TEXT_WIDTH * u, free_width - 3 * padding);
    tl_text wrapped = {0};
    wrap(c, card->words, TYPE * u, room, &wrapped);
    const char *words = tl_text_string(&wrapped);
    const float size = canvas_size_to_fit(c, words, TYPE * u, room);
    const tl_vec2 text = canvas_text_size(c, words, size);
    const float footer_width = canvas_text_size(c, card->heading, SMALL_TYPE * u).x + 2 * padding +
                               key_prompt_width(c, card->next, SMALL_TYPE * u);
    const float width = tl_max(text.x, footer_width);
    const tl_vec2 half = {{width / 2 + padding, (text.y + footer + 1.4f * padding) / 2}};
    const tl_vec2 centre = {{frame.x / 2, card->at_top ? padding + half.y : frame.y - padding - half.y}};
    const float top = centre.y - half.y;

    canvas_box(c, centre, half, 8 * u, (tint){COLOR_SHADE, 0.9f * card->opacity});
    canvas_box(c, (tl_vec2){{centre.x, top}}, (tl_vec2){{half.x - 8 * u, 1.5f * u}}, u,
               (tint){COLOR_HINT, card->opacity});
    canvas_text(c, (tl_vec2){{centre.x, top + 0.8f * padding + text.y / 2}}, words, size,
                (tint){COLOR_INK, card->opacity});
    draw_footer(c, card, (tl_vec2){{centre.x, centre.y + half.y - 0.3f * padding - footer / 2}}, width);
    tl_text_free(&wrapped);
}

// ---- Pins

// Pale on dark, so that it shows on any wall.
static void draw_ring(canvas *c, tl_vec2 centre, float radius, float turn) {
    const float u = canvas_unit(c);
    for (int i = 0; i < 4; i++) {
        const tl_vec2 way = {{tl_cos(turn + 90 * (float)i), tl_sin(turn + 90 * (float)i)}};
        canvas_arc(c, centre, radius, 7.5f * u, way, 27, (tint){COLOR_SHADE, 0.85f});
        canvas_arc(c, centre, radius, 3.5f * u, way, 27, (tint){COLOR_HINT, 1});
    }
}

static void draw_arrow(canvas *c, tl_vec2 centre, tl_vec2 way) {
    const float u = canvas_unit(c);
    const tl_vec2 tip = {{centre.x + 7 * u * way.x, centre.y + 7 * u * way.y}};
    canvas_box(c, centre, (tl_vec2){{19 * u, 19 * u}}, 19 * u, (tint){COLOR_SHADE, 0.85f});
    for (int side = -1; side <= 1; side += 2) {
        const float aside = 8 * u * (float)side;
        const tl_vec2 tail = {{centre.x - 3 * u * way.x - aside * way.y, centre.y - 3 * u * way.y + aside * way.x}};
        canvas_line(c, tail, tip, 4 * u, (tint){COLOR_HINT, 1});
    }
}

static void draw_label(canvas *c, tl_vec2 ring, float radius, const char *label, bool below) {
    const float u = canvas_unit(c), size = SMALL_TYPE * u;
    const tl_vec2 text = canvas_text_size(c, label, size), half = {{text.x / 2 + 8 * u, text.y / 2 + 2 * u}};
    const float away = radius + 7 * u + half.y;
    const bool fits_above = ring.y > away + half.y, fits_below = ring.y + away + half.y < canvas_size(c).y;
    const tl_vec2 centre = {{tl_clamp(ring.x, half.x, canvas_size(c).x - half.x),
                             !fits_above || (below && fits_below) ? ring.y + away : ring.y - away}};
    canvas_box(c, centre, half, 5 * u, (tint){COLOR_SHADE, 0.85f});
    canvas_text(c, centre, label, size, (tint){COLOR_HINT, 1});
}

void hint_pin_draw(canvas *c, const tl_view *camera, hint_pin pin) {
    const float u = canvas_unit(c), margin = 104 * u; // inside the HUD's own markers
    const tl_vec2 frame = canvas_size(c);
    const marker edge = marker_for(camera, pin.place);
    tl_vec2 centre = {{edge.cursor.x * frame.x, edge.cursor.y * frame.y}};
    const float radius = (edge.shown ? 25 : pin.radius) * u;
    if (edge.shown) {
        centre =
            (tl_vec2){{tl_clamp(centre.x, margin, frame.x - margin), tl_clamp(centre.y, margin, frame.y - margin)}};
        draw_arrow(c, centre, edge.direction);
    }
    draw_ring(c, centre, radius, 45 + 30 * fmodf(pin.seconds, 3));
    if (pin.label)
        draw_label(c, centre, radius, pin.label, pin.label_below);
}
