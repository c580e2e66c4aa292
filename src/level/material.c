#include "level/material.h"

#include <stddef.h>

const tl_material TL_MATERIALS[TL_MATERIAL_COUNT] = {
    [TL_MATERIAL_METAL] = {.name = "metal",
                           .help = "Plain structure.",
                           .grip = 1,
                           .physical = TL_PHYSICAL_METAL,
                           .look = {.color = 0x5b6472, TL_BUILT_IN_TEXTURES("metal")},
                           .character = "#",
                           .needs_no_legend = true},
    [TL_MATERIAL_PANEL] = {.name = "panel",
                           .help = "Pale tiles.",
                           .portalable = true,
                           .grip = 1,
                           .physical = TL_PHYSICAL_CERAMIC,
                           .look = {.color = 0xe6e4de, TL_BUILT_IN_TEXTURES("panel"), .footsteps = TL_FOOTSTEPS_TILE},
                           .broad_trim = true,
                           .character = "=",
                           .needs_no_legend = true},
    [TL_MATERIAL_WALL] = {.name = "wall",
                          .help = "Large plates, for back walls.",
                          .grip = 1,
                          .physical = TL_PHYSICAL_METAL,
                          .look = {.color = 0x4a5668, TL_BUILT_IN_TEXTURES("wall")},
                          .character = "%"},
    [TL_MATERIAL_STRIPES] = {.name = "stripes",
                             .help = "Warning stripes.",
                             .grip = 1,
                             .physical = TL_PHYSICAL_METAL,
                             .look = {.color = 0xd9a628, TL_BUILT_IN_TEXTURES("stripes")},
                             .broad_trim = true,
                             .character = "~"},
    [TL_MATERIAL_ICE] = {.name = "ice",
                         .help = "Slippery.",
                         .grip = 0.12f,
                         .physical = TL_PHYSICAL_ICE,
                         .look = {.color = 0x6fb3d2, TL_BUILT_IN_TEXTURES("ice"), .footsteps = TL_FOOTSTEPS_ICE},
                         .broad_trim = true,
                         .character = "*"},
};

const char *const TL_MATERIAL_NAMES[TL_MATERIAL_COUNT + 1] = {"metal", "panel", "wall", "stripes", "ice", NULL};

const char *const TL_FOOTSTEPS_NAMES[TL_FOOTSTEPS_COUNT + 1] = {"metal",  "tile",  "stone", "wood", "sand",
                                                                "carpet", "glass", "ice",   NULL};
