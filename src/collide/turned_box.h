// A box at any angle, for shapes that are worked out in play, such as a bridge of light. It is plain data, so it can be
// part of a saved world, and it becomes a convex solid for as long as a trace needs it.
#pragma once

#include "collide/convex.h"
#include "core/axes.h"

typedef struct tl_turned_box {
    tl_vec3 centre;
    tl_axes axes;
    tl_vec3 half; // its half size along forward, right and up
} tl_turned_box;

// Room for one as a convex solid: 6 faces, and 2 bevels for each of its 3 edges with each of the world's 3 axes.
typedef struct tl_turned_box_hull {
    tl_plane planes[6 + 18];
    tl_vec3 vertices[8];
} tl_turned_box_hull;

tl_bounds tl_turned_box_bounds(const tl_turned_box *box);

// The result points into `hull`.
tl_convex tl_turned_box_convex(const tl_turned_box *box, tl_turned_box_hull *hull);
