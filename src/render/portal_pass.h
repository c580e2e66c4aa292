// Draws portals' openings.
//
// The view through a portal is rendered to a texture the size of the screen, from the carried camera. Each thing in it
// is therefore at the very pixel where it belongs, and the opening copies the texture pixel for pixel.
#pragma once

#include "render/shading.h"

typedef struct portal_pass {
    shader shader;
    vertex_buffer empty; // the corners come from uniforms
} portal_pass;

// False, with a message, on failure.
bool portal_pass_init(portal_pass *pass);
void portal_pass_free(portal_pass *pass);

// Fills an opening from a texture; or, if `texture` is 0, with a swirl of the portal's colour.
void portal_pass_draw(const portal_pass *pass, const tl_portal *portal, GLuint texture, tl_vec3 color, const view *v,
                      const lighting *light);
