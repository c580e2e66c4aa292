// Vectors, planes and boxes. X points into the screen, Y right and Z up; the unit is the metre.
//
// Each sum is written in one fixed order, so that it gives the same bits on every processor. A vector library's order
// may depend on the processor, so only the drawing code uses one.
#pragma once

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <throughline/types.h>

// No coordinate in a level is farther from zero, in metres.
#define TL_WORLD_LIMIT 4096.0f

typedef struct tl_point_set {
    const tl_vec3 *points;
    int count;
} tl_point_set;

enum { TL_X, TL_Y, TL_Z };

#define TL_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TL_ZERO ((tl_vec3){{0, 0, 0}})
#define TL_UP ((tl_vec3){{0, 0, 1}})

// ---- Numbers

static inline float tl_min(float a, float b) {
    return a < b ? a : b;
}
static inline float tl_max(float a, float b) {
    return a > b ? a : b;
}
static inline float tl_clamp(float x, float low, float high) {
    return tl_min(tl_max(x, low), high);
}
static inline float tl_mix(float a, float b, float t) {
    return a + (b - a) * t;
}
static inline float tl_sign(float x) {
    return x > 0 ? 1.0f : x < 0 ? -1.0f : 0.0f;
}
static inline int tl_min_int(int a, int b) {
    return a < b ? a : b;
}
static inline int tl_max_int(int a, int b) {
    return a > b ? a : b;
}

// `x` moved toward `goal` by at most `step`. It arrives exactly.
static inline float tl_approach(float x, float goal, float step) {
    return x < goal ? tl_min(x + step, goal) : tl_max(x - step, goal);
}

