// Where the parts of a menu are, and what is under a cursor. Lengths are in a frame 720 high. No text is measured here,
// so a menu can take clicks before it has been drawn.
#pragma once

#include "ui/menu.h"

// At the normal text size.
#define MENU_PADDING 20.0f
#define MENU_HELP_LINE 24.0f
#define FILM_EDGE 16.0f // above and below the pictures, with the sprocket holes
enum { MENU_HELP_LINES = 3 };

// Call it after the rows have been added. `aspect` is the frame's, and `scale` the player's text size.
void menu_lay_out(menu *m, float aspect, float scale);

// Where a row is in the frame.
area menu_row_area(const menu *m, int row);
// Parts of that: a slider's track or a choice with its arrows; and a picture.
area menu_control_area(const menu *m, int row);
area menu_picture_area(const menu *m, int row);
bool menu_row_scrolls(const menu *m, int row);
bool menu_row_is_visible(const menu *m, int row);
// The track of the scroll bar, and the share of it that the thumb takes.
area menu_scroll_bar(const menu *m);
float menu_thumb_share(const menu *m);

// These take a cursor, which is a fraction of the frame.

// The row that can be chosen there, or -1.
int menu_row_at(const menu *m, tl_vec2 cursor);
// How far along a row's control it is. 0 and 1 are the ends, and it may be past them.
float menu_along_control(const menu *m, int row, tl_vec2 cursor);
bool menu_is_on_scroll_bar(const menu *m, tl_vec2 cursor);
// Moves the scroll bar's thumb there.
void menu_scroll_to(menu *m, tl_vec2 cursor);

// `distance` is a fraction of the frame's height.
void menu_scroll_by(menu *m, float distance);
