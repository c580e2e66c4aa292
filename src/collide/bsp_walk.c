#include "collide/bsp.h"

// Narrows a span to where `height + rise * t` is at most `reach`. False if nothing is left.
static inline bool keep_below(tl_bsp_span *span, float height, float rise, float reach) {
    if (rise > 0)
        span->to = tl_min(span->to, (reach - height) / rise);
    else if (rise < 0)
        span->from = tl_max(span->from, (reach - height) / rise);
    else if (height > reach)
        return false;
    return span->from <= span->to;
}

void tl_bsp_walk_begin(tl_bsp_walk *walk, const tl_bsp *tree, const tl_sweep *sweep) {
    walk->tree = tree;
    walk->sweep = *sweep;
    walk->item = walk->end = NULL;
    // The extra skin finds a shape whose face lies on a cut from either side of it.
    walk->sweep.extent = tl_add(sweep->extent, tl_splat(TL_SKIN));

    tl_bsp_span span = {0, 0, 1};
    bool inside = tree->node_count > 0;
    for (int axis = 0; axis < 3 && inside; axis++) {
        const float from = sweep->from.raw[axis], move = sweep->move.raw[axis], reach = walk->sweep.extent.raw[axis];
        inside = keep_below(&span, tree->bounds.min.raw[axis] - from, -move, reach) &&
                 keep_below(&span, from - tree->bounds.max.raw[axis], move, reach);
    }
    walk->stack[0] = span;
    walk->pending = inside;
}

void tl_bsp_walk_bounds(tl_bsp_walk *walk, const tl_bsp *tree, tl_bounds bounds) {
    tl_bsp_walk_begin(walk, tree, &(tl_sweep){.from = tl_bounds_centre(bounds), .extent = tl_bounds_extent(bounds)});
}

// Moves a span down to the child that the sweep is in first, and leaves the other child on the stack if the sweep
// reaches it too. A box is on both sides of a cut for as long as its centre is within its reach of it.
static inline void descend(tl_bsp_walk *walk, const tl_bsp_node *node, tl_bsp_span *span) {
    const tl_sweep *sweep = &walk->sweep;
    float height, rise, reach;
    if (node->cut < TL_BSP_FIRST_SLANT) {
        height = sweep->from.raw[node->cut] - node->distance;
        rise = sweep->move.raw[node->cut];
        reach = sweep->extent.raw[node->cut];
    } else {
        const tl_vec3 normal = walk->tree->normals[node->cut - TL_BSP_FIRST_SLANT];
        height = tl_dot(normal, sweep->from) - node->distance;
        rise = tl_dot(normal, sweep->move);
        reach = tl_reach(sweep->extent, normal);
    }

    const float first = height + rise * span->from, last = height + rise * span->to;
    if (tl_min(first, last) > reach || tl_max(first, last) < -reach) {
        span->node = node->first + (first > 0);
        return;
    }
    tl_bsp_span back = {node->first, span->from, span->to}, front = {node->first + 1, span->from, span->to};
    keep_below(&back, height, rise, reach);
    keep_below(&front, -height, -rise, reach);
    walk->stack[walk->pending++] = rise > 0 ? front : back;
    *span = rise > 0 ? back : front;
}

const tl_bsp_node *tl_bsp_next_leaf(tl_bsp_walk *walk, float limit) {
    while (walk->pending) {
        tl_bsp_span span = walk->stack[--walk->pending];
        if (span.from > limit)
            continue;
        const tl_bsp_node *nodes = walk->tree->nodes;
        while (nodes[span.node].cut != TL_BSP_LEAF)
            descend(walk, &nodes[span.node], &span);
        return &nodes[span.node];
    }
    return NULL;
}
