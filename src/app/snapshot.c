#include "app/snapshot.h"

enum { LARGEST_SMOOTH_PICTURE = 4096 * 4096 };

bool snapshot_draw(snapshot *s, render_style style, const scene *moment, frame_options options) {
    options.high_quality = style == RENDER_LIT && options.width * options.height <= LARGEST_SMOOTH_PICTURE;
    s->context = window_open_offscreen();
    s->renderer = s->context ? renderer_create(style) : NULL;
    return s->renderer && renderer_set_level(s->renderer, moment->game->level) &&
           renderer_draw(s->renderer, moment, &options);
}

bool snapshot_finish(snapshot *s, bool drawn, const char *path) {
    image picture = {0};
    const bool saved = drawn && renderer_read(s->renderer, &picture) && image_save_png(&picture, path);
    image_free(&picture);
    renderer_free(s->renderer);
    window_close(s->context);
    return saved;
}
