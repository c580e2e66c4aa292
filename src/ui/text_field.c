#include "ui/text_field.h"

#include <string.h>

static const float PADDING = 5;

void text_field_begin(text_field *field, const char *text) {
    tl_text_set(&field->text, text);
    field->caret = field->text.bytes.count;
    field->selected = true;
}

// The start of the character before or after a place.
static int step(const text_field *field, int at, int direction) {
    do
        at = tl_max_int(tl_min_int(at + direction, field->text.bytes.count), 0);
    while (at > 0 && ((uint8_t)tl_text_string(&field->text)[at] & 0xC0) == 0x80);
    return at;
}

static void replace(text_field *field, int from, int to, const char *with) {
    tl_text changed = {0};
    tl_text_format(&changed, "%.*s%s", field->selected ? 0 : from, tl_text_string(&field->text), with);
    field->caret = changed.bytes.count;
    tl_text_add(&changed, field->selected ? "" : tl_text_string(&field->text) + to);
    tl_text_free(&field->text);
    field->text = changed;
    field->selected = false;
}

// A field has one line, so it takes the first.
static void paste(text_field *field, const char *text) {
    tl_text line = {0};
    tl_text_add_printable(&line, text, text + strcspn(text, "\r\n"));
    replace(field, field->caret, field->caret, tl_text_string(&line));
    tl_text_free(&line);
}

void text_field_event(text_field *field, const window_event *event) {
    const int caret = field->caret, end = field->text.bytes.count;
    const key k = event->type == WINDOW_KEY_DOWN || event->type == WINDOW_KEY_REPEAT ? event->key : KEY_NONE;
    if (event->type == WINDOW_TEXT) {
        replace(field, caret, caret, event->text);
    } else if (event->type == WINDOW_PASTE) {
        paste(field, event->opened);
    } else if (k == KEY_BACKSPACE) {
        replace(field, step(field, caret, -1), caret, "");
    } else if (k == KEY_DELETE) {
        replace(field, caret, step(field, caret, 1), "");
    } else if (k == KEY_LEFT || k == KEY_RIGHT || k == KEY_HOME || k == KEY_END) {
        field->caret = k == KEY_HOME ? 0 : k == KEY_END ? end : step(field, caret, k == KEY_LEFT ? -1 : 1);
        field->selected = false;
    } else if (k != KEY_NONE && event->control && event->letter == 'a') {
        field->selected = true;
    }
}

// Long text slides left, so that the caret stays in view.
void text_field_draw(const text_field *field, const widgets *w, area place) {
    enum { MAX_BEFORE_CARET = 200 };
    const char *text = tl_text_string(&field->text);
    widget_fill(w, place, (tint){COLOR_INK, 1});
    place = (area){place.left + PADDING, place.top, place.width - 2 * PADDING, place.height};
    tl_text before = {0};
    int first = step(field, tl_max_int(field->caret - MAX_BEFORE_CARET, 0) + 1, -1);
    for (;; first = step(field, first + (field->caret - first) / 8, 1)) {
        tl_text_clear(&before);
        tl_text_add_bytes(&before, text + first, tl_max_int(field->caret - first, 0));
        if (first >= field->caret || widget_text_width(w, tl_text_string(&before)) < place.width)
            break;
    }
    const float caret = widget_text_width(w, tl_text_string(&before));
    tl_text_free(&before);
    if (field->selected)
        widget_fill(w, (area){place.left - 1, place.top + 2, caret + 2, place.height - 4},
                    (tint){COLOR_PORTAL_A, 0.5f});
    widget_text(w, place, text + first, COLOR_SHADE);
    widget_fill(w, (area){place.left + caret, place.top + 3, 1.5f, place.height - 6}, (tint){COLOR_SHADE, 1});
}
