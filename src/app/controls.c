#include "app/controls.h"

#include <string.h>

enum { MOST_PRESSES = 4 };

static const struct {
    key key;
    action action;
} BINDINGS[] = {
    {KEY_A, ACTION_LEFT},           {KEY_LEFT, ACTION_LEFT}, {KEY_D, ACTION_RIGHT},  {KEY_RIGHT, ACTION_RIGHT},
    {KEY_W, ACTION_AWAY},           {KEY_UP, ACTION_AWAY},   {KEY_S, ACTION_TOWARD}, {KEY_DOWN, ACTION_TOWARD},
    {KEY_SPACE, ACTION_JUMP},       {KEY_E, ACTION_USE},     {KEY_Q, ACTION_REWIND}, {KEY_LEFT_SHIFT, ACTION_LOOK},
    {KEY_RIGHT_SHIFT, ACTION_LOOK},
};

bool controls_held(const controls *c, action a) {
    for (int i = 0; i < TL_COUNT(BINDINGS); i++)
        if (BINDINGS[i].action == a && (c->keys_down >> i & 1))
            return true;
    return false;
}

static void press(controls *c, action a) {
    c->presses[a] = tl_min_int(c->presses[a] + 1, MOST_PRESSES);
    if (a == ACTION_LEFT || a == ACTION_RIGHT)
        c->newest_run = a;
    else if (a == ACTION_AWAY || a == ACTION_TOWARD)
        c->newest_depth = a;
}

void controls_key(controls *c, key k, bool down) {
    if (down && (k == KEY_MOUSE_LEFT || k == KEY_MOUSE_RIGHT) && c->click_count < MOST_CLICKS)
        c->clicks[c->click_count++] = (click){k == KEY_MOUSE_LEFT ? TL_FIRE_A : TL_FIRE_B, c->cursor};
    for (int i = 0; i < TL_COUNT(BINDINGS); i++) {
        if (BINDINGS[i].key != k)
            continue;
        if (down && !controls_held(c, BINDINGS[i].action))
            press(c, BINDINGS[i].action);
        c->keys_down = down ? c->keys_down | 1u << i : c->keys_down & ~(1u << i);
    }
}

bool controls_touched(const controls *c) {
    int waiting = c->click_count;
    for (int a = 0; a < ACTION_COUNT; a++)
        waiting += c->presses[a];
    return waiting > 0;
}

// A new press is preceded by a tick with the button up, if the last tick had it down.
static bool take(controls *c, action a) {
    const bool active = c->presses[a] ? !c->was_active[a] : controls_held(c, a);
    c->presses[a] -= active && c->presses[a];
    return c->was_active[a] = active;
}

static int take_axis(controls *c, action negative, action positive, action newest) {
    const bool back = take(c, negative), forth = take(c, positive);
    return back && forth ? (newest == positive ? 1 : -1) : forth - back;
}

tl_input controls_next_input(controls *c) {
    tl_input input = {.cursor = c->cursor};
    input.move = (float)take_axis(c, ACTION_LEFT, ACTION_RIGHT, c->newest_run);
    input.depth = take_axis(c, ACTION_TOWARD, ACTION_AWAY, c->newest_depth);
    input.jump = take(c, ACTION_JUMP);
    input.use = take(c, ACTION_USE);
    input.look = take(c, ACTION_LOOK);
    c->presses[ACTION_REWIND] = 0; // it only acts while it is held
    if (c->click_count && c->clicks[0].fire != c->last_fire) {
        input.fire = c->clicks[0].fire;
        input.cursor = c->clicks[0].cursor;
        memmove(c->clicks, c->clicks + 1, (size_t)--c->click_count * sizeof(click));
    }
    c->last_fire = input.fire;
    return input;
}
