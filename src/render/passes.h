// Owns the render passes and their framebuffers, and holds the frame that they are drawing.
#pragma once

#include "render/backdrop.h"
#include "render/bloom_pass.h"
#include "render/canvas_pass.h"
#include "render/frame_options.h"
#include "render/opaque_pass.h"
#include "render/portal_pass.h"
#include "render/render_frame.h"
#include "render/rim_pass.h"
#include "render/scenery.h"
#include "render/stretch_pass.h"
#include "render/tape_pass.h"
#include "render/translucent_pass.h"

typedef struct render_passes {
    render_style style;
    texture_cache textures;
    scenery scenery;
    backdrop backdrop;
    opaque_pass opaque;
    translucent_pass translucent;
    portal_pass portals;
    bloom_pass bloom;
    stretch_pass stretch;
    rim_pass rims;
    tape_pass tape;
    label_cache labels;
    canvas canvas;

    // A view draws into the target for its depth. Its children are drawn, and copied in, one at a time, so all the
    // views at one depth can share a target. A scaled picture uses the bottom left of each, so none is ever remade.
    target targets[MAX_RECURSION + 1];
    target multisampled; // with anti-aliasing, the main view draws here, and is then resolved into targets[0]
    int samples;         // in each of its pixels; under 2 where the driver has no multisampling

    // The frame being drawn.
    const render_frame *frame;
    frame_options options;
    lighting light;
    draw_list list;
    view_plan plan;
    pixel_rect picture;       // the pixels of the 3D picture
    pixel_rect viewport;      // those of them that the plan fills
    pixel_rect deep_viewport; // the same for deep views, which may be drawn smaller

    // Where the frame is, for the canvas to draw on: in targets[0], or in the window.
    GLuint frame_buffer;
    pixel_rect frame_rect;
} render_passes;

// Each is false, with a message, on failure. Free the passes either way.
bool passes_init(render_passes *p, render_style style);
// With `draft`, the light is left for sector_cache_refine to bake.
bool passes_set_level(render_passes *p, const tl_level *level, bool draft);
bool passes_reload_shaders(render_passes *p);
void passes_free(render_passes *p);

// Loads the pictures that a browser has fetched since the level was set.
void passes_take_up_textures(render_passes *p, const tl_level *level);

// The frame is the picture in targets[0], left where it is or put in the window.
void passes_keep_frame(render_passes *p);
void passes_show_frame(render_passes *p);

// Gets ready for 2D drawing over the finished frame.
canvas *passes_canvas(render_passes *p);
