// Opens the window and its OpenGL context, and shows frames in it.
#include "platform/assets.h"
#include "platform/clock.h"
#include "platform/log.h"
#include "platform/sdl/window_state.h"

#include <SDL.h>
#include <SDL_image.h>
#include <stdlib.h>

// Without vertical sync, frames are held to this rate rather than using a whole processor.
static const double MIN_FRAME_SECONDS = 1.0 / 250;

// Returns what went wrong, or NULL.
static const char *create(window *w, int width, int height, Uint32 flags) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // the game draws to framebuffers of its own
    w->handle = SDL_CreateWindow("Throughline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                 SDL_WINDOW_OPENGL | flags);
    if (!w->handle)
        return SDL_GetError();
    w->context = SDL_GL_CreateContext(w->handle);
    return w->context ? NULL : SDL_GetError();
}

static void destroy(window *w) {
    if (w->context)
        SDL_GL_DeleteContext(w->context);
    if (w->handle)
        SDL_DestroyWindow(w->handle);
    pads_free(&w->pads);
    SDL_free(w->opened);
    *w = (window){0};
    SDL_Quit();
}

void window_close(window *w) {
    if (w)
        destroy(w);
    free(w);
}

static window *refuse_without_opengl(window *w, const char *cause) {
    log_error("OpenGL 3.3 is not available (%s); install or update the graphics driver, or Mesa", cause);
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
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0;
}

// A missing icon is no error.
static void set_icon(const window *w) {
    tl_text path = {0};
    asset_path("assets/icon.svg", &path);
    SDL_Surface *icon = IMG_Load(tl_text_string(&path));
    if (icon)
        SDL_SetWindowIcon(w->handle, icon);
    SDL_FreeSurface(icon);
    tl_text_free(&path);
}

// Mesa's software renderer has a thread for each core, and wakes them while the game's own thread is still running.
// Linux then sometimes leaves two on one core and none on another, which makes that frame half as long again. A spare
// thread fills the gap. Graphics cards' drivers ignore the variable, and the player's own value is kept.
static void ask_for_a_spare_drawing_thread(void) {
    char count[16];
    SDL_setenv("LP_NUM_THREADS", SDL_itoa(SDL_GetCPUCount() + 1, count, 10), 0);
}

window *window_open(int width, int height) {
    ask_for_a_spare_drawing_thread();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1"); // or a click just after the window gains focus is lost
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    window *w = calloc(1, sizeof *w);
    if (!w)
        return refuse_without_opengl(w, "out of memory");
    if (!start_visible_video()) {
        log_error(
            "there is no display to open a window on; start the game from a desktop, or use `throughline shot` to "
            "draw a picture without one");
        window_close(w);
        return NULL;
    }
    const char *failure = create(w, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (failure)
        return refuse_without_opengl(w, failure);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // a failure only means no gamepads
    set_icon(w);
    SDL_GL_SetSwapInterval(1);
    SDL_ShowCursor(SDL_DISABLE);
    SDL_StopTextInput();
    w->pointer = (tl_vec2){{(float)width / 2, (float)height / 2}};
    return w;
}

window *window_open_offscreen(void) {
    enum { OFFSCREEN_WIDTH = 320, OFFSCREEN_HEIGHT = 180 };
    window *w = calloc(1, sizeof *w);
    if (!w)
        return refuse_without_opengl(w, "out of memory");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const char *failure = started ? create(w, OFFSCREEN_WIDTH, OFFSCREEN_HEIGHT, SDL_WINDOW_HIDDEN) : SDL_GetError();
    if (!failure)
        return w;

    // Where there is no EGL, a hidden window on the desktop does as well.
    char cause[256];
    SDL_strlcpy(cause, failure, sizeof cause);
    destroy(w);
    if (start_visible_video())
        failure = create(w, OFFSCREEN_WIDTH, OFFSCREEN_HEIGHT, SDL_WINDOW_HIDDEN);
    if (failure)
        return refuse_without_opengl(w, cause);
    return w;
}

gl_function *window_gl_function(const char *name) {
    // ISO C has no cast from an object pointer to a function pointer.
    const union {
        void *object;
        gl_function *function;
    } address = {.object = SDL_GL_GetProcAddress(name)};
    return address.function;
}

void window_size_in_pixels(const window *w, int *width, int *height) {
    SDL_GL_GetDrawableSize(w->handle, width, height);
    *width = tl_max_int(*width, 1);
    *height = tl_max_int(*height, 1);
}

void window_set_plain_title(window *w, const char *title) {
    if (SDL_strcmp(SDL_GetWindowTitle(w->handle), title) != 0)
        SDL_SetWindowTitle(w->handle, title);
}

float window_refresh_seconds(const window *w) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(w->handle), &mode);
    return tl_max(1 / (float)(mode.refresh_rate > 0 ? mode.refresh_rate : 60), (float)MIN_FRAME_SECONDS);
}

bool window_is_hidden(const window *w) {
    return SDL_GetWindowFlags(w->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void window_set_full_screen(window *w, bool full) {
    SDL_SetWindowFullscreen(w->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_show_pointer(window *w, bool shown) {
    (void)w;
    SDL_ShowCursor(shown);
}

void window_set_typing(window *w, bool typing) {
    (void)w;
    if (typing && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!typing && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

bool window_copy_text(window *w, const char *text) {
    (void)w;
    if (SDL_SetClipboardText(text) != 0)
        return log_error("cannot copy to the clipboard: %s", SDL_GetError());
    return true;
}

void window_show_frame(window *w) {
    SDL_GL_SwapWindow(w->handle);
    const double spare = MIN_FRAME_SECONDS - (clock_seconds() - w->last_frame);
    if (spare > 0)
        SDL_Delay((Uint32)(spare * 1000));
    w->last_frame = clock_seconds();
}
