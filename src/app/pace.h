// Turns real time into a whole number of ticks for each frame, and a fraction to draw at.
#pragma once

typedef struct pace {
    double owed; // in ticks
} pace;

// How many ticks to run now. After a long stall the time is dropped: catching up would only make the next frame later.
int pace_advance(pace *p, double seconds);

// How far the present is between the last two ticks, from 0 to 1.
float pace_alpha(const pace *p);
