#include "platform/keys.h"

#include <SDL.h>

const char *key_name(key k) {
    switch (k) {
    case KEY_MOUSE_LEFT: return "Left mouse";
    case KEY_MOUSE_RIGHT: return "Right mouse";
    case KEY_PAD_A: return "A";
    case KEY_PAD_B: return "B";
    case KEY_PAD_X: return "X";
    case KEY_PAD_LEFT_SHOULDER: return "LB";
    case KEY_PAD_RIGHT_SHOULDER: return "RB";
    case KEY_PAD_LEFT_TRIGGER: return "LT";
    case KEY_PAD_RIGHT_TRIGGER: return "RT";
    case KEY_PAD_UP: return "Up";
    case KEY_PAD_DOWN: return "Down";
    case KEY_PAD_LEFT: return "Left";
    case KEY_PAD_RIGHT: return "Right";
    default: break;
    }
    if (k > KEY_MOUSE_LEFT)
        return k < KEY_PAD_A ? "Mouse button" : "Pad button";
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)k));
    return *printed ? printed : "Unnamed key";
}
