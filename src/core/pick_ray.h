// The ray under a pixel, found without inverting a matrix.
#pragma once

#include "core/space.h"

// How deep a view is, for picking. No two points of a level are farther apart.
#define TL_VIEW_DEPTH 16384.0f

// What the ray needs to know of the field of view and the viewport. It changes only when they do.
typedef struct tl_lens {
    tl_vec2 centre; // of the viewport, in pixels
    float step;     // the size of a pixel, one metre from the eye
} tl_lens;

tl_lens tl_lens_make(const tl_view *view, tl_vec2 viewport);

// The direction from the eye through `pixel`, one metre of view depth long. Pixel (0, 0) is the viewport's top left
// corner, so the first pixel's centre is (0.5, 0.5).
tl_vec3 tl_pick_ray(const tl_axes *camera, const tl_lens *lens, tl_vec2 pixel);

// The same for a cursor, which is in fractions of the viewport.
tl_vec3 tl_cursor_ray(const tl_view *view, tl_vec2 cursor);
