// The editor's camera: framing and zooming, and finding the point or the object under the pointer.
#pragma once

#include "editor/editor_state.h"

// Where the player would stand, at the cursor.
tl_vec3 editor_play_point(const editor *e);

tl_view editor_view(const editor *e);
// Fits a box in the part of the window that the panels leave clear.
void editor_frame(editor *e, tl_bounds box);

// Where the ray under a pixel meets a plane of constant X.
tl_vec3 viewport_point(const editor *e, tl_vec2 pixel, float x);
const placed_object *viewport_pick(const editor *e);
void viewport_zoom(editor *e, float factor, tl_vec2 pixel);
// The X of the working layer's visible side, and of its lane.
float viewport_layer_x(const editor *e);
float viewport_lane_x(const editor *e);
float viewport_snap(const editor *e, float coordinate);
// The distance between two pixels, in widget units.
float viewport_units_apart(const editor *e, tl_vec2 a, tl_vec2 b);
