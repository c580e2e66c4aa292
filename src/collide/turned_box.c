#include "collide/turned_box.h"

// The sine of an angle too small to take a bevel's direction from.
static const float MIN_BEVEL_SINE = 1e-3f;

static float reach_along(const tl_turned_box *box, tl_vec3 direction) {
    return tl_reach(box->half, tl_axes_to_local(&box->axes, direction));
}

tl_bounds tl_turned_box_bounds(const tl_turned_box *box) {
    tl_vec3 extent;
    for (int axis = 0; axis < 3; axis++)
        extent.raw[axis] = reach_along(box, tl_axis(axis, 1));
    return tl_bounds_around(box->centre, extent);
}

static bool lies_along_an_axis(tl_vec3 direction) {
    return tl_reach(tl_splat(1), direction) == tl_max_component(tl_abs(direction));
}

// Adds the two planes that hold the box between them.
static void add_planes(const tl_turned_box *box, tl_vec3 normal, tl_turned_box_hull *hull, tl_convex *shape) {
    const float middle = tl_dot(normal, box->centre), reach = reach_along(box, normal);
    hull->planes[shape->plane_count] = (tl_plane){normal, middle + reach};
    hull->planes[shape->plane_count + 1] = (tl_plane){tl_negate(normal), reach - middle};
    shape->plane_count += 2;
}

tl_convex tl_turned_box_convex(const tl_turned_box *box, tl_turned_box_hull *hull) {
    tl_convex shape = tl_convex_box(tl_turned_box_bounds(box));
    if (lies_along_an_axis(box->axes.forward) && lies_along_an_axis(box->axes.up))
        return shape;

    const tl_vec3 edges[] = {box->axes.forward, box->axes.right, box->axes.up};
    for (int i = 0; i < 3; i++)
        add_planes(box, edges[i], hull, &shape);
    shape.face_count = shape.plane_count;
    for (int i = 0; i < 9; i++) {
        const tl_vec3 bevel = tl_cross(edges[i / 3], tl_axis(i % 3, 1));
        if (tl_length(bevel) > MIN_BEVEL_SINE)
            add_planes(box, tl_unit(bevel), hull, &shape);
    }
    for (int corner = 0; corner < TL_COUNT(hull->vertices); corner++) {
        const tl_vec3 local = tl_bounds_corner(tl_bounds_around(TL_ZERO, box->half), corner);
        hull->vertices[corner] = tl_add(box->centre, tl_axes_to_world(&box->axes, local));
    }
    shape.planes = hull->planes;
    shape.vertices = hull->vertices;
    shape.vertex_count = TL_COUNT(hull->vertices);
    return shape;
}
