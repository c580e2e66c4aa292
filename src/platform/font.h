// Turns text into pictures, in the game's typeface.
#pragma once

#include "platform/image.h"

typedef struct font font;

// NULL, with a message, if the font is missing.
font *font_open(void);
void font_close(font *typeface);

// White letters on nothing, with each line centred. `size` is the size of the type in pixels. False for empty text.
bool font_render(font *typeface, const char *text, int size, image *picture);
