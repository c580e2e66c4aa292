// The window is the page's canvas, with a WebGL 2 context.
#include "platform/log.h"
#include "platform/web/calls.h"
#include "platform/web/window_state.h"

#include <stdlib.h>

// The page decides the size.
window *window_open(int width, int height) {
    (void)width;
    (void)height;
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.enableExtensionsByDefault = false;
    // The game draws to framebuffers of its own.
    wanted.alpha = false;
    wanted.depth = false;
    wanted.antialias = false;
    window *w = calloc(1, sizeof *w);
    if (w)
        *w = (window){.context = emscripten_webgl_create_context("#game", &wanted), .pointer = {{0.6f, 0.5f}}};
    if (!w || w->context <= 0) {
        log_error("WebGL 2 is not available");
        free(w);
        return NULL;
    }
    emscripten_webgl_make_context_current(w->context);
    return w;
}

window *window_open_offscreen(void) {
    return window_open(0, 0);
}

void window_close(window *w) {
    if (!w)
        return;
    emscripten_webgl_destroy_context(w->context);
    pads_free(&w->pads);
    tl_text_free(&w->event_text);
    free(w);
}

void window_size_in_pixels(const window *w, int *width, int *height) {
    (void)w;
    *width = js_canvas_width();
    *height = js_canvas_height();
}

float window_refresh_seconds(const window *w) {
    (void)w;
    return js_refresh_seconds();
}

bool window_is_hidden(const window *w) {
    return js_is_hidden() || emscripten_is_webgl_context_lost(w->context);
}

void window_set_plain_title(window *w, const char *title) {
    (void)w;
    js_set_title(title);
}

void window_set_full_screen(window *w, bool full) {
    (void)w;
    js_set_full_screen(full);
}

// The browser shows the canvas when the frame ends.
void window_show_frame(window *w) {
    (void)w;
}

void window_show_pointer(window *w, bool shown) {
    (void)w;
    js_show_pointer(shown);
}

void window_set_typing(window *w, bool typing) {
    if (typing != w->typing)
        js_set_typing(typing);
    w->typing = typing;
}

// The browser answers later. If it refuses, the page shows the text for the player to copy.
bool window_copy_text(window *w, const char *text) {
    (void)w;
    js_copy(text);
    return true;
}
