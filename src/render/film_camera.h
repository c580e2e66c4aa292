// The game's camera as a thing in the world: a film camera on a crane, with its lens at the eye. The main view looks
// out of it, so it is seen only through portals and from outside.
//
// A view through a portal nearly always ends on the cutaway wall. So that wall has a viewing port, which slides along
// with the line from the camera to the robot and shows the camera enlarged. Near a portal, it slides into the view. The
// port is a picture a few centimetres thick on plain wall. It shrinks away from panels, portals and the wall's edges,
// so it hides nothing that can be shot.
#pragma once

#include "render/draw_list.h"
#include "render/render_frame.h"

// The camera and the port, for views through portals.
void film_camera_add(draw_list *out, const render_frame *frame);
// The camera alone, for a view from outside.
void film_camera_add_outside(draw_list *out, const render_frame *frame);

typedef struct viewing_port {
    tl_vec3 centre; // on the wall
    tl_vec2 half;   // along Y and Z. Both are 0 where there is no room for it
} viewing_port;

viewing_port film_camera_port(const render_frame *frame);
