#include "ui/widgets.h"
#include "platform/paths.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const float PADDING = 7;
static const float NARROW_LETTER = 5.5f; // text is seldom narrower than this, a byte
static const uint32_t CHOSEN = 0x1c6f72, ERROR_INK = 0xff8a80;

void widgets_begin(widgets *w, canvas *c, tl_vec2 pointer) {
    const tl_vec2 size = canvas_size(c);
    w->canvas = c;
    w->unit = tl_min(size.x / 1280, size.y / 720);
    w->size = (tl_vec2){{size.x / w->unit, size.y / w->unit}};
    w->pointer = pointer;
    w->spot_count = 0;
}

static bool holds(const widgets *w, area a, tl_vec2 pixel) {
    const float x = pixel.x / w->unit - a.left, y = pixel.y / w->unit - a.top;
    return x >= 0 && x < a.width && y >= 0 && y < a.height;
}

const hot_spot *widgets_spot_at(const widgets *w, tl_vec2 pixel) {
    for (int i = w->spot_count - 1; i >= 0; i--)
        if (holds(w, w->spots[i].place, pixel))
            return &w->spots[i];
    return NULL;
}

bool widgets_hovered(const widgets *w, area place) {
    return holds(w, place, w->pointer);
}

static void add_spot(widgets *w, hot_spot spot) {
    assert(w->spot_count < TL_COUNT(w->spots));
    w->spots[w->spot_count] = spot;
    w->spot_count++;
}

static tl_vec2 centre_of(const widgets *w, area a) {
    return (tl_vec2){{(a.left + a.width / 2) * w->unit, (a.top + a.height / 2) * w->unit}};
}

static tl_vec2 half_of(const widgets *w, area a) {
    return (tl_vec2){{a.width / 2 * w->unit, a.height / 2 * w->unit}};
}

void widget_fill(const widgets *w, area place, tint t) {
    canvas_box(w->canvas, centre_of(w, place), half_of(w, place),
               tl_min(4, tl_min(place.width, place.height) / 2) * w->unit, t);
}

void widget_panel(widgets *w, area place) {
    widget_fill(w, place, (tint){COLOR_SHADE, 0.94f});
    add_spot(w, (hot_spot){place});
}

float widget_text_width(const widgets *w, const char *text) {
    return *text ? canvas_text_size(w->canvas, text, WIDGET_FONT_SIZE * w->unit).x / w->unit : 0;
}

float widget_text(const widgets *w, area place, const char *text, uint32_t color) {
    const float width = widget_text_width(w, text);
    if (width <= 0 || place.width <= 0)
        return 0;
    canvas_clip(w->canvas, centre_of(w, place), half_of(w, place));
    place.width = width;
    canvas_text(w->canvas, centre_of(w, place), text, WIDGET_FONT_SIZE * w->unit, (tint){color, 1});
    canvas_clip(w->canvas, (tl_vec2){{0, 0}}, (tl_vec2){{0, 0}});
    return width;
}

// Sets `line` to as much of the text as fits, in whole words if it can. Returns the rest.
static const char *take_line(const widgets *w, float width, const char *text, tl_text *line) {
    int length = tl_utf8_prefix(text, tl_max_int((int)(width / NARROW_LETTER), 4));
    for (;;) {
        int word_end = length;
        while (word_end > length / 2 && text[word_end] && text[word_end] != ' ')
            word_end--;
        if (word_end > length / 2)
            length = word_end;
        tl_text_clear(line);
        tl_text_add_bytes(line, text, length);
        const float used = widget_text_width(w, tl_text_string(line));
        const int shorter = tl_utf8_prefix(text, (int)((float)length * tl_min(width / tl_max(used, 1), 1)));
        if (used <= width || shorter <= 0 || shorter >= length)
            return text + length + (text[length] == ' ' ? 1 : 0);
        length = shorter;
    }
}

