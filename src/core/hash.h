// 64-bit FNV-1a over values, never over struct bytes, so that padding and byte order play no part.
#pragma once

#include <stdint.h>
#include <string.h>

#define TL_HASH_START UINT64_C(0xcbf29ce484222325)

static inline void tl_hash_byte(uint64_t *hash, uint8_t byte) {
    *hash = (*hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline void tl_hash_int(uint64_t *hash, int64_t value) {
    for (int shift = 0; shift < 32; shift += 8)
        tl_hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
}

static inline void tl_hash_float(uint64_t *hash, float value) {
    uint32_t bits = 0;
    if (value != 0) // so that -0 and 0 are one value
        memcpy(&bits, &value, sizeof bits);
    tl_hash_int(hash, bits);
}
