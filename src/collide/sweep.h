// One ray or upright box against one convex shape.
//
// Pushing each of the shape's planes out by the box's reach turns the box into a point. The point's path is inside
// the shape from the last plane it enters to the first that it leaves.
#pragma once

#include "collide/convex.h"

// A moving box stops this far short of what it hits, so that rounding never leaves it inside.
#define TL_SKIN (1.0f / 256)

// It only counts as hitting once it would come this near. A box resting at TL_SKIN therefore slides along a row of
// solids without meeting any of them, and cannot catch on the seams.
#define TL_CONTACT (TL_SKIN / 2)

// A box that reaches no deeper than this into a shape is touching it, not inside it.
#define TL_SLACK (TL_SKIN / 8)

// Quick tests of bounds have a margin, so that they never leave out a shape that the exact test would meet. It grows by
// this share of a coordinate, which is a few float steps.
#define TL_ROUNDING_SHARE 1e-6f

// They take a sweep that does not move along an axis to move this far, so that nothing is divided by zero.
#define TL_MIN_MOVE 1e-20f

typedef struct tl_sweep {
    tl_vec3 from, move;
    tl_vec3 extent; // half size; zero for a ray
    float skin;     // TL_SKIN to stop short, or 0 to go right up to the surface
} tl_sweep;

typedef struct tl_contact {
    float enter;    // the fraction of the move at contact, which orders contacts; negative if already in contact
    float stop;     // the fraction at which to stop, 0..1
    float gap;      // between the box and the surface, at `stop`
    tl_vec3 normal; // of the surface; for a start inside, of the nearest way out
    bool start_solid;
} tl_contact;

// A box with a skin, or an exact ray if `extent` is zero.
static inline tl_sweep tl_sweep_make(tl_vec3 from, tl_vec3 to, tl_vec3 extent) {
    return (tl_sweep){from, tl_sub(to, from), extent, tl_is_zero(extent) ? 0 : TL_SKIN};
}

// All the space that the sweep could make contact in.
static inline tl_bounds tl_sweep_bounds(const tl_sweep *sweep) {
    const tl_bounds path = tl_bounds_include((tl_bounds){sweep->from, sweep->from}, tl_add(sweep->from, sweep->move));
    return tl_bounds_grow(path, tl_add(sweep->extent, tl_splat(TL_SKIN)));
}

bool tl_sweep_convex(const tl_sweep *sweep, const tl_convex *shape, tl_contact *contact);

// Both sides of a triangle are solid.
bool tl_sweep_triangle(const tl_sweep *sweep, const tl_vec3 corners[3], tl_contact *contact);

// The same rule for one plane. `gap` is the box's distance from it, and `closing` is how much of that the whole move
// would use up.
bool tl_sweep_plane(tl_vec3 normal, float gap, float closing, tl_contact *contact);
