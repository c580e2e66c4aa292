// Draws a menu that has been laid out: as a clapperboard in front of the game, or as strips of film.
#pragma once

#include "ui/menu.h"

// Film does not go over the game, but over a frame of this colour.
enum { COLOR_CUTTING_TABLE = 0x262c38 };

void menu_draw(canvas *c, const menu *m);

// A camera's frame lines round what the clapperboard leaves of the game, with a line of text under them.
void menu_draw_viewfinder(canvas *c, const menu *m, bool recording, const char *words);

void menu_draw_pointer(canvas *c, tl_vec2 cursor);
