// A set of small whole numbers, as one bit for each in an array of words.
#pragma once

#include "core/wide.h"

enum { TL_WORD_BITS = 32 };

#define TL_WORDS_FOR(bits) (((bits) + TL_WORD_BITS - 1) / TL_WORD_BITS)

static inline bool tl_bit_is_set(const uint32_t *words, int bit) {
    return words[bit / TL_WORD_BITS] >> (bit % TL_WORD_BITS) & 1;
}

static inline void tl_bit_set(uint32_t *words, int bit) {
    words[bit / TL_WORD_BITS] |= 1U << (bit % TL_WORD_BITS);
}

static inline void tl_bit_clear(uint32_t *words, int bit) {
    words[bit / TL_WORD_BITS] &= ~(1U << (bit % TL_WORD_BITS));
}

// Moves `bit` on to the next higher one that is set. False if there is none.
static inline bool tl_bit_next(const uint32_t *words, int word_count, int32_t *bit) {
    const int first = *bit + 1;
    uint32_t wanted = ~0U << (first % TL_WORD_BITS);
    for (int word = first / TL_WORD_BITS; word < word_count; word++) {
        if (words[word] & wanted) {
            *bit = word * TL_WORD_BITS + tl_lowest_bit(words[word] & wanted);
            return true;
        }
        wanted = ~0U;
    }
    return false;
}

// ---- Sparse sets
//
// The same bits, after a summary with one bit for each of their words that is not zero. Going through such a set takes
// a time that depends on its members, and hardly on its capacity.

static inline int tl_summary_words(int capacity) {
    return TL_WORDS_FOR(TL_WORDS_FOR(capacity));
}

static inline int tl_sparse_words(int capacity) {
    return tl_summary_words(capacity) + TL_WORDS_FOR(capacity);
}

static inline bool tl_sparse_has(const uint32_t *set, int capacity, int bit) {
    return tl_bit_is_set(set + tl_summary_words(capacity), bit);
}

static inline void tl_sparse_add(uint32_t *set, int capacity, int bit) {
    tl_bit_set(set + tl_summary_words(capacity), bit);
    tl_bit_set(set, bit / TL_WORD_BITS);
}

static inline void tl_sparse_remove(uint32_t *set, int capacity, int bit) {
    uint32_t *words = set + tl_summary_words(capacity);
    tl_bit_clear(words, bit);
    if (!words[bit / TL_WORD_BITS])
        tl_bit_clear(set, bit / TL_WORD_BITS);
}

// As tl_bit_next, from a bit that is within the capacity. The set may change between calls.
static inline bool tl_sparse_next(const uint32_t *set, int capacity, int32_t *bit) {
    const uint32_t *words = set + tl_summary_words(capacity);
    int32_t word = (int32_t)((uint32_t)*bit / TL_WORD_BITS);
    uint32_t higher = words[word] & (~1U << (uint32_t)*bit % TL_WORD_BITS);
    if (!higher) {
        if (capacity <= TL_WORD_BITS || !tl_bit_next(set, tl_summary_words(capacity), &word))
            return false;
        higher = words[word];
    }
    *bit = word * TL_WORD_BITS + tl_lowest_bit(higher);
    return true;
}
