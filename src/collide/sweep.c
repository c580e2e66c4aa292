#include "collide/sweep.h"
#include "core/wide.h"

// A ray this near to a triangle's edge, as a share of the triangle, hits it. Neighbours then leave no crack.
static const float EDGE_SHARE = 1e-5f;

// What the planes seen so far say about the path.
typedef struct clip {
    float skin, slack;
    float enter, stop, leave;
    float gap, closing; // of the plane that `normal` belongs to
    tl_vec3 normal;
    bool outside;
} clip;

static inline clip clip_begin(float skin, float slack) {
    return (clip){.skin = skin, .slack = slack, .enter = -FLT_MAX, .leave = FLT_MAX, .gap = -FLT_MAX};
}

// False as soon as the whole path is known to stay outside. A ray that runs along a face counts as inside it, so
// that none slips down the seam between two solids.
static inline bool clip_plane(clip *c, tl_vec3 normal, float gap, float closing) {
    const float near_enough = c->skin / 2; // TL_CONTACT, or 0
    if (gap > -c->slack || (gap == 0 && closing != 0)) {
        if (closing <= 0 || gap - closing > near_enough)
            return false;
        const float enter = (gap - near_enough) / closing;
        c->stop = tl_max(c->stop, (gap - c->skin) / closing);
        if (c->outside && enter <= c->enter)
            return true;
        c->outside = true;
        c->enter = enter;
    } else {
        if (closing < 0)
            c->leave = tl_min(c->leave, (gap - near_enough) / closing);
        if (c->outside || gap <= c->gap)
            return true;
    }
    c->normal = normal;
    c->gap = gap;
    c->closing = closing;
    return true;
}

static inline bool clip_end(const clip *c, tl_contact *contact) {
    if (c->enter > c->leave)
        return false;
    const float stop = tl_min(c->stop, 1);
    *contact = (tl_contact){c->enter, stop, c->gap - c->closing * stop, c->normal, !c->outside};
    return true;
}

static inline bool clip_bounds(clip *c, const tl_sweep *sweep, const tl_bounds *bounds) {
    for (int axis = 0; axis < 3; axis++) {
        const float from = sweep->from.raw[axis], move = sweep->move.raw[axis], reach = sweep->extent.raw[axis];
        if (!clip_plane(c, tl_axis(axis, -1), bounds->min.raw[axis] - from - reach, move) ||
            !clip_plane(c, tl_axis(axis, 1), from - bounds->max.raw[axis] - reach, -move))
            return false;
    }
    return true;
}

static bool sweep_planes(const tl_sweep *sweep, const tl_convex *shape, tl_contact *contact) {
    const bool ray = tl_is_zero(sweep->extent);
    clip c = clip_begin(sweep->skin, ray ? 0 : TL_SLACK);
    if (!(ray && shape->face_count) && !clip_bounds(&c, sweep, &shape->bounds))
        return false;
    for (int i = 0; i < (ray ? shape->face_count : shape->plane_count); i++) {
        const tl_plane plane = shape->planes[i];
        const float gap = tl_plane_height(plane, sweep->from) - tl_reach(sweep->extent, plane.normal);
        if (!clip_plane(&c, plane.normal, gap, -tl_dot(plane.normal, sweep->move)))
            return false;
    }
    return clip_end(&c, contact);
}

// The greatest of X, Y and Z, in all four slots.
static inline tl_wide greatest_axis(tl_wide a) {
    return tl_wide_max(tl_wide_max(TL_WIDE_SPREAD(a, TL_X), TL_WIDE_SPREAD(a, TL_Y)), TL_WIDE_SPREAD(a, TL_Z));
}

// The first axis that has the `greatest` value.
static inline int axis_with(tl_wide a, tl_wide greatest) {
    return tl_lowest_bit(~tl_wide_less(a, greatest));
}

// The way out is through the side with the greatest gap.
static inline void start_in_box(tl_wide gaps_below, tl_wide gaps_above, tl_contact *contact) {
    const tl_wide gaps = tl_wide_max(gaps_above, gaps_below), gap = greatest_axis(gaps);
    const int axis = axis_with(gaps, gap);
    *contact = (tl_contact){.enter = -FLT_MAX, .gap = tl_wide_first(gap), .start_solid = true};
    contact->normal.raw[axis] = tl_wide_less(gaps_below, gaps_above) >> axis & 1 ? 1.0f : -1.0f;
}

