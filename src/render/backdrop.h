// Draws what is behind the level: its theme's sky, and the layers of scenery in front of that.
#pragma once

#include "level/level.h"
#include "render/shading.h"
#include "render/textures.h"

typedef struct backdrop {
    shader two_layer_shader, three_layer_shader;
    vertex_buffer gaps;
    texture layers[TL_MAX_BACKDROP_LAYERS];
    const tl_level *level;
} backdrop;

// Each is false, with a message, on failure.
bool backdrop_init(backdrop *b);
bool backdrop_reload_shaders(backdrop *b);

void backdrop_set_level(backdrop *b, const tl_level *level, texture_cache *textures);
void backdrop_free(backdrop *b);

// Fills the pixels that nothing opaque has covered.
void backdrop_draw(const backdrop *b, const view *v, const lighting *light);
