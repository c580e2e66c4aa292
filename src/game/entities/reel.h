// A film reel: an optional prize.
#pragma once

#include <stdint.h>

typedef struct tl_reel_state {
    int32_t collected_tick; // by the simulation's count
} tl_reel_state;
