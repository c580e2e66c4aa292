// Along each axis a moving box has a leading side and a trailing one. It reaches a plane at t = (plane - leading) /
// move, and is past it at t = (plane - trailing) / move. Those two serve the grid and the shapes' bounds alike.
#include "collide/bsp.h"

// No sweep reaches this far, and sums of lesser numbers cannot overflow.
static const float MAX_REACH = 1e30f;

// Each slot is an axis.
typedef struct swept_path {
    tl_wide leading, trailing, end; // `end` is where the leading side stops
    tl_wide per_metre;
    tl_wide sign; // 1, or -1 where it moves down
} swept_path;

// What stays the same from leaf to leaf. Each axis of the path is spread over all four slots, to set against a pack.
typedef struct tree_walk {
    tl_wide leading[3], trailing[3], per_metre[3];
    size_t near_sides[3], far_sides[3]; // in a pack: those that the box reaches first, and last
    const tl_bsp *tree;
    const tl_sweep *sweep;
    tl_bsp_visitor *visitor;
} tree_walk;

// The box is grown by a margin.
static inline swept_path path_of(tl_wide from, tl_wide move, tl_wide extent) {
    const tl_wide margin =
        tl_wide_add(tl_wide_mul(tl_wide_abs(from), tl_wide_splat(TL_ROUNDING_SHARE)), tl_wide_splat(TL_SKIN));
    const tl_wide sign = tl_wide_if_less(move, tl_wide_splat(0), tl_wide_splat(-1), tl_wide_splat(1));
    const tl_wide ahead = tl_wide_mul(tl_wide_add(extent, margin), sign);
    const tl_wide leading = tl_wide_add(from, ahead);
    return (swept_path){.leading = leading,
                        .trailing = tl_wide_sub(from, ahead),
                        .end = tl_wide_add(leading, move),
                        .per_metre = tl_wide_div(sign, tl_wide_max(tl_wide_abs(move), tl_wide_splat(TL_MIN_MOVE))),
                        .sign = sign};
}

static inline void spread_axes(tl_wide a, tl_wide spread[3]) {
    spread[TL_X] = TL_WIDE_SPREAD(a, TL_X);
    spread[TL_Y] = TL_WIDE_SPREAD(a, TL_Y);
    spread[TL_Z] = TL_WIDE_SPREAD(a, TL_Z);
}

static inline void choose_sides(tree_walk *w, int axis, bool backward) {
    w->near_sides[axis] = tl_bsp_sides_at(axis, backward);
    w->far_sides[axis] = tl_bsp_sides_at(axis, !backward);
}

static inline void prepare_for_packs(tree_walk *w, const swept_path *p) {
    const unsigned backward = tl_wide_less(p->sign, tl_wide_splat(0));
    spread_axes(p->leading, w->leading);
    spread_axes(p->trailing, w->trailing);
    spread_axes(p->per_metre, w->per_metre);
    choose_sides(w, TL_X, backward >> TL_X & 1);
    choose_sides(w, TL_Y, backward >> TL_Y & 1);
    choose_sides(w, TL_Z, backward >> TL_Z & 1);
}

// When the box reaches each of a pack's shapes along one axis, and when it is past them.
static inline tl_wide times_reached(const tree_walk *w, const tl_bsp_pack *pack, int axis) {
    const tl_wide planes = tl_wide_load(pack->sides + w->near_sides[axis]);
    return tl_wide_mul(tl_wide_sub(planes, w->leading[axis]), w->per_metre[axis]);
}

static inline tl_wide times_past(const tree_walk *w, const tl_bsp_pack *pack, int axis) {
    const tl_wide planes = tl_wide_load(pack->sides + w->far_sides[axis]);
    return tl_wide_mul(tl_wide_sub(planes, w->trailing[axis]), w->per_metre[axis]);
}

// The box is within a shape's bounds from the last side that it reaches to the first that it is past.
static TL_ALWAYS_INLINE void search_leaf(const tree_walk *w, const tl_bsp_node *leaf) {
    for (const tl_bsp_pack *pack = w->tree->packs + leaf->first, *end = pack + leaf->count; pack < end; pack++) {
        const tl_wide enter = tl_wide_max(tl_wide_max(times_reached(w, pack, TL_X), times_reached(w, pack, TL_Y)),
                                          tl_wide_max(times_reached(w, pack, TL_Z), tl_wide_splat(0)));
        const tl_wide leave = tl_wide_min(tl_wide_min(times_past(w, pack, TL_X), times_past(w, pack, TL_Y)),
                                          tl_wide_min(times_past(w, pack, TL_Z), tl_wide_splat(w->visitor->limit)));
        for (unsigned met = tl_wide_less(leave, enter) ^ 15; met; met &= met - 1)
            w->visitor->visit(w->visitor, pack->items[tl_lowest_bit(met)]);
    }
}

