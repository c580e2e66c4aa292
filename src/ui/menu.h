// Lays out and draws a menu: a heading and a column of rows, over the dimmed game. What a row does is up to the caller.
#pragma once

#include "core/list.h"
#include "render/canvas.h"

enum { ROW_TEXT = 96 }; // bytes; longer text ends with an ellipsis

typedef struct menu_action menu_action; // defined by the menu's owner

typedef struct menu_row {
    char label[ROW_TEXT], value[ROW_TEXT];
    const menu_action *action; // NULL for a heading
    int argument; // for the action
} menu_row;

typedef struct menu {
    const char *heading, *subheading;
    TL_LIST(menu_row) rows;
    int selected;
    int first_shown; // a long menu scrolls
} menu;

void menu_add(menu *m, const char *label, const char *value, const menu_action *action, int argument);
// A row that names those below it, and cannot be selected. Another row must follow.
void menu_add_heading(menu *m, const char *label);
void menu_free(menu *m);

// Selects a row, and scrolls to it.
void menu_select(menu *m, int row);
// The same for the next row up (-1) or down (1), wrapping at the ends.
void menu_step(menu *m, int step);

// A finger on a menu. Heights are fractions of the frame's.
typedef struct menu_finger {
    bool down, dragged;
    float height; // at which it came down, or last scrolled the menu
} menu_finger;

// Scrolls by as many whole rows as the finger has moved.
void menu_drag(menu *m, menu_finger *finger, float height);

// The row under a cursor, or -1. `aspect` is the frame's.
int menu_row_at(const menu *m, tl_vec2 cursor, float aspect);

void menu_draw(canvas *c, const menu *m, tl_vec2 cursor);
