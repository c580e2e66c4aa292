#include "platform/pads.h"

#include <stdlib.h>

static const float DEAD_ZONE = 0.2f, FULL_TILT = 0.9f;

// An axis that acts as a button goes down above PRESSED, and comes up again below RELEASED.
static const float PRESSED = 0.65f, RELEASED = 0.4f;

static uint64_t bit_of(key k) {
    return UINT64_C(1) << (k - KEY_PAD_A);
}

static void set_button(pad *p, key k, bool down) {
    if (down)
        p->held |= bit_of(k);
    else
        p->held &= ~bit_of(k);
}

static void axis_as_button(pad *p, key k, float amount) {
    set_button(p, k, amount > (p->held & bit_of(k) ? RELEASED : PRESSED));
}

static void move_axis(pad *p, pad_axis axis, float value) {
    p->axes[axis] = value;
    axis_as_button(p, KEY_PAD_LEFT_TRIGGER, p->axes[PAD_LEFT_TRIGGER]);
    axis_as_button(p, KEY_PAD_RIGHT_TRIGGER, p->axes[PAD_RIGHT_TRIGGER]);
    axis_as_button(p, KEY_STICK_LEFT, -p->axes[PAD_LEFT_X]);
    axis_as_button(p, KEY_STICK_RIGHT, p->axes[PAD_LEFT_X]);
    // Sideways tilt counts against up and down, so that running with the stick a little off level takes no step in
    // depth.
    const float sideways = fabsf(p->axes[PAD_LEFT_X]) / 2;
    axis_as_button(p, KEY_STICK_UP, -p->axes[PAD_LEFT_Y] - sideways);
    axis_as_button(p, KEY_STICK_DOWN, p->axes[PAD_LEFT_Y] - sideways);
}

static pad_axis on_other_stick(pad_axis axis) {
    return axis < PAD_LEFT_TRIGGER ? (pad_axis)((axis + PAD_RIGHT_X) % PAD_LEFT_TRIGGER) : axis;
}

static float past_dead_zone(float amount) {
    return tl_clamp((amount - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0, 1);
}

static sticks sticks_of(const pad *p) {
    const float run = p->axes[PAD_LEFT_X];
    const tl_vec3 tilt = tl_v3(p->axes[PAD_RIGHT_X], p->axes[PAD_RIGHT_Y], 0);
    const tl_vec3 aim = tl_scale(tl_unit(tilt), past_dead_zone(tl_length(tilt)));
    return (sticks){tl_sign(run) * past_dead_zone(fabsf(run)), {{aim.x, aim.y}}};
}

static float tilt_of(tl_vec2 stick) {
    return hypotf(stick.x, stick.y);
}

// ---- What the back end reports

static pad *find(const pads *all, int id) {
    for (int i = 0; i < all->connected.count; i++)
        if (all->connected.items[i].id == id)
            return &all->connected.items[i];
    return NULL;
}

bool pads_has(const pads *all, int id) {
    return find(all, id) != NULL;
}

bool pads_add(pads *all, int id, pad_layout layout) {
    return TL_PUSH(all->connected, ((pad){.id = id, .layout = layout}));
}

void pads_remove(pads *all, int id) {
    pad *gone = find(all, id);
    if (!gone)
        return;
    all->connected.count--;
    *gone = all->connected.items[all->connected.count];
}

void pads_set_axis(pads *all, int id, pad_axis axis, float value) {
    pad *p = find(all, id);
    if (!p || axis >= PAD_AXIS_COUNT)
        return;
    move_axis(p, all->swapped ? on_other_stick(axis) : axis, value);
    if (fabsf(value) > DEAD_ZONE)
        all->layout = p->layout;
}

void pads_set_button(pads *all, int id, key button, bool down) {
    pad *p = find(all, id);
    if (!p || button >= KEY_PAD_LEFT_TRIGGER)
        return;
    set_button(p, button, down);
    if (down)
        all->layout = p->layout;
}

// The sticks count as centred until they next move, or one that is held now would stay held in its old job.
void pads_swap_sticks(pads *all, bool swapped) {
    if (swapped == all->swapped)
        return;
    all->swapped = swapped;
    for (int i = 0; i < all->connected.count; i++)
        for (pad_axis axis = PAD_LEFT_X; axis <= PAD_RIGHT_Y; axis++)
            move_axis(&all->connected.items[i], axis, 0);
}

void pads_free(pads *all) {
    free(all->connected.items);
    *all = (pads){0};
}

// ---- Merging the pads

bool pads_next_key(pads *all, window_event *event) {
    uint64_t held = 0;
    for (int i = 0; i < all->connected.count; i++)
        held |= all->connected.items[i].held;
    for (key k = KEY_PAD_A; k <= KEY_STICK_RIGHT; k++) {
        if ((held ^ all->reported) & bit_of(k)) {
            all->reported ^= bit_of(k);
            *event = (window_event){.type = held & bit_of(k) ? WINDOW_KEY_DOWN : WINDOW_KEY_UP, .key = k};
            return true;
        }
    }
    return false;
}

sticks pads_sticks(const pads *all) {
    sticks furthest = {0};
    for (int i = 0; i < all->connected.count; i++) {
        const sticks own = sticks_of(&all->connected.items[i]);
        if (fabsf(own.run) > fabsf(furthest.run))
            furthest.run = own.run;
        if (tilt_of(own.aim) > tilt_of(furthest.aim))
            furthest.aim = own.aim;
    }
    return furthest;
}