void widget_paragraph(const widgets *w, area place, const char *text, uint32_t color) {
    tl_text line = {0};
    for (int row = 0; *text && (float)(row + 1) * WIDGET_LINE_HEIGHT <= place.height; row++) {
        text = take_line(w, place.width, text, &line);
        widget_text(w, (area){place.left, place.top + (float)row * WIDGET_LINE_HEIGHT, place.width, WIDGET_LINE_HEIGHT},
                    tl_text_string(&line), color);
    }
    tl_text_free(&line);
}

float widget_paragraph_height(const widgets *w, float width, const char *text) {
    tl_text line = {0};
    float height = 0;
    while (*text && height < w->size.y) {
        text = take_line(w, width, text, &line);
        height += WIDGET_LINE_HEIGHT;
    }
    tl_text_free(&line);
    return height;
}

void widget_row(widgets *w, hot_spot spot, bool chosen) {
    widget_fill(w, spot.place,
                chosen ? (tint){CHOSEN, 1} : (tint){COLOR_INK, widgets_hovered(w, spot.place) ? 0.2f : 0.06f});
    add_spot(w, spot);
}

float widget_button_width(const widgets *w, const char *key_name, const char *label) {
    return (*key_name ? widget_text_width(w, key_name) + PADDING : 0) + widget_text_width(w, label) + 2 * PADDING;
}

float widget_button(widgets *w, hot_spot spot, const char *key_name, const char *label, bool chosen) {
    area *a = &spot.place;
    const float key_width = *key_name ? widget_text_width(w, key_name) + PADDING : 0;
    if (a->width <= 0)
        a->width = widget_button_width(w, key_name, label);
    widget_row(w, spot, chosen);
    widget_text(w, (area){a->left + PADDING, a->top, key_width, a->height}, key_name, COLOR_ACCENT);
    widget_text(w, (area){a->left + PADDING + key_width, a->top, a->width - PADDING - key_width, a->height}, label,
                COLOR_INK);
    return a->width;
}

void widget_swatch(const widgets *w, area row, uint32_t color) {
    const float side = row.height - 4;
    widget_fill(w, (area){row.left + row.width - side - 2, row.top + 2, side, side}, (tint){color, 1});
}

void widget_scroll(const widgets *w, scroller *list, area place, int count, int shown) {
    list->place = place;
    list->first = tl_max_int(tl_min_int(list->first, count - shown), 0);
    if (count <= shown)
        return;
    const float each = place.height / (float)count, left = place.left + place.width - 4;
    widget_fill(w, (area){left, place.top, 3, place.height}, (tint){COLOR_INK, 0.12f});
    widget_fill(w, (area){left, place.top + each * (float)list->first, 3, each * (float)shown}, (tint){COLOR_FAINT, 1});
}

// ---- Findings

enum { MAX_PLACE_BYTES = 96 };

// Returns the width that it takes, with the gap after it.
static float write_place(const widgets *w, const tl_finding *finding, char where[MAX_PLACE_BYTES]) {
    const char *name = path_file_name(tl_text_string(&finding->path));
    snprintf(where, MAX_PLACE_BYTES, "%.*s:%d:%d", tl_utf8_prefix(name, 60), name, finding->line, finding->column);
    return widget_text_width(w, where) + 2 * PADDING;
}

void widget_finding(const widgets *w, area place, const tl_finding *finding) {
    char where[MAX_PLACE_BYTES];
    const float used = write_place(w, finding, where);
    place.top += fmodf(place.height, WIDGET_LINE_HEIGHT) / 2;
    widget_text(w, (area){place.left, place.top, place.width, WIDGET_LINE_HEIGHT}, where,
                finding->severity == TL_ERROR ? ERROR_INK : COLOR_OFF);
    widget_paragraph(w, (area){place.left + used, place.top, place.width - used, place.height},
                     tl_text_string(&finding->message), COLOR_INK);
}

float widget_finding_height(const widgets *w, float width, const tl_finding *finding) {
    char where[MAX_PLACE_BYTES];
    return widget_paragraph_height(w, width - write_place(w, finding, where), tl_text_string(&finding->message));
}
