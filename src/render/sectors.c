#include "render/sectors.h"

#include <stdlib.h>

// A level of up to 10,000 boxes is left whole. A sector of a larger one is small enough to build during play.
enum { MAX_FACES_WHOLE = 60000, MAX_FACES_IN_SECTOR = 3000 };

// Solids are parted only if their centres are spread over this many times their mean size. In a tighter heap, most of
// them would be on both sides.
static const float MIN_SPREAD = 4;

static const float MARGIN = 1; // round the level, so that its outermost faces are never clipped

typedef struct divider {
    const tl_convex *shapes;
    int64_t level_faces;
    sector_list *list;
} divider;

// What decides whether to divide some solids, and where.
typedef struct summary {
    int64_t faces;
    tl_bounds centres;
    tl_vec3 mean_size;
} summary;

static summary summarise(const tl_convex *shapes, const int32_t *ids, int count) {
    summary s = {.centres = tl_bounds_empty()};
    for (int i = 0; i < count; i++) {
        const tl_convex *shape = &shapes[ids[i]];
        s.faces += tl_convex_face_count(shape);
        s.centres = tl_bounds_include(s.centres, tl_bounds_centre(shape->bounds));
        s.mean_size = tl_along(s.mean_size, tl_sub(shape->bounds.max, shape->bounds.min), 1 / (float)count);
    }
    return s;
}

// Moves the solids whose centres are below `middle` to the front, and returns how many there are.
static int partition(const tl_convex *shapes, int32_t *ids, int count, int axis, float middle) {
    int below = 0;
    for (int i = 0; i < count; i++) {
        const int32_t id = ids[i];
        if (tl_bounds_centre(shapes[id].bounds).raw[axis] < middle) {
            ids[i] = ids[below];
            ids[below] = id;
            below++;
        }
    }
    return below;
}

// A k-d split. `ids` are the solids whose centres are within the bounds.
static bool divide(const divider *d, tl_bounds bounds, int32_t *ids, int count) {
    const summary s = summarise(d->shapes, ids, count);
    const tl_vec3 spread = tl_div(tl_sub(s.centres.max, s.centres.min), s.mean_size);
    const int axis = spread.x > tl_max(spread.y, spread.z) ? TL_X : spread.y >= spread.z ? TL_Y : TL_Z;
    if (s.faces <= MAX_FACES_IN_SECTOR || spread.raw[axis] < MIN_SPREAD) {
        const sector leaf = {.bounds = bounds, .share = (float)s.faces / (float)d->level_faces};
        return TL_PUSH(*d->list, leaf);
    }
    const float middle = tl_bounds_centre(s.centres).raw[axis];
    const int below = partition(d->shapes, ids, count, axis, middle);
    tl_bounds low = bounds, high = bounds;
    low.max.raw[axis] = middle;
    high.min.raw[axis] = middle;
    if (!divide(d, low, ids, below))
        return false;
    return divide(d, high, ids + below, count - below);
}

sector sector_of_whole_level(const tl_level *level) {
    return (sector){.bounds = tl_bounds_grow(level->bounds, tl_splat(MARGIN)), .share = 1};
}

static double half_surface(tl_bounds box) {
    const tl_vec3 size = tl_sub(box.max, box.min);
    return (double)(size.x * size.y + size.y * size.z + size.z * size.x);
}

float sector_share_of_area(sector within, const tl_level *level) {
    double inside = 0, all = 0;
    for (int i = 0; i < level->solids.count; i++) {
        const tl_bounds box = level->solids.shapes[i].bounds;
        all += half_surface(box);
        if (tl_bounds_meet(box, within.bounds))
            inside += half_surface(
                (tl_bounds){tl_max_each(box.min, within.bounds.min), tl_min_each(box.max, within.bounds.max)});
    }
    return all > 0 ? (float)(inside / all) : 1;
}

bool sectors_divide(sector_list *list, const tl_level *level) {
    *list = (sector_list){0};
    const tl_solids *solids = &level->solids;
    int32_t *ids = calloc((size_t)solids->count + 1, sizeof *ids);
    if (!ids)
        return false;
    for (int i = 0; i < solids->count; i++)
        ids[i] = i;
    const divider d = {
        .shapes = solids->shapes, .level_faces = summarise(solids->shapes, ids, solids->count).faces, .list = list};
    const sector whole = sector_of_whole_level(level);
    const bool divided =
        d.level_faces <= MAX_FACES_WHOLE ? TL_PUSH(*list, whole) : divide(&d, whole.bounds, ids, solids->count);
    free(ids);
    return divided;
}