// The same sums for a box, with its three axes side by side and almost no branches. On each axis only the side that
// the sweep moves toward can be entered, and only the other can be left.
bool tl_sweep_convex(const tl_sweep *sweep, const tl_convex *shape, tl_contact *contact) {
    if (shape->plane_count)
        return sweep_planes(sweep, shape, contact);
    const tl_wide from = tl_wide_of(sweep->from), move = tl_wide_of(sweep->move), extent = tl_wide_of(sweep->extent);
    const tl_wide zero = tl_wide_splat(0), speed = tl_wide_abs(move), near_enough = tl_wide_splat(sweep->skin / 2);
    const tl_wide below = tl_wide_sub(tl_wide_sub(tl_wide_of(shape->bounds.min), from), extent);
    const tl_wide above = tl_wide_sub(tl_wide_sub(from, tl_wide_of(shape->bounds.max)), extent);
    const tl_wide ahead = tl_wide_if_less(move, zero, above, below), behind = tl_wide_if_less(move, zero, below, above);

    // A gap greater than this is outside.
    const bool ray = !tl_wide_less(zero, tl_wide_abs(extent));
    const tl_wide inside = ray ? tl_wide_if_less(zero, speed, tl_wide_splat(-FLT_MIN), zero) : tl_wide_splat(-TL_SLACK);
    const unsigned axes = 7, outside = tl_wide_less(inside, ahead) & axes;
    const unsigned moving = tl_wide_less(zero, speed);
    const unsigned falls_short = ~moving | tl_wide_less(near_enough, tl_wide_sub(ahead, speed));
    if ((tl_wide_less(inside, behind) & axes) | (outside & falls_short))
        return false;
    if (!outside) {
        start_in_box(below, above, contact);
        return true;
    }

    const tl_wide enters =
        tl_wide_if_less(inside, ahead, tl_wide_div(tl_wide_sub(ahead, near_enough), speed), tl_wide_splat(-FLT_MAX));
    const tl_wide enter = greatest_axis(enters);
    const tl_wide stops =
        tl_wide_if_less(inside, ahead, tl_wide_div(tl_wide_sub(ahead, tl_wide_splat(sweep->skin)), speed), zero);
    const tl_wide stop = tl_wide_min(tl_wide_max(zero, greatest_axis(stops)), tl_wide_splat(1));
    float gaps[TL_WIDE];
    tl_wide_store(tl_wide_sub(ahead, tl_wide_mul(speed, stop)), gaps);
    const int axis = axis_with(enters, enter);
    *contact = (tl_contact){tl_wide_first(enter), tl_wide_first(stop), gaps[axis]};
    contact->normal.raw[axis] = copysignf(1, -sweep->move.raw[axis]);
    const tl_wide leaves = tl_wide_div(tl_wide_sub(near_enough, behind), speed);
    return !(tl_wide_less(leaves, enter) & moving & axes);
}

bool tl_sweep_plane(tl_vec3 normal, float gap, float closing, tl_contact *contact) {
    clip c = clip_begin(TL_SKIN, FLT_MAX);
    return clip_plane(&c, normal, gap, closing) && clip_end(&c, contact);
}

// Solves from + t * move = a + u * (b - a) + v * (c - a) by Cramer's rule.
static bool ray_triangle(const tl_sweep *ray, const tl_vec3 corners[3], tl_contact *contact) {
    const tl_vec3 ab = tl_sub(corners[1], corners[0]), ac = tl_sub(corners[2], corners[0]);
    const tl_vec3 normal = tl_cross(ab, ac), offset = tl_sub(ray->from, corners[0]);
    const float closing = -tl_dot(ray->move, normal);
    if (closing == 0)
        return false;
    const tl_vec3 swept = tl_cross(offset, ray->move);
    const float t = tl_dot(offset, normal) / closing, u = tl_dot(ac, swept) / closing, v = -tl_dot(ab, swept) / closing;
    if (t < 0 || t > 1 || u < -EDGE_SHARE || v < -EDGE_SHARE || u + v > 1 + EDGE_SHARE)
        return false;
    *contact = (tl_contact){.enter = t, .stop = t, .normal = tl_scale(tl_unit(normal), tl_sign(closing))};
    return true;
}

// Clips against the two planes with this direction that have the triangle between them.
static bool clip_slab(clip *c, const tl_sweep *sweep, const tl_vec3 offsets[3], tl_vec3 direction) {
    const tl_vec3 normal = tl_unit(direction);
    if (tl_is_zero(normal))
        return true;
    const tl_vec3 heights = tl_v3(tl_dot(normal, offsets[0]), tl_dot(normal, offsets[1]), tl_dot(normal, offsets[2]));
    const float reach = tl_reach(sweep->extent, normal), rise = tl_dot(normal, sweep->move);
    return clip_plane(c, normal, -tl_max_component(heights) - reach, -rise) &&
           clip_plane(c, tl_negate(normal), tl_min_component(heights) - reach, rise);
}

// A triangle is a convex shape with no thickness. Its face and bevels are worked out as they are needed, because the
// bevels depend on how the mesh is turned.
bool tl_sweep_triangle(const tl_sweep *sweep, const tl_vec3 corners[3], tl_contact *contact) {
    if (tl_is_zero(sweep->extent))
        return ray_triangle(sweep, corners, contact);
    tl_bounds bounds = tl_bounds_empty();
    tl_vec3 offsets[3], edges[3];
    for (int i = 0; i < 3; i++) {
        bounds = tl_bounds_include(bounds, corners[i]);
        offsets[i] = tl_sub(corners[i], sweep->from);
        edges[i] = tl_sub(corners[(i + 1) % 3], corners[i]);
    }
    clip c = clip_begin(sweep->skin, TL_SLACK);
    if (!clip_bounds(&c, sweep, &bounds) || !clip_slab(&c, sweep, offsets, tl_cross(edges[0], edges[1])))
        return false;
    for (int i = 0; i < 9; i++)
        if (!clip_slab(&c, sweep, offsets, tl_cross(edges[i / 3], tl_axis(i % 3, 1))))
            return false;
    return clip_end(&c, contact);
}
