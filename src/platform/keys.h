// Keys, mouse buttons and gamepad buttons, as one set of numbers. Settings files hold them, so they never change.
//
// A key is named by where it is on a US keyboard, whatever the layout prints on it; its number is its USB usage.
#pragma once

typedef enum key {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_D = 7,
    KEY_E = 8,
    KEY_H = 11,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_W = 26,
    KEY_X = 27,
    KEY_1 = 30, // and on to 9
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_MINUS = 45,
    KEY_EQUALS = 46,
    KEY_F2 = 59,
    KEY_F3 = 60,
    KEY_F11 = 68,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_NUMBER_PAD_ENTER = 88,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,

    KEY_MOUSE_LEFT = 513,
    KEY_MOUSE_MIDDLE = 514,
    KEY_MOUSE_RIGHT = 515,
    KEY_WHEEL_UP = 590, // these two go down and never come up
    KEY_WHEEL_DOWN,

    // In SDL's order, and then the triggers and the stick that runs, as if they were buttons.
    KEY_PAD_A = 600,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_BACK,
    KEY_PAD_START = KEY_PAD_A + 6,
    KEY_PAD_LEFT_STICK,
    KEY_PAD_RIGHT_STICK,
    KEY_PAD_LEFT_SHOULDER,
    KEY_PAD_RIGHT_SHOULDER,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,
    KEY_PAD_LEFT_TRIGGER = 640,
    KEY_PAD_RIGHT_TRIGGER,
    KEY_STICK_UP,
    KEY_STICK_DOWN,
    KEY_STICK_LEFT,
    KEY_STICK_RIGHT,
} key;

// What is printed on a key or a mouse button, in the player's own layout. The text lasts until the next call.
const char *key_name(key k);
// The back end's part of that.
const char *keyboard_key_name(key k);

typedef enum pad_layout { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_STADIA, PAD_LAYOUT_COUNT } pad_layout;

// What that kind of gamepad calls one of its buttons.
const char *pad_button_name(key k, pad_layout layout);
