#include "ui/menu_draw.h"

#include "core/trig.h"
#include "ui/menu_layout.h"
#include "ui/paragraph.h"
#include "ui/symbols.h"

#include <stdio.h>
#include <string.h>

enum { COLOR_BOARD = 0x16191f, COLOR_FILM = 0x060607, COLOR_TAPE = 0xffc94a };

static const float STICK_HEIGHT = 30, STICKS_MEET = 80, STICK_LIFT = 36;

// ---- Shapes and text, in a frame 720 high

static float pixels(const canvas *c, float length) {
    return length * canvas_size(c).y / 720;
}

static tl_vec2 point(const canvas *c, float x, float y) {
    return (tl_vec2){{pixels(c, x), pixels(c, y)}};
}

static tl_vec2 centre_of(const canvas *c, area a) {
    return point(c, a.left + a.width / 2, a.top + a.height / 2);
}

static tl_vec2 half_of(const canvas *c, area a) {
    return point(c, a.width / 2, a.height / 2);
}

static area grown(area a, float by) {
    return (area){a.left - by, a.top - by, a.width + 2 * by, a.height + 2 * by};
}

static void draw_box(canvas *c, area a, float radius, tint t) {
    canvas_box(c, centre_of(c, a), half_of(c, a), pixels(c, radius), t);
}

static void draw_dot(canvas *c, float x, float y, float radius, tint t) {
    draw_box(c, grown((area){x, y}, radius), radius, t);
}

typedef enum alignment { ALIGN_LEFT = -1, ALIGN_CENTRE, ALIGN_RIGHT } alignment;

// A pack's words may be long, so text shrinks to fit. Returns its width.
static float draw_text(canvas *c, area a, alignment side, const char *text, float size, uint32_t color) {
    if (!*text)
        return 0;
    size = canvas_size_to_fit(c, text, pixels(c, size), pixels(c, a.width));
    const float width = canvas_text_size(c, text, size).x;
    tl_vec2 centre = centre_of(c, a);
    centre.x += (float)side * (pixels(c, a.width) - width) / 2;
    canvas_text(c, centre, text, size, (tint){color, 1});
    return width / pixels(c, 1);
}

// ---- Rows

static void draw_slider(canvas *c, const menu *m, int index, uint32_t ink) {
    const area control = menu_control_area(m, index);
    const float y = control.top + control.height / 2, half = 3 * m->scale;
    const float filled = control.width * m->rows.items[index].fraction;
    draw_box(c, (area){control.left, y - half, control.width, 2 * half}, half, (tint){ink, 0.3f});
    draw_box(c, (area){control.left, y - half, filled, 2 * half}, half, (tint){ink, 1});
    draw_dot(c, control.left + filled, y, 10 * m->scale, (tint){ink, 1});
}

static void draw_choice(canvas *c, const menu *m, int index, uint32_t ink) {
    const area control = menu_control_area(m, index);
    const float y = control.top + control.height / 2, arm = 7 * m->scale;
    for (int side = -1; side <= 1; side += 2) {
        const float tip = control.left + control.width / 2 + (float)side * (control.width / 2 - 2),
                    back = tip - (float)side * arm;
        canvas_line(c, point(c, back, y - arm), point(c, tip, y), pixels(c, 2.5f * m->scale), (tint){ink, 1});
        canvas_line(c, point(c, back, y + arm), point(c, tip, y), pixels(c, 2.5f * m->scale), (tint){ink, 1});
    }
    draw_text(c, grown(control, -3 * arm), ALIGN_CENTRE, m->rows.items[index].value, 21 * m->scale, ink);
}

static void draw_plain_row(canvas *c, const menu *m, int index) {
    const menu_row *row = &m->rows.items[index];
    const bool selected = index == m->selected, in_corner = !menu_row_scrolls(m, index);
    const uint32_t ink = selected ? COLOR_SHADE : COLOR_INK, faint = selected ? COLOR_SHADE : COLOR_FAINT;
    const area place = menu_row_area(m, index);
    if (selected || in_corner)
        draw_box(c, (area){place.left, place.top + 2, place.width, place.height - 4}, 4,
                 selected ? (tint){COLOR_TAPE, 1} : (tint){COLOR_INK, 0.1f});
    area text = {place.left + MENU_PADDING, place.top, place.width - 2 * MENU_PADDING, place.height};
    if (row->kind == ROW_CHOICE) {
        draw_choice(c, m, index, faint);
    } else {
        const area value = {text.left + 0.4f * text.width, text.top, 0.6f * text.width, text.height};
        text.width -= draw_text(c, value, ALIGN_RIGHT, row->value, 21 * m->scale, faint);
    }
    if (row->kind == ROW_SLIDER)
        draw_slider(c, m, index, ink);
    if (row->kind != ROW_BUTTON)
        text.width = menu_control_area(m, index).left - text.left;
    if (*row->value)
        text.width -= MENU_PADDING;
    draw_text(c, text, in_corner ? ALIGN_CENTRE : ALIGN_LEFT, row->label, 24 * m->scale, ink);
}

