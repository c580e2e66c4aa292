// Loads the pictures that a level names as textures. It keeps those that the next level uses too, unless their files
// have changed.
#pragma once

#include "core/text.h"
#include "core/vec.h"
#include "render/gl.h"

// What stands in for a picture that is not named, has yet to be fetched, or cannot be read.
typedef enum stand_in {
    STAND_IN_PLAIN,
    STAND_IN_FLAT_NORMAL,
    STAND_IN_CLEAR,
    STAND_IN_DARK, // in place of plain during a fetch. The sets' colours are in their pictures, and white means a panel
    STAND_IN_COUNT
} stand_in;

enum { LONE_MIPMAPS = 4 };

typedef struct texture {
    GLuint name;
    float aspect; // width over height
    tl_vec2 size; // in texels
    // Its first few mipmaps again, each as a texture with no others, or 0. A software renderer reads these in little
    // over half the time, since it need not choose a level for each pixel.
    GLuint lone_mipmaps[LONE_MIPMAPS];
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

// What to bind for a surface on which every pixel covers about `pixel_size` metres: the one mipmap that suits it, if
// there is one. `repeats` is in a metre. A size of 0 gives the whole texture.
GLuint texture_for_wall(const texture *t, tl_vec2 repeats, float pixel_size);
