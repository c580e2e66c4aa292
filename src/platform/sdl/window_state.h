// The state of a window, which window.c and events.c share.
#pragma once
#include "platform/sdl/pad.h"

#include <SDL.h>

struct window {
    SDL_Window *handle;
    SDL_GLContext context;
    tl_vec2 pointer; // in window units
    bool pointer_seen;
    Uint16 modifiers; // as of the last key event; SDL's own state may be ahead of the queue
    pads pads;
    char *opened; // SDL's copy of the last path or link that came
    double last_frame;
};
