// Automatic quality: from the times of past frames, chooses how finely to draw the next so as to hold the display's
// rate.
//
// Two things are watched. The *work* of a frame shows how much time is spare, but a graphics card or a browser does
// most of its share unseen. Then the only sign is frames that come *late*, so quality is lowered until they stop, and
// is tried a little higher now and then. Each try that fails doubles the wait for the next. If frames are no quicker at
// the least scale than they were at first, something else is holding them back, and their rate is accepted.
#pragma once

#include <stdbool.h>

typedef struct auto_quality {
    float scale; // of the 3D picture's width and height
    bool high;   // only at full scale

    float work;       // the seconds of the slower recent frames, as they would be at today's scale
    float lateness;   // a count of recent late frames, which fades
    float ceiling;    // the scale that late frames allow. Above 1, it is on its way to allowing high quality
    float calm;       // seconds since the ceiling was lowered
    float patience;   // seconds of calm before it rises again
    float first_late; // the seconds of the late frame that lowered the ceiling from full scale
    float cap;        // the seconds of a frame that no quality could shorten, or 0
} auto_quality;

// In seconds.
typedef struct frame_times {
    float work;    // from the frame's start until it was ready to show, or ready to draw on a graphics card
    float whole;   // until the next one's start
    float display; // between the display's refreshes
    bool baking;   // it also gave its spare seconds to baking light, which may have made it late
} frame_times;

#define MIN_RENDER_SCALE 0.5f

auto_quality auto_quality_begin(bool high);
void auto_quality_add_frame(auto_quality *q, frame_times frame);

// What a frame can give to other work, such as baking light, and still be on time. It is never nothing.
float auto_quality_spare_seconds(const auto_quality *q, float display_seconds);
