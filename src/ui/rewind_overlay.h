// What is drawn over the game while it rewinds: the edges of a strip of film that runs backward, its scratches, a frame
// counter and a timeline. It covers little but the frame's borders, so that it hides no play and costs few pixels.
#pragma once

#include "render/canvas.h"
#include "render/render_frame.h"
#include "replay/timeline.h"

// `seconds` is how long the rewind has lasted. Under reduced motion the film is clean and stands still.
void rewind_overlay_draw(canvas *c, const render_frame *frame, const tl_timeline *timeline, float seconds);
