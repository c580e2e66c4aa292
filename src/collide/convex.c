#include "collide/convex.h"

int tl_convex_face_count(const tl_convex *shape) {
    return shape->face_count ? shape->face_count : 6;
}

tl_plane tl_convex_face(const tl_convex *shape, int index) {
    if (shape->face_count)
        return shape->planes[index];
    const int axis = index / 2;
    return index % 2 ? (tl_plane){tl_axis(axis, 1), shape->bounds.max.raw[axis]}
                     : (tl_plane){tl_axis(axis, -1), -shape->bounds.min.raw[axis]};
}

float tl_convex_support(const tl_convex *shape, tl_vec3 direction) {
    if (!shape->vertex_count) {
        const int corner = (direction.x > 0) | (direction.y > 0) << 1 | (direction.z > 0) << 2;
        return tl_dot(direction, tl_bounds_corner(shape->bounds, corner));
    }
    float support = -FLT_MAX;
    for (int i = 0; i < shape->vertex_count; i++)
        support = tl_max(support, tl_dot(direction, shape->vertices[i]));
    return support;
}
