// The window, its OpenGL 3.3 context, its events, and the clock.
#pragma once

#include "core/vec.h"

typedef struct window window;

// Both are NULL, with a message, if there is no display or no OpenGL 3.3.
window *window_open(int width, int height);
window *window_open_offscreen(void); // only for its context; it needs no display

void window_close(window *w);

typedef void gl_function(void);
gl_function *window_gl_function(const char *name);

// On a HiDPI screen there are more pixels than window units.
void window_size_in_pixels(const window *w, int *width, int *height);

void window_set_title(window *w, const char *title);
void window_toggle_full_screen(window *w);
void window_show_frame(window *w);

// Keys are named by where they are on a US keyboard, whatever the layout prints on them. The values are USB usages.
typedef enum key {
    KEY_A = 4,
    KEY_D = 7,
    KEY_E = 8,
    KEY_H = 11,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_W = 26,
    KEY_ESCAPE = 41,
    KEY_SPACE = 44,
    KEY_F11 = 68,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,
    KEY_MOUSE_LEFT = 513,
    KEY_MOUSE_RIGHT = 515,
} key;

typedef enum window_event_type { WINDOW_QUIT, WINDOW_KEY_DOWN, WINDOW_KEY_UP, WINDOW_POINTER_MOVED } window_event_type;

typedef struct window_event {
    window_event_type type;
    key key;
    tl_vec2 pointer; // where the mouse is, in pixels from the window's top left
} window_event;

// False when no event is waiting. SIGINT and SIGTERM arrive as WINDOW_QUIT.
bool window_next_event(window *w, window_event *event);

double clock_seconds(void);
