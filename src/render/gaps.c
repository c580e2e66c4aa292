// A ray that runs toward +X is known by its slopes, y / x and z / x. The rays that meet the front of a box are then a
// rectangle, however the camera is turned. So the gaps are the rectangle round the view, less those of the boxes.
#include "render/gaps.h"

#include "collide/bsp.h"

static const float MIN_RAY_X = 0.3f;    // of a unit ray. Nearer to sideways than this, slopes change too fast
static const float MARGIN_PIXELS = 2;   // a gap is grown by this, to cover any rounding at a wall's edge
static const float MIN_BOX_PIXELS = 16; // a box that is narrower on screen would only cut the gaps into more pieces

typedef struct slope_rects {
    tl_rect items[MAX_GAPS];
    int count; // past MAX_GAPS if some did not fit
} slope_rects;

typedef struct gap_search {
    tl_bsp_visitor visitor;
    const tl_level *level;
    const view *view;
    float pixel;     // as a change of slope
    float max_ray_x; // the farthest in X that a ray of the view goes for each metre of depth
    slope_rects open;
} gap_search;

static void add_rect(slope_rects *list, tl_rect rect) {
    if (rect.min.x >= rect.max.x || rect.min.y >= rect.max.y)
        return;
    if (list->count < MAX_GAPS)
        list->items[list->count] = rect;
    list->count++;
}

// Adds what is left of `rect` without `wall`: the pieces below, above, left and right of it.
static void add_difference(slope_rects *list, tl_rect rect, tl_rect wall) {
    const tl_vec2 low = {{tl_max(rect.min.x, wall.min.x), tl_max(rect.min.y, wall.min.y)}},
                  high = {{tl_min(rect.max.x, wall.max.x), tl_min(rect.max.y, wall.max.y)}};
    if (low.x >= high.x || low.y >= high.y) {
        add_rect(list, rect);
        return;
    }
    add_rect(list, (tl_rect){rect.min, {{rect.max.x, low.y}}});
    add_rect(list, (tl_rect){{{rect.min.x, high.y}}, rect.max});
    add_rect(list, (tl_rect){{{rect.min.x, low.y}}, {{low.x, high.y}}});
    add_rect(list, (tl_rect){{{high.x, low.y}}, {{rect.max.x, high.y}}});
}

static bool is_past_near_plane(const view *v, float depth) {
    const vec4s clip = glms_mat4_mulv(mat4_of(v->view_to_clip), (vec4s){{0, 0, depth, 1}});
    return depth > 0 && clip.z > -clip.w;
}

// Takes the front of a box out of the gaps. Skipping a solid is always safe, since that only leaves a gap larger.
static void subtract_solid(tl_bsp_visitor *visitor, int solid) {
    gap_search *search = (gap_search *)visitor;
    const tl_convex *shape = &search->level->solids.shapes[solid];
    const tl_vec3 low = tl_sub(shape->bounds.min, search->view->camera.eye),
                  high = tl_sub(shape->bounds.max, search->view->camera.eye);
    if (shape->planes) // it is not a box
        return;
    if (tl_min(high.y - low.y, high.z - low.z) < MIN_BOX_PIXELS * search->pixel * low.x)
        return;
    if (!is_past_near_plane(search->view, low.x / search->max_ray_x))
        return;
    const tl_rect front = {{{low.y / low.x, low.z / low.x}}, {{high.y / low.x, high.z / low.x}}};
    slope_rects rest = {0};
    for (int i = 0; i < search->open.count; i++)
        add_difference(&rest, search->open.items[i], front);
    if (rest.count <= MAX_GAPS)
        search->open = rest;
}

// Starts with one rectangle round the whole view. False if some of the view runs too nearly sideways, or backward.
static bool open_whole_view(gap_search *search) {
    const view *v = search->view;
    tl_rect whole = {{{FLT_MAX, FLT_MAX}}, {{-FLT_MAX, -FLT_MAX}}};
    for (int corner = 0; corner < 4; corner++) {
        const float across = corner & 1 ? v->rect.max.x : v->rect.min.x,
                    upward = corner & 2 ? v->rect.max.y : v->rect.min.y;
        const tl_vec3 ray =
            tl_axes_to_world(&v->camera.axes, tl_v3(1, across * v->camera.half_width, upward * v->camera.half_height));
        if (tl_unit(ray).x < MIN_RAY_X)
            return false;
        search->max_ray_x = tl_max(search->max_ray_x, ray.x);
        whole.min = (tl_vec2){{tl_min(whole.min.x, ray.y / ray.x), tl_min(whole.min.y, ray.z / ray.x)}};
        whole.max = (tl_vec2){{tl_max(whole.max.x, ray.y / ray.x), tl_max(whole.max.y, ray.z / ray.x)}};
    }
    add_rect(&search->open, whole);
    return search->open.count > 0;
}

// A box round the rays of a rectangle, as far as the back of the level.
static tl_bounds reach_of(tl_rect slopes, tl_vec3 eye, float back) {
    tl_bounds reach = {eye, eye};
    reach = tl_bounds_include(reach, tl_along(eye, tl_v3(1, slopes.min.x, slopes.min.y), back - eye.x));
    return tl_bounds_include(reach, tl_along(eye, tl_v3(1, slopes.max.x, slopes.max.y), back - eye.x));
}

int gaps_find(const tl_level *level, const view *v, float pixels_per_metre, gap gaps[MAX_GAPS]) {
    gap_search search = {
        .visitor = {.visit = subtract_solid, .limit = 1}, .level = level, .view = v, .pixel = 1 / pixels_per_metre};
    const tl_view *camera = &v->camera;
    // A portal's view is one gap, since its near plane cuts walls away. Twice the frame leaves no doubt at the edges.
    if (v->depth > 0 || !open_whole_view(&search)) {
        gaps[0] = (gap){camera->axes.forward, tl_scale(camera->axes.right, 2 * camera->half_width),
                        tl_scale(camera->axes.up, 2 * camera->half_height)};
        return 1;
    }
    const tl_bounds reach = reach_of(search.open.items[0], camera->eye, level->bounds.max.x);
    tl_bsp_walk(&level->solids.trees[TL_TREE_DRAWN],
                &(tl_sweep){.from = tl_bounds_centre(reach), .extent = tl_bounds_extent(reach)}, &search.visitor);
    const float margin = MARGIN_PIXELS * search.pixel;
    for (int i = 0; i < search.open.count; i++) {
        const tl_rect r = search.open.items[i];
        gaps[i] = (gap){.centre = tl_v3(1, (r.min.x + r.max.x) / 2, (r.min.y + r.max.y) / 2),
                        .right = tl_v3(0, (r.max.x - r.min.x) / 2 + margin, 0),
                        .up = tl_v3(0, 0, (r.max.y - r.min.y) / 2 + margin)};
    }
    return search.open.count;
}
