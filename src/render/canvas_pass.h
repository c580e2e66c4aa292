// The OpenGL side of the canvas. It draws one 2D shape, called a mark, as one quad. canvas.c builds boxes, lines, arcs
// and text from marks.
#pragma once

#include "render/color.h"
#include "render/labels.h"
#include "render/shading.h"

typedef struct canvas {
    shader shader;
    vertex_buffer empty; // the corners come from uniforms
    label_cache *labels;
    pixel_rect frame; // in the framebuffer
    tl_vec2 size;
    float text_scale;
} canvas;

// The numbers are shared with shaders/canvas.frag.
typedef enum mark_kind { MARK_BOX, MARK_ARC, MARK_TEXT, MARK_STRIPES } mark_kind;

typedef struct canvas_mark {
    mark_kind kind;
    tl_vec2 centre, half_size;
    tl_vec2 direction; // of the quad's own x axis
    tl_vec3 shape;     // a box's corner radius and stripe width; or an arc's end point, and half its width
    tint tint;
} canvas_mark;

// False, with a message, on failure.
bool canvas_pass_init(canvas *c, label_cache *labels);
void canvas_pass_free(canvas *c);

// Gets ready to draw on the bound framebuffer.
void canvas_pass_begin(canvas *c, pixel_rect frame);
void canvas_pass_draw(const canvas *c, canvas_mark mark);
void canvas_pass_clip(const canvas *c, tl_vec2 centre, tl_vec2 half_size);
