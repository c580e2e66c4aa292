// Reads and writes picture files, with SDL_image.
#include "platform/log.h"
#include "platform/sdl/surface.h"

#include <SDL_image.h>

bool image_decode(image *picture, file_bytes file) {
    return surface_to_image(IMG_Load_RW(SDL_RWFromConstMem(file.bytes, (int)file.size), 1), picture);
}

static size_t append_to_text(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    tl_text_add_bytes(stream->hidden.unknown.data1, bytes, (int)(size * count));
    return count;
}

static bool encode_png(const image *picture, tl_text *out) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 32,
                                                              4 * picture->width, SDL_PIXELFORMAT_RGBA32);
    if (!surface)
        return false;
    SDL_RWops stream = {.write = append_to_text, .hidden.unknown.data1 = out};
    const int result = IMG_SavePNG_RW(surface, &stream, 0);
    SDL_FreeSurface(surface);
    return result == 0 && !out->exhausted;
}

// IMG_SavePNG reports success after a failed write, so this encodes to memory and writes the file itself.
bool image_save_png(const image *picture, const char *path) {
    tl_text encoded = {0};
    bool saved = false;
    if (encode_png(picture, &encoded))
        saved = file_write_text(path, &encoded);
    else
        log_error("cannot encode %s: %s", path, SDL_GetError());
    tl_text_free(&encoded);
    return saved;
}
