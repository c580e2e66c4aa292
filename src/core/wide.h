// Four floats at a time. With SSE2 each function is an instruction or two; elsewhere it is a loop with the same bits.
#pragma once

#include "core/vec.h"

enum { TL_WIDE = 4 };

// A call would pass each tl_wide through memory.
#if defined(__GNUC__)
#define TL_ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define TL_ALWAYS_INLINE inline
#endif

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>

typedef __m128 tl_wide;

#define TL_WIDE_OPERATION(name, instruction, expression)                                                               \
    static inline tl_wide tl_wide_##name(tl_wide a, tl_wide b) {                                                       \
        return instruction(a, b);                                                                                      \
    }

static inline tl_wide tl_wide_make(float a, float b, float c, float d) {
    return _mm_setr_ps(a, b, c, d);
}
static inline tl_wide tl_wide_load(const float *slots) {
    return _mm_loadu_ps(slots);
}
static inline void tl_wide_store(tl_wide a, float *slots) {
    _mm_storeu_ps(slots, a);
}
// The slots named by four constants, in that order.
#define TL_WIDE_SHUFFLE(a, i, j, k, l) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(a), _MM_SHUFFLE(l, k, j, i)))
static inline float tl_wide_first(tl_wide a) {
    return _mm_cvtss_f32(a);
}
static inline tl_wide tl_wide_abs(tl_wide a) {
    return _mm_and_ps(a, _mm_castsi128_ps(_mm_set1_epi32(INT32_MAX)));
}
// These two round down, and are for slots from 0 to 2^31.
static inline void tl_wide_store_ints(tl_wide a, uint32_t *slots) {
    _mm_storeu_si128((void *)slots, _mm_cvttps_epi32(a));
}
static inline tl_wide tl_wide_floor(tl_wide a) {
    return _mm_cvtepi32_ps(_mm_cvttps_epi32(a));
}
// A bit for each slot in which a < b.
static inline unsigned tl_wide_less(tl_wide a, tl_wide b) {
    return (unsigned)_mm_movemask_ps(_mm_cmplt_ps(a, b));
}
// a < b ? yes : no
static inline tl_wide tl_wide_if_less(tl_wide a, tl_wide b, tl_wide yes, tl_wide no) {
    const tl_wide less = _mm_cmplt_ps(a, b);
    return _mm_or_ps(_mm_and_ps(less, yes), _mm_andnot_ps(less, no));
}

#else

typedef struct tl_wide {
    float slots[TL_WIDE];
} tl_wide;

#define TL_WIDE_OPERATION(name, instruction, expression)                                                               \
    static inline tl_wide tl_wide_##name(tl_wide first, tl_wide second) {                                              \
        for (int i = 0; i < TL_WIDE; i++) {                                                                            \
            const float a = first.slots[i], b = second.slots[i];                                                       \
            first.slots[i] = (expression);                                                                             \
        }                                                                                                              \
        return first;                                                                                                  \
    }

static inline tl_wide tl_wide_make(float a, float b, float c, float d) {
    return (tl_wide){{a, b, c, d}};
}
static inline tl_wide tl_wide_load(const float *slots) {
    return tl_wide_make(slots[0], slots[1], slots[2], slots[3]);
}
static inline void tl_wide_store(tl_wide a, float *slots) {
    for (int i = 0; i < TL_WIDE; i++)
        slots[i] = a.slots[i];
}
#define TL_WIDE_SHUFFLE(a, i, j, k, l) tl_wide_make((a).slots[i], (a).slots[j], (a).slots[k], (a).slots[l])
static inline float tl_wide_first(tl_wide a) {
    return a.slots[0];
}
static inline tl_wide tl_wide_abs(tl_wide a) {
    return tl_wide_make(fabsf(a.slots[0]), fabsf(a.slots[1]), fabsf(a.slots[2]), fabsf(a.slots[3]));
}
static inline void tl_wide_store_ints(tl_wide a, uint32_t *slots) {
    for (int i = 0; i < TL_WIDE; i++)
        slots[i] = (uint32_t)a.slots[i];
}
static inline tl_wide tl_wide_floor(tl_wide a) {
    return tl_wide_make(floorf(a.slots[0]), floorf(a.slots[1]), floorf(a.slots[2]), floorf(a.slots[3]));
}
static inline unsigned tl_wide_less(tl_wide a, tl_wide b) {
    unsigned bits = 0;
    for (int i = 0; i < TL_WIDE; i++)
        bits |= (unsigned)(a.slots[i] < b.slots[i]) << i;
    return bits;
}
static inline tl_wide tl_wide_if_less(tl_wide a, tl_wide b, tl_wide yes, tl_wide no) {
    for (int i = 0; i < TL_WIDE; i++)
        no.slots[i] = a.slots[i] < b.slots[i] ? yes.slots[i] : no.slots[i];
    return no;
}

#endif

TL_WIDE_OPERATION(add, _mm_add_ps, a + b)
TL_WIDE_OPERATION(sub, _mm_sub_ps, a - b)
TL_WIDE_OPERATION(mul, _mm_mul_ps, (a) * (b))
TL_WIDE_OPERATION(div, _mm_div_ps, a / b)
TL_WIDE_OPERATION(min, _mm_min_ps, tl_min(a, b))
TL_WIDE_OPERATION(max, _mm_max_ps, tl_max(a, b))

static inline tl_wide tl_wide_splat(float s) {
    return tl_wide_make(s, s, s, s);
}
// The last slot is 0.
static inline tl_wide tl_wide_of(tl_vec3 v) {
    return tl_wide_make(v.x, v.y, v.z, 0);
}

// One slot in all four, and one slot alone. `slot` must be a constant.
#define TL_WIDE_SPREAD(a, slot) TL_WIDE_SHUFFLE(a, slot, slot, slot, slot)
#define TL_WIDE_GET(a, slot) tl_wide_first(TL_WIDE_SPREAD(a, slot))

// The least and the greatest of the slots, in all four.
static inline tl_wide tl_wide_least(tl_wide a) {
    const tl_wide pairs = tl_wide_min(TL_WIDE_SHUFFLE(a, 1, 0, 3, 2), a);
    return tl_wide_min(TL_WIDE_SHUFFLE(pairs, 2, 3, 0, 1), pairs);
}
static inline tl_wide tl_wide_greatest(tl_wide a) {
    const tl_wide pairs = tl_wide_max(TL_WIDE_SHUFFLE(a, 1, 0, 3, 2), a);
    return tl_wide_max(TL_WIDE_SHUFFLE(pairs, 2, 3, 0, 1), pairs);
}

// The place of the lowest bit that is set. There must be one.
static inline int tl_lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    int place = 0;
    while (!(bits >> place & 1))
        place++;
    return place;
#endif
}
