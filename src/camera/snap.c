// The snap: the nearest place that a camera can see. It keeps the player on screen with no invisible walls, tells
// whether an enemy is in view, and puts markers on the edge of the frame.
#include "camera/space.h"

// A point behind the eye is brought at least this far in front of it.
static const float MIN_DEPTH = 0.1f;

// An edge whose normal has less than this in the lane's plane is nearly parallel to the lane, and no sensible move
// within the lane can satisfy it.
static const float MIN_LEVERAGE = 0.02f;

// Fixing one edge can break its neighbour when the frame is slanted. Each pass shrinks what is left.
enum { EDGE_COUNT = 4, BOX_PASSES = 6 };

// With matrices the snap is: project, divide by w, clamp x and y to -1..1, unproject. Since w is view z, the frame at
// depth z spans z * half_width and z * half_height either way, and the same clamp can be done in view space with no
// matrix to invert.
//
// Behind the eye w is negative, and the divide would flip the point to the wrong side. There we keep the point's
// direction across the view, and follow it out to the edge of the frame.
tl_snap tl_snap_point(const tl_view *view, tl_vec3 point) {
    tl_vec3 in_view = tl_world_to_view(view, point);
    const bool behind = in_view.z <= 0;
    if (behind)
        in_view.z = tl_max(-in_view.z, MIN_DEPTH);

    tl_vec2 screen = tl_view_to_screen(view, in_view);
    const float farthest = tl_max(fabsf(screen.x), fabsf(screen.y));
    if (!behind && farthest <= 1)
        return (tl_snap){true, point, screen};

    if (behind)
        screen = farthest > 0 ? (tl_vec2){{screen.x / farthest, screen.y / farthest}} : (tl_vec2){{0, -1}};
    screen = (tl_vec2){{tl_clamp(screen.x, -1, 1), tl_clamp(screen.y, -1, 1)}};
    in_view.x = screen.x * in_view.z * view->half_width;
    in_view.y = screen.y * in_view.z * view->half_height;
    return (tl_snap){false, tl_view_to_world(view, in_view), screen};
}

// The inward normal of one side of the frustum. All four sides pass through the eye.
static inline tl_vec3 edge_normal(const tl_view *view, int edge) {
    const tl_vec3 across = edge < 2 ? view->axes.right : view->axes.up;
    const float half_size = edge < 2 ? view->half_width : view->half_height;
    return tl_unit(tl_along(tl_scale(across, edge % 2 ? -1.0f : 1.0f), view->axes.forward, half_size));
}

// Judged in the world, so it stays the edge that things fall out of however the camera rolls.
static bool is_lowest_edge(tl_vec3 normal) {
    return normal.z > fabsf(normal.y);
}

// Snapping at constant view depth would push a point out of its lane under a pitched or yawed camera. So each side of
// the frustum is treated as a plane, moved in by the box's reach, and the box goes along Y or Z, whichever the plane
// faces more, until it is inside. Going along one axis means that a side edge never lifts the player off the floor.
tl_vec3 tl_snap_box(const tl_view *view, tl_vec3 centre, tl_vec3 extent, tl_bottom bottom) {
    const tl_vec3 from_eye = tl_sub(centre, view->eye);
    const tl_vec3 normals[] = {edge_normal(view, 0), edge_normal(view, 1), edge_normal(view, 2), edge_normal(view, 3)};
    tl_vec3 correction = TL_ZERO;
    for (int pass = 0; pass < BOX_PASSES; pass++) {
        const tl_vec3 before = correction;
        for (int edge = 0; edge < EDGE_COUNT; edge++) {
            const tl_vec3 normal = normals[edge];
            const float outside = tl_reach(extent, normal) - tl_dot(normal, tl_add(from_eye, correction));
            const int axis = fabsf(normal.y) >= fabsf(normal.z) ? TL_Y : TL_Z;
            const bool holds = bottom == TL_BOTTOM_HOLD || !is_lowest_edge(normal);
            if (outside > 0 && holds && fabsf(normal.raw[axis]) > MIN_LEVERAGE)
                correction.raw[axis] += outside / normal.raw[axis];
        }
        if (tl_is_zero(tl_sub(correction, before)))
            break;
    }
    return correction;
}

bool tl_box_is_below_frame(const tl_view *view, tl_vec3 centre, tl_vec3 extent) {
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        const tl_vec3 normal = edge_normal(view, edge);
        if (is_lowest_edge(normal) && tl_dot(normal, tl_sub(centre, view->eye)) < -tl_reach(extent, normal))
            return true;
    }
    return false;
}
