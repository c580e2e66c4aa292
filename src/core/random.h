// Seeded random numbers (SplitMix64), the same on every system. The rules of the game use none.
#pragma once

#include <stdint.h>

typedef struct tl_random {
    uint64_t state; // any value is a good seed
} tl_random;

static inline uint32_t tl_random_bits(tl_random *random) {
    uint64_t z = random->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((z ^ (z >> 31)) >> 32);
}

static inline float tl_random_between(tl_random *random, float low, float high) {
    return low + (high - low) * ((float)(tl_random_bits(random) >> 8) / (1 << 24));
}

// 0 to count - 1.
static inline int tl_random_below(tl_random *random, int count) {
    return (int)(((uint64_t)tl_random_bits(random) * (uint64_t)count) >> 32);
}
