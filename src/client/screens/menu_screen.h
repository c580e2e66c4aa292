// What all the menus share: the level that shows behind them, and the rows that several of them have.
#pragma once

#include "client/session.h"

// What a row does. `argument` is the number that the row was added with.
struct menu_action {
    void (*choose)(session *s, int argument);
    void (*adjust)(session *s, int argument, int step);      // for left (-1) and right (1). It may be NULL
    void (*slide)(session *s, int argument, float fraction); // for a slider, from 0 to 1
};

// Empties the menu. Esc does nothing until a row for going back is added.
void menu_screen_begin(session *s, const char *heading, const char *subheading);
// A row that leads to another screen.
void menu_screen_add_link(session *s, const char *label, screen_id target);
// The same, and Esc leads there too.
void menu_screen_add_back(session *s, const char *label, screen_id target);
// Goes to the screen that is its argument.
extern const menu_action FOLLOW_LINK;
// Starts the pack's level whose index is its argument.
extern const menu_action ENTER_LEVEL;
// Levels, Settings, Your levels, Packs and, on the desktop, Quit.
void menu_screen_add_common_rows(session *s);

// It is in menu_input.c.
void menu_screen_event(session *s, const window_event *event);
void menu_screen_update(session *s, double seconds);
bool menu_screen_draw(session *s, double seconds);

// Behind the title, the first level plays itself while there is someone to see it.
bool menu_screen_backdrop_plays(const session *s);
