// Reads and writes picture files, with stb. The browser's own decoder answers only later, and changes the colours of
// pixels that are not opaque.
#include "platform/image.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

bool image_decode(image *picture, file_bytes file) {
    picture->pixels =
        stbi_load_from_memory((const stbi_uc *)file.bytes, (int)file.size, &picture->width, &picture->height, NULL, 4);
    return picture->pixels != NULL;
}

static void append_to_text(void *text, void *bytes, int size) {
    tl_text_add_bytes(text, bytes, size);
}

bool image_save_png(const image *picture, const char *path) {
    tl_text encoded = {0};
    if (!stbi_write_png_to_func(append_to_text, &encoded, picture->width, picture->height, 4, picture->pixels, 0))
        encoded.exhausted = true;
    const bool saved = file_write_text(path, &encoded);
    tl_text_free(&encoded);
    return saved;
}
