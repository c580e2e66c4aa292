// The HUD, which is drawn over the game: the crosshair, markers at the frame's edge that point to off-screen portals
// and exits, and captions.
#pragma once

#include "render/canvas.h"
#include "render/render_frame.h"

typedef struct hud {
    tl_vec2 cursor;
    float seconds_in_level;
    const char *notice;      // a line of text at the bottom of the frame
    const char *notice_keys; // the names of keys to show before it, or NULL
    bool magnified;
    bool has_card; // which may be where the level's name goes
} hud;

// Only the markers, for a still picture.
void hud_draw_markers(canvas *c, const render_frame *frame);

void hud_draw(canvas *c, const render_frame *frame, const hud *h);
void hud_draw_notice(canvas *c, const hud *h);
void hud_draw_xray_legend(canvas *c);
void hud_draw_meter(canvas *c, const char *words);

// A marker at the edge of the frame, for a point that is out of view.
typedef struct marker {
    bool shown;
    tl_vec2 cursor;    // on the edge of the frame
    tl_vec2 direction; // a unit vector in the picture, toward the point
} marker;

marker hud_marker_for(const tl_view *camera, tl_vec3 point);
