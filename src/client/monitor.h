// The monitor: an inset that shows a portal's view large, and can be aimed in. This decides when it shows, and where.
//
// It opens when the pointer comes to rest on a portal. It stands right beside the portal, on the side where it hides
// least, and stays still. It stays open while the pointer is on the portal, on the monitor, or on its way straight from
// one to the other. So a pointer that only passes over a portal never opens it, and one that leaves any other way
// closes it at once. A mouse, a stick and a finger all move the same pointer.
#pragma once

#include "ui/monitor_casing.h"

// All zeros is closed.
typedef struct monitor {
    monitor_view view;
    tl_vec2 resting_at; // the pointer has stayed near here
    bool arrived;       // by moving, so that a portal that opens under a still pointer does not count
    float seconds;      // for which it has rested on a portal, or been on its way to the monitor
} monitor;

typedef struct monitor_input {
    tl_vec2 pointer; // in cursor space
    tl_vec2 size;    // of the frame, in pixels
    float unit;      // the canvas's
    float seconds;   // since the last frame
    bool held;       // by the look key: it opens at once, and stays open wherever the pointer goes
    bool touch;      // there are buttons on the screen to keep clear of
} monitor_input;

void monitor_update(monitor *m, const render_frame *frame, const monitor_input *input);