// Searches the part of a sweep, between two fractions, that is in a node's cell: first the side of each cut that it
// starts on. A box is on both sides for as long as its centre is within its reach of the cut.
static void search_node(const tree_walk *w, const tl_bsp_node *node, float from, float to) {
    const tl_bsp *tree = w->tree;
    const tl_sweep *sweep = w->sweep;
    while (node->cut != TL_BSP_LEAF && from <= w->visitor->limit) {
        const tl_vec3 normal =
            node->cut < TL_BSP_FIRST_SLANT ? tl_axis(node->cut, 1) : tree->normals[node->cut - TL_BSP_FIRST_SLANT];
        const float rise = tl_dot(normal, sweep->move), speed = tl_max(fabsf(rise), TL_MIN_MOVE);
        const float gap = (node->distance - tl_dot(normal, sweep->from)) * (rise < 0 ? -1.0f : 1.0f);
        const float reach = tl_reach(sweep->extent, normal) + TL_SKIN;
        const float reached = (gap - reach) / speed, past = (gap + reach) / speed;
        const tl_bsp_node *children = &tree->nodes[node->first];
        node = &children[rise < 0];
        if (reached > to)
            continue;
        if (past >= from)
            search_node(w, node, from, tl_min(to, past));
        from = tl_max(from, reached);
        node = &children[!(rise < 0)];
    }
    if (from <= w->visitor->limit)
        search_leaf(w, node);
}

// In cells from the grid's origin. A coordinate that is not a number gives 0.
static inline tl_wide place_in_grid(const tl_bsp_grid *grid, tl_wide point) {
    const tl_wide cell = tl_wide_mul(tl_wide_sub(point, tl_wide_load(grid->origin)), tl_wide_splat(grid->per_metre));
    return tl_wide_min(tl_wide_max(cell, tl_wide_splat(0)), tl_wide_load(grid->last));
}

static TL_ALWAYS_INLINE void search_root(const tree_walk *w, int row, int column) {
    const tl_bsp_node *root = &w->tree->nodes[row * w->tree->grid.columns + column];
    if (root->cut == TL_BSP_LEAF)
        search_leaf(w, root);
    else
        search_node(w, root, 0, 1);
}

// A box, whose moves are short, takes every cell of the rectangle round its path.
static TL_ALWAYS_INLINE void walk_box(const tree_walk *w, const tl_bsp_grid *grid, const swept_path *p) {
    const tl_wide low = place_in_grid(grid, tl_wide_min(p->trailing, p->end));
    const tl_wide high = place_in_grid(grid, tl_wide_max(p->trailing, p->end));
    const int first_column = (int)TL_WIDE_GET(low, TL_Y), last_column = (int)TL_WIDE_GET(high, TL_Y);
    const int last_row = (int)TL_WIDE_GET(high, TL_Z);
    for (int row = (int)TL_WIDE_GET(low, TL_Z); row <= last_row && w->visitor->limit >= 0; row++)
        for (int column = first_column; column <= last_column; column++)
            search_root(w, row, column);
}

// A ray goes from cell to cell along its line, across whichever side it reaches first, until that is too late.
static TL_ALWAYS_INLINE void walk_ray(const tree_walk *w, const tl_bsp_grid *grid, const swept_path *p) {
    const tl_wide last = tl_wide_floor(place_in_grid(grid, p->end)), size = tl_wide_splat(grid->size);
    const tl_wide far_side = tl_wide_add(tl_wide_sub(tl_wide_load(grid->origin), p->leading),
                                         tl_wide_mul(tl_wide_max(p->sign, tl_wide_splat(0)), size));
    for (tl_wide cell = tl_wide_floor(place_in_grid(grid, p->leading));;) {
        const int row = (int)TL_WIDE_GET(cell, TL_Z), column = (int)TL_WIDE_GET(cell, TL_Y);
        const tl_wide times = tl_wide_mul(tl_wide_add(far_side, tl_wide_mul(cell, size)), p->per_metre);
        const tl_wide leaving =
            tl_wide_if_less(tl_wide_mul(cell, p->sign), tl_wide_mul(last, p->sign), times, tl_wide_splat(FLT_MAX));
        const tl_wide soonest = tl_wide_min(TL_WIDE_SPREAD(leaving, TL_Y), TL_WIDE_SPREAD(leaving, TL_Z));
        cell = tl_wide_if_less(soonest, leaving, cell, tl_wide_add(cell, p->sign));
        search_root(w, row, column);
        if (!(tl_wide_first(soonest) <= w->visitor->limit))
            return;
    }
}

// A time that is not a number would pass every test, even for the empty slots of a pack.
static inline bool is_in_range(tl_wide from, tl_wide move, tl_wide extent) {
    const tl_wide reach = tl_wide_add(tl_wide_add(tl_wide_abs(from), tl_wide_abs(move)), tl_wide_abs(extent));
    return tl_wide_less(reach, tl_wide_splat(MAX_REACH)) == 15;
}

void tl_bsp_walk(const tl_bsp *tree, const tl_sweep *sweep, tl_bsp_visitor *visitor) {
    const tl_wide from = tl_wide_of(sweep->from), move = tl_wide_of(sweep->move), extent = tl_wide_of(sweep->extent);
    if (!tree->node_count || !is_in_range(from, move, extent))
        return;
    const swept_path p = path_of(from, move, extent);
    tree_walk w; // not cleared first, which would take as long as filling it
    w.tree = tree;
    w.sweep = sweep;
    w.visitor = visitor;
    prepare_for_packs(&w, &p);
    if (tl_wide_less(tl_wide_splat(0), extent))
        walk_box(&w, &tree->grid, &p);
    else
        walk_ray(&w, &tree->grid, &p);
}
