#include "editor/viewport.h"
#include "camera/space.h"
#include "ui/plot.h"

static const float MIN_HEIGHT = 3, MAX_HEIGHT = 2 * TL_WORLD_LIMIT;
// The part of the window that the panels leave clear, and where its middle is.
static const tl_vec2 CLEAR_SHARE = {{0.6f, 0.7f}}, CLEAR_MIDDLE = {{-0.015f, 0.025f}};

tl_view editor_view(const editor *e) {
    return plot_view(e->centre, e->height, e->size.x / e->size.y);
}

void editor_frame(editor *e, tl_bounds box) {
    const tl_vec3 size = tl_sub(box.max, box.min);
    const float aspect = e->size.x / e->size.y;
    e->height = tl_clamp(tl_max(size.y / aspect / CLEAR_SHARE.x, size.z / CLEAR_SHARE.y), MIN_HEIGHT, MAX_HEIGHT);
    e->centre = tl_along(tl_bounds_centre(box), tl_v3(0, CLEAR_MIDDLE.x * aspect, CLEAR_MIDDLE.y), -e->height);
    e->centre.x = layer_depth(&e->game->level->lanes, LAYER_ALL_LANES).x;
}

static tl_vec3 ray_under(const editor *e, const tl_view *view, tl_vec2 pixel) {
    const tl_lens lens = tl_lens_make(view, e->size);
    return tl_pick_ray(&view->axes, &lens, pixel);
}

tl_vec3 viewport_point(const editor *e, tl_vec2 pixel, float x) {
    const tl_view view = editor_view(e);
    tl_vec3 point = tl_along(view.eye, ray_under(e, &view, pixel), x - view.eye.x);
    point.x = x;
    return tl_bounds_nearest(tl_bounds_around(TL_ZERO, tl_splat(TL_WORLD_LIMIT)), point);
}

const placed_object *viewport_pick(const editor *e) {
    const tl_view view = editor_view(e);
    return objects_pick(&e->objects, e->game->level, view.eye, ray_under(e, &view, e->pointer),
                        e->layer == LAYER_FRONT);
}

// The point under the pixel stays there.
void viewport_zoom(editor *e, float factor, tl_vec2 pixel) {
    const tl_vec3 before = viewport_point(e, pixel, e->centre.x);
    e->height = tl_clamp(e->height * factor, MIN_HEIGHT, MAX_HEIGHT);
    e->centre = tl_add(e->centre, tl_sub(before, viewport_point(e, pixel, e->centre.x)));
}

float viewport_layer_x(const editor *e) {
    return layer_depth(&e->game->level->lanes, e->layer).x;
}

float viewport_lane_x(const editor *e) {
    const tl_lanes *lanes = &e->game->level->lanes;
    return lanes->x[e->layer == LAYER_BACK ? lanes->count - 1 : e->layer == LAYER_FRONT ? 0 : tl_max_int(e->layer, 0)];
}

float viewport_snap(const editor *e, float coordinate) {
    return roundf(coordinate / e->snap) * e->snap;
}

tl_vec3 editor_play_point(const editor *e) {
    return viewport_point(
        e, widgets_spot_at(&e->widgets, e->pointer) ? (tl_vec2){{e->size.x / 2, e->size.y / 2}} : e->pointer,
        viewport_lane_x(e));
}

float viewport_units_apart(const editor *e, tl_vec2 a, tl_vec2 b) {
    return tl_length(tl_v3(a.x - b.x, a.y - b.y, 0)) / tl_max(e->widgets.unit, FLT_EPSILON);
}
