// Takes the page's events from its queue, in web/events.js, and reads the gamepads.
#include "platform/web/calls.h"
#include "platform/web/window_state.h"

#include <stdio.h>
#include <string.h>

static const char *const TYPE_NAMES[] = {
    [WINDOW_KEY_DOWN] = "key_down",
    [WINDOW_KEY_REPEAT] = "key_repeat",
    [WINDOW_KEY_UP] = "key_up",
    [WINDOW_TEXT] = "text",
    [WINDOW_POINTER_MOVED] = "pointer_moved",
    [WINDOW_EXPOSED] = "exposed",
    [WINDOW_FOCUS_LOST] = "focus_lost",
    [WINDOW_FOCUS_GAINED] = "focus_gained",
    [WINDOW_OPEN] = "open",
    [WINDOW_PASTE] = "paste",
    [WINDOW_EDIT] = "edit",
    [WINDOW_FINGER_DOWN] = "finger_down",
    [WINDOW_FINGER_MOVED] = "finger_moved",
    [WINDOW_FINGER_UP] = "finger_up",
    [WINDOW_LEFT_FULL_SCREEN] = "left_full_screen",
    [WINDOW_CONTEXT_RESTORED] = "context_restored",
};

// ---- Gamepads

enum { MAX_PADS = 4, STICK_AXES = 4, FIRST_TRIGGER = 6 };

// In the browser's standard order. The gaps are the triggers, which are axes to us.
static const key PAD_BUTTONS[] = {
    KEY_PAD_A,  KEY_PAD_B,    KEY_PAD_X,    KEY_PAD_Y,     KEY_PAD_LEFT_SHOULDER, KEY_PAD_RIGHT_SHOULDER,
    KEY_NONE,   KEY_NONE,     KEY_PAD_BACK, KEY_PAD_START, KEY_PAD_LEFT_STICK,    KEY_PAD_RIGHT_STICK,
    KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT};

static void read_pad(pads *all, int index) {
    float values[1 + STICK_AXES + TL_COUNT(PAD_BUTTONS)] = {0};
    const float *axes = values + 1, *buttons = axes + STICK_AXES;
    if (!js_read_pad(index, values, TL_COUNT(values))) {
        pads_remove(all, index);
        return;
    }
    if (!pads_has(all, index))
        pads_add(all, index, (pad_layout)values[0]);
    for (int i = 0; i < STICK_AXES; i++)
        pads_set_axis(all, index, (pad_axis)i, axes[i]);
    pads_set_axis(all, index, PAD_LEFT_TRIGGER, buttons[FIRST_TRIGGER]);
    pads_set_axis(all, index, PAD_RIGHT_TRIGGER, buttons[FIRST_TRIGGER + 1]);
    for (int i = 0; i < TL_COUNT(PAD_BUTTONS); i++)
        if (PAD_BUTTONS[i] != KEY_NONE)
            pads_set_button(all, index, PAD_BUTTONS[i], buttons[i] > 0.5f);
}

sticks window_sticks(const window *w) {
    return pads_sticks(&w->pads);
}

pad_layout window_pad_layout(const window *w) {
    return w->pads.layout;
}

// ---- The page's events

// It lasts until the next call.
static const char *text_member(window *w, const char *name) {
    tl_text_clear(&w->event_text);
    js_add_result(js_event_text(name), &w->event_text);
    return tl_text_string(&w->event_text);
}

static int int_member(const char *name) {
    const double value = js_event_number(name);
    return isnan(value) ? 0 : (int)value;
}

static window_event_type type_named(const char *name) {
    for (int i = 0; i < TL_COUNT(TYPE_NAMES); i++)
        if (TYPE_NAMES[i] && strcmp(TYPE_NAMES[i], name) == 0)
            return (window_event_type)i;
    return WINDOW_EXPOSED;
}

static window_event translate(window *w) {
    window_event event = {
        .type = type_named(text_member(w, "type")),
        .key = (key)int_member("key"),
        .letter = (char)int_member("letter"),
        .control = int_member("control"),
        .shift = int_member("shift"),
        .finger = int_member("finger"),
    };
    event.opened = text_member(w, "text");
    if (event.type == WINDOW_TEXT)
        snprintf(event.text, sizeof event.text, "%s", event.opened);
    if (!isnan(js_event_number("x")))
        w->pointer = (tl_vec2){{(float)js_event_number("x"), (float)js_event_number("y")}};
    return event;
}

bool window_next_event(window *w, window_event *event) {
    bool found = js_next_event();
    if (found) {
        *event = translate(w);
    } else {
        for (int i = 0; i < MAX_PADS; i++)
            read_pad(&w->pads, i);
        found = pads_next_key(&w->pads, event);
    }
    event->pointer = (tl_vec2){{w->pointer.x * (float)js_canvas_width(), w->pointer.y * (float)js_canvas_height()}};
    return found;
}

void window_swap_sticks(window *w, bool swapped) {
    pads_swap_sticks(&w->pads, swapped);
}
