// Gamepads, which may come and go at any time. All of them act as one. For this layer's own use.
#pragma once

#include "platform/window.h"

union SDL_Event;

typedef struct pad {
    float axes[6];
    uint64_t wanted, reported; // a bit for each key from KEY_PAD_A
} pad;

// Takes in an event if it is a gamepad's.
void pad_take_event(pad *p, const union SDL_Event *event);

// The next button that has changed since it was last reported.
bool pad_next_key(pad *p, window_event *event);

sticks pad_sticks(const pad *p);
