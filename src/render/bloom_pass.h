// Spreads a halo round whatever glows. The scene marks those pixels with an alpha under 1, so a pale wall never blooms.
// They are gathered into smaller and smaller pictures, which are then added back up.
#pragma once

#include "render/shading.h"

enum { BLOOM_STEPS = 4 };

typedef struct bloom_pass {
    shader gather, blur, finish;
    vertex_buffer empty;
    target steps[BLOOM_STEPS];
} bloom_pass;

// Each is false, with a message, on failure.
bool bloom_pass_init(bloom_pass *pass);
bool bloom_pass_reload_shaders(bloom_pass *pass);
// It leaves the frame bound, and opaque.
bool bloom_pass_draw(bloom_pass *pass, const target *frame);

void bloom_pass_free(bloom_pass *pass);
