// Finds the shape that a short sweep comes to first in a small level, with no tree to walk.
//
// Space is cut into slices along several directions. Each slice has two bit masks: the shapes that have begun by that
// slice, and those that have not yet ended. A sweep covers a range of slices, and can only meet shapes that have begun
// by the last of them and not ended before the first. So a few masks, ANDed together, leave a handful of shapes.
#pragma once

#include "collide/sweep.h"

// With many more shapes than this, the masks are so long that a BSP is quicker.
enum { TL_SIEVE_MAX_SHAPES = 256 };

typedef struct tl_sieve tl_sieve;

// `count` is from 1 to TL_SIEVE_MAX_SHAPES. NULL if memory ran out.
const tl_sieve *tl_sieve_build(tl_arena *arena, const tl_convex *shapes, int count);

enum {
    TL_SIEVE_NOTHING = -1,
    TL_SIEVE_TOO_LONG = -2, // or not finite. The sieve has no answer
};

// Only bounds are tested, so the sweep may yet miss `nearest`.
typedef struct tl_sifted {
    int nearest;     // the shape whose bounds the sweep reaches first, or one of the two values above
    float runner_up; // it meets no other shape before this fraction of the move. FLT_MAX if it meets no other at all
} tl_sifted;

tl_sifted tl_sieve_sift(const tl_sieve *sieve, const tl_sweep *sweep);