// A word on a tab, in a top corner of a picture.
static void draw_tab(canvas *c, area picture, alignment side, const char *word, float size, tint back, uint32_t ink) {
    const float width = canvas_text_size(c, word, pixels(c, size)).x / pixels(c, 1) + size;
    const area tab = {side == ALIGN_LEFT ? picture.left : picture.left + picture.width - width, picture.top, width,
                      1.5f * size};
    draw_box(c, tab, 0, back);
    draw_text(c, tab, ALIGN_CENTRE, word, size, ink);
}

static void draw_film_frame(canvas *c, area place, area picture) {
    enum { HOLES = 8 };
    const float pitch = place.width / HOLES;
    draw_box(c, (area){place.left - 1, place.top, place.width + 2, picture.height + 2 * FILM_EDGE}, 0,
             (tint){COLOR_FILM, 1});
    for (int i = 0; i < HOLES; i++) {
        area hole = {place.left + ((float)i + 0.5f) * pitch - 5, place.top + 4, 10, 7};
        draw_box(c, hole, 2, (tint){COLOR_FAINT, 0.4f});
        hole.top += picture.height + FILM_EDGE + 1;
        draw_box(c, hole, 2, (tint){COLOR_FAINT, 0.4f});
    }
}

static void draw_picture_row(canvas *c, const menu *m, int index) {
    const menu_row *row = &m->rows.items[index];
    const bool selected = index == m->selected;
    const area place = menu_row_area(m, index), picture = menu_picture_area(m, index);
    const float line = 24 * m->scale;
    area text = {picture.left + 6, picture.top + picture.height + FILM_EDGE + 4, picture.width - 12, line};
    draw_film_frame(c, place, picture);
    if (selected)
        draw_box(c, (area){picture.left - 4, picture.top - 4, picture.width + 8, text.top + 2 * line + 8 - picture.top},
                 4, (tint){COLOR_TAPE, 1});
    draw_box(c, picture, 0, (tint){COLOR_DARK, 1});
    if (row->picture.texture)
        canvas_draw_picture(c, row->picture, centre_of(c, picture), half_of(c, picture), 1);
    char number[16];
    snprintf(number, sizeof number, "%d", row->argument + 1);
    draw_tab(c, picture, ALIGN_LEFT, number, 17 * m->scale, (tint){COLOR_FILM, 0.85f}, COLOR_INK);
    if (row->badge)
        draw_tab(c, picture, ALIGN_RIGHT, row->badge, 17 * m->scale, (tint){COLOR_INK, 1}, COLOR_SHADE);
    if (row->reel != REEL_MARK_NONE) {
        const float radius = 14 * m->scale, inset = radius + 6;
        symbol_reel(c, point(c, picture.left + picture.width - inset, picture.top + picture.height - inset),
                    pixels(c, radius), row->reel == REEL_MARK_FOUND, 0);
    }
    draw_text(c, text, ALIGN_LEFT, row->label, 19 * m->scale, selected ? COLOR_SHADE : COLOR_INK);
    text.top += line;
    draw_text(c, text, ALIGN_LEFT, row->value, 17 * m->scale, selected ? COLOR_SHADE : COLOR_FAINT);
}

static void draw_rows(canvas *c, const menu *m) {
    const area window = {0, m->window.top, m->frame.x, m->window.height};
    for (int i = 0; i < m->rows.count; i++) {
        const menu_row *row = &m->rows.items[i];
        if (!menu_row_is_visible(m, i))
            continue;
        canvas_clip(c, centre_of(c, window), half_of(c, menu_row_scrolls(m, i) ? window : (area){0}));
        if (row->kind == ROW_HEADING)
            draw_text(c, menu_row_area(m, i), ALIGN_LEFT, row->label, 21 * m->scale, COLOR_TAPE);
        else if (row->kind == ROW_PICTURE)
            draw_picture_row(c, m, i);
        else
            draw_plain_row(c, m, i);
    }
    canvas_clip(c, (tl_vec2){{0, 0}}, (tl_vec2){{0, 0}});
    if (m->max_scroll <= 0)
        return;
    area bar = menu_scroll_bar(m);
    draw_box(c, bar, 3, (tint){COLOR_INK, 0.12f});
    bar.top += bar.height * (1 - menu_thumb_share(m)) * m->scroll / m->max_scroll;
    bar.height *= menu_thumb_share(m);
    draw_box(c, bar, 3, (tint){COLOR_FAINT, 1});
}

