// One picture, drawn with no display.
#pragma once
#include "platform/window.h"
#include "render/renderer.h"

typedef struct snapshot {
    window *context;
    renderer *renderer;
} snapshot;

// Draws a scene, which may then be drawn over. False, with a message, on failure. Finish it either way.
bool snapshot_draw(snapshot *s, render_style style, const scene *moment, frame_options options);
// Saves it if `drawn`, and frees it. False if it was not saved.
bool snapshot_finish(snapshot *s, bool drawn, const char *path);
