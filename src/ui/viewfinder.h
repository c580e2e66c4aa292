// Draws the camera's frame while it is solid, as the brackets of a viewfinder. An edge thickens where the robot comes
// up to it, and turns to hazard stripes before it crushes the robot.
#pragma once

#include "render/canvas.h"
#include "render/render_frame.h"

// `camera` is the game's, whose frame this marks. A steadied picture shows more than that, and the rest is shaded.
// Nothing is drawn on `spared`, which is in cursor space.
void viewfinder_draw(canvas *c, const render_frame *frame, const tl_view *camera, tl_rect spared);
