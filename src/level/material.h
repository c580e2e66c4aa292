// A material: how a solid behaves, and how it looks. A theme may change the look, but never the behaviour.
#pragma once

#include "collide/surface.h"

// The built-in materials come first in every catalog, in this order.
typedef enum tl_material_id {
    TL_MATERIAL_METAL,
    TL_MATERIAL_PANEL,
    TL_MATERIAL_WALL,
    TL_MATERIAL_STRIPES,
    TL_MATERIAL_ICE,
    TL_MATERIAL_COUNT
} tl_material_id;

// What walking on it sounds like.
typedef enum tl_footsteps {
    TL_FOOTSTEPS_METAL,
    TL_FOOTSTEPS_TILE,
    TL_FOOTSTEPS_STONE,
    TL_FOOTSTEPS_WOOD,
    TL_FOOTSTEPS_SAND,
    TL_FOOTSTEPS_CARPET,
    TL_FOOTSTEPS_GLASS,
    TL_FOOTSTEPS_ICE,
    TL_FOOTSTEPS_COUNT
} tl_footsteps;

// NULL-terminated.
extern const char *const TL_FOOTSTEPS_NAMES[TL_FOOTSTEPS_COUNT + 1];

typedef struct tl_look {
    uint32_t color;
    const char *texture, *normal; // paths of pictures, or NULL
    int top;                      // 1 more than the material whose look its floors have, or 0
    float scale;                  // the metres that a picture covers across
    tl_footsteps footsteps;
} tl_look;

#define TL_BUILT_IN_TEXTURES(name)                                                                                     \
    .texture = "textures/" name ".png", .normal = "textures/" name "-normal.png", .scale = 2

typedef struct tl_material {
    const char *name;
    const char *help; // for the reference page; NULL in a pack
    bool portalable;
    float grip;
    tl_physical physical;
    tl_look look;
    bool broad_trim;       // the cross-section edges it with a band of its colour, as it does whatever takes portals
    const char *character; // stands for a built-in one in an imported grid
    bool needs_no_legend;  // every grid knows the character, and the editor has a brush for it
} tl_material;

// Their pictures are named from the game's assets.
extern const tl_material TL_MATERIALS[TL_MATERIAL_COUNT];

// NULL-terminated.
extern const char *const TL_MATERIAL_NAMES[TL_MATERIAL_COUNT + 1];
