// Gamepads, which may come and go at any time. They act as one: a button is down while any pad holds it, and each stick
// is the one that is pushed furthest. A back end reports what each pad does, under an id of its own choosing.
#pragma once

#include "core/list.h"
#include "platform/window.h"

// In SDL's order. Sticks go from -1 to 1, rightward and downward, and triggers from 0 to 1.
typedef enum pad_axis {
    PAD_LEFT_X,
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_AXIS_COUNT
} pad_axis;

typedef struct pad {
    int id;
    pad_layout layout;
    float axes[PAD_AXIS_COUNT]; // "left" is the stick that runs, even if the sticks are swapped
    uint64_t held;              // a bit for each key from KEY_PAD_A
} pad;

// All zeros is no pads.
typedef struct pads {
    TL_LIST(pad) connected;
    uint64_t reported; // the keys that have been reported as down
    pad_layout layout; // of the one that was used last
    bool swapped;
} pads;

bool pads_has(const pads *all, int id);
// False if memory ran out.
bool pads_add(pads *all, int id, pad_layout layout);
// These three ignore a pad that is not there.
void pads_remove(pads *all, int id);
void pads_set_axis(pads *all, int id, pad_axis axis, float value);
void pads_set_button(pads *all, int id, key button, bool down);

void pads_swap_sticks(pads *all, bool swapped);

void pads_free(pads *all);

// The next button that has changed since it was last reported.
bool pads_next_key(pads *all, window_event *event);

sticks pads_sticks(const pads *all);
