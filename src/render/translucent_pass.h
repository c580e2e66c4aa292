// Draws a draw list's translucent quads: glows, beams, glass, shadows and text. They are blended over the opaque scene,
// and write no depth.
#pragma once

#include "render/draw_list.h"
#include "render/labels.h"
#include "render/shading.h"

typedef struct quad_vertex {
    tl_vec3 position;
    tl_vec2 corner, half_size; // -1..1, and metres
    tl_vec3 color;
    float cover;
} quad_vertex;

typedef struct translucent_pass {
    shader shaders[QUAD_STYLE_COUNT];
    vertex_buffer buffer;
    TL_LIST(quad_vertex) vertices;
} translucent_pass;

// False, with a message, on failure.
bool translucent_pass_init(translucent_pass *pass);
bool translucent_pass_reload_shaders(translucent_pass *pass);
void translucent_pass_free(translucent_pass *pass);

void translucent_pass_draw(translucent_pass *pass, label_cache *labels, const draw_list *list, const view *v,
                           const lighting *light);
