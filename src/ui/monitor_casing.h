// Draws the director's monitor round an inset of a portal: its casing, its guide marks, and a legend of what each
// button would do. client/monitor.h decides when and where it shows.
#pragma once

#include "render/canvas.h"
#include "render/inset.h"
#include "render/render_frame.h"

// How far the casing reaches past the picture, in the canvas's units.
enum { CASING_SIDE = 8, CASING_TOP = 28, CASING_BOTTOM = 34 };

typedef struct monitor_view {
    inset inset;
    tl_portal_id portal;
    float seconds_open;
} monitor_view;

// `pointer` is in cursor space. The inset's picture has been drawn already.
void monitor_casing_draw(canvas *c, const render_frame *frame, const monitor_view *m, tl_vec2 pointer);
