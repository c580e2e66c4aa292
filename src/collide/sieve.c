// The directions are X, Y and Z, and four slants in the YZ plane. A long diagonal ray covers many slices of Y and Z,
// but few of the slant that is most nearly square to it. Each slot of a tl_wide is one axis, or else one slant.
#include "collide/sieve.h"

#include "core/wide.h"

enum { SLICES = 64, PAGE_SHAPES = 64, MAX_PAGES = TL_SIEVE_MAX_SHAPES / PAGE_SHAPES };

// The slants' directions, which need not have a length of 1.
static const float SLANTS_Y[TL_WIDE] = {1, 0.5f, 1, 0.5f}, SLANTS_Z[TL_WIDE] = {-0.5f, -1, 0.5f, 1};

// Metres along any axis, which is enough for a laser. Over much more, rounding could use up the shapes' margins.
static const float MAX_SIFTED_MOVE = 500;

typedef struct slice_masks {
    uint64_t begun[SLICES], not_ended[SLICES];
} slice_masks;

// The masks for as many shapes as one word has bits.
typedef struct sieve_page {
    slice_masks axes[3], slants[TL_WIDE];
} sieve_page;

// Where the slices are, in four directions. The outermost have no end.
typedef struct slicing {
    float origin[TL_WIDE], per_metre[TL_WIDE];
} slicing;

// The last slots are 0 and 1, which confine the test to the fractions that a move has.
typedef struct padded_bounds {
    float min[TL_WIDE], max[TL_WIDE];
} padded_bounds;

struct tl_sieve {
    slicing axes, slants;
    const sieve_page *pages;
    const padded_bounds *bounds;
    size_t page_count;
};

// What something covers, in four directions.
typedef struct wide_range {
    tl_wide low, high;
} wide_range;

typedef struct slice_range {
    uint32_t first[TL_WIDE], last[TL_WIDE];
} slice_range;

static inline tl_wide along_slants(tl_wide point) {
    return tl_wide_add(tl_wide_mul(TL_WIDE_SPREAD(point, TL_Y), tl_wide_load(SLANTS_Y)),
                       tl_wide_mul(TL_WIDE_SPREAD(point, TL_Z), tl_wide_load(SLANTS_Z)));
}

static inline wide_range range_between(tl_wide a, tl_wide b) {
    return (wide_range){tl_wide_min(a, b), tl_wide_max(a, b)};
}

static inline wide_range grow_range(wide_range range, tl_wide reach) {
    return (wide_range){tl_wide_sub(range.low, reach), tl_wide_add(range.high, reach)};
}

static inline tl_wide slice_at(const slicing *s, tl_wide place) {
    const tl_wide slice = tl_wide_mul(tl_wide_sub(place, tl_wide_load(s->origin)), tl_wide_load(s->per_metre));
    return tl_wide_min(tl_wide_max(slice, tl_wide_splat(0)), tl_wide_splat(SLICES - 1));
}

static inline void find_slices(const slicing *s, wide_range range, slice_range *slices) {
    tl_wide_store_ints(slice_at(s, range.low), slices->first);
    tl_wide_store_ints(slice_at(s, range.high), slices->last);
}

// ---- Building

static wide_range range_on_axes(tl_bounds bounds) {
    return (wide_range){tl_wide_of(bounds.min), tl_wide_of(bounds.max)};
}

static wide_range range_on_slants(tl_bounds bounds) {
    wide_range range = {tl_wide_splat(FLT_MAX), tl_wide_splat(-FLT_MAX)};
    for (int corner = 0; corner < 8; corner++) {
        const tl_wide place = along_slants(tl_wide_of(tl_bounds_corner(bounds, corner)));
        range = (wide_range){tl_wide_min(range.low, place), tl_wide_max(range.high, place)};
    }
    return range;
}

// Nothing meets a shape outside these bounds. A box's are tighter than a skin, which leaves out the floor that a body
// rests on. A hull's planes may stand a little outside its corners, so it gets the margin that a BSP gives it.
static tl_bounds bounds_with_margin(const tl_convex *shape) {
    const float margin = shape->plane_count ? TL_SKIN : TL_CONTACT + TL_COPLANAR;
    const tl_vec3 farthest = tl_max_each(tl_abs(shape->bounds.min), tl_abs(shape->bounds.max));
    return tl_bounds_grow(shape->bounds, tl_along(tl_splat(margin), farthest, TL_ROUNDING_SHARE));
}

static slicing slice_evenly(wide_range range) {
    const tl_wide length = tl_wide_max(tl_wide_sub(range.high, range.low), tl_wide_splat(TL_COPLANAR));
    slicing s;
    tl_wide_store(range.low, s.origin);
    tl_wide_store(tl_wide_div(tl_wide_splat(SLICES), length), s.per_metre);
    return s;
}

static void mark_shape(slice_masks *masks, int directions, const slicing *s, wide_range range, uint64_t bit) {
    slice_range slices;
    find_slices(s, range, &slices);
    for (int d = 0; d < directions; d++) {
        for (uint32_t i = slices.first[d]; i < SLICES; i++)
            masks[d].begun[i] |= bit;
        for (uint32_t i = 0; i <= slices.last[d]; i++)
            masks[d].not_ended[i] |= bit;
    }
}

