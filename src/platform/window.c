#include "platform/window.h"

#include "platform/pad.h"
#include "platform/problem.h"

#include <SDL.h>
#include <stdlib.h>

// Where vertical sync is not to be had, frames are held to this rate rather than using a whole processor.
static const double FASTEST_FRAME_SECONDS = 1.0 / 250;

enum { FIRST_MOUSE_KEY = KEY_MOUSE_LEFT - SDL_BUTTON_LEFT };

struct window {
    SDL_Window *handle;
    SDL_GLContext context;
    tl_vec2 pointer; // in window units
    bool pointer_seen;
    pad pad;
    double last_frame;
};

// Returns what went wrong, or NULL.
static const char *create(window *w, int width, int height, Uint32 flags) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // the game draws to framebuffers of its own
    w->handle = SDL_CreateWindow("Throughline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                 SDL_WINDOW_OPENGL | flags);
    w->context = w->handle ? SDL_GL_CreateContext(w->handle) : NULL;
    return w->context ? NULL : SDL_GetError();
}

static void destroy(window *w) {
    if (w->context)
        SDL_GL_DeleteContext(w->context);
    if (w->handle)
        SDL_DestroyWindow(w->handle);
    *w = (window){0};
    SDL_Quit();
}

void window_close(window *w) {
    if (w)
        destroy(w);
    free(w);
}

static window *refuse_without_opengl(window *w, const char *cause) {
    problem("OpenGL 3.3 is not available (%s); install or update the graphics driver, or Mesa", cause);
    window_close(w);
    return NULL;
}

// With no display SDL quietly falls back to a driver that shows nothing.
static bool start_visible_video(void) {
    if (SDL_getenv("SDL_VIDEODRIVER"))
        return SDL_Init(SDL_INIT_VIDEO) == 0;
#if defined(__linux__)
    if (!SDL_getenv("WAYLAND_DISPLAY"))
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm"); // trying Wayland prints complaints of its own
#endif
    return SDL_Init(SDL_INIT_VIDEO) == 0 && SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0 &&
           SDL_strcmp(SDL_GetCurrentVideoDriver(), "dummy") != 0;
}

window *window_open(int width, int height) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1"); // or a click just after the window gains focus is lost
    window *w = calloc(1, sizeof *w);
    if (!w || !start_visible_video()) {
        problem("there is no display to open a window on; start the game from a desktop, or use `throughline shot` to "
                "draw a picture without one");
        window_close(w);
        return NULL;
    }
    const char *failure = create(w, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (failure)
        return refuse_without_opengl(w, failure);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // the game can do without
    SDL_GL_SetSwapInterval(1);
    SDL_ShowCursor(SDL_DISABLE);
    SDL_StopTextInput(); // or holding a key could bring up an input method
    w->pointer = (tl_vec2){{(float)width / 2, (float)height / 2}};
    return w;
}

window *window_open_offscreen(void) {
    window *w = calloc(1, sizeof *w);
    if (!w)
        return refuse_without_opengl(w, "out of memory");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    const char *failure = SDL_Init(SDL_INIT_VIDEO) == 0 ? create(w, 16, 16, SDL_WINDOW_HIDDEN) : SDL_GetError();
    if (!failure)
        return w;

    // Where there is no EGL, a hidden window on the desktop does as well.
    char cause[256];
    SDL_strlcpy(cause, failure, sizeof cause);
    destroy(w);
    if (start_visible_video() && !create(w, 16, 16, SDL_WINDOW_HIDDEN))
        return w;
    return refuse_without_opengl(w, cause);
}

gl_function *window_gl_function(const char *name) {
    // ISO C has no cast from an object pointer to a function pointer.
    const union {
        void *object;
        gl_function *function;
    } address = {SDL_GL_GetProcAddress(name)};
    return address.function;
}

void window_size_in_pixels(const window *w, int *width, int *height) {
    SDL_GL_GetDrawableSize(w->handle, width, height);
    *width = tl_max_int(*width, 1);
    *height = tl_max_int(*height, 1);
}

