#include "platform/keys.h"

#include <stddef.h>

const char *key_name(key k) {
    switch (k) {
    case KEY_MOUSE_LEFT: return "Left mouse";
    case KEY_MOUSE_RIGHT: return "Right mouse";
    default: return k > KEY_MOUSE_LEFT ? "Mouse button" : keyboard_key_name(k);
    }
}

// A Nintendo pad's A, B, X and Y are reported by their labels, not by their places.
const char *pad_button_name(key k, pad_layout layout) {
    static const struct {
        key button;
        const char *names[PAD_LAYOUT_COUNT];
    } BUTTONS[] = {
        {KEY_PAD_A, {"A", "Cross", "A", "A"}},
        {KEY_PAD_B, {"B", "Circle", "B", "B"}},
        {KEY_PAD_X, {"X", "Square", "X", "X"}},
        {KEY_PAD_Y, {"Y", "Triangle", "Y", "Y"}},
        {KEY_PAD_BACK, {"Back", "Share", "Minus", "Options"}},
        {KEY_PAD_START, {"Start", "Options", "Plus", "Menu"}},
        {KEY_PAD_LEFT_STICK, {"LS", "L3", "Left stick", "L3"}},
        {KEY_PAD_RIGHT_STICK, {"RS", "R3", "Right stick", "R3"}},
        {KEY_PAD_LEFT_SHOULDER, {"LB", "L1", "L", "L1"}},
        {KEY_PAD_RIGHT_SHOULDER, {"RB", "R1", "R", "R1"}},
        {KEY_PAD_LEFT_TRIGGER, {"LT", "L2", "ZL", "L2"}},
        {KEY_PAD_RIGHT_TRIGGER, {"RT", "R2", "ZR", "R2"}},
    };
    for (size_t i = 0; i < sizeof BUTTONS / sizeof BUTTONS[0]; i++)
        if (BUTTONS[i].button == k)
            return BUTTONS[i].names[layout];
    switch (k) {
    case KEY_PAD_UP: return "Up";
    case KEY_PAD_DOWN: return "Down";
    case KEY_PAD_LEFT: return "Left";
    case KEY_PAD_RIGHT: return "Right";
    case KEY_STICK_UP: return "Stick up";
    case KEY_STICK_DOWN: return "Stick down";
    case KEY_NONE: return "No button";
    default: return "Pad button";
    }
}
