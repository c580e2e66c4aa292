// A key's name on a key cap, followed by what the key does, as the cards over the game show it.
#pragma once

#include "render/canvas.h"

typedef struct key_prompt {
    const char *key; // empty for no cap
    const char *words;
} key_prompt;

// `size` is that of the type, in pixels.
float key_prompt_width(canvas *c, key_prompt prompt, float size);
void key_prompt_draw(canvas *c, key_prompt prompt, tl_vec2 centre, float size, float opacity);
