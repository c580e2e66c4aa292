// The choices that affect how a frame is drawn but not what is in it: its style, size and quality.
#pragma once

#include "render/inset.h"

typedef enum render_style {
    RENDER_LIT,
    RENDER_FLAT, // solids alone, each in exactly its colour, on black
} render_style;

enum { MAX_RECURSION = 64 };

typedef struct frame_options {
    int width, height;
    int recursion;     // how many portals deep the views go
    bool high_quality; // normal maps, bloom, and anti-aliasing if the driver has it
    inset inset;
    tl_vec2 cursor; // that the X-ray picks at
    bool xray;
    float near_distance; // 0 for the default. A distant camera needs more, or its depths are too coarse

    // With a window's size, the frame goes to the middle of that window, with bars round it. Otherwise it stays in a
    // framebuffer of the renderer's own.
    int window_width, window_height;
    // Below 1, the 3D picture is drawn that much smaller, and is stretched on its way to the window. 0 is full size,
    // and so are high quality and the X-ray.
    float scale;
} frame_options;
