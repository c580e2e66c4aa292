// Along each axis a moving box has a leading side and a trailing one. It reaches a plane at t = (plane - leading) /
// move, and is past it at t = (plane - trailing) / move. Those two serve the grid and the shapes' bounds alike.
#include "collide/bsp.h"

// A sweep that does not move along an axis is taken to move this far, so that nothing is divided by zero.
static const float MIN_MOVE = 1e-20f;

// The box is grown by a skin, and by this share of its position, which is a few float steps. So a shape that the exact
// test would meet is never left out.
static const float ROUNDING = 1e-6f;

// No sweep reaches this far, and sums of lesser numbers cannot overflow.
static const float MAX_REACH = 1e30f;

// Each slot is an axis.
typedef struct path {
    tl_wide leading, trailing, per_metre;
    tl_wide sign; // 1, or -1 where it moves down
} path;

static inline path path_of(const tl_sweep *sweep) {
    const tl_wide from = tl_wide_of(sweep->from), move = tl_wide_of(sweep->move);
    const tl_wide margin = tl_wide_add(tl_wide_mul(tl_wide_abs(from), tl_wide_splat(ROUNDING)), tl_wide_splat(TL_SKIN));
    const tl_wide sign = tl_wide_if_less(move, tl_wide_splat(0), tl_wide_splat(-1), tl_wide_splat(1));
    const tl_wide ahead = tl_wide_mul(tl_wide_add(tl_wide_of(sweep->extent), margin), sign);
    return (path){tl_wide_add(from, ahead), tl_wide_sub(from, ahead),
                  tl_wide_div(sign, tl_wide_max(tl_wide_abs(move), tl_wide_splat(MIN_MOVE))), sign};
}

// When one side of the box is level with one side of each of a pack's shapes.
#define TIMES(side_of_box, axis, side)                                                                                 \
    tl_wide_mul(tl_wide_sub(tl_wide_load(pack->sides[axis][side]), TL_WIDE_SPREAD(side_of_box, axis)),                 \
                TL_WIDE_SPREAD(p.per_metre, axis))

// The box is within a shape's bounds from the last side that it reaches to the first that it is past.
static TL_ALWAYS_INLINE void search_leaf(const tl_bsp *tree, const tl_bsp_node *leaf, path p, tl_bsp_visitor *visitor) {
    const unsigned backward = tl_wide_less(p.sign, tl_wide_splat(0)), x = backward & 1, y = backward >> 1 & 1,
                   z = backward >> 2 & 1;
    for (const tl_bsp_pack *pack = tree->packs + leaf->first, *end = pack + leaf->count; pack < end; pack++) {
        const tl_wide enter = tl_wide_max(tl_wide_max(TIMES(p.leading, TL_X, x), TIMES(p.leading, TL_Y, y)),
                                          tl_wide_max(TIMES(p.leading, TL_Z, z), tl_wide_splat(0)));
        const tl_wide leave = tl_wide_min(tl_wide_min(TIMES(p.trailing, TL_X, !x), TIMES(p.trailing, TL_Y, !y)),
                                          tl_wide_min(TIMES(p.trailing, TL_Z, !z), tl_wide_splat(visitor->limit)));
        for (unsigned met = tl_wide_less(leave, enter) ^ 15; met; met &= met - 1)
            visitor->visit(visitor, pack->items[tl_lowest_bit(met)]);
    }
}

// Searches the part of a sweep, between two fractions, that is in a node's cell: first the side of each cut that it
// starts on. A box is on both sides for as long as its centre is within its reach of the cut.
static void search_node(const tl_bsp *tree, const tl_bsp_node *node, const tl_sweep *sweep, float from, float to,
                        tl_bsp_visitor *visitor) {
    while (node->cut != TL_BSP_LEAF && from <= visitor->limit) {
        const tl_vec3 normal =
            node->cut < TL_BSP_FIRST_SLANT ? tl_axis(node->cut, 1) : tree->normals[node->cut - TL_BSP_FIRST_SLANT];
        const float rise = tl_dot(normal, sweep->move), speed = tl_max(fabsf(rise), MIN_MOVE);
        const float gap = (node->distance - tl_dot(normal, sweep->from)) * (rise < 0 ? -1.0f : 1.0f);
        const float reach = tl_reach(sweep->extent, normal) + TL_SKIN;
        const float reached = (gap - reach) / speed, past = (gap + reach) / speed;
        const tl_bsp_node *children = &tree->nodes[node->first];
        node = &children[rise < 0];
        if (reached > to)
            continue;
        if (past >= from)
            search_node(tree, node, sweep, from, tl_min(to, past), visitor);
        from = tl_max(from, reached);
        node = &children[!(rise < 0)];
    }
    if (from <= visitor->limit)
        search_leaf(tree, node, path_of(sweep), visitor);
}

