// Draws the level's solids.
#pragma once

#include "render/sector_cache.h"
#include "render/shading.h"
#include "render/textures.h"

typedef struct batch_textures {
    texture picture;
    GLuint normal_map;
    tl_vec2 repeats; // in a metre
} batch_textures;

typedef struct scenery {
    bool flat;
    shader solid_shader, bumpy_shader, cut_shader;
    batch_textures textures[BATCH_TRIM + 1]; // by a batch's material
    sector_cache sectors;
    const tl_level *level;
} scenery;

// Each is false, with a message, on failure. Flat scenery is plain colours, with no textures or light.
bool scenery_init(scenery *s, bool flat);
bool scenery_reload_shaders(scenery *s);
// With `draft`, the light is left for sector_cache_refine to bake.
bool scenery_set_level(scenery *s, const tl_level *level, texture_cache *textures, bool draft);

void scenery_free(scenery *s);

void scenery_draw_solids(scenery *s, const view *v, const lighting *light);
// Asks for the level's textures again.
void scenery_load_textures(scenery *s, texture_cache *cache);
