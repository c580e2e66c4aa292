// A binary space partition over convex shapes.
//
// Each inner node cuts its cell in two along a face of one of the shapes, and each leaf lists the shapes that reach
// into its cell. Shapes are never split: one that straddles a cut is listed on both sides. A leaf keeps its shapes'
// bounds in packs of four, which a sweep tests at once. So leaves are large, and the tree is shallow.
#pragma once

#include "collide/sweep.h"
#include "core/wide.h"

enum {
    TL_BSP_LEAF = -1,
    TL_BSP_FIRST_SLANT = 3, // cuts 0, 1 and 2 are across X, Y and Z
    TL_BSP_MAX_DEPTH = 48,
};

typedef struct tl_bsp_node {
    int32_t cut;    // TL_BSP_LEAF, an axis, or TL_BSP_FIRST_SLANT plus an index into the tree's normals
    float distance; // of the cutting plane
    int32_t first;  // the back child, which the front child follows; for a leaf, its first pack
    int32_t count;  // of a leaf's packs
} tl_bsp_node;

// Spare slots have empty bounds.
typedef struct tl_bsp_pack {
    float sides[3 * 2 * TL_WIDE];
    int32_t items[TL_WIDE];
} tl_bsp_pack;

// Where in a pack's `sides` the four least coordinates along an axis start, or the four greatest.
static inline size_t tl_bsp_sides_at(int axis, bool greatest) {
    return (size_t)axis * 2 * TL_WIDE + (size_t)greatest * TL_WIDE;
}

// The first cuts, which are evenly spaced in Y and Z so that a point's cell is found by a division. The outermost cells
// have no end. Node `row * columns + column` is the root of each cell's own cuts.
typedef struct tl_bsp_grid {
    float origin[TL_WIDE], last[TL_WIDE]; // by axis: where the first cell starts, and the last one's number
    float size, per_metre;                // of a cell, and its inverse
    int columns, rows;
} tl_bsp_grid;

// The grid lists a shape in no more cells than this, on average.
enum { TL_BSP_CELLS_PER_SHAPE = 4 };

tl_bsp_grid tl_bsp_choose_grid(const tl_convex *shapes, const int32_t *items, int count, tl_bounds bounds);

// By axis.
typedef struct tl_bsp_cells {
    int first[3], last[3];
} tl_bsp_cells;

// The cells that list a shape.
tl_bsp_cells tl_bsp_cells_of(const tl_bsp_grid *grid, tl_bounds bounds);

// All zeros is an empty tree.
typedef struct tl_bsp {
    tl_bounds bounds;
    tl_bsp_grid grid;
    const tl_bsp_node *nodes;
    const tl_vec3 *normals;
    const tl_bsp_pack *packs;
    int node_count;
    int fullest; // the most boxes in one leaf, counting a hull by its faces
} tl_bsp;

// Builds a tree over shapes[items[0]], shapes[items[1]] and so on. A grid suits what is spread over Y and Z, as a level
// is; without one the tree has a single root. False if memory ran out.
bool tl_bsp_build(tl_arena *arena, const tl_convex *shapes, const int32_t *items, int count, bool with_grid,
                  tl_bsp *tree);

// The part of the tree's bounds that is in one cell of its grid.
tl_bounds tl_bsp_root_cell(const tl_bsp *tree, int root);

// Make this the first member of a struct to keep more with it.
typedef struct tl_bsp_visitor {
    void (*visit)(struct tl_bsp_visitor *self, int item);
    float limit; // the fraction of the move, at most 1, beyond which nothing is wanted. `visit` may lower it; below 0
                 // is stop
} tl_bsp_visitor;

// Visits each shape whose bounds the sweep comes near. One that is in several leaves may come up for each.
void tl_bsp_walk(const tl_bsp *tree, const tl_sweep *sweep, tl_bsp_visitor *visitor);

// Where many shapes overlap, no cut can part them and every trace is slow. Work that is optional shrinks to match.
static inline int tl_bsp_affordable(const tl_bsp *tree, int traces) {
    enum { ORDINARY_LEAF = 64 };
    return tl_max_int((int)((int64_t)traces * ORDINARY_LEAF / tl_max_int(tree->fullest, ORDINARY_LEAF)), 1);
}
