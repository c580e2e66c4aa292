// Draws a sketch's veils: glows, beams, glass, shadows and text. They blend, and write no depth.
#pragma once

#include "render/labels.h"
#include "render/shading.h"
#include "render/sketch.h"

typedef struct veil_vertex {
    tl_vec3 position;
    tl_vec2 corner, half_size; // -1..1, and metres
    tl_vec3 color;
    float cover, style;
} veil_vertex;

// In the order in which they are drawn.
typedef enum veil_kind { VEILS_OF_TEXT, VEILS_IN_SHEETS, VEILS_THAT_GLOW, VEIL_KINDS } veil_kind;

typedef struct veil_pass {
    shader shaders[VEIL_KINDS];
    vertex_buffer buffer;
    TL_LIST(veil_vertex) vertices;
} veil_pass;

// False, with a message, on failure.
bool veil_pass_init(veil_pass *pass);
bool veil_pass_reload_shaders(veil_pass *pass);
void veil_pass_free(veil_pass *pass);

void veil_pass_draw(veil_pass *pass, label_cache *labels, const sketch *s, const view *v, const lighting *light);
