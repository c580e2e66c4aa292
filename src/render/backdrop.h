// Draws what is behind the level: its theme's sky, and the layers of scenery in front of that.
#pragma once

#include "level/level.h"
#include "render/shading.h"
#include "render/textures.h"

typedef struct backdrop {
    shader shader;
    vertex_buffer empty;
    GLuint layers[TL_MAX_BACKDROP_LAYERS];
    const tl_level *level;
} backdrop;

// False, with a message, on failure.
bool backdrop_init(backdrop *b);
void backdrop_set_level(backdrop *b, const tl_level *level, texture_cache *textures);
void backdrop_free(backdrop *b);

// Fills the pixels that nothing opaque has covered.
void backdrop_draw(const backdrop *b, const view *v, const lighting *light);
