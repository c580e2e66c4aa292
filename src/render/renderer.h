// Draws the game. It needs a current OpenGL 3.3 context, and draws the 3D picture to framebuffers of its own, so a
// window and a picture file get the same pixels.
//
//     renderer_draw(r, &frame, &options);
//     ... draw the HUD on renderer_canvas(r) ...
//     window_show_frame(w) or renderer_read(r, ...)
#pragma once

#include "platform/image.h"
#include "render/canvas.h"
#include "render/frame_options.h"
#include "render/render_frame.h"

typedef struct renderer renderer;

// Each logs an error if it fails.
renderer *renderer_create(render_style style);
bool renderer_set_level(renderer *r, const tl_level *level);
bool renderer_draw(renderer *r, const render_frame *frame, const frame_options *options);
bool renderer_read(renderer *r, image *picture);

void renderer_free(renderer *r);

// Why one of the level's pictures is drawn plain, or "".
const char *renderer_texture_error(const renderer *r);
// True while a browser has yet to fetch some of them.
bool renderer_awaits_textures(const renderer *r);
// Loads those that a browser has fetched since the level was set. The baked light is kept.
void renderer_take_up_textures(renderer *r, const tl_level *level);
// For a lit renderer whose files have changed. A failure leaves the old shader in use.
bool renderer_reload_shaders(renderer *r);
// Like renderer_set_level but quick, with unshadowed light. Each call to renderer_refine then spends about `seconds`
// on baking the real lightmap.
bool renderer_draft_level(renderer *r, const tl_level *level);
void renderer_refine(renderer *r, double seconds);
bool renderer_is_refining(const renderer *r);

// Whether OpenGL is running on the CPU, where waiting for it costs nothing and high quality is seldom affordable.
bool renderer_is_software(void);
const char *renderer_name(void);

// Returns once all that was asked for has been drawn.
void renderer_wait(void);

// In place of renderer_draw, for a frame that the canvas will cover. It fails as that does.
bool renderer_draw_blank(renderer *r, const frame_options *options, uint32_t color);

canvas *renderer_canvas(renderer *r);
