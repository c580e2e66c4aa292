// The window, its OpenGL context, and its events. In a browser these are the page's canvas and WebGL 2.
#pragma once

#include "core/vec.h"
#include "platform/keys.h"

#include <stdint.h>

typedef struct window window;

// Both are NULL, with an error logged, if there is no display or no OpenGL 3.3.
window *window_open(int width, int height);
window *window_open_offscreen(void); // a small one, for its context; it needs no display

void window_close(window *w);

typedef void gl_function(void);
gl_function *window_gl_function(const char *name);

// On a HiDPI screen there are more pixels than window units.
void window_size_in_pixels(const window *w, int *width, int *height);

// The time between the refreshes of the display that it is on. A sixtieth of a second if that is not known,
// and never less than the shortest frame that the window allows.
float window_refresh_seconds(const window *w);

// Minimised, or otherwise off the screen.
bool window_is_hidden(const window *w);

// Control characters become spaces.
void window_set_title(window *w, const char *title);
void window_set_plain_title(window *w, const char *title); // the back end's part of that
void window_set_full_screen(window *w, bool full);
void window_show_frame(window *w);
void window_show_pointer(window *w, bool shown);
// Text events come only while this is on. Otherwise holding a key could bring up an input method.
void window_set_typing(window *w, bool typing);

// Puts text on the clipboard. It logs an error if it fails.
bool window_copy_text(window *w, const char *text);

typedef enum window_event_type {
    WINDOW_QUIT,  // the system is ending the program
    WINDOW_CLOSE, // the user has asked to close the window
    WINDOW_KEY_DOWN,
    WINDOW_KEY_REPEAT,
    WINDOW_KEY_UP,
    WINDOW_TEXT,
    WINDOW_POINTER_MOVED,
    WINDOW_SHIFTED, // it has moved or changed size, so the mouse is over another pixel
    WINDOW_EXPOSED, // it needs drawing again
    WINDOW_FOCUS_LOST,
    WINDOW_FOCUS_GAINED,
    WINDOW_OPEN, // a file or a link has been dropped or chosen
    WINDOW_PASTE,
    // The rest come only in a browser.
    WINDOW_EDIT, // the page has been reloaded while this file was in the editor
    WINDOW_FINGER_DOWN,
    WINDOW_FINGER_MOVED,
    WINDOW_FINGER_UP,
    WINDOW_LEFT_FULL_SCREEN,
    WINDOW_CONTEXT_RESTORED, // everything that OpenGL held was lost, and must be made again
} window_event_type;

typedef struct window_event {
    window_event_type type;
    key key;
    tl_vec2 pointer;     // where the mouse or the finger is, in pixels from the window's top left
    char letter;         // a to z, as the key is labelled in the user's layout; or 0
    bool control, shift; // held with a key or a mouse button; Command counts as Control
    char text[32];       // what was typed
    const char *opened;  // a path, a link or pasted text, until the next event
    int finger;          // which one
} window_event;

static inline bool window_event_is_finger(const window_event *event) {
    return event->type == WINDOW_FINGER_DOWN || event->type == WINDOW_FINGER_MOVED || event->type == WINDOW_FINGER_UP;
}

// False when no event is waiting. SIGINT and SIGTERM arrive as WINDOW_QUIT.
bool window_next_event(window *w, window_event *event);

// Past their dead zones, from -1 to 1.
typedef struct sticks {
    float run;
    tl_vec2 aim; // rightward and downward
} sticks;

sticks window_sticks(const window *w);
// The left stick runs and the right one aims, unless they are swapped.
void window_swap_sticks(window *w, bool swapped);
// Of the gamepad that was used last.
pad_layout window_pad_layout(const window *w);
