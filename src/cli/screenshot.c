#include "cli/screenshot.h"

enum { MAX_SMOOTH_PICTURE = 4096 * 4096 };

bool screenshot_draw(screenshot *s, render_style style, const render_frame *to_draw, frame_options options) {
    options.high_quality = style == RENDER_LIT && options.width * options.height <= MAX_SMOOTH_PICTURE;
    s->context = window_open_offscreen();
    s->renderer = NULL;
    if (!s->context)
        return false;
    s->renderer = renderer_create(style);
    if (!s->renderer)
        return false;
    if (!renderer_set_level(s->renderer, to_draw->game->level))
        return false;
    if (*renderer_texture_error(s->renderer))
        return false;
    return renderer_draw(s->renderer, to_draw, &options);
}

static bool save(renderer *r, const char *path) {
    image picture = {0};
    bool saved = renderer_read(r, &picture);
    if (saved)
        saved = image_save_png(&picture, path);
    image_free(&picture);
    return saved;
}

bool screenshot_finish(screenshot *s, bool drawn, const char *path) {
    bool saved = false;
    if (drawn)
        saved = save(s->renderer, path);
    renderer_free(s->renderer);
    window_close(s->context);
    return saved;
}
