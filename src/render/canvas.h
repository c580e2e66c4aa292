// 2D drawing over the finished frame, for the HUD, the menus and the editor. Positions are in pixels from the frame's
// top left.
#pragma once

#include "platform/image.h"
#include "render/color.h"

typedef struct canvas canvas;

tl_vec2 canvas_size(const canvas *c);

// The pixels to one unit of the interface. It is 1 in a frame 720 high, times the player's text size. Give the sizes of
// text, and of what is drawn round it, in units.
float canvas_unit(const canvas *c);
// The same for a frame that has yet to be drawn.
float canvas_unit_for(float frame_height, float text_scale);
// Sets that text size, where 1 is normal. It lasts from frame to frame.
void canvas_set_text_scale(canvas *c, float scale);

void canvas_box(canvas *c, tl_vec2 centre, tl_vec2 half_size, float corner_radius, tint t);

// A box whose width lies along `direction`. With a `stripe_width` above 0, only every other slanting stripe is drawn.
void canvas_turned_box(canvas *c, tl_vec2 centre, tl_vec2 half_size, tl_vec2 direction, float stripe_width, tint t);

// A line with round ends.
void canvas_line(canvas *c, tl_vec2 from, tl_vec2 to, float width, tint t);

// Part of a circle, `half_angle` degrees either side of `direction`.
void canvas_arc(canvas *c, tl_vec2 centre, float radius, float width, tl_vec2 direction, float half_angle, tint t);

// A picture that is ready to be drawn. All zeros is none.
typedef struct canvas_picture {
    unsigned texture;
} canvas_picture;

canvas_picture canvas_picture_create(const image *opaque);
void canvas_picture_free(canvas_picture *picture);
void canvas_draw_picture(canvas *c, canvas_picture picture, tl_vec2 centre, tl_vec2 half_size, float opacity);

// Confines drawing to a rectangle, until the next call. A size of zero turns clipping off.
void canvas_clip(canvas *c, tl_vec2 centre, tl_vec2 half_size);

// `size` is the font size in pixels.
tl_vec2 canvas_text_size(canvas *c, const char *text, float size);
void canvas_text(canvas *c, tl_vec2 centre, const char *text, float size, tint t);
// `size`, or as much less as makes the text no wider than `width`.
float canvas_size_to_fit(canvas *c, const char *text, float size, float width);
