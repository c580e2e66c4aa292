#include "ui/menu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void set_row_text(char out[ROW_TEXT], const char *text) {
    static const char ELLIPSIS[] = "\xE2\x80\xA6";
    const bool fits = strlen(text) < ROW_TEXT;
    const int length = fits ? (int)strlen(text) : tl_utf8_prefix(text, ROW_TEXT - (int)sizeof ELLIPSIS);
    snprintf(out, ROW_TEXT, "%.*s%s", length, text, fits ? "" : ELLIPSIS);
}

void menu_clear(menu *m) {
    m->style = MENU_SLATE;
    m->rows.count = 0;
    m->has_help = false;
    tl_text_clear(&m->help);
    tl_text_clear(&m->summary);
}

void menu_free(menu *m) {
    free(m->rows.items);
    tl_text_free(&m->help);
    tl_text_free(&m->summary);
    *m = (menu){0};
}

void menu_add_row(menu *m, const char *label, const char *value, menu_row row) {
    set_row_text(row.label, label);
    set_row_text(row.value, value);
    (void)TL_PUSH(m->rows, row);
}

void menu_add(menu *m, const char *label, const char *value, const menu_action *action, int argument) {
    menu_add_row(m, label, value, (menu_row){.action = action, .argument = argument});
}

void menu_add_heading(menu *m, const char *label) {
    if (m->selected == m->rows.count)
        m->selected++;
    menu_add_row(m, label, "", (menu_row){.kind = ROW_HEADING});
}

void menu_explain(menu *m, const char *help) {
    m->has_help = true;
    if (m->selected == m->rows.count - 1)
        tl_text_set(&m->help, help);
}

void menu_step(menu *m, int step) {
    do
        m->selected = (m->selected + step + m->rows.count) % m->rows.count;
    while (m->rows.items[m->selected].kind == ROW_HEADING);
    m->must_show = true;
}

void menu_step_down(menu *m, int step) {
    const menu_row *rows = m->rows.items;
    const int start = m->selected;
    const area from = rows[start].place;
    do
        menu_step(m, step);
    while (m->selected != start && rows[m->selected].place.top == from.top);
    for (int i = m->selected + step; i >= 0 && i < m->rows.count; i += step) {
        const area best = rows[m->selected].place, other = rows[i].place;
        if (other.top != best.top || fabsf(other.left - from.left) > fabsf(best.left - from.left))
            break;
        m->selected = i;
    }
}

menu_memory menu_remember(const menu *m) {
    return (menu_memory){.opened = m->opened, .selected = m->selected, .scroll = m->scroll};
}

void menu_recall(menu *m, menu_memory memory) {
    m->opened = memory.opened;
    m->selected = memory.selected;
    m->scroll = memory.scroll;
    m->must_show = true;
}
