#include "editor/swatches.h"

#include "content/media.h"

#include <stdlib.h>
#include <string.h>

static const uint32_t WHITE = 0xffffff;

static uint32_t read_mean(const char *path) {
    image picture;
    if (media_read_picture(path, &picture))
        return WHITE;
    const size_t count = (size_t)picture.width * (size_t)picture.height;
    uint32_t mean = 0;
    for (size_t channel = 0; channel < 3 && count; channel++) {
        uint64_t sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += picture.pixels[4 * i + channel];
        mean = mean << 8 | (uint32_t)(sum / count);
    }
    image_free(&picture);
    return mean;
}

static uint32_t mean_of(swatches *s, const char *path) {
    for (int i = 0; i < s->means.count; i++)
        if (strcmp(s->textures.files.items[i].path, path) == 0)
            return s->means.items[i];
    if (!media_is_here(path) || !TL_RESERVE(s->means, 1))
        return WHITE;
    watch_add(&s->textures, path);
    const uint32_t mean = read_mean(path);
    if (s->textures.files.count > s->means.count)
        (void)TL_PUSH(s->means, mean);
    return mean;
}

uint32_t swatches_color(swatches *s, uint32_t color, const char *texture) {
    const uint32_t mean = texture ? mean_of(s, texture) : WHITE;
    uint32_t product = 0;
    for (int shift = 0; shift < 24; shift += 8)
        product |= (color >> shift & 255) * (mean >> shift & 255) / 255 << shift;
    return product;
}

void swatches_refresh(swatches *s) {
    if (watch_changed(&s->textures))
        swatches_free(s);
}

void swatches_free(swatches *s) {
    watch_free(&s->textures);
    free(s->means.items);
    *s = (swatches){0};
}
