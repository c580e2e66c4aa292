// Turns real time into a whole number of ticks for each frame, and a fraction to draw at.
#pragma once

typedef struct tl_pace {
    double owed; // in ticks
} tl_pace;

// How many ticks to run now. After a long stall the time is dropped: catching up would only make the next frame later.
int tl_pace_advance(tl_pace *p, double seconds);

// How far the present is between the last two ticks, from 0 to 1.
float tl_pace_alpha(const tl_pace *p);
