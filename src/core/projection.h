// A view as matrices, for drawing. Column vectors: clip = view_to_clip * translated_world_to_view * point.
// Clip space has w equal to view z, and depth z / w runs from 0 at the near plane to 1 infinitely far away.
//
// The simulation never uses these: matrix code rounds differently from one processor to the next.
#pragma once

#include "core/space.h"

#include <cglm/struct/mat4.h>

// Translated world is the world minus the eye's position. Subtracting first, and rotating the small result, keeps
// a scene steady kilometres from the origin.
mat4s tl_translated_world_to_view(const tl_view *view);

mat4s tl_view_to_clip(const tl_view *view, float near_distance);