// ---- The clapperboard

// One of its two striped sticks, whose lower left corner is at (x, y).
static void draw_stick(canvas *c, float x, float y, float length, float degrees) {
    const tl_vec2 along = {{tl_cos(degrees), -tl_sin(degrees)}}, half = point(c, length / 2, STICK_HEIGHT / 2 - 1);
    const tl_vec2 centre = point(c, x + (along.x * length + along.y * STICK_HEIGHT) / 2,
                                 y + (along.y * length - along.x * STICK_HEIGHT) / 2);
    canvas_turned_box(c, centre, point(c, length / 2 + 1, STICK_HEIGHT / 2 + 0.5f), along, 0, (tint){COLOR_FILM, 1});
    canvas_turned_box(c, centre, half, along, pixels(c, 44), (tint){COLOR_SHELL, 1});
}

static void draw_sticks(canvas *c, area board) {
    draw_stick(c, board.left, STICKS_MEET + STICK_HEIGHT, board.width, 0);
    draw_stick(c, board.left, STICKS_MEET, board.width, tl_atan(STICK_LIFT / board.width));
    const area hinge = {board.left - 3, STICKS_MEET - 26, 46, 52};
    draw_box(c, hinge, 7, (tint){COLOR_STEEL, 1});
    draw_dot(c, hinge.left + 23, hinge.top + 14, 8, (tint){COLOR_FILM, 1}); // its two bolts are the two portals
    draw_dot(c, hinge.left + 23, hinge.top + 38, 8, (tint){COLOR_FILM, 1});
    draw_dot(c, hinge.left + 23, hinge.top + 14, 5.5f, (tint){COLOR_PORTAL_A, 1});
    draw_dot(c, hinge.left + 23, hinge.top + 38, 5.5f, (tint){COLOR_PORTAL_B, 1});
}

static void draw_rule(canvas *c, const menu *m, float y) {
    draw_box(c, (area){m->window.left, y - 1, m->window.width, 2}, 1, (tint){COLOR_INK, 0.55f});
}

// Help that is too long for its lines shrinks.
static void draw_help(canvas *c, const menu *m, area line) {
    const char *help = tl_text_string(&m->help);
    const float size =
        canvas_size_to_fit(c, help, pixels(c, 19 * m->scale), pixels(c, line.width) * (MENU_HELP_LINES - 0.5f));
    tl_text wrapped = {0}, one = {0};
    paragraph_wrap(c, help, size, pixels(c, line.width), &wrapped);
    const char *rest = tl_text_string(&wrapped);
    while (*rest) {
        const int length = (int)strcspn(rest, "\n");
        tl_text_clear(&one);
        tl_text_add_bytes(&one, rest, length);
        draw_text(c, line, ALIGN_LEFT, tl_text_string(&one), size / pixels(c, 1), COLOR_FAINT);
        line.top += line.height;
        rest += rest[length] ? length + 1 : length;
    }
    tl_text_free(&wrapped);
    tl_text_free(&one);
}

static void draw_slate(canvas *c, const menu *m) {
    const float rows_end = m->window.top + m->window.height, line = MENU_HELP_LINE * m->scale;
    const float top = STICKS_MEET + STICK_HEIGHT,
                bottom = rows_end + 14 + (m->has_help ? (MENU_HELP_LINES + 0.6f) * line : 0);
    const area board = {m->window.left - MENU_PADDING, top - 10, m->window.width + 2 * MENU_PADDING, bottom - top + 10};
    draw_box(c, (area){board.left + 5, board.top + 7, board.width, board.height}, 14, (tint){COLOR_FILM, 0.45f});
    draw_box(c, grown(board, 1), 13, (tint){COLOR_STEEL, 0.6f});
    draw_box(c, board, 12, (tint){COLOR_BOARD, 1});
    draw_sticks(c, board);
    area text = {m->window.left + MENU_PADDING, top + 12, m->window.width - 2 * MENU_PADDING, 60};
    draw_text(c, text, ALIGN_LEFT, m->heading, 54, COLOR_INK);
    text.top += 48;
    draw_text(c, text, ALIGN_LEFT, m->subheading, 20 * m->scale, COLOR_FAINT);
    draw_rule(c, m, m->window.top - 7);
    draw_rows(c, m);
    if (!m->has_help)
        return;
    draw_rule(c, m, rows_end + 6);
    draw_help(c, m, (area){text.left, rows_end + 0.7f * line, text.width, line});
}

