#include "render/labels.h"

#include "core/hash.h"

bool labels_init(label_cache *cache) {
    *cache = (label_cache){.typeface = font_open()};
    return cache->typeface;
}

void labels_free(label_cache *cache) {
    for (int i = 0; i < MOST_LABELS; i++)
        glDeleteTextures(1, &cache->labels[i].texture);
    font_close(cache->typeface);
}

static void redraw(label_cache *cache, label *slot, const char *text, int size) {
    image picture = {0};
    glDeleteTextures(1, &slot->texture);
    slot->texture = font_render(cache->typeface, text, size, &picture)
                        ? texture_create(picture.width, picture.height, picture.pixels, GL_LINEAR_MIPMAP_LINEAR)
                        : 0;
    slot->width = picture.width;
    slot->height = picture.height;
    image_free(&picture);
}

label labels_bind(label_cache *cache, const char *text, int size) {
    uint64_t key = TL_HASH_START;
    tl_hash_int(&key, size);
    for (const char *at = text; *at; at++)
        tl_hash_byte(&key, (uint8_t)*at);

    label *slot = cache->labels;
    for (label *other = slot + 1; other < cache->labels + MOST_LABELS && slot->key != key; other++)
        if (other->key == key || other->last_used < slot->last_used)
            slot = other;
    if (slot->key != key)
        redraw(cache, slot, text, size);
    slot->key = key;
    slot->last_used = ++cache->uses;
    glBindTexture(GL_TEXTURE_2D, slot->texture);
    return *slot;
}
