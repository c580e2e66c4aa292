#include "render/views.h"

#include <stdlib.h>
#include <string.h>

static const float NEAR_DISTANCE = 0.1f;

bool view_sees_box(const view *v, tl_bounds bounds) {
    const tl_vec3 centre = tl_sub(tl_bounds_centre(bounds), v->camera.eye), extent = tl_bounds_extent(bounds);
    for (int i = 0; i < TL_COUNT(v->frustum); i++)
        if (tl_plane_height(v->frustum[i], centre) < -tl_reach(extent, v->frustum[i].normal))
            return false;
    return true;
}

bool view_sees_sphere(const view *v, tl_vec3 centre, float radius) {
    for (int i = 0; i < TL_COUNT(v->frustum); i++)
        if (tl_plane_height(v->frustum[i], tl_sub(centre, v->camera.eye)) < -radius)
            return false;
    return true;
}

// Stretches the visible part of the screen over the picture, and maps depth from our 0..1 to OpenGL's -1..1.
static mat4s clip_to_opengl(tl_rect visible) {
    mat4s matrix = GLMS_MAT4_IDENTITY_INIT;
    for (int axis = 0; axis < 2; axis++) {
        const float size = visible.max.raw[axis] - visible.min.raw[axis];
        matrix.raw[axis][axis] = 2 / size;
        matrix.raw[3][axis] = -(visible.max.raw[axis] + visible.min.raw[axis]) / size;
    }
    matrix.raw[2][2] = 2;
    matrix.raw[3][2] = -1;
    return matrix;
}

bool views_plan(view_plan *plan, const tl_view *camera, float near_distance, tl_rect visible, tl_portals portals,
                int max_depth, tl_vec2 picture_size) {
    plan->views.count = 0;
    if (!TL_RESERVE(plan->views, tl_max_int(MAX_VIEWS, 1 + portals.count)))
        return false;
    const tl_vec2 size = {{visible.max.x - visible.min.x, visible.max.y - visible.min.y}};
    // With a pixel to spare all round, since pixels on a rectangle's edge are read too.
    tl_views_desc desc = {.camera = *camera,
                          .portals = max_depth > 0 ? portals : (tl_portals){0},
                          .depth = 1,
                          .near_distance = tl_max(near_distance, NEAR_DISTANCE),
                          .rect = visible,
                          .margin = {{size.x / picture_size.x, size.y / picture_size.y}}};
    const int in_plain_sight = tl_list_views(&desc, plan->views.items, plan->views.capacity);
    desc.depth = max_depth;
    plan->views.count = tl_list_views(&desc, plan->views.items, tl_max_int(MAX_VIEWS, in_plain_sight));
    plan->pixels_per_metre = picture_size.y / (size.y * camera->half_height);
    for (int i = 0; i < plan->views.count; i++) {
        tl_matrix *view_to_clip = &plan->views.items[i].view_to_clip;
        const mat4s for_opengl = glms_mat4_mul(clip_to_opengl(visible), mat4_of(*view_to_clip));
        memcpy(view_to_clip->raw, for_opengl.raw, sizeof view_to_clip->raw);
    }
    return true;
}

mat4s view_translated_world_to_clip(const view *v) {
    return glms_mat4_mul(mat4_of(v->view_to_clip), mat4_of(tl_translated_world_to_view(&v->camera)));
}

void views_free(view_plan *plan) {
    free(plan->views.items);
    *plan = (view_plan){0};
}
