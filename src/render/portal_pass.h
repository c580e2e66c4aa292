// Draws the opening of each portal.
//
// The view through a portal is first rendered to a texture the size of the screen, from the camera as transformed
// through that portal. Every object in it is then already at the right pixel, so the opening copies the texture pixel
// for pixel. A view that was drawn smaller is stretched to match.
#pragma once

#include "render/shading.h"

// An opening lies in its wall. To be sure of covering it, even at a glancing angle, it is lifted and offset in depth.
#define PORTAL_LIFT TL_COPLANAR
#define PORTAL_OFFSET_SLOPE (-1.0f)
#define PORTAL_OFFSET_UNITS (-8.0f)

typedef struct portal_pass {
    shader view_shader, swirl_shader;
    vertex_buffer empty; // the corners come from uniforms
} portal_pass;

typedef struct view_picture {
    const target *target;
    pixel_rect drawn; // the view's viewport
    pixel_rect shown; // that of the view that it is seen in, which has the same bottom left corner
} view_picture;

// False, with a message, on failure.
bool portal_pass_init(portal_pass *pass);
bool portal_pass_reload_shaders(portal_pass *pass);
void portal_pass_free(portal_pass *pass);

// These fill an opening: from the texture of its view, or with a swirl of its colour.
void portal_pass_draw_view(const portal_pass *pass, const tl_portal *portal, const view_picture *picture, const view *v,
                           const lighting *light);
void portal_pass_draw_swirl(const portal_pass *pass, const tl_portal *portal, tl_vec3 color, const view *v,
                            const lighting *light);
