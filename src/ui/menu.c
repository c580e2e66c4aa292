#include "ui/menu.h"

#include "core/text.h"
#include "render/color.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In a frame 720 high.
static const float LEFT = 70, WIDTH = 500, TOP = 232, ROW_HEIGHT = 46, PADDING = 20;

enum { ROWS_SHOWN = 10 };

static void set_row_text(char out[ROW_TEXT], const char *text) {
    static const char ELLIPSIS[] = "\xE2\x80\xA6";
    const bool fits = strlen(text) < ROW_TEXT;
    const int length = fits ? (int)strlen(text) : tl_utf8_prefix(text, ROW_TEXT - (int)sizeof ELLIPSIS);
    snprintf(out, ROW_TEXT, "%.*s%s", length, text, fits ? "" : ELLIPSIS);
}

void menu_add(menu *m, const char *label, const char *value, const menu_action *action, int argument) {
    menu_row row = {.action = action, .argument = argument};
    set_row_text(row.label, label);
    set_row_text(row.value, value);
    (void)TL_PUSH(m->rows, row);
}

void menu_add_heading(menu *m, const char *label) {
    if (m->selected == m->rows.count)
        m->selected++;
    menu_add(m, label, "", NULL, 0);
}

void menu_free(menu *m) {
    free(m->rows.items);
    *m = (menu){0};
}

void menu_select(menu *m, int row) {
    const int top = row > 0 && !m->rows.items[row - 1].action ? row - 1 : row;
    m->selected = row;
    m->first_shown = tl_max_int(tl_min_int(m->first_shown, top), row - ROWS_SHOWN + 1);
}

void menu_step(menu *m, int step) {
    int row = m->selected;
    do
        row = (row + step + m->rows.count) % m->rows.count;
    while (!m->rows.items[row].action);
    menu_select(m, row);
}

static int rows_shown(const menu *m) {
    return tl_min_int(m->rows.count - m->first_shown, ROWS_SHOWN);
}

void menu_drag(menu *m, menu_finger *finger, float height) {
    const int rows = (int)((finger->height - height) * 720 / ROW_HEIGHT);
    if (!rows)
        return;
    finger->dragged = true;
    finger->height -= (float)rows * ROW_HEIGHT / 720;
    m->first_shown = tl_max_int(tl_min_int(m->first_shown + rows, m->rows.count - ROWS_SHOWN), 0);
    m->selected = tl_max_int(tl_min_int(m->selected, m->first_shown + ROWS_SHOWN - 1), m->first_shown);
}

int menu_row_at(const menu *m, tl_vec2 cursor, float aspect) {
    const float x = cursor.x * 720 * aspect, place = (cursor.y * 720 - TOP) / ROW_HEIGHT;
    if (x < LEFT || x > LEFT + WIDTH || place < 0 || place >= (float)rows_shown(m))
        return -1;
    const int row = m->first_shown + (int)place;
    return m->rows.items[row].action ? row : -1;
}

// A pack's words may be long, so text shrinks to fit.
static float size_to_fit(canvas *c, const char *text, float size, float width) {
    const float u = canvas_size(c).y / 720;
    return *text ? tl_min(size, floorf(size * width * u / tl_max(canvas_text_size(c, text, size * u).x, 1))) : size;
}

// `side` is 1 for text that starts at `x`, and -1 for text that ends there.
static void draw_text(canvas *c, float x, float y, float side, const char *text, float size, uint32_t color) {
    const float u = canvas_size(c).y / 720;
    if (*text)
        canvas_text(c, (tl_vec2){{x * u + side * canvas_text_size(c, text, size * u).x / 2, y * u}}, text, size * u,
                    (tint){color, 1});
}

static void draw_box(canvas *c, float left, float top, float width, float height, float radius, tint t) {
    const float u = canvas_size(c).y / 720;
    canvas_box(c, (tl_vec2){{(left + width / 2) * u, (top + height / 2) * u}},
               (tl_vec2){{width / 2 * u, height / 2 * u}}, radius * u, t);
}

void menu_draw(canvas *c, const menu *m, tl_vec2 cursor) {
    const tl_vec2 size = canvas_size(c);
    draw_box(c, 0, 0, 2 * LEFT + WIDTH, 720, 0, (tint){COLOR_SHADE, 0.93f});
    draw_text(c, LEFT + PADDING - 3, 112, 1, m->heading, size_to_fit(c, m->heading, 60, WIDTH), COLOR_INK);
    draw_box(c, LEFT + PADDING, 158, 60, 5, 2.5f, (tint){COLOR_PORTAL_A, 1});
    draw_box(c, LEFT + PADDING + 68, 158, 60, 5, 2.5f, (tint){COLOR_PORTAL_B, 1});
    draw_text(c, LEFT + PADDING, 190, 1, m->subheading, size_to_fit(c, m->subheading, 19, WIDTH), COLOR_FAINT);
    for (int i = 0; i < rows_shown(m); i++) {
        const menu_row *row = &m->rows.items[m->first_shown + i];
        const float top = TOP + (float)i * ROW_HEIGHT;
        const bool selected = m->first_shown + i == m->selected;
        if (!row->action) {
            draw_text(c, LEFT + PADDING, top + ROW_HEIGHT * 0.65f, 1, row->label, size_to_fit(c, row->label, 17, WIDTH), COLOR_PORTAL_A);
            continue;
        }
        const float u = size.y / 720, taken = *row->value ? canvas_text_size(c, row->value, 20 * u).x / u + PADDING : 0;
        draw_box(c, LEFT, top + 2, WIDTH, ROW_HEIGHT - 4, 9, (tint){COLOR_INK, selected ? 0.95f : 0});
        draw_text(c, LEFT + PADDING, top + ROW_HEIGHT / 2, 1, row->label, size_to_fit(c, row->label, 23, WIDTH - 2 * PADDING - taken), selected ? COLOR_SHADE : COLOR_INK);
        draw_text(c, LEFT + WIDTH - PADDING, top + ROW_HEIGHT / 2, -1, row->value, 20,
                  selected ? COLOR_SHADE : COLOR_FAINT);
    }
    const float per_row = ROWS_SHOWN * ROW_HEIGHT / (float)m->rows.count;
    draw_box(c, LEFT + WIDTH + 14, TOP + (float)m->first_shown * per_row, 4, ROWS_SHOWN * per_row, 2,
             (tint){COLOR_FAINT, m->rows.count > ROWS_SHOWN ? 0.7f : 0});
    const float dot = size.y / 150;
    canvas_box(c, (tl_vec2){{cursor.x * size.x, cursor.y * size.y}}, (tl_vec2){{1.5f * dot, 1.5f * dot}}, 1.5f * dot,
               (tint){COLOR_SHADE, 0.8f});
    canvas_box(c, (tl_vec2){{cursor.x * size.x, cursor.y * size.y}}, (tl_vec2){{dot, dot}}, dot,
               (tint){COLOR_PORTAL_A, 1});
}
