// Translates SDL's events into ours.
#include "platform/sdl/window_state.h"

enum { FIRST_MOUSE_KEY = KEY_MOUSE_LEFT - SDL_BUTTON_LEFT };

// The mouse is at the middle of the window unit that it is in.
static tl_vec2 pointer_in_pixels(const window *w) {
    int units_wide, units_high, pixels_wide, pixels_high;
    SDL_GetWindowSize(w->handle, &units_wide, &units_high);
    window_size_in_pixels(w, &pixels_wide, &pixels_high);
    return (tl_vec2){{(w->pointer.x + 0.5f) * (float)pixels_wide / (float)tl_max_int(units_wide, 1),
                      (w->pointer.y + 0.5f) * (float)pixels_high / (float)tl_max_int(units_high, 1)}};
}

// No motion event comes when the window moves or changes size under a still mouse, so this asks where the mouse is.
// Wayland does not answer that question, but it does send the event.
static void find_pointer(window *w) {
    int left, top, x, y;
    if (!w->pointer_seen || SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0)
        return;
    SDL_GetWindowPosition(w->handle, &left, &top);
    SDL_GetGlobalMouseState(&x, &y);
    w->pointer = (tl_vec2){{(float)(x - left), (float)(y - top)}};
}

static bool translate_window_event(window *w, const SDL_WindowEvent *from, window_event *to) {
    switch (from->event) {
    case SDL_WINDOWEVENT_CLOSE: *to = (window_event){.type = WINDOW_CLOSE}; return true;
    case SDL_WINDOWEVENT_FOCUS_LOST: *to = (window_event){.type = WINDOW_FOCUS_LOST}; return true;
    case SDL_WINDOWEVENT_FOCUS_GAINED: *to = (window_event){.type = WINDOW_FOCUS_GAINED}; return true;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        find_pointer(w);
        *to = (window_event){.type = w->pointer_seen ? WINDOW_SHIFTED : WINDOW_EXPOSED};
        return true;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED: *to = (window_event){.type = WINDOW_EXPOSED}; return true;
    default: return false;
    }
}

// In a layout with no Latin letters, shortcuts go by position.
static char letter_of(SDL_Keysym k) {
    if (k.sym >= 'a' && k.sym <= 'z')
        return (char)k.sym;
    if (k.sym > SDLK_DELETE && k.scancode >= SDL_SCANCODE_A && k.scancode <= SDL_SCANCODE_Z)
        return (char)('a' + (k.scancode - SDL_SCANCODE_A));
    return 0;
}

static window_event translate_key(const SDL_KeyboardEvent *from) {
    const SDL_Keysym k = from->keysym;
    const window_event_type press = from->repeat ? WINDOW_KEY_REPEAT : WINDOW_KEY_DOWN;
    return (window_event){
        .type = from->type == SDL_KEYUP ? WINDOW_KEY_UP : press,
        .key = (key)k.scancode,
        .letter = letter_of(k),
        .control = k.mod & (KMOD_CTRL | KMOD_GUI),
        .shift = k.mod & KMOD_SHIFT,
    };
}

// It takes over the text. Text with no # in it cannot be one of the game's links.
static bool translate_opened(window *w, char *text, bool is_path, window_event *to) {
    SDL_free(w->opened);
    w->opened = text;
    *to = (window_event){.type = WINDOW_OPEN, .opened = text};
    return text && (is_path || SDL_strchr(text, '#'));
}

static bool is_paste(const window_event *event) {
    return event->type == WINDOW_KEY_DOWN && event->control && event->letter == 'v';
}

static bool translate_paste(window *w, window_event *to) {
    SDL_free(w->opened);
    w->opened = SDL_GetClipboardText();
    *to = (window_event){.type = WINDOW_PASTE, .opened = w->opened};
    return w->opened != NULL;
}

static bool translate(window *w, const SDL_Event *from, window_event *to) {
    switch (from->type) {
    case SDL_QUIT: *to = (window_event){.type = WINDOW_QUIT}; return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *to = translate_key(&from->key);
        w->modifiers = from->key.keysym.mod;
        return is_paste(to) ? translate_paste(w, to) : true;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: return translate_opened(w, from->drop.file, from->type == SDL_DROPFILE, to);
    case SDL_TEXTINPUT:
        *to = (window_event){.type = WINDOW_TEXT};
        SDL_strlcpy(to->text, from->text.text, sizeof to->text);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        w->pointer = (tl_vec2){{(float)from->button.x, (float)from->button.y}};
        *to = (window_event){.type = from->type == SDL_MOUSEBUTTONDOWN ? WINDOW_KEY_DOWN : WINDOW_KEY_UP,
                             .key = (key)(FIRST_MOUSE_KEY + from->button.button),
                             .control = w->modifiers & (KMOD_CTRL | KMOD_GUI),
                             .shift = w->modifiers & KMOD_SHIFT};
        return true;
    case SDL_MOUSEMOTION:
        w->pointer = (tl_vec2){{(float)from->motion.x, (float)from->motion.y}};
        w->pointer_seen = true;
        *to = (window_event){.type = WINDOW_POINTER_MOVED};
        return true;
    case SDL_MOUSEWHEEL:
        *to = (window_event){.type = WINDOW_KEY_DOWN, .key = from->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN};
        return from->wheel.y != 0;
    case SDL_WINDOWEVENT: return translate_window_event(w, &from->window, to);
    default: pads_take_event(&w->pads, from); return false;
    }
}

static bool next_event(window *w, window_event *event) {
    for (;;) {
        if (pads_next_key(&w->pads, event))
            return true;
        SDL_Event raw;
        if (!SDL_PollEvent(&raw))
            return false;
        if (translate(w, &raw, event))
            return true;
    }
}

bool window_next_event(window *w, window_event *event) {
    const bool found = next_event(w, event);
    event->pointer = pointer_in_pixels(w);
    return found;
}

sticks window_sticks(const window *w) {
    return pads_sticks(&w->pads);
}

pad_layout window_pad_layout(const window *w) {
    return w->pads.layout;
}

void window_swap_sticks(window *w, bool swapped) {
    pads_swap_sticks(&w->pads, swapped);
}
