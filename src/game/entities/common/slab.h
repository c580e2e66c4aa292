// What blocks, movers, doors and crushers have in common: they are boxes of one material.
#pragma once

#include "level/entity.h"

// It comes first in their settings.
typedef struct tl_slab_settings {
    const char *material;
    uint32_t color;
} tl_slab_settings;

#define TL_SLAB_FIELDS                                                                                                 \
    {TL_FIELD(tl_slab_settings, material, TEXT), "Its look. A panel takes portals while it is still.",                 \
     .holds = "material"},                                                                                             \
    {                                                                                                                  \
        TL_FIELD(tl_slab_settings, color, COLOR), "In place of the material's own."                                    \
    }

// Gives the entity its box and its colour.
void tl_slab_build(tl_loader *loader, tl_entity *entity);
