// Draws a hint: a card with its words, and pins on the places that it means.
#pragma once

#include "camera/space.h"
#include "ui/key_prompt.h"

typedef struct hint_card {
    const char *heading, *words;
    key_prompt next; // with no words if there is nothing more to ask for
    bool at_top;     // of the frame, rather than the bottom
    float margin;    // to leave free at each side, as a share of the frame's height
    float opacity;
} hint_card;

void hint_card_draw(canvas *c, const hint_card *card);

typedef struct hint_pin {
    tl_vec3 place;
    const char *label; // or NULL
    bool label_below;
    float radius;  // of its ring, in units
    float seconds; // for the ring's turning
} hint_pin;

// A broken ring round a place, which walls do not hide. For a place out of view it is at the frame's edge, and points.
void hint_pin_draw(canvas *c, const tl_view *camera, hint_pin pin);
