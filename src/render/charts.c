#include "render/charts.h"

static const float FINEST_TEXEL = 0.22f; // metres
static const float BEYOND = 0.015f;

// The budget bounds the time that a bake takes. A large level gets coarser texels, and faces past the budget get the
// light of the open air.
enum { WIDEST_CHART = 512, TEXEL_BUDGET = 120000, MOST_ROWS = 2048 };

// The outside of the model gets no shadows worth baking.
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

// Returns the area that wants charts.
static float measure_charts(chart *charts, const face_set *set, const tl_level *level) {
    float area = 0;
    for (int i = 0; i < set->faces.count; i++) {
        const face *f = &set->faces.items[i];
        chart *c = &charts[i];
        *c = (chart){.x = open_air_texel(f->normal),
                     .width = 1,
                     .height = 1,
                     .plane = tl_plane_through(set->corners.items[f->first_corner], f->normal),
                     .low = {{FLT_MAX, FLT_MAX}},
                     .high = {{-FLT_MAX, -FLT_MAX}}};
        for (int k = 0; k < f->corner_count; k++) {
            const tl_vec3 corner = set->corners.items[f->first_corner + k];
            c->low = (tl_vec2){{tl_min(c->low.x, tl_dot(corner, f->u)), tl_min(c->low.y, tl_dot(corner, f->v))}};
            c->high = (tl_vec2){{tl_max(c->high.x, tl_dot(corner, f->u)), tl_max(c->high.y, tl_dot(corner, f->v))}};
        }
        area += wants_chart(set, f, level) ? (c->high.x - c->low.x) * (c->high.y - c->low.y) : 0;
    }
    return area;
}

// Packs the charts in shelves, a shelf for each power of two in height. Returns the number of rows used.
static int pack_charts(chart *charts, const face_set *set, const tl_level *level, float texel, int budget) {
    struct {
        int x, y;
    } shelves[16] = {{0, 0}};
    int rows = 1, texels = 0;
    for (int i = 0; i < set->faces.count && texels < 2 * budget; i++) {
        chart c = charts[i];
        c.width = (int)tl_min(ceilf((c.high.x - c.low.x) / texel) + 1, WIDEST_CHART);
        c.height = (int)tl_min(ceilf((c.high.y - c.low.y) / texel) + 1, WIDEST_CHART);
        int shelf = 0;
        while (1 << shelf < c.height)
            shelf++;
        const bool full = !shelves[shelf].y || shelves[shelf].x + c.width > ATLAS_WIDTH;
        if (!wants_chart(set, &set->faces.items[i], level) || (full && rows + (1 << shelf) > MOST_ROWS))
            continue;
        if (full) {
            shelves[shelf].x = 0;
            shelves[shelf].y = rows;
            rows += 1 << shelf;
        }
        c.x = shelves[shelf].x;
        c.y = shelves[shelf].y;
        shelves[shelf].x += c.width;
        texels += c.width * c.height;
        charts[i] = c;
    }
    return rows;
}

int charts_lay_out(chart *charts, const face_set *set, const tl_level *level) {
    const int budget = tl_bsp_affordable(&level->solids.trees[TL_TREE_DRAWN], TEXEL_BUDGET);
    const float texel = tl_max(FINEST_TEXEL, sqrtf(measure_charts(charts, set, level) / (float)budget));
    return pack_charts(charts, set, level, texel, budget);
}
