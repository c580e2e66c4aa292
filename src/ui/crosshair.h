// The crosshair. It has a half for each portal: a round one on the left, and a square one on the right. A half is bold
// only if its portal would open where the cursor points. Over an open portal, a sign beside each half tells whether
// that button would move the portal or shoot through it.
#pragma once

#include "render/canvas.h"
#include "render/render_frame.h"

// Positions are in pixels.
void crosshair_draw(canvas *c, const render_frame *frame, tl_vec2 centre);

// The parts, for a legend. A half is drawn `radius` from the centre.
void crosshair_draw_half(canvas *c, tl_portal_id id, tl_vec2 centre, float radius, bool bold);
void crosshair_draw_action(canvas *c, aim_action action, tl_vec2 centre, uint32_t color);
