// The HUD, which is drawn over the game. This draws its captions, and puts together the parts that have files of their
// own: the markers, the monitor and the crosshair.
#pragma once

#include "render/canvas.h"
#include "render/render_frame.h"
#include "ui/monitor_casing.h"

typedef struct hud {
    tl_vec2 cursor;
    float seconds_in_level;
    const char *notice;      // a line of text at the bottom of the frame
    const char *notice_keys; // the names of keys to show before it, or NULL
    monitor_view monitor;
    bool has_card; // which may be where the level's name goes
} hud;

// Only the markers, for a still picture.
void hud_draw_markers(canvas *c, const render_frame *frame);

void hud_draw(canvas *c, const render_frame *frame, const hud *h);
void hud_draw_notice(canvas *c, const hud *h);
void hud_draw_xray_legend(canvas *c);
void hud_draw_meter(canvas *c, const char *words);