void window_set_title(window *w, const char *title) {
    char start[256];
    SDL_utf8strlcpy(start, title, sizeof start);
    SDL_SetWindowTitle(w->handle, start);
}

void window_set_full_screen(window *w, bool full) {
    SDL_SetWindowFullscreen(w->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_show_frame(window *w) {
    SDL_GL_SwapWindow(w->handle);
    const double spare = FASTEST_FRAME_SECONDS - (clock_seconds() - w->last_frame);
    if (spare > 0)
        SDL_Delay((Uint32)(spare * 1000));
    w->last_frame = clock_seconds();
}

// The mouse is at the middle of the window unit that it is in.
static tl_vec2 pointer_in_pixels(const window *w) {
    int units_wide, units_high, pixels_wide, pixels_high;
    SDL_GetWindowSize(w->handle, &units_wide, &units_high);
    window_size_in_pixels(w, &pixels_wide, &pixels_high);
    return (tl_vec2){{(w->pointer.x + 0.5f) * (float)pixels_wide / (float)tl_max_int(units_wide, 1),
                      (w->pointer.y + 0.5f) * (float)pixels_high / (float)tl_max_int(units_high, 1)}};
}

// A window that moves or changes size under a mouse at rest is told of no motion, so this asks where the mouse is.
// Wayland hides that, but does tell of the motion.
static void find_pointer(window *w) {
    int left, top, x, y;
    if (!w->pointer_seen || SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0)
        return;
    SDL_GetWindowPosition(w->handle, &left, &top);
    SDL_GetGlobalMouseState(&x, &y);
    w->pointer = (tl_vec2){{(float)(x - left), (float)(y - top)}};
}

static bool translate_window_event(window *w, const SDL_WindowEvent *from, window_event *to) {
    const bool shifted = from->event == SDL_WINDOWEVENT_MOVED || from->event == SDL_WINDOWEVENT_SIZE_CHANGED;
    if (shifted)
        find_pointer(w);
    *to = (window_event){.type = shifted ? WINDOW_SHIFTED : WINDOW_FOCUS_LOST};
    return (shifted && w->pointer_seen) || from->event == SDL_WINDOWEVENT_FOCUS_LOST;
}

static bool translate(window *w, const SDL_Event *from, window_event *to) {
    switch (from->type) {
    case SDL_QUIT: *to = (window_event){.type = WINDOW_QUIT}; return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *to =
            (window_event){from->type == SDL_KEYDOWN ? WINDOW_KEY_DOWN : WINDOW_KEY_UP, (key)from->key.keysym.scancode};
        return !from->key.repeat;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        w->pointer = (tl_vec2){{(float)from->button.x, (float)from->button.y}};
        *to = (window_event){from->type == SDL_MOUSEBUTTONDOWN ? WINDOW_KEY_DOWN : WINDOW_KEY_UP,
                             (key)(FIRST_MOUSE_KEY + from->button.button)};
        return true;
    case SDL_MOUSEMOTION:
        w->pointer = (tl_vec2){{(float)from->motion.x, (float)from->motion.y}};
        w->pointer_seen = true;
        *to = (window_event){.type = WINDOW_POINTER_MOVED};
        return true;
    case SDL_MOUSEWHEEL:
        *to = (window_event){WINDOW_KEY_DOWN, from->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN};
        return from->wheel.y != 0;
    case SDL_WINDOWEVENT: return translate_window_event(w, &from->window, to);
    default: pad_take_event(&w->pad, from); return false;
    }
}

bool window_next_event(window *w, window_event *event) {
    bool found = pad_next_key(&w->pad, event);
    for (SDL_Event raw; !found && SDL_PollEvent(&raw);)
        found = translate(w, &raw, event) || pad_next_key(&w->pad, event);
    event->pointer = pointer_in_pixels(w);
    return found;
}

sticks window_sticks(const window *w) {
    return pad_sticks(&w->pad);
}

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
