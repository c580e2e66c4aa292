// Loads the pictures that a level names as textures. It keeps those that the next level uses too, unless their files
// have changed.
#pragma once

#include "core/text.h"
#include "render/gl.h"

// What stands in for a picture that is not named, has yet to be fetched, or cannot be read.
typedef enum stand_in {
    STAND_IN_PLAIN,
    STAND_IN_FLAT_NORMAL,
    STAND_IN_CLEAR,
    STAND_IN_DARK, // in place of plain during a fetch. The sets' colours are in their pictures, and white means a panel
    STAND_IN_COUNT
} stand_in;

typedef struct texture {
    GLuint name;
    float aspect; // width over height
} texture;

typedef struct cached_texture {
    tl_text path;
    uint64_t stamp;
    texture texture;
    int pixels;
    bool used; // by this level
} cached_texture;

typedef struct texture_cache {
    TL_LIST(cached_texture) loaded;
    GLuint stand_ins[STAND_IN_COUNT];
    tl_text error; // the first of this level's pictures that could not be used
    bool waiting;  // for one of them to be fetched
} texture_cache;

void textures_init(texture_cache *cache);
void textures_free(texture_cache *cache);

// Ask for all of a level's textures between these two. The second frees the rest.
void textures_begin_level(texture_cache *cache);
void textures_end_level(texture_cache *cache);

// It repeats, has mipmaps, and has its colours multiplied by their alpha. `path` may be NULL. A failure is logged.
texture textures_get(texture_cache *cache, const char *path, stand_in otherwise);
