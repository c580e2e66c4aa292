// The colour that stands for a material in a list: its own, times the mean of its texture.
#pragma once
#include "platform/watch.h"

// All zeros has read no texture yet.
typedef struct swatches {
    watch textures;
    TL_LIST(uint32_t) means; // of each of those
} swatches;

// `texture` may be NULL. It is read when it is first asked for, and counts as white while it cannot be.
uint32_t swatches_color(swatches *s, uint32_t color, const char *texture);
// Forgets the textures if any has changed on disk.
void swatches_refresh(swatches *s);
void swatches_free(swatches *s);
