// From keys, buttons and sticks to one tick's input.
//
// Events arrive once a frame and ticks do not, so presses are counted as they come and handed out one at a time.
// However short a press is, some tick sees it; and two presses are always seen as two.
#pragma once

#include "platform/window.h"
#include "render/inset.h"
#include "replay/replay.h"

typedef enum action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_AWAY,
    ACTION_TOWARD,
    ACTION_JUMP,
    ACTION_USE,
    ACTION_LOOK,
    ACTION_FIRE_A,
    ACTION_FIRE_B,
    // The rest are no part of a tick's input.
    ACTION_REWIND,
    ACTION_RESTART,
    ACTION_SHOW_ME,
    ACTION_XRAY,
    ACTION_COUNT,
} action;

typedef struct action_info {
    const char *name;  // in files
    const char *label; // in menus
    key keys[4];       // its usual key; its gamepad button; and up to two more that always work
} action_info;

extern const action_info ACTIONS[ACTION_COUNT];

typedef struct click {
    tl_fire fire;
    tl_vec2 cursor;
} click;

typedef struct control_choices {
    const key *keys, *buttons;  // one for each action in place of its usual one, or NULL
    bool toggles[ACTION_COUNT]; // one press starts the action and the next ends it
} control_choices;

// All zeros is the usual keys, with nothing pressed.
typedef struct controls {
    control_choices chosen;
    bool latched[ACTION_COUNT];      // a toggle that is on
    uint8_t keys_down[ACTION_COUNT]; // a bit for each of the action's keys
    int presses[ACTION_COUNT];
    bool was_active[ACTION_COUNT];
    action newest_run, newest_depth; // of two opposite keys, the later wins
    TL_LIST(click) clicks;           // oldest first
    tl_fire last_fire;
    float stick_run;
    tl_vec2 cursor;
    inset inset; // as last drawn. Over it, `cursor` stands for a point of the frame that it shows
} controls;

// Returns the action that the key is for, or ACTION_COUNT. Set `cursor` first: a click remembers where it was made.
action controls_key(controls *c, key k, bool down);

// The same for a button on the screen.
void controls_finger(controls *c, action a, bool down);

// It also frees the queue of clicks, so call it when done.
void controls_release_all(controls *c);

// A toggle counts as held while it is on.
bool controls_held(const controls *c, action a);

// Whether the player has just done something that a tick would see, or asked to rewind.
bool controls_touched(const controls *c);

tl_input controls_next_input(controls *c);
