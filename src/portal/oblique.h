// The oblique projection, which makes a portal's plane the near plane of the view through it.
//
// The carried camera stands behind the exit, usually inside or beyond its wall. Everything on that side of the exit
// must be cut away, and bending the near plane does it at no cost.
#pragma once

#include "core/projection.h"

// A part of the screen, in screen space.
typedef struct tl_rect {
    tl_vec2 min, max;
} tl_rect;

// `plane` is in the world, and the eye must be behind it. What is in front of it, within `rect`, gets a depth from 0
// to 1. Depth is as precise as with an ordinary near plane at about the eye's distance from `plane`, so use another
// kind of clipping when the eye is very close.
mat4s tl_oblique_view_to_clip(const tl_view *view, tl_plane plane, tl_rect rect);
