#include "level/material.h"

const tl_material TL_MATERIALS[TL_MATERIAL_COUNT] = {
    [TL_MATERIAL_METAL] = {{0x5b6472, 0x6e5d52, 0x4f4d70}, TL_PHYSICAL_METAL, false},
    [TL_MATERIAL_PANEL] = {{0xe6e4de, 0xe6e4de, 0xe6e4de}, TL_PHYSICAL_CERAMIC, true},
    [TL_MATERIAL_WALL] = {{0x4a5668, 0x684839, 0x3b3861}, TL_PHYSICAL_METAL, false},
    [TL_MATERIAL_STRIPES] = {{0xd9a628, 0xd9a628, 0xd9a628}, TL_PHYSICAL_METAL, false},
    [TL_MATERIAL_ICE] = {{0x6fb3d2, 0x6fb3d2, 0x6fb3d2}, TL_PHYSICAL_ICE, false},
};

const char *const TL_MATERIAL_NAMES[TL_MATERIAL_COUNT + 1] = {"metal", "panel", "wall", "stripes", "ice"};

const char *const TL_PALETTE_NAMES[TL_PALETTE_COUNT + 1] = {"day", "foundry", "night"};

tl_surface tl_material_surface(tl_material_id material) {
    return (tl_surface){(uint16_t)material, (uint8_t)TL_MATERIALS[material].physical,
                        TL_MATERIALS[material].portalable};
}

float tl_physical_grip(tl_physical physical) {
    return physical == TL_PHYSICAL_ICE ? 0.12f : 1;
}
