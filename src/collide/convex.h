// Convex solids. Every static shape in a level is one: a box, or the hull of some points.
#pragma once

#include "core/arena.h"
#include "core/vec.h"

// Faces nearer to each other than this are one plane. It is a few float steps at the edge of the largest level.
#define TL_COPLANAR 0.001f

enum { TL_MAX_HULL_POINTS = 256 };

// A box is its bounds alone, with no planes or vertices.
typedef struct tl_convex {
    tl_bounds bounds;
    const tl_plane *planes; // faces first, then the bevels that only box sweeps need
    const tl_vec3 *vertices;
    int face_count, plane_count, vertex_count;
} tl_convex;

typedef enum tl_hull_result { TL_HULL_BUILT, TL_HULL_FLAT, TL_HULL_NO_MEMORY } tl_hull_result;

static inline tl_convex tl_convex_box(tl_bounds bounds) {
    return (tl_convex){.bounds = bounds};
}

// The convex hull of up to TL_MAX_HULL_POINTS points, which may repeat or lie inside.
tl_hull_result tl_convex_hull(tl_arena *arena, const tl_vec3 *points, int count, tl_convex *hull);

// These treat boxes and hulls alike. Normals point out.
int tl_convex_face_count(const tl_convex *shape);
tl_plane tl_convex_face(const tl_convex *shape, int index);

// The greatest dot(direction, p) over the shape's points p.
float tl_convex_support(const tl_convex *shape, tl_vec3 direction);
