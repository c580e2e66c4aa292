#include "ui/frame_edges.h"

#include "game/camera/frame.h"
#include "portal/ray.h"

static const float WARNING_SECONDS = 2.5f;
static const float MIN_CLOSING_SPEED = 0.05f; // metres a second
static const float BOUNDS_REACH = 0.4f;       // a following camera's bounds show only when the robot is this near
static const float LOW_STEP = 0.35f;          // the robot walks up one this high
static const float WALL_FACING = -0.7f;       // a surface that faces the push less than this is a slope to slide up

// The inward normal of one side of the frustum.
static tl_vec3 side_normal(const tl_view *view, frame_side side) {
    const bool upright = side == SIDE_LEFT || side == SIDE_RIGHT;
    const float sign = side == SIDE_LEFT || side == SIDE_BOTTOM ? 1 : -1;
    return tl_unit(tl_along(tl_scale(upright ? view->axes.right : view->axes.up, sign), view->axes.forward,
                            upright ? view->half_width : view->half_height));
}

// As in tl_snap_box, an edge pushes along Y or Z, whichever it faces more.
static tl_vec3 push_of(tl_vec3 normal) {
    const int axis = fabsf(normal.y) >= fabsf(normal.z) ? TL_Y : TL_Z;
    return tl_axis(axis, tl_sign(normal.raw[axis]));
}

static float gap_to(const tl_view *view, frame_side side, const tl_actor *player) {
    const tl_vec3 normal = side_normal(view, side);
    const float inside = tl_dot(normal, tl_sub(player->position, view->eye)) - tl_reach(player->extent, normal);
    return inside / tl_max(tl_dot(normal, push_of(normal)), TL_SKIN);
}

// How far the robot can be pushed, up to `reach`. What it can climb or be pushed through does not stop it.
static float room_behind(const tl_game *game, tl_vec3 push, float reach) {
    const tl_actor *player = &game->actors[TL_PLAYER];
    const float step = push.z == 0 ? LOW_STEP / 2 : 0;
    const tl_vec3 from = tl_along(player->position, TL_UP, step);
    const tl_query box = {.from = from,
                          .to = tl_along(from, push, reach),
                          .extent = tl_along(player->extent, TL_UP, -step),
                          .filter.without = TL_TRAIT_FREE_BODY};
    const tl_hit wall = tl_trace(game->scene, &box);
    if (!wall.hit || wall.start_solid || tl_dot(wall.normal, push) > WALL_FACING)
        return reach;
    const tl_query ray = {.from = wall.position,
                          .to = tl_along(wall.position, push, 2 * tl_reach(player->extent, push)),
                          .filter.without = TL_TRAIT_FREE_BODY};
    return tl_ray_trace(game->scene, tl_game_portals(game), ray, 1).portals ? reach : wall.t * reach;
}

// A solid edge kills when the robot has no room left. An open one kills once it has risen past the robot's head.
static float danger_from(const tl_game *game, frame_side side, float gap, bool open) {
    const tl_camera_state *camera = &game->sim->camera;
    const tl_actor *player = &game->actors[TL_PLAYER];
    const tl_view before = tl_view_from_camera(&camera->previous, camera->aspect);
    // A rail that hurries has slowed down again before it is a danger.
    const float speed = (gap_to(&before, side, player) - gap) / TL_TICK_SECONDS / (1 + camera->hurry);
    const float reach = speed * WARNING_SECONDS;
    if (speed < MIN_CLOSING_SPEED || gap >= reach)
        return 0;
    if (open)
        return tl_clamp(1 - (gap + 2 * player->extent.z) / reach, 0, 1);
    const float room = room_behind(game, push_of(side_normal(&camera->view, side)), reach);
    return tl_clamp(1 - (tl_max(gap, 0) + room) / reach, 0, 1); // rounding can leave the robot just past the edge
}

frame_edge frame_edge_of(const tl_game *game, frame_side side) {
    const tl_camera_state *camera = &game->sim->camera;
    const tl_rig *rig = tl_camera_rig(game);
    const tl_vec3 normal = side_normal(&camera->view, side);
    const bool open = rig->bottom == TL_BOTTOM_OPEN && normal.z > fabsf(normal.y);
    const bool blending = camera->blend_ticks <= camera->blend_length;
    frame_edge edge = {.gap = gap_to(&camera->view, side, &game->actors[TL_PLAYER])};
    if (rig->mode == TL_RIG_FOLLOW)
        edge.solidity = rig->bounded ? tl_clamp(1 - edge.gap / BOUNDS_REACH, 0, 1) : 0;
    else
        edge.solidity = blending ? (float)camera->blend_ticks / (float)tl_max_int(camera->blend_length, 1) : 1;
    if (open || rig->locked)
        edge.solidity = 0;
    if (rig->mode == TL_RIG_RAIL && !blending && game->sim->player.alive && !game->world->won)
        edge.danger = danger_from(game, side, edge.gap, open);
    return edge;
}
