// A theme: a level's light, fog, backdrop, cross-section and sound, and the look that it gives to materials. Nothing in
// it affects play. Colours are 0xRRGGBB, and each `const char *` but the name is a file's path, or NULL.
#pragma once

#include "core/vec.h"
#include "level/material.h"

enum { TL_MAX_BACKDROP_LAYERS = 3, TL_MAX_MUSIC_LAYERS = 3, TL_BUILT_IN_THEMES = 3 };

typedef struct tl_theme_light {
    uint32_t key, sky, ground; // one directional light, and ambient light from above and from below
} tl_theme_light;

typedef struct tl_fog {
    uint32_t color;
    float depth; // how far behind the nearest lane it hides everything, or 0 for no fog
} tl_fog;

// A picture that stands behind the level, and repeats sideways.
typedef struct tl_backdrop_layer {
    const char *texture;
    uint32_t color;
    float opacity;
    float depth; // behind the level
    tl_vec2 size;
    float bottom;
    bool tiles_upward;
} tl_backdrop_layer;

typedef struct tl_backdrop {
    uint32_t low, high;                               // the sky, below and above the horizon
    tl_backdrop_layer layers[TL_MAX_BACKDROP_LAYERS]; // farthest first
    int layer_count;
} tl_backdrop;

// Files of one length, which play together.
typedef struct tl_music {
    const char *layers[TL_MAX_MUSIC_LAYERS];
    int layer_count;
} tl_music;

// A material's look in one theme.
typedef struct tl_restyle {
    int material;
    tl_look look;
} tl_restyle;

typedef struct tl_theme {
    const char *name;
    tl_theme_light light;
    tl_fog fog;
    tl_backdrop backdrop;
    tl_look cut;   // of the cross-section
    uint32_t trim; // the thin line along its edges
    tl_music music;
    const char *room_tone, *sting;
    const tl_restyle *restyles;
    int restyle_count;
} tl_theme;

// Their files are named from the game's assets. The first is the default.
extern const tl_theme TL_THEMES[TL_BUILT_IN_THEMES];