// ---- Film

static void draw_film(canvas *c, const menu *m) {
    const area window = m->window, corner = m->rows.items[m->rows.count - 1].place;
    area text = {window.left, 0, corner.left - window.left - MENU_PADDING, window.top};
    const float used = draw_text(c, text, ALIGN_LEFT, m->heading, 46, COLOR_INK) + MENU_PADDING;
    text = (area){text.left + used, 8, text.width - used, text.height};
    text.width -= draw_text(c, (area){text.left + 0.3f * text.width, text.top, 0.7f * text.width, text.height},
                            ALIGN_RIGHT, tl_text_string(&m->summary), 20 * m->scale, COLOR_INK) +
                  MENU_PADDING;
    draw_text(c, text, ALIGN_LEFT, m->subheading, 20 * m->scale, COLOR_FAINT);
    draw_rule(c, m, window.top - 1);
    draw_rows(c, m);
    const float foot = window.top + window.height;
    draw_rule(c, m, foot + 1);
    draw_text(c, (area){window.left, foot, window.width, m->frame.y - foot}, ALIGN_LEFT, tl_text_string(&m->help),
              21 * m->scale, COLOR_INK);
}

void menu_draw(canvas *c, const menu *m) {
    if (m->style == MENU_FILM)
        draw_film(c, m);
    else
        draw_slate(c, m);
}

// ---- Round the game

static void draw_corners(canvas *c, area view) {
    const float arm = 44;
    for (int i = 0; i < 4; i++) {
        const bool right = i % 2, low = i >= 2;
        const float x = view.left + (right ? view.width : 0), y = view.top + (low ? view.height : 0);
        canvas_line(c, point(c, x, y), point(c, right ? x - arm : x + arm, y), pixels(c, 3), (tint){COLOR_INK, 1});
        canvas_line(c, point(c, x, y), point(c, x, low ? y - arm : y + arm), pixels(c, 3), (tint){COLOR_INK, 1});
    }
}

// It ends at `right`. `indent` leaves room for a lamp. Returns its left edge.
static float draw_readout(canvas *c, const menu *m, tl_vec2 right, float indent, const char *words) {
    const float size = 18 * m->scale, width = canvas_text_size(c, words, pixels(c, size)).x / pixels(c, 1) + size;
    const area text = {right.x - width, right.y - size, width, 2 * size};
    draw_box(c, (area){text.left - indent, text.top + 0.15f * size, width + indent, 1.7f * size}, 4,
             (tint){COLOR_SHADE, 0.8f});
    draw_text(c, text, ALIGN_CENTRE, words, size, COLOR_INK);
    return text.left - indent;
}

void menu_draw_viewfinder(canvas *c, const menu *m, bool recording, const char *words) {
    const float left = m->window.left + m->window.width + 60, margin = 40, inset = 14 + 16 * m->scale;
    const area view = {left, margin, m->frame.x - left - margin, m->frame.y - 2 * margin};
    if (view.width < 220 * m->scale)
        return;
    draw_corners(c, view);
    const tl_vec2 top = {{view.left + view.width - 14, view.top + inset}};
    const float lamp = draw_readout(c, m, top, 20 * m->scale, recording ? "REC" : "STANDBY") + 15 * m->scale;
    draw_dot(c, lamp, top.y, 6 * m->scale, (tint){recording ? COLOR_DANGER : COLOR_STEEL, 1});
    if (*words)
        draw_readout(c, m, (tl_vec2){{top.x, view.top + view.height - inset}}, 0, words);
}

void menu_draw_pointer(canvas *c, tl_vec2 cursor) {
    const tl_vec2 centre = {{cursor.x * canvas_size(c).x, cursor.y * canvas_size(c).y}};
    const float dot = 5 * canvas_unit(c);
    canvas_box(c, centre, (tl_vec2){{1.6f * dot, 1.6f * dot}}, 1.6f * dot, (tint){COLOR_SHADE, 0.9f});
    canvas_box(c, centre, (tl_vec2){{dot, dot}}, dot, (tint){COLOR_INK, 1});
}
