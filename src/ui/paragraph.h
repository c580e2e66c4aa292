// Breaks text into lines that fit a width.
#pragma once

#include "core/text.h"
#include "render/canvas.h"

// Adds the text to `out`, with a line end in place of some spaces. A word that is longer than a line stays whole.
// `size` and `width` are in pixels.
void paragraph_wrap(canvas *c, const char *text, float size, float width, tl_text *out);
