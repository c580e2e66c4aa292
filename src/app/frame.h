// Where the game's frame lies in the window, in pixels.
#pragma once

#include "core/vec.h"

typedef struct frame {
    int left, top, width, height;
} frame;

// The largest frame of a shape that fits, in the middle of the window.
frame frame_in_window(int window_width, int window_height, float aspect);

// The cursor for a pointer at a pixel of the window. It stops at the frame's edge.
tl_vec2 frame_cursor(const frame *f, tl_vec2 pointer);
