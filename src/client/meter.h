// The frame and tick times, and the 3D picture's scale, that F3 shows in play.
#pragma once

#include <stdbool.h>

// Sums over half a second at a time, so that its text stays still long enough to read.
typedef struct meter {
    bool shown;
    double seconds, worst, simulating;
    int frames, ticks;
    char words[128];
} meter;

void meter_add_frame(meter *m, double seconds, float render_scale);