const tl_sieve *tl_sieve_build(tl_arena *arena, const tl_convex *shapes, int count) {
    const int page_count = (count + PAGE_SHAPES - 1) / PAGE_SHAPES;
    tl_sieve *sieve = TL_NEW(arena, tl_sieve, 1);
    sieve_page *pages = TL_NEW(arena, sieve_page, page_count);
    padded_bounds *bounds = TL_NEW(arena, padded_bounds, count);
    if (!sieve || !pages || !bounds)
        return NULL;
    tl_bounds all = tl_bounds_empty();
    for (int i = 0; i < count; i++)
        all = tl_bounds_join(all, shapes[i].bounds);
    *sieve = (tl_sieve){.axes = slice_evenly(range_on_axes(all)),
                        .slants = slice_evenly(range_on_slants(all)),
                        .pages = pages,
                        .bounds = bounds,
                        .page_count = page_count};
    for (int i = 0; i < count; i++) {
        const tl_bounds b = bounds_with_margin(&shapes[i]);
        const uint64_t bit = (uint64_t)1 << i % PAGE_SHAPES;
        bounds[i] = (padded_bounds){{b.min.x, b.min.y, b.min.z, 0}, {b.max.x, b.max.y, b.max.z, 1}};
        mark_shape(pages[i / PAGE_SHAPES].axes, 3, &sieve->axes, range_on_axes(b), bit);
        mark_shape(pages[i / PAGE_SHAPES].slants, TL_WIDE, &sieve->slants, range_on_slants(b), bit);
    }
    return sieve;
}

// ---- Sifting

// The shapes that the masks leave. Words with none are left out.
typedef struct survivors {
    uint64_t bits[MAX_PAGES];
    size_t first_shape[MAX_PAGES];
    size_t count;
} survivors;

static inline uint64_t shapes_in(const slice_masks *masks, const slice_range *slices, int direction) {
    return masks[direction].begun[slices->last[direction]] & masks[direction].not_ended[slices->first[direction]];
}

// The slant that is most nearly square to a move.
static inline int slant_across(tl_vec3 move) {
    const int shallow = fabsf(move.y) > fabsf(move.z), falling = move.y * move.z < 0;
    return 2 * falling + shallow;
}

// `slants` may be NULL, to use the axes alone.
static TL_ALWAYS_INLINE void apply_masks(const tl_sieve *sieve, const slice_range *axes, const slice_range *slants,
                                         int slant, survivors *left) {
    left->count = 0;
    for (size_t i = 0; i < sieve->page_count; i++) {
        const sieve_page *page = &sieve->pages[i];
        uint64_t bits =
            shapes_in(page->axes, axes, TL_X) & shapes_in(page->axes, axes, TL_Y) & shapes_in(page->axes, axes, TL_Z);
        if (slants)
            bits &= shapes_in(page->slants, slants, slant);
        left->bits[left->count] = bits;
        left->first_shape[left->count] = i * PAGE_SHAPES;
        left->count += bits ? 1 : 0;
    }
}

// The sweep is within a shape's bounds from the last side that it reaches to the first that it is past. A processor
// cannot guess which shapes are left, and a wrong guess costs more than testing one. So there is a single loop over all
// the words, with nothing in it that needs a branch.
static inline tl_sifted find_nearest(const tl_sieve *sieve, survivors *left, wide_range start, tl_wide move) {
    const tl_wide never = tl_wide_splat(FLT_MAX);
    const tl_wide min_move = tl_wide_make(TL_MIN_MOVE, TL_MIN_MOVE, TL_MIN_MOVE, 1);
    const tl_wide per_metre =
        tl_wide_div(tl_wide_splat(1), tl_wide_if_less(tl_wide_abs(move), min_move, min_move, move));
    tl_wide soonest = never, runner_up = never;
    int nearest = TL_SIEVE_NOTHING;
    for (size_t word = 0; word < left->count; word += left->bits[word] ? 0 : 1) {
        const size_t shape = left->first_shape[word] + (size_t)tl_lowest_bit(left->bits[word]);
        left->bits[word] &= left->bits[word] - 1;
        const tl_wide at_min = tl_wide_mul(tl_wide_sub(tl_wide_load(sieve->bounds[shape].min), start.high), per_metre);
        const tl_wide at_max = tl_wide_mul(tl_wide_sub(tl_wide_load(sieve->bounds[shape].max), start.low), per_metre);
        const tl_wide enter = tl_wide_greatest(tl_wide_min(at_min, at_max));
        const tl_wide leave = tl_wide_least(tl_wide_max(at_min, at_max));
        const tl_wide time = tl_wide_max(tl_wide_if_less(leave, enter, never, tl_wide_splat(0)), enter);
        nearest = tl_wide_first(time) < tl_wide_first(soonest) ? (int)shape : nearest;
        runner_up = tl_wide_min(runner_up, tl_wide_max(soonest, time));
        soonest = tl_wide_min(soonest, time);
    }
    return (tl_sifted){nearest, tl_wide_first(runner_up)};
}

tl_sifted tl_sieve_sift(const tl_sieve *sieve, const tl_sweep *sweep) {
    const tl_wide from = tl_wide_of(sweep->from), move = tl_wide_of(sweep->move), extent = tl_wide_of(sweep->extent);
    const tl_wide to = tl_wide_add(from, move);
    const wide_range covered = grow_range(range_between(from, to), extent);
    if (tl_wide_less(tl_wide_sub(covered.high, covered.low), tl_wide_splat(MAX_SIFTED_MOVE)) != 15)
        return (tl_sifted){TL_SIEVE_TOO_LONG};
    slice_range axes, slants;
    survivors left;
    find_slices(&sieve->axes, covered, &axes);
    if (tl_wide_less(tl_wide_splat(0), extent)) { // a box, whose moves are too short for a slant to help
        apply_masks(sieve, &axes, NULL, 0, &left);
    } else {
        find_slices(&sieve->slants, range_between(along_slants(from), along_slants(to)), &slants);
        apply_masks(sieve, &axes, &slants, slant_across(sweep->move), &left);
    }
    if (!left.count)
        return (tl_sifted){TL_SIEVE_NOTHING, FLT_MAX};
    return find_nearest(sieve, &left, grow_range((wide_range){from, from}, extent), move);
}
