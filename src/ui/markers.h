// Markers at the edge of the frame, which point to portals, exits and a robot that are out of view.
#pragma once

#include "render/canvas.h"
#include "render/inset.h"
#include "render/render_frame.h"

typedef struct marker {
    bool shown;
    tl_vec2 cursor;    // on the edge of the frame
    tl_vec2 direction; // a unit vector in the picture, toward the point
    bool behind;       // the camera. It is then on the bottom edge, and points at the viewer
} marker;

marker marker_for(const tl_view *camera, tl_vec3 point);

// None is drawn on `covered`, which is in cursor space.
void markers_draw(canvas *c, const render_frame *frame, tl_rect covered);
