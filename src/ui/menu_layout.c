#include "ui/menu_layout.h"

static const float FRAME_HEIGHT = 720;
static const float SLATE_LEFT = 62, SLATE_WIDTH = 500, SLATE_TOP = 232, SLATE_BOTTOM = 696, ROW_HEIGHT = 46;
static const float FILM_MARGIN = 40, FILM_TOP = 92, FILM_FOOT = 52;
static const float MIN_CARD_WIDTH = 168, CARD_GAP = 10, CARD_TEXT = 56, CHAPTER_HEIGHT = 38;
static const float SCROLL_BAR_REACH = 12;

enum { MIN_COLUMNS = 4 };

// lay_out_slate and lay_out_film return where the last row ends.

static float lay_out_slate(menu *m) {
    const float pitch = ROW_HEIGHT * m->scale, width = tl_min(SLATE_WIDTH * m->scale, m->frame.x - 2 * SLATE_LEFT);
    const float help = m->has_help ? (MENU_HELP_LINES + 0.5f) * MENU_HELP_LINE * m->scale : 0;
    const int shown = tl_min_int(m->rows.count, (int)((SLATE_BOTTOM - SLATE_TOP - help) / pitch));
    m->window = (area){SLATE_LEFT, SLATE_TOP, width, (float)shown * pitch};
    for (int i = 0; i < m->rows.count; i++)
        m->rows.items[i].place = (area){SLATE_LEFT, SLATE_TOP + (float)i * pitch, width, pitch};
    return SLATE_TOP + (float)m->rows.count * pitch;
}

static float picture_height(float card_width) {
    return (card_width - CARD_GAP) * 9 / 16;
}

// The longest chapter fills the width, or is shared evenly among as few strips as will hold it.
static int columns_for(const menu *m) {
    int longest = 0, run = 0;
    for (int i = 0; i < m->rows.count; i++) {
        run = m->rows.items[i].kind == ROW_PICTURE ? run + 1 : 0;
        longest = tl_max_int(longest, run);
    }
    longest = tl_max_int(longest, MIN_COLUMNS);
    const int fit = tl_max_int((int)(m->window.width / (MIN_CARD_WIDTH * m->scale)), 1);
    const int strips = (longest + fit - 1) / fit;
    return (longest + strips - 1) / strips;
}

static float lay_out_film(menu *m) {
    m->window =
        (area){FILM_MARGIN, FILM_TOP, m->frame.x - 2 * FILM_MARGIN, FRAME_HEIGHT - FILM_TOP - FILM_FOOT * m->scale};
    const int columns = columns_for(m);
    const float width = m->window.width / (float)columns;
    const float height = picture_height(width) + 2 * FILM_EDGE + CARD_TEXT * m->scale;
    float bottom = FILM_TOP;
    int column = 0;
    for (menu_row *row = m->rows.items; row < m->rows.items + m->rows.count; row++) {
        if (row->kind == ROW_HEADING) {
            row->place = (area){FILM_MARGIN, bottom, m->window.width, CHAPTER_HEIGHT * m->scale};
            bottom += row->place.height;
            column = 0;
        } else if (row->kind == ROW_PICTURE) {
            if (column == 0)
                bottom += height;
            row->place = (area){FILM_MARGIN + (float)column * width, bottom - height, width, height};
            column = (column + 1) % columns;
        } else {
            const tl_vec2 size = {{96 * m->scale, ROW_HEIGHT * m->scale}};
            row->place = (area){m->frame.x - FILM_MARGIN - size.x, (FILM_TOP - size.y) / 2, size.x, size.y};
        }
    }
    return bottom;
}

// A heading comes into view with the line below it.
static void show_selected(menu *m) {
    const menu_row *rows = m->rows.items;
    const area place = rows[m->selected].place;
    int above = m->selected;
    while (above > 0 && rows[above].place.top == place.top)
        above--;
    const float top = rows[above].kind == ROW_HEADING ? rows[above].place.top : place.top;
    m->scroll =
        tl_max(tl_min(m->scroll, top - m->window.top), place.top + place.height - m->window.top - m->window.height);
}

