// Draws portals' rims, and the ghosts that preview a shot. A rim stands out from its wall, so that a portal shows even
// edge-on. The vertex shader builds its shape, so all of a view's real rims take two draw calls.
#pragma once

#include "render/draw_list.h"
#include "render/shading.h"

typedef struct rim_pass {
    shader shader;
    vertex_buffer instances;
    TL_LIST(rim) seen; // by the view being drawn
} rim_pass;

// False, with a message, on failure.
bool rim_pass_init(rim_pass *pass);
void rim_pass_free(rim_pass *pass);

// Call it after all that is opaque, since a halo is blended with the wall.
void rim_pass_draw(rim_pass *pass, const draw_list *list, const view *v, const lighting *light);
