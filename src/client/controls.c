#include "client/controls.h"

#include <stdlib.h>
#include <string.h>

const action_info ACTIONS[ACTION_COUNT] = {
    [ACTION_LEFT] = {"left", "Run left", {KEY_A, KEY_PAD_LEFT, KEY_LEFT}},
    [ACTION_RIGHT] = {"right", "Run right", {KEY_D, KEY_PAD_RIGHT, KEY_RIGHT}},
    [ACTION_AWAY] = {"away", "Step away", {KEY_W, KEY_PAD_UP, KEY_UP, KEY_STICK_UP}},
    [ACTION_TOWARD] = {"toward", "Step nearer", {KEY_S, KEY_PAD_DOWN, KEY_DOWN, KEY_STICK_DOWN}},
    [ACTION_JUMP] = {"jump", "Jump", {KEY_SPACE, KEY_PAD_A}},
    [ACTION_USE] = {"use", "Pick up, drop, press", {KEY_E, KEY_PAD_X}},
    [ACTION_LOOK] = {"look", "Look around", {KEY_LEFT_SHIFT, KEY_PAD_RIGHT_SHOULDER, KEY_RIGHT_SHIFT}},
    [ACTION_FIRE_A] = {"fire_a", "First portal", {KEY_MOUSE_LEFT, KEY_PAD_LEFT_TRIGGER}},
    [ACTION_FIRE_B] = {"fire_b", "Second portal", {KEY_MOUSE_RIGHT, KEY_PAD_RIGHT_TRIGGER}},
    [ACTION_REWIND] = {"rewind", "Rewind", {KEY_Q, KEY_PAD_LEFT_SHOULDER}},
    [ACTION_RESTART] = {"restart", "Restart", {KEY_R}},
    [ACTION_SHOW_ME] = {"show_me", "Hint", {KEY_H, KEY_PAD_Y}},
    [ACTION_XRAY] = {"xray", "X-ray", {KEY_X, KEY_PAD_BACK}},
};

bool controls_held(const controls *c, action a) {
    return c->chosen.toggles[a] ? c->latched[a] : c->keys_down[a] != 0;
}

static void press(controls *c, action a) {
    if (a == ACTION_FIRE_A || a == ACTION_FIRE_B) {
        (void)TL_PUSH(c->clicks,
                      ((click){a == ACTION_FIRE_A ? TL_FIRE_A : TL_FIRE_B, inset_cursor(&c->inset, c->cursor)}));
        return;
    }
    if (!controls_held(c, a) && a <= ACTION_REWIND)
        c->presses[a]++;
    if (a == ACTION_LEFT || a == ACTION_RIGHT)
        c->newest_run = a;
    else if (a == ACTION_AWAY || a == ACTION_TOWARD)
        c->newest_depth = a;
}

// Doing anything else ends a rewind too, so that it can be stopped at the right moment by playing on.
static void toggle(controls *c, action a) {
    if (c->chosen.toggles[a] && !c->keys_down[a])
        c->latched[a] = !c->latched[a];
    if (a != ACTION_REWIND)
        c->latched[ACTION_REWIND] = false;
}

static void set_slot(controls *c, action a, int slot, bool down) {
    if (down) {
        press(c, a);
        toggle(c, a);
        c->keys_down[a] |= (uint8_t)(1 << slot);
    } else {
        c->keys_down[a] &= (uint8_t) ~(1 << slot);
    }
}

void controls_finger(controls *c, action a, bool down) {
    set_slot(c, a, TL_COUNT(ACTIONS[a].keys), down);
}

static key key_in_slot(const controls *c, action a, int slot) {
    if (slot == 0 && c->chosen.keys)
        return c->chosen.keys[a];
    if (slot == 1 && c->chosen.buttons)
        return c->chosen.buttons[a];
    return ACTIONS[a].keys[slot];
}

// The chosen keys are looked at first, so one of them wins over another action's spare.
action controls_key(controls *c, key k, bool down) {
    for (int slot = 0; slot < TL_COUNT(ACTIONS[0].keys) && k != KEY_NONE; slot++) {
        for (action a = 0; a < ACTION_COUNT; a++) {
            if (k != key_in_slot(c, a, slot))
                continue;
            set_slot(c, a, slot, down);
            return a;
        }
    }
    return ACTION_COUNT;
}

void controls_release_all(controls *c) {
    free(c->clicks.items);
    *c = (controls){.chosen = c->chosen, .cursor = c->cursor};
}

bool controls_touched(const controls *c) {
    int waiting = c->clicks.count;
    for (int a = 0; a < ACTION_COUNT; a++)
        waiting += c->presses[a];
    return waiting > 0 || c->stick_run != 0;
}

// A new press is preceded by a tick with the button up, if the last tick had it down.
static bool take(controls *c, action a) {
    const bool active = c->presses[a] ? !c->was_active[a] : controls_held(c, a);
    if (active && c->presses[a])
        c->presses[a]--;
    c->was_active[a] = active;
    return active;
}

static int take_axis(controls *c, action negative, action positive, action newest) {
    const bool back = take(c, negative);
    const bool forth = take(c, positive);
    if (back && forth)
        return newest == positive ? 1 : -1;
    if (back)
        return -1;
    return forth ? 1 : 0;
}

tl_input controls_next_input(controls *c) {
    tl_input input = {.cursor = inset_cursor(&c->inset, c->cursor)};
    input.move = (float)take_axis(c, ACTION_LEFT, ACTION_RIGHT, c->newest_run);
    if (input.move == 0)
        input.move = c->stick_run;
    input.depth = take_axis(c, ACTION_TOWARD, ACTION_AWAY, c->newest_depth);
    input.jump = take(c, ACTION_JUMP);
    input.use = take(c, ACTION_USE);
    input.look = take(c, ACTION_LOOK);
    c->presses[ACTION_REWIND] = 0; // it only acts while it is held
    if (c->clicks.count && c->clicks.items[0].fire != c->last_fire) {
        input.fire = c->clicks.items[0].fire;
        input.cursor = c->clicks.items[0].cursor;
        c->clicks.count--;
        memmove(c->clicks.items, c->clicks.items + 1, (size_t)c->clicks.count * sizeof(click));
    }
    c->last_fire = input.fire;
    return input;
}