void menu_lay_out(menu *m, float aspect, float scale) {
    if (scale != m->scale || FRAME_HEIGHT * aspect != m->frame.x)
        m->must_show = true;
    m->scale = scale;
    m->frame = (tl_vec2){{FRAME_HEIGHT * aspect, FRAME_HEIGHT}};
    m->selected = tl_min_int(m->selected, m->rows.count - 1); // rows may have gone since it was last open
    const float bottom = m->style == MENU_FILM ? lay_out_film(m) : lay_out_slate(m);
    m->max_scroll = tl_max(bottom - m->window.top - m->window.height, 0);
    if (m->must_show && menu_row_scrolls(m, m->selected))
        show_selected(m);
    menu_scroll_by(m, 0);
    m->must_show = false;
    m->opened = true;
}

// ---- Parts

bool menu_row_scrolls(const menu *m, int row) {
    return m->rows.items[row].place.top >= m->window.top;
}

area menu_row_area(const menu *m, int row) {
    area place = m->rows.items[row].place;
    if (menu_row_scrolls(m, row))
        place.top -= m->scroll;
    return place;
}

bool menu_row_is_visible(const menu *m, int row) {
    const area place = menu_row_area(m, row);
    return !menu_row_scrolls(m, row) ||
           (place.top + place.height > m->window.top && place.top < m->window.top + m->window.height);
}

// A slider leaves room on its right for its value.
area menu_control_area(const menu *m, int row) {
    const area place = menu_row_area(m, row);
    const float right = m->rows.items[row].kind == ROW_SLIDER ? 0.8f : 0.96f;
    return (area){place.left + 0.46f * place.width, place.top, (right - 0.46f) * place.width, place.height};
}

area menu_picture_area(const menu *m, int row) {
    const area place = menu_row_area(m, row);
    return (area){place.left + CARD_GAP / 2, place.top + FILM_EDGE, place.width - CARD_GAP,
                  picture_height(place.width)};
}

area menu_scroll_bar(const menu *m) {
    return (area){m->window.left + m->window.width + 7, m->window.top, 6, m->window.height};
}

float menu_thumb_share(const menu *m) {
    return tl_max(m->window.height / (m->window.height + m->max_scroll), 0.08f);
}

// ---- The cursor

static bool holds(const menu *m, area a, tl_vec2 cursor) {
    const float x = cursor.x * m->frame.x - a.left, y = cursor.y * m->frame.y - a.top;
    return x >= 0 && x < a.width && y >= 0 && y < a.height;
}

int menu_row_at(const menu *m, tl_vec2 cursor) {
    const bool in_window = holds(m, m->window, cursor);
    for (int i = 0; i < m->rows.count; i++)
        if (m->rows.items[i].kind != ROW_HEADING && menu_row_scrolls(m, i) == in_window &&
            holds(m, menu_row_area(m, i), cursor))
            return i;
    return -1;
}

float menu_along_control(const menu *m, int row, tl_vec2 cursor) {
    const area control = menu_control_area(m, row);
    return (cursor.x * m->frame.x - control.left) / control.width;
}

bool menu_is_on_scroll_bar(const menu *m, tl_vec2 cursor) {
    const area bar = menu_scroll_bar(m);
    return m->max_scroll > 0 &&
           holds(m, (area){m->window.left + m->window.width, bar.top, bar.width + 2 * SCROLL_BAR_REACH, bar.height},
                 cursor);
}

void menu_scroll_to(menu *m, tl_vec2 cursor) {
    const float along = (cursor.y * m->frame.y - m->window.top) / m->window.height, thumb = menu_thumb_share(m);
    if (m->max_scroll > 0)
        m->scroll = m->max_scroll * tl_clamp((along - thumb / 2) / (1 - thumb), 0, 1);
}

void menu_scroll_by(menu *m, float distance) {
    m->scroll = tl_clamp(m->scroll + distance * FRAME_HEIGHT, 0, m->max_scroll);
}
