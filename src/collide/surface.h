// What a surface is made of, as far as a trace can tell.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What kind of stuff it is.
typedef enum tl_physical {
    TL_PHYSICAL_METAL,
    TL_PHYSICAL_CERAMIC,
    TL_PHYSICAL_GLASS,
    TL_PHYSICAL_ICE,
} tl_physical;

typedef struct tl_surface {
    uint16_t material; // an index into the level's materials, or for a triangle into its mesh's
    uint8_t physical;  // a tl_physical
    bool portalable;
    float grip; // how quickly bodies start and stop on it. 0 stands for the usual, which is 1
} tl_surface;
