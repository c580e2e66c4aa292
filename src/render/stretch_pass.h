// Copies the 3D picture to the window, and stretches it if it was drawn smaller.
//
// It draws a quad, because Mesa's software renderer does that several times as fast as glBlitFramebuffer.
#pragma once

#include "render/shading.h"

typedef struct stretch_pass {
    shader shader;
    vertex_buffer empty;
} stretch_pass;

// False, with a message, on failure.
bool stretch_pass_init(stretch_pass *pass);
void stretch_pass_free(stretch_pass *pass);

// Fills `to`, in the framebuffer that is bound, with the `width` by `height` pixels at the bottom left of `from`. Call
// gl_begin_2d first.
void stretch_pass_draw(const stretch_pass *pass, const target *from, int width, int height, pixel_rect to);
