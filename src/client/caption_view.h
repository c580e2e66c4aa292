// Draws the captions for sounds, in a column at the lower right of the frame.
#pragma once

#include "audio/captions.h"
#include "render/canvas.h"

void caption_view_draw(canvas *c, const captions *shown);
