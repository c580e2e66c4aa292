// The renderer's side of the canvas.
#pragma once

#include "render/canvas.h"
#include "render/labels.h"
#include "render/shading.h"

struct canvas {
    shader shader;
    vertex_buffer empty; // the corners come from uniforms
    label_cache *labels;
    tl_vec2 size;
};

// False, with a message, on failure.
bool canvas_init(canvas *c, label_cache *labels);
void canvas_free(canvas *c);

// Gets ready to draw on the bound framebuffer.
void canvas_begin(canvas *c, int width, int height);
