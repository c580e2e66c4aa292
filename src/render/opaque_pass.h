// Draws a draw list's opaque instances. It culls them against the view, sorts them by shape, and makes one instanced
// call for each shape.
#pragma once

#include "render/draw_list.h"
#include "render/light_grid.h"
#include "render/shading.h"
#include "render/shapes.h"
#include "render/textures.h"

typedef struct opaque_pass {
    shader shaders[FINISH_COUNT];
    vertex_buffer vertices;
    GLuint indices, instances;
    shape_set shapes;
    light_grid grid; // without its picture, which is in `light`
    GLuint light;
    TL_LIST(opaque_instance) seen, sorted;
    TL_LIST(texture) textures; // by shape
    TL_LIST(int) ends;         // by shape: where its run in `sorted` ends
    float pixels_per_metre;    // of the view being gathered, at a metre from the eye
} opaque_pass;

// Each is false, with a message, on failure.
bool opaque_pass_init(opaque_pass *pass);
bool opaque_pass_set_level(opaque_pass *pass, const tl_level *level, const lamp_set *lamps, texture_cache *textures);
bool opaque_pass_reload_shaders(opaque_pass *pass);

// Asks for the level's textures again.
void opaque_pass_load_textures(opaque_pass *pass, texture_cache *textures);
void opaque_pass_free(opaque_pass *pass);

void opaque_pass_draw_others(opaque_pass *pass, const draw_list *list, const view *v, const lighting *light);
// Call it after everything else that is opaque. In the main view, hidden parts of the player show as a silhouette.
void opaque_pass_draw_player(opaque_pass *pass, const draw_list *list, const view *v, const lighting *light);
