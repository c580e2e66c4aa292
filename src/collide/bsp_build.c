// Chooses the cuts. A cut is worth making when it lowers the expected cost of a trace: the chance of entering each
// side, times the shapes there. Both the candidate planes and the counts come from samples, so a node costs little
// more than sorting its shapes to the two sides.
#include "collide/bsp.h"

#include "core/list.h"

#include <stdlib.h>

enum {
    SHAPES_OFFERING_CUTS = 6,
    FACES_OFFERED = 8,
    SHAPES_COUNTED = 48,
    // The leaves list at most this many times the number of shapes, however the shapes overlap.
    LISTINGS_PER_SHAPE = 12,
};

// In units of testing one shape's bounds, in a pack. A hull's bounds are often met where the hull is not, and then it
// needs the exact test.
static const float NODE_COST = 32, HULL_COST = 16;

// A shape that pokes through a cut by less than this stays on one side. Walks allow for more.
static const float ON_THE_CUT = TL_COPLANAR / 2;

typedef enum sides { BACK = 1, FRONT = 2 } sides;

typedef struct cut {
    tl_plane plane;
    int axis; // or TL_BSP_FIRST_SLANT
    float cost;
} cut;

// A node that is still to be built. Its shapes are a run of the builder's `work`.
typedef struct task {
    int node, first, count, depth;
    float shape_cost; // on average
    float listings;   // the share of the whole allowance
    tl_bounds cell;
} task;

typedef struct builder {
    const tl_convex *shapes;
    TL_LIST(tl_bsp_node) nodes;
    TL_LIST(tl_vec3) normals;
    TL_LIST(tl_bsp_pack) packs;
    TL_LIST(int32_t) work;
    int fullest;
} builder;

static const tl_convex *sample(const builder *b, const task *t, int index, int sample_size) {
    return &b->shapes[b->work
                          .items[t->first + (int)((2 * (int64_t)index + 1) * t->count / (2 * (int64_t)sample_size))]];
}

static inline int sides_of(const tl_convex *shape, const cut *c) {
    const bool axial = c->axis < TL_BSP_FIRST_SLANT;
    const float low = axial ? shape->bounds.min.raw[c->axis] : -tl_convex_support(shape, tl_negate(c->plane.normal));
    const float high = axial ? shape->bounds.max.raw[c->axis] : tl_convex_support(shape, c->plane.normal);
    if (high <= c->plane.distance + ON_THE_CUT)
        return BACK;
    return low >= c->plane.distance - ON_THE_CUT ? FRONT : BACK | FRONT;
}

