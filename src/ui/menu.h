// A menu: a heading and some rows, of which one is selected. What a row does is up to the caller. menu_layout.h says
// where each part is, and menu_draw.h draws it.
#pragma once

#include "core/text.h"
#include "ui/widgets.h"

enum { ROW_TEXT = 96 }; // bytes; longer text ends with an ellipsis

typedef struct menu_action menu_action; // defined by the menu's owner

typedef enum menu_style {
    MENU_SLATE, // a column of rows on a clapperboard
    MENU_FILM,  // strips of pictures. Its last row is a button in the corner
} menu_style;

typedef enum row_kind {
    ROW_BUTTON,
    ROW_HEADING, // names those below it, and cannot be selected. Another row must follow
    ROW_CHOICE,  // its value is between two arrows
    ROW_SLIDER,
    ROW_PICTURE,
} row_kind;

typedef enum reel_mark { REEL_MARK_NONE, REEL_MARK_MISSING, REEL_MARK_FOUND } reel_mark;

typedef struct menu_row {
    row_kind kind;
    char label[ROW_TEXT], value[ROW_TEXT];
    const menu_action *action;
    int argument;           // for the action
    float fraction;         // of a slider
    canvas_picture picture; // it may be none
    const char *badge;      // a word in the picture's corner, or NULL
    reel_mark reel;         // in another corner
    area place;             // before scrolling
} menu_row;

// What a menu remembers while another is showing. All zeros is one that has not been opened.
typedef struct menu_memory {
    bool opened;
    int selected;
    float scroll;
} menu_memory;

typedef struct menu {
    menu_style style;
    const char *heading, *subheading;
    tl_text summary; // of all the pictures, beside the heading
    TL_LIST(menu_row) rows;
    int selected;
    bool has_help;
    tl_text help; // of the selected row

    // Lengths are in a frame 720 high.
    bool opened;    // it has been laid out
    bool must_show; // the next layout scrolls to the selected row
    float scale;    // the player's text size
    tl_vec2 frame;
    area window; // in which the rows scroll
    float scroll, max_scroll;
} menu;

// Removes the rows, and keeps the selection.
void menu_clear(menu *m);
void menu_free(menu *m);

void menu_add(menu *m, const char *label, const char *value, const menu_action *action, int argument);
// The same for a row of any kind.
void menu_add_row(menu *m, const char *label, const char *value, menu_row row);
void menu_add_heading(menu *m, const char *label);
// Gives the last row a sentence or two, which show while it is selected.
void menu_explain(menu *m, const char *help);

// Selects the next row back (-1) or on (1), wrapping at the ends, and scrolls to it.
void menu_step(menu *m, int step);
// The same for the row above or below, where there are several side by side.
void menu_step_down(menu *m, int step);

menu_memory menu_remember(const menu *m);
void menu_recall(menu *m, menu_memory memory);
