// The materials that a solid can name. Each gives the defaults for a solid's colour and for whether it takes portals.
#pragma once

#include "collide/surface.h"

typedef enum tl_material_id {
    TL_MATERIAL_METAL,
    TL_MATERIAL_PANEL,
    TL_MATERIAL_WALL,
    TL_MATERIAL_STRIPES,
    TL_MATERIAL_ICE,
    TL_MATERIAL_COUNT,
} tl_material_id;

// A level's colour scheme. It tints metal and walls here, and the renderer chooses the sky and the light to match.
typedef enum tl_palette { TL_PALETTE_DAY, TL_PALETTE_FOUNDRY, TL_PALETTE_NIGHT, TL_PALETTE_COUNT } tl_palette;
extern const char *const TL_PALETTE_NAMES[TL_PALETTE_COUNT + 1];

typedef struct tl_material {
    uint32_t colors[TL_PALETTE_COUNT];

    tl_physical physical;
    bool portalable;
} tl_material;

extern const tl_material TL_MATERIALS[TL_MATERIAL_COUNT];

// NULL-terminated. A material's texture has its name.
extern const char *const TL_MATERIAL_NAMES[TL_MATERIAL_COUNT + 1];

tl_surface tl_material_surface(tl_material_id material);

// The share of its usual grip that a body has on a surface.
float tl_physical_grip(tl_physical physical);
