#include "render/charts.h"

#include <cglm/types.h>

static const float FINEST_TEXEL = 0.22f; // metres
static const float BEYOND = 0.015f;      // how far in front of a face to test whether it is on the level's outside

// The budget bounds the time that a bake takes. A large level gets coarser texels, and so does one where more lamps
// than USUAL_LAMPS overlap, since each has rays of its own. Sectors share the budget by area, so their texels
// are of much the same size.
enum { WIDEST_CHART = 512, TEXEL_BUDGET = 120000, USUAL_LAMPS = 16 };

// Charts are rounded up to whole texels, so they may take this many times the budget.
enum { ROUNDING_ALLOWANCE = 2 };

// Buried faces, the cross-section and the level's outer sides and underside have no shadows worth baking.
static bool wants_chart(const face_set *set, const face *f, const tl_level *level) {
    const tl_vec3 beyond = tl_along(set->corners.items[f->first_corner], f->normal, BEYOND);
    const bool on_outside = !tl_bounds_hold(tl_bounds_grow(level->bounds, tl_splat(BEYOND / 2)), beyond);
    return f->group != FACES_BURIED && !face_is_cut_front(set, f, level) && (!on_outside || f->normal.z > 0);
}

static int open_air_texel(tl_vec3 normal) {
    const tl_vec3 size = tl_abs(normal);
    const int axis = size.x >= size.y && size.x >= size.z ? TL_X : size.y >= size.z ? TL_Y : TL_Z;
    return 2 * axis + (normal.raw[axis] > 0);
}

static float area_of(const chart *c) {
    return (c->high.x - c->low.x) * (c->high.y - c->low.y);
}

// Over the faces that want charts, in square metres.
typedef struct coverage {
    float area;
    float lamp_area; // counted again for each lamp that may reach it
} coverage;

static float lamp_area(const lamp_set *lamps, tl_bounds face_bounds, float face_area) {
    const lamp_span near = lamps_near(lamps, face_bounds.min.y, face_bounds.max.y);
    float area = 0;
    for (const tl_light *lamp = near.first; lamp < near.end; lamp++)
        if (lamp_reaches(lamp, face_bounds))
            area += tl_min(face_area, GLM_PIf * lamp->range * lamp->range);
    return area;
}

static coverage measure_charts(chart *charts, const face_set *set, const tl_level *level, const lamp_set *lamps) {
    coverage total = {0};
    for (int i = 0; i < set->faces.count; i++) {
        const face *f = &set->faces.items[i];
        chart *c = &charts[i];
        *c = (chart){.wanted = wants_chart(set, f, level),
                     .plane = tl_plane_through(set->corners.items[f->first_corner], f->normal),
                     .low = {{FLT_MAX, FLT_MAX}},
                     .high = {{-FLT_MAX, -FLT_MAX}}};
        tl_bounds bounds = tl_bounds_empty();
        for (int k = 0; k < f->corner_count; k++) {
            const tl_vec3 corner = set->corners.items[f->first_corner + k];
            c->low = (tl_vec2){{tl_min(c->low.x, tl_dot(corner, f->u)), tl_min(c->low.y, tl_dot(corner, f->v))}};
            c->high = (tl_vec2){{tl_max(c->high.x, tl_dot(corner, f->u)), tl_max(c->high.y, tl_dot(corner, f->v))}};
            bounds = tl_bounds_include(bounds, corner);
        }
        if (c->wanted) {
            total.area += area_of(c);
            total.lamp_area += lamp_area(lamps, bounds, area_of(c));
        }
    }
    return total;
}

// A small face with no shadows gets a single texel, sampled at its middle.
static int texels_along(const chart *c, int axis, float texel) {
    const float length = c->high.raw[axis] - c->low.raw[axis];
    if (!c->shadowed && length < texel)
        return 1;
    return (int)tl_min(ceilf(length / texel) + 1, WIDEST_CHART);
}

// Where the faces are too many for the budget, the larger ones get shadows, whatever order they come in.
static void choose_shadowed(chart *charts, int count, float texel, int budget) {
    int64_t texels = INT64_MAX;
    float min_area = 0;
    while (texels > (int64_t)ROUNDING_ALLOWANCE * budget) {
        texels = 0;
        for (chart *c = charts; c < charts + count; c++) {
            c->shadowed = c->wanted && area_of(c) >= min_area;
            if (c->shadowed)
                texels += (int64_t)texels_along(c, 0, texel) * texels_along(c, 1, texel);
        }
        min_area = tl_max(2 * min_area, FINEST_TEXEL * FINEST_TEXEL);
    }
}

typedef struct packing {
    struct {
        int x, y;
    } shelves[16]; // one for each power of two in height
    int rows, max_rows;
} packing;

// False if the atlas has no room for it.
static bool place_chart(packing *atlas, chart *c) {
    int shelf = 0;
    while (1 << shelf < c->height)
        shelf++;
    if (!atlas->shelves[shelf].y || atlas->shelves[shelf].x + c->width > ATLAS_WIDTH) {
        if (atlas->rows + (1 << shelf) > atlas->max_rows)
            return false;
        atlas->shelves[shelf].x = 0;
        atlas->shelves[shelf].y = atlas->rows;
        atlas->rows += 1 << shelf;
    }
    c->x = atlas->shelves[shelf].x;
    c->y = atlas->shelves[shelf].y;
    atlas->shelves[shelf].x += c->width;
    return true;
}

// False if some face that wants a chart did not fit, and so falls back on an open-air texel.
static bool pack_charts(packing *atlas, chart *charts, int count, float texel) {
    bool all_fit = true;
    for (chart *c = charts; c < charts + count; c++) {
        c->width = texels_along(c, 0, texel);
        c->height = texels_along(c, 1, texel);
        if (c->wanted && place_chart(atlas, c))
            continue;
        if (c->wanted)
            all_fit = false;
        c->x = open_air_texel(c->plane.normal);
        c->y = 0;
        c->width = 1;
        c->height = 1;
    }
    return all_fit;
}

int charts_lay_out(chart *charts, const face_set *set, const tl_level *level, const lamp_set *lamps, int max_rows) {
    const coverage total = measure_charts(charts, set, level, lamps);
    const float crowding = total.area > 0 ? tl_max(total.lamp_area / total.area / USUAL_LAMPS, 1) : 1;
    const int allowed = (int)(sector_share_of_area(set->within, level) * TEXEL_BUDGET / crowding);
    const int budget = tl_bsp_affordable(&level->solids.trees[TL_TREE_DRAWN], allowed);
    float texel = tl_max(FINEST_TEXEL, sqrtf(total.area / (float)budget));
    for (;;) {
        choose_shadowed(charts, set->faces.count, texel, budget);
        packing atlas = {.rows = 1, .max_rows = max_rows};
        if (pack_charts(&atlas, charts, set->faces.count, texel) || texel > 2 * TL_WORLD_LIMIT)
            return atlas.rows;
        texel *= 2;
    }
}
