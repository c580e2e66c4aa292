// The plain types that the other headers share.
//
// The world is left-handed: X points forward, into the screen, Y right and Z up. Units are metres, seconds and degrees.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// TL_API marks what the shared library exports. TL_UNNAMED quietens C++ about a struct with no name.
#if defined(__GNUC__)
#define TL_UNNAMED __extension__
#define TL_VISIBLE __attribute__((visibility("default")))
#else
#define TL_UNNAMED
#define TL_VISIBLE
#endif
#ifdef __cplusplus
#define TL_API extern "C" TL_VISIBLE
#else
#define TL_API TL_VISIBLE
#endif

// Initialise one with double braces: {{1, 2}}.
typedef union tl_vec2 {
    float raw[2];
    TL_UNNAMED struct { float x, y; };
} tl_vec2;

typedef union tl_vec3 {
    float raw[3];
    TL_UNNAMED struct { float x, y, z; };
} tl_vec3;

// raw[column][row], for column vectors. A row-vector engine reads the same sixteen floats as its own raw[row][column].
typedef struct tl_matrix {
    float raw[4][4];
} tl_matrix;

// The points p with dot(normal, p) == distance. The front is the side that the unit normal points to. No
// function normalises it for you.
typedef struct tl_plane {
    tl_vec3 normal;
    float distance;
} tl_plane;

// An axis-aligned box. `min` is the lesser on every axis.
typedef struct tl_bounds {
    tl_vec3 min, max;
} tl_bounds;

// A part of the screen, in screen space: `min` is its bottom left corner, and the whole frame is (-1, -1) to (1, 1).
typedef struct tl_rect {
    tl_vec2 min, max;
} tl_rect;