// A coordinate that is not a number gives 0.
static inline tl_wide cell_of(const tl_bsp_grid *grid, tl_wide point) {
    const tl_wide cell = tl_wide_mul(tl_wide_sub(point, tl_wide_load(grid->origin)), tl_wide_splat(grid->per_metre));
    return tl_wide_floor(tl_wide_min(tl_wide_max(cell, tl_wide_splat(0)), tl_wide_load(grid->last)));
}

static TL_ALWAYS_INLINE void search_root(const tl_bsp *tree, int root, const tl_sweep *sweep, path p,
                                         tl_bsp_visitor *visitor) {
    if (tree->nodes[root].cut == TL_BSP_LEAF)
        search_leaf(tree, &tree->nodes[root], p, visitor);
    else
        search_node(tree, &tree->nodes[root], sweep, 0, 1, visitor);
}

// A box, whose moves are short, takes every cell of the rectangle round its path.
static void walk_box(const tl_bsp *tree, const tl_sweep *sweep, tl_bsp_visitor *visitor) {
    const path p = path_of(sweep);
    const tl_wide end = tl_wide_add(p.leading, tl_wide_of(sweep->move));
    const tl_wide low = cell_of(&tree->grid, tl_wide_min(p.trailing, end)),
                  high = cell_of(&tree->grid, tl_wide_max(p.trailing, end));
    for (int row = (int)TL_WIDE_GET(low, TL_Z); row <= (int)TL_WIDE_GET(high, TL_Z) && visitor->limit >= 0; row++)
        for (int column = (int)TL_WIDE_GET(low, TL_Y); column <= (int)TL_WIDE_GET(high, TL_Y); column++)
            search_root(tree, row * tree->grid.columns + column, sweep, p, visitor);
}

// A ray goes from cell to cell along its line, across whichever side it reaches first, until that is too late.
static void walk_ray(const tl_bsp *tree, const tl_sweep *sweep, tl_bsp_visitor *visitor) {
    const tl_bsp_grid *grid = &tree->grid;
    const path p = path_of(sweep);
    const tl_wide last = cell_of(grid, tl_wide_add(p.leading, tl_wide_of(sweep->move))),
                  size = tl_wide_splat(grid->size);
    const tl_wide far_side = tl_wide_add(tl_wide_sub(tl_wide_load(grid->origin), p.leading),
                                         tl_wide_mul(tl_wide_max(p.sign, tl_wide_splat(0)), size));
    for (tl_wide cell = cell_of(grid, p.leading);;) {
        search_root(tree, (int)TL_WIDE_GET(cell, TL_Z) * grid->columns + (int)TL_WIDE_GET(cell, TL_Y), sweep, p,
                    visitor);
        const tl_wide times = tl_wide_mul(tl_wide_add(far_side, tl_wide_mul(cell, size)), p.per_metre);
        const tl_wide leaving =
            tl_wide_if_less(tl_wide_mul(cell, p.sign), tl_wide_mul(last, p.sign), times, tl_wide_splat(FLT_MAX));
        const tl_wide soonest = tl_wide_min(TL_WIDE_SPREAD(leaving, TL_Y), TL_WIDE_SPREAD(leaving, TL_Z));
        if (!(TL_WIDE_GET(soonest, 0) <= visitor->limit))
            return;
        cell = tl_wide_if_less(soonest, leaving, cell, tl_wide_add(cell, p.sign));
    }
}

// A time that is not a number would pass every test, even for the empty slots of a pack.
static inline bool is_in_range(const tl_sweep *sweep) {
    const tl_wide reach = tl_wide_add(tl_wide_abs(tl_wide_of(sweep->from)), tl_wide_abs(tl_wide_of(sweep->move)));
    return tl_wide_less(tl_wide_add(reach, tl_wide_abs(tl_wide_of(sweep->extent))), tl_wide_splat(MAX_REACH)) == 15;
}

void tl_bsp_walk(const tl_bsp *tree, const tl_sweep *sweep, tl_bsp_visitor *visitor) {
    if (tree->node_count && is_in_range(sweep))
        (tl_max_component(sweep->extent) > 0 ? walk_box : walk_ray)(tree, sweep, visitor);
}
