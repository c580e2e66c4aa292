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
    TL_LIST(part) seen, sorted;
    TL_LIST(int) ends; // by shape: where its run in `sorted` ends
} part_pass;

// Each is false, with a message, on failure.
bool part_pass_init(part_pass *pass);
bool part_pass_set_level(part_pass *pass, const tl_level *level);

void part_pass_free(part_pass *pass);

void part_pass_draw_others(part_pass *pass, const sketch *s, const view *v, const lighting *light);
// Call it after all else that is solid, so that the main view can show the player's silhouette through that.
void part_pass_draw_player(part_pass *pass, const sketch *s, const view *v, const lighting *light);
