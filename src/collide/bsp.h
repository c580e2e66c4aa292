// A binary space partition over convex shapes.
//
// Each inner node cuts its cell in two along a face of one of the shapes, and each leaf lists the shapes that reach
// into its cell. Shapes are never split: one that straddles a cut is listed on both sides. A sweep visits the cells
// along its path, nearest first, and stops once it has a hit nearer than the next cell.
#pragma once

#include "collide/sweep.h"

#include <stdint.h>

enum {
    TL_BSP_LEAF = -1,
    TL_BSP_FIRST_SLANT = 3, // cuts 0, 1 and 2 are across X, Y and Z
    TL_BSP_MAX_DEPTH = 48,
};

typedef struct tl_bsp_node {
    int32_t cut;    // TL_BSP_LEAF, an axis, or TL_BSP_FIRST_SLANT plus an index into the tree's normals
    float distance; // of the cutting plane
    int32_t first;  // the back child, which the front child follows; for a leaf, where its items start
    int32_t count;  // of a leaf's items
} tl_bsp_node;

// All zeros is an empty tree.
typedef struct tl_bsp {
    tl_bounds bounds;
    const tl_bsp_node *nodes;
    const tl_vec3 *normals;
    const int32_t *items;
    int node_count;
} tl_bsp;

// Builds a tree over shapes[items[0]], shapes[items[1]] and so on. False if memory ran out.
bool tl_bsp_build(tl_arena *arena, const tl_convex *shapes, const int32_t *items, int count, tl_bsp *tree);

// The part of a sweep, as fractions of its move, that lies in a node's cell.
typedef struct tl_bsp_span {
    int32_t node;
    float from, to;
} tl_bsp_span;

typedef struct tl_bsp_walk {
    const tl_bsp *tree;
    tl_sweep sweep;
    const int32_t *item, *end; // what is left of the present leaf
    int pending;
    tl_bsp_span stack[TL_BSP_MAX_DEPTH + 1];
} tl_bsp_walk;

void tl_bsp_walk_begin(tl_bsp_walk *walk, const tl_bsp *tree, const tl_sweep *sweep);

// Begins a walk over everything near a box.
void tl_bsp_walk_bounds(tl_bsp_walk *walk, const tl_bsp *tree, tl_bounds bounds);

// The next leaf that the sweep enters by the fraction `limit`, or NULL.
const tl_bsp_node *tl_bsp_next_leaf(tl_bsp_walk *walk, float limit);

// The next item in those leaves, or -1. An item that is in several leaves comes up once for each.
static inline int tl_bsp_next_item(tl_bsp_walk *walk, float limit) {
    while (walk->item == walk->end) {
        const tl_bsp_node *leaf = tl_bsp_next_leaf(walk, limit);
        if (!leaf)
            return -1;
        walk->item = walk->tree->items + leaf->first;
        walk->end = walk->item + leaf->count;
    }
    return *walk->item++;
}
