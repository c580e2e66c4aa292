// The sky and the light that go with each palette.
#pragma once
#include "level/level.h"

typedef struct atmosphere {
    tl_vec3 key, sky, ground;    // the light through the open front, from above and from below
    tl_vec3 haze_low, haze_high; // the backdrop
    uint32_t cut;                // the cut front of the model
} atmosphere;

const atmosphere *atmosphere_of(const tl_level *level);