// 0..1 to 0..1, starting and ending at rest.
static inline float tl_ease(float t) {
    t = tl_clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

// ---- Vectors

static inline tl_vec3 tl_v3(float x, float y, float z) {
    return (tl_vec3){{x, y, z}};
}
static inline tl_vec3 tl_splat(float s) {
    return tl_v3(s, s, s);
}
static inline tl_vec3 tl_add(tl_vec3 a, tl_vec3 b) {
    return tl_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline tl_vec3 tl_sub(tl_vec3 a, tl_vec3 b) {
    return tl_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline tl_vec3 tl_mul(tl_vec3 a, tl_vec3 b) {
    return tl_v3(a.x * b.x, a.y * b.y, a.z * b.z);
}
static inline tl_vec3 tl_div(tl_vec3 a, tl_vec3 b) {
    return tl_v3(a.x / b.x, a.y / b.y, a.z / b.z);
}
static inline tl_vec3 tl_scale(tl_vec3 v, float s) {
    return tl_v3(v.x * s, v.y * s, v.z * s);
}
static inline tl_vec3 tl_negate(tl_vec3 v) {
    return tl_v3(-v.x, -v.y, -v.z);
}
static inline float tl_dot(tl_vec3 a, tl_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline tl_vec3 tl_cross(tl_vec3 a, tl_vec3 b) {
    return tl_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline float tl_length(tl_vec3 v) {
    return sqrtf(tl_dot(v, v));
}
static inline float tl_distance(tl_vec3 a, tl_vec3 b) {
    return tl_length(tl_sub(a, b));
}
static inline bool tl_is_zero(tl_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}
static inline tl_vec3 tl_abs(tl_vec3 v) {
    return tl_v3(fabsf(v.x), fabsf(v.y), fabsf(v.z));
}

static inline tl_vec3 tl_min_each(tl_vec3 a, tl_vec3 b) {
    return tl_v3(tl_min(a.x, b.x), tl_min(a.y, b.y), tl_min(a.z, b.z));
}
static inline tl_vec3 tl_max_each(tl_vec3 a, tl_vec3 b) {
    return tl_v3(tl_max(a.x, b.x), tl_max(a.y, b.y), tl_max(a.z, b.z));
}

// The least and the greatest of the three.
static inline float tl_min_component(tl_vec3 v) {
    return tl_min(tl_min(v.x, v.y), v.z);
}
static inline float tl_max_component(tl_vec3 v) {
    return tl_max(tl_max(v.x, v.y), v.z);
}

// point + direction * t
static inline tl_vec3 tl_along(tl_vec3 point, tl_vec3 direction, float t) {
    return tl_add(point, tl_scale(direction, t));
}

static inline tl_vec3 tl_lerp(tl_vec3 a, tl_vec3 b, float t) {
    return tl_along(a, tl_sub(b, a), t);
}

// The zero vector stays zero.
static inline tl_vec3 tl_unit(tl_vec3 v) {
    const float length = tl_length(v);
    return length > 0 ? tl_div(v, tl_splat(length)) : v;
}

// `v`, shortened to `limit` if it is longer.
static inline tl_vec3 tl_limit(tl_vec3 v, float limit) {
    const float length = tl_length(v);
    return length > limit ? tl_scale(v, limit / length) : v;
}

// `v` without its part along a unit normal.
static inline tl_vec3 tl_flatten(tl_vec3 v, tl_vec3 normal) {
    return tl_along(v, normal, -tl_dot(v, normal));
}

static inline tl_vec3 tl_axis(int axis, float length) {
    return tl_v3(axis == TL_X ? length : 0, axis == TL_Y ? length : 0, axis == TL_Z ? length : 0);
}

// How far an upright box of half size `extent` reaches from its centre along a unit direction.
static inline float tl_reach(tl_vec3 extent, tl_vec3 direction) {
    return tl_dot(extent, tl_abs(direction));
}

// ---- Planes

static inline tl_plane tl_plane_through(tl_vec3 point, tl_vec3 normal) {
    return (tl_plane){normal, tl_dot(normal, point)};
}

// Positive in front, negative behind.
static inline float tl_plane_height(tl_plane plane, tl_vec3 point) {
    return tl_dot(plane.normal, point) - plane.distance;
}

// ---- Axis-aligned boxes

static inline tl_bounds tl_bounds_around(tl_vec3 centre, tl_vec3 extent) {
    return (tl_bounds){tl_sub(centre, extent), tl_add(centre, extent)};
}

// Holds nothing; joining anything to it gives that thing.
static inline tl_bounds tl_bounds_empty(void) {
    return (tl_bounds){tl_splat(FLT_MAX), tl_splat(-FLT_MAX)};
}

static inline tl_vec3 tl_bounds_centre(tl_bounds b) {
    return tl_scale(tl_add(b.min, b.max), 0.5f);
}
static inline tl_vec3 tl_bounds_extent(tl_bounds b) {
    return tl_scale(tl_sub(b.max, b.min), 0.5f);
}

static inline tl_bounds tl_bounds_join(tl_bounds a, tl_bounds b) {
    return (tl_bounds){tl_min_each(a.min, b.min), tl_max_each(a.max, b.max)};
}

static inline tl_bounds tl_bounds_include(tl_bounds b, tl_vec3 point) {
    return tl_bounds_join(b, (tl_bounds){point, point});
}

static inline tl_bounds tl_bounds_grow(tl_bounds b, tl_vec3 by) {
    return (tl_bounds){tl_sub(b.min, by), tl_add(b.max, by)};
}

static inline tl_bounds tl_bounds_shift(tl_bounds b, tl_vec3 by) {
    return (tl_bounds){tl_add(b.min, by), tl_add(b.max, by)};
}

// Boxes that only touch count.
static inline bool tl_bounds_meet(tl_bounds a, tl_bounds b) {
    return a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.z <= b.max.z && b.min.z <= a.max.z && a.min.x <= b.max.x &&
           b.min.x <= a.max.x;
}

static inline bool tl_bounds_hold(tl_bounds b, tl_vec3 point) {
    return tl_bounds_meet(b, (tl_bounds){point, point});
}

static inline tl_vec3 tl_bounds_nearest(tl_bounds b, tl_vec3 point) {
    return tl_min_each(tl_max_each(point, b.min), b.max);
}

// Bit 0 of `index` picks the X end, bit 1 the Y end and bit 2 the Z end.
static inline tl_vec3 tl_bounds_corner(tl_bounds b, int index) {
    return tl_v3(index & 1 ? b.max.x : b.min.x, index & 2 ? b.max.y : b.min.y, index & 4 ? b.max.z : b.min.z);
}
