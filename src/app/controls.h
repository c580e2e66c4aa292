// From keys and buttons to one tick's input.
//
// Events arrive once a frame and ticks do not, so presses are counted as they come and handed out one at a time.
// However short a press is, some tick sees it; and two presses are always seen as two.
#pragma once

#include "level/replay.h"
#include "platform/window.h"

typedef enum action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_AWAY,
    ACTION_TOWARD,
    ACTION_JUMP,
    ACTION_USE,
    ACTION_LOOK,
    ACTION_REWIND,
    ACTION_COUNT
} action;

enum { MOST_CLICKS = 8 };

typedef struct click {
    tl_fire fire;
    tl_vec2 cursor;
} click;

// All zeros is nothing pressed.
typedef struct controls {
    uint32_t keys_down; // a bit for each binding
    int presses[ACTION_COUNT];
    bool was_active[ACTION_COUNT];
    action newest_run, newest_depth; // of two opposite keys, the later wins
    click clicks[MOST_CLICKS];
    int click_count;
    tl_fire last_fire;
    tl_vec2 cursor;
} controls;

// Set `cursor` first: a click remembers where it was made.
void controls_key(controls *c, key k, bool down);

bool controls_held(const controls *c, action a);

// Whether a press or a click is waiting for its tick.
bool controls_touched(const controls *c);

tl_input controls_next_input(controls *c);