static float half_area(tl_vec3 size) {
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

// A random line through a convex cell enters a part of it in proportion to the part's surface area. A slanted part is
// taken to have its share of the cell's width, and a quarter of the rest for the face that the cut gives it.
static float chance_of_entering(tl_vec3 cell_size, const cut *c, float share) {
    if (c->axis == TL_BSP_FIRST_SLANT)
        return tl_mix(share, 1, 0.25f);
    tl_vec3 part = cell_size;
    part.raw[c->axis] *= share;
    return half_area(part) / half_area(cell_size);
}

static void consider(const builder *b, const task *t, cut c, cut *best) {
    const tl_vec3 size = tl_add(tl_sub(t->cell.max, t->cell.min), tl_splat(TL_COPLANAR));
    const float share = 0.5f - tl_plane_height(c.plane, tl_bounds_centre(t->cell)) / tl_reach(size, c.plane.normal);
    if (share <= 0 || share >= 1)
        return;
    const int counted = tl_min_int(t->count, SHAPES_COUNTED);
    int back = 0, front = 0;
    for (int i = 0; i < counted; i++) {
        const int found = sides_of(sample(b, t, i, counted), &c);
        if (found & BACK)
            back++;
        if (found & FRONT)
            front++;
    }
    // The cell is only a box around the real one, so a slanted cut that empties a side may have been made already.
    if (c.axis == TL_BSP_FIRST_SLANT && (back == counted || front == counted))
        return;
    const float tests =
        chance_of_entering(size, &c, share) * (float)back + chance_of_entering(size, &c, 1 - share) * (float)front;
    c.cost = NODE_COST + t->shape_cost * tests * (float)t->count / (float)counted;
    if (c.cost < best->cost)
        *best = c;
}

static bool choose_cut(const builder *b, task *t, cut *best) {
    const int offering = tl_min_int(t->count, SHAPES_OFFERING_CUTS);
    for (int i = 0; i < offering; i++)
        t->shape_cost += (sample(b, t, i, offering)->face_count ? HULL_COST : 1) / (float)offering;
    const float leaf_cost = t->shape_cost * (float)t->count;
    *best = (cut){.cost = leaf_cost};
    if (leaf_cost <= NODE_COST)
        return false;
    for (int i = 0; i < offering; i++) {
        const tl_convex *shape = sample(b, t, i, offering);
        for (int axis = 0; axis < 3; axis++) {
            consider(b, t, (cut){{tl_axis(axis, 1), shape->bounds.min.raw[axis]}, axis, 0}, best);
            consider(b, t, (cut){{tl_axis(axis, 1), shape->bounds.max.raw[axis]}, axis, 0}, best);
        }
        for (int face = 0; face < tl_min_int(shape->face_count, FACES_OFFERED); face++)
            if (tl_max_component(tl_abs(shape->planes[face].normal)) < 1)
                consider(b, t, (cut){shape->planes[face], TL_BSP_FIRST_SLANT, 0}, best);
    }
    return best->cost < leaf_cost;
}

// Adds the shapes on one side to the end of `work`.
static task take_side(builder *b, const task *t, const cut *c, sides side) {
    task child = {.first = b->work.count, .depth = t->depth + 1, .cell = t->cell};
    for (int i = 0; i < t->count; i++) {
        const int32_t item = b->work.items[t->first + i];
        if (sides_of(&b->shapes[item], c) & (int)side) {
            b->work.items[b->work.count] = item;
            b->work.count++;
        }
    }
    child.count = b->work.count - child.first;
    if (c->axis < TL_BSP_FIRST_SLANT)
        (side == BACK ? &child.cell.max : &child.cell.min)->raw[c->axis] = c->plane.distance;
    return child;
}

static bool make_leaf(builder *b, const task *t) {
    const int pack_count = (t->count + TL_WIDE - 1) / TL_WIDE;
    if (!TL_RESERVE(b->packs, pack_count))
        return false;
    b->nodes.items[t->node] = (tl_bsp_node){.cut = TL_BSP_LEAF, .first = b->packs.count, .count = pack_count};
    for (int i = 0; i < pack_count * TL_WIDE; i++) {
        tl_bsp_pack *pack = &b->packs.items[b->packs.count + i / TL_WIDE];
        const int32_t item = pack->items[i % TL_WIDE] = i < t->count ? b->work.items[t->first + i] : -1;
        const tl_bounds bounds = item < 0 ? tl_bounds_empty() : b->shapes[item].bounds;
        for (int axis = 0; axis < 3; axis++) {
            pack->sides[tl_bsp_sides_at(axis, false) + i % TL_WIDE] = bounds.min.raw[axis];
            pack->sides[tl_bsp_sides_at(axis, true) + i % TL_WIDE] = bounds.max.raw[axis];
        }
    }
    b->packs.count += pack_count;
    int boxes = t->count;
    for (int i = 0; i < t->count; i++)
        boxes += b->shapes[b->work.items[t->first + i]].face_count / 3; // a box's three axes are tested at once
    b->fullest = tl_max_int(b->fullest, boxes);
    return true;
}

static bool build_node(builder *b, task *t) {
    cut c;
    if (t->depth == TL_BSP_MAX_DEPTH || !choose_cut(b, t, &c))
        return make_leaf(b, t);
    if (!TL_RESERVE(b->work, 2 * t->count) || !TL_RESERVE(b->nodes, 2) || !TL_RESERVE(b->normals, 1))
        return false;
    task back = take_side(b, t, &c, BACK);
    task front = take_side(b, t, &c, FRONT);
    const float listings_each = t->listings / (float)(back.count + front.count);
    if (listings_each < 1)
        return make_leaf(b, t);

    back.listings = listings_each * (float)back.count;
    front.listings = listings_each * (float)front.count;
    back.node = b->nodes.count;
    front.node = b->nodes.count + 1;
    b->nodes.count += 2;
    b->nodes.items[t->node] = (tl_bsp_node){.cut = c.axis, .distance = c.plane.distance, .first = back.node};
    if (c.axis == TL_BSP_FIRST_SLANT) {
        b->nodes.items[t->node].cut += b->normals.count;
        b->normals.items[b->normals.count] = c.plane.normal;
        b->normals.count++;
    }
    const bool built = build_node(b, &back) && build_node(b, &front);
    b->work.count = back.first;
    return built;
}

// Counts each shape in its roots. With `work`, it also lists it in each one's run.
static void deal_shapes(const builder *b, const tl_bsp_grid *grid, const int32_t *items, int count, int32_t *work) {
    for (int i = 0; i < count; i++) {
        const tl_bsp_cells r = tl_bsp_cells_of(grid, b->shapes[items[i]].bounds);
        for (int row = r.first[TL_Z]; row <= r.last[TL_Z]; row++) {
            for (int column = r.first[TL_Y]; column <= r.last[TL_Y]; column++) {
                tl_bsp_node *root = &b->nodes.items[row * grid->columns + column];
                if (work)
                    work[root->first + root->count] = items[i];
                root->count++;
            }
        }
    }
}

static bool build_roots(builder *b, const tl_bsp *tree, const int32_t *items, int count) {
    const int roots = tree->grid.columns * tree->grid.rows;
    if (!TL_RESERVE(b->nodes, roots) || !TL_RESERVE(b->work, count * TL_BSP_CELLS_PER_SHAPE))
        return false;
    while (b->nodes.count < roots) {
        b->nodes.items[b->nodes.count] = (tl_bsp_node){0};
        b->nodes.count++;
    }
    deal_shapes(b, &tree->grid, items, count, NULL);
    for (tl_bsp_node *root = b->nodes.items; root < b->nodes.items + roots; root++) {
        root->first = b->work.count;
        b->work.count += root->count;
        root->count = 0;
    }
    deal_shapes(b, &tree->grid, items, count, b->work.items);
    const float listings_each = (float)count * LISTINGS_PER_SHAPE / (float)b->work.count;
    bool built = true;
    for (int i = 0; i < roots && built; i++) {
        const tl_bsp_node run = b->nodes.items[i];
        built = build_node(b, &(task){i, run.first, run.count, .listings = listings_each * (float)run.count,
                                      .cell = tl_bsp_root_cell(tree, i)});
    }
    return built;
}

bool tl_bsp_build(tl_arena *arena, const tl_convex *shapes, const int32_t *items, int count, bool with_grid,
                  tl_bsp *tree) {
    *tree = (tl_bsp){.bounds = tl_bounds_empty()};
    if (!count)
        return true;
    builder b = {.shapes = shapes};
    for (int i = 0; i < count; i++)
        tree->bounds = tl_bounds_join(tree->bounds, shapes[items[i]].bounds);
    tree->grid =
        with_grid ? tl_bsp_choose_grid(shapes, items, count, tree->bounds) : (tl_bsp_grid){.columns = 1, .rows = 1};
    if (build_roots(&b, tree, items, count)) {
        tree->nodes = tl_arena_copy(arena, b.nodes.items, (size_t)b.nodes.count, sizeof(tl_bsp_node));
        tree->normals = tl_arena_copy(arena, b.normals.items, (size_t)b.normals.count, sizeof(tl_vec3));
        tree->packs = tl_arena_copy(arena, b.packs.items, (size_t)b.packs.count, sizeof(tl_bsp_pack));
    }
    const bool built = tree->nodes && tree->normals && tree->packs;
    tree->fullest = b.fullest;
    tree->node_count = built ? b.nodes.count : 0;
    free(b.nodes.items);
    free(b.normals.items);
    free(b.packs.items);
    free(b.work.items);
    return built;
}
