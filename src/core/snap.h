// The snap: the nearest place that a camera can see. It keeps the player on screen with no invisible walls, tells
// whether an enemy is in view, and puts markers on the edge of the frame.
#pragma once

#include "core/space.h"

typedef struct tl_snap {
    bool on_screen; // before the snap
    tl_vec3 point;  // after it
    tl_vec2 screen; // where `point` is in the frame
} tl_snap;

tl_snap tl_snap_point(const tl_view *view, tl_vec3 point);

// What the lowest edge of the frame does to a box.
typedef enum tl_bottom { TL_BOTTOM_OPEN, TL_BOTTOM_HOLD } tl_bottom;

// The move, within the box's plane of constant X, that brings the whole of an upright box into the frame.
tl_vec3 tl_snap_box(const tl_view *view, tl_vec3 centre, tl_vec3 extent, tl_bottom bottom);

// Whether the whole box has dropped out past the lowest edge.
bool tl_box_is_below_frame(const tl_view *view, tl_vec3 centre, tl_vec3 extent);
