// Draws a sketch's parts, with one instanced call for each shape.
#pragma once

#include "render/shading.h"
#include "render/shapes.h"
#include "render/sketch.h"

typedef struct part_pass {
    shader shader;
    vertex_buffer vertices;
    GLuint indices, instances;
    shape_set shapes;
    TL_LIST(part) visible;
} part_pass;

// Each is false, with a message, on failure.
bool part_pass_init(part_pass *pass);
bool part_pass_set_level(part_pass *pass, const tl_level *level);

void part_pass_free(part_pass *pass);

// Call it after the solids, so that the main view can show the player's silhouette through them.
void part_pass_draw(part_pass *pass, const sketch *s, const view *v, const lighting *light);
