#include "render/textures.h"

#include "content/content_file.h"
#include "content/media.h"
#include "platform/log.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LEVEL_PIXELS = 16 * MAX_TEXTURE_SIDE * MAX_TEXTURE_SIDE };
enum { MAX_LONE_MIPMAP_PIXELS = 1024 * 512 }; // a larger one is not worth the memory

void textures_init(texture_cache *cache) {
    // A shade of 0.8 leaves a colour as it is: see TEXTURE_GAIN in shaders/common.glsl.
    static const uint8_t TEXELS[STAND_IN_COUNT][4] = {
        {204, 204, 204, 255}, {128, 128, 255, 255}, {0, 0, 0, 0}, {80, 80, 88, 255}};
    *cache = (texture_cache){0};
    for (int i = 0; i < STAND_IN_COUNT; i++)
        cache->stand_ins[i] = texture_create(1, 1, TEXELS[i], GL_NEAREST);
}

void textures_free(texture_cache *cache) {
    textures_begin_level(cache);
    textures_end_level(cache);
    free(cache->loaded.items);
    glDeleteTextures(STAND_IN_COUNT, cache->stand_ins);
    tl_text_free(&cache->error);
}

void textures_begin_level(texture_cache *cache) {
    for (int i = 0; i < cache->loaded.count; i++)
        cache->loaded.items[i].used = false;
    tl_text_clear(&cache->error);
    cache->waiting = false;
}

void textures_end_level(texture_cache *cache) {
    int kept = 0;
    for (int i = 0; i < cache->loaded.count; i++) {
        cached_texture *entry = &cache->loaded.items[i];
        if (entry->used) {
            cache->loaded.items[kept] = *entry;
            kept++;
        } else {
            glDeleteTextures(1, &entry->texture.name);
            glDeleteTextures(LONE_MIPMAPS, entry->texture.lone_mipmaps);
            tl_text_free(&entry->path);
        }
    }
    cache->loaded.count = kept;
}

// Otherwise the colour of clear texels would bleed into the edges of what is opaque.
static void premultiply(image *picture) {
    uint8_t *end = picture->pixels + 4 * (size_t)picture->width * (size_t)picture->height;
    for (uint8_t *texel = picture->pixels; texel < end; texel += 4)
        for (int i = 0; i < 3 && texel[3] < 255; i++)
            texel[i] = (uint8_t)((texel[i] * texel[3] + 127) / 255);
}

// Each texel becomes the mean of four. Both sides must be even.
static void halve(image *picture) {
    const size_t row_bytes = 4 * (size_t)picture->width;
    picture->width /= 2;
    picture->height /= 2;
    uint8_t *to = picture->pixels;
    for (size_t y = 0; y < (size_t)picture->height; y++) {
        for (size_t x = 0; x < (size_t)picture->width; x++, to += 4) {
            const uint8_t *above = picture->pixels + 2 * y * row_bytes + 8 * x, *below = above + row_bytes;
            for (int i = 0; i < 4; i++)
                to[i] = (uint8_t)((above[i] + above[i + 4] + below[i] + below[i + 4] + 2) / 4);
        }
    }
}

static GLuint upload_repeating(const image *picture, GLenum minify) {
    const GLuint name = texture_create(picture->width, picture->height, picture->pixels, minify);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    return name;
}

// The lone mipmaps are made by halving `picture` in place, so it is of no use afterward.
static texture upload(image *picture) {
    texture made = {.name = upload_repeating(picture, GL_LINEAR_MIPMAP_NEAREST),
                    .aspect = (float)picture->width / (float)picture->height,
                    .size = {{(float)picture->width, (float)picture->height}}};
    for (int level = 0; level < LONE_MIPMAPS; level++) {
        if (picture->width * picture->height <= MAX_LONE_MIPMAP_PIXELS)
            made.lone_mipmaps[level] = upload_repeating(picture, GL_LINEAR);
        if (picture->width % 2 || picture->height % 2)
            break;
        halve(picture);
    }
    return made;
}

static int pixels_in_use(const texture_cache *cache) {
    int pixels = 0;
    for (int i = 0; i < cache->loaded.count; i++)
        if (cache->loaded.items[i].used)
            pixels += cache->loaded.items[i].pixels;
    return pixels;
}

static const char *load(texture_cache *cache, const char *path, uint64_t stamp) {
    if (pixels_in_use(cache) >= MAX_LEVEL_PIXELS)
        return "the level's pictures have more pixels than sixteen of the largest size, which is the limit";
    if (!TL_RESERVE(cache->loaded, 1))
        return "there is not enough memory";
    image picture;
    const char *failure = media_read_picture(path, &picture);
    if (failure)
        return failure;
    premultiply(&picture);
    cached_texture *entry = &cache->loaded.items[cache->loaded.count];
    *entry = (cached_texture){.stamp = stamp, .pixels = picture.width * picture.height, .used = true};
    tl_text_set(&entry->path, path);
    entry->texture = upload(&picture);
    cache->loaded.count++;
    image_free(&picture);
    return NULL;
}

texture textures_get(texture_cache *cache, const char *path, stand_in otherwise) {
    const texture plain = {.name = cache->stand_ins[otherwise], .aspect = 1};
    if (!path)
        return plain;
    if (!media_is_here(path)) {
        cache->waiting = true;
        return otherwise == STAND_IN_PLAIN ? (texture){.name = cache->stand_ins[STAND_IN_DARK], .aspect = 1} : plain;
    }
    const uint64_t stamp = content_stamp(path);
    for (int i = 0; i < cache->loaded.count; i++) {
        cached_texture *entry = &cache->loaded.items[i];
        if (entry->stamp == stamp && strcmp(tl_text_string(&entry->path), path) == 0) {
            entry->used = true;
            return entry->texture;
        }
    }
    const char *failure = load(cache, path, stamp);
    if (!failure)
        return cache->loaded.items[cache->loaded.count - 1].texture;
    if (!cache->error.bytes.count) {
        log_error("%s cannot be used: %s", path, failure);
        tl_text_set(&cache->error, log_last_error());
    }
    return plain;
}

// The level is the one that GL_LINEAR_MIPMAP_NEAREST would choose.
GLuint texture_for_wall(const texture *t, tl_vec2 repeats, float pixel_size) {
    const float texels_per_pixel = pixel_size * tl_max(t->size.x * repeats.x, t->size.y * repeats.y);
    const float level = roundf(log2f(tl_max(texels_per_pixel, 1)));
    if (pixel_size > 0 && level < LONE_MIPMAPS && t->lone_mipmaps[(int)level])
        return t->lone_mipmaps[(int)level];
    return t->name;
}
