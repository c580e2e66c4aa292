#include "game/camera/follow.h"

#include "game/camera/frame.h"
#include "game/player/player.h"
#include "portal/nearby.h"

static const float DEAD_ZONE_Y = 0.7f, DEAD_ZONE_Z = 1.6f; // half sizes, in metres
static const float HEAD_ROOM = 1.5f;                       // the focus is this far above the player's centre
static const float LOOK_AHEAD_SECONDS = 0.3f, MAX_LOOK_AHEAD = 4;
static const float ZOOM_SPEED = 30, MAX_ZOOM = 0.35f; // at that speed the camera is this much farther away
static const float LEAN_DEGREES = 12, LEAN_DISTANCE = 5;
static const float STILL_CURSOR_SECONDS = 0.5f;
static const float PEEK_SHARE = 0.75f; // of the frame, when the look button is held
static const float FULL_MARGIN = 1.5f, MARGIN_SPEED = 4;

// How fast each quantity closes on its goal, per second.
static const float FOCUS_RATE = 5, LOOK_AHEAD_RATE = 2, ZOOM_RATE = 1.2f, LEAN_RATE = 2.5f;

// Closes a share of the gap each tick, and the last of it at a crawl, so that the camera comes fully to rest.
static float settle(float value, float goal, float rate) {
    return tl_approach(value, goal, (fabsf(goal - value) + 0.02f) * rate * TL_TICK_SECONDS);
}

void tl_follow_cut(tl_game *game) {
    const tl_lanes *lanes = &game->level->lanes;
    tl_follow *follow = &game->sim->camera.follow;
    follow->anchor = game->actors[TL_PLAYER].position;
    follow->anchor.x = (lanes->x[0] + lanes->x[lanes->count - 1]) / 2;
    follow->focus = tl_along(follow->anchor, TL_UP, HEAD_ROOM);
    follow->look_ahead = 0;
    follow->lean = 0;
    follow->margin = 0;
}

// A portal in a side wall is seen nearly edge-on, so the camera swings round to look at its face.
static float lean_wanted(const tl_game *game) {
    float lean = 0;
    const tl_vec3 player = game->actors[TL_PLAYER].position;
    tl_nearby_portals near;
    tl_find_portals(&near, game->scene, tl_game_portals(game), player, player, LEAN_DISTANCE);
    for (tl_portal_id id = TL_NO_PORTAL; tl_next_portal(&near, &id);) {
        const tl_portal *portal = &game->portals[id];
        const float nearness = 1 - tl_distance(portal->position, player) / LEAN_DISTANCE;
        if (portal->link != TL_NO_PORTAL && nearness > 0)
            lean -= portal->normal.y * LEAN_DEGREES * tl_min(2 * nearness, 1);
    }
    return tl_clamp(lean, -LEAN_DEGREES, LEAN_DEGREES);
}

static void track_player(tl_game *game) {
    tl_camera_state *camera = &game->sim->camera;
    tl_follow *follow = &camera->follow;
    const tl_vec3 position = game->actors[TL_PLAYER].position;
    const tl_body *body = &game->bodies[TL_PLAYER];
    // In the air there is slack above, so that a jump does not bob the view.
    const float slack_z = body->grounded ? 0 : DEAD_ZONE_Z;
    follow->anchor.y = tl_clamp(follow->anchor.y, position.y - DEAD_ZONE_Y, position.y + DEAD_ZONE_Y);
    follow->anchor.z = tl_clamp(follow->anchor.z, position.z - slack_z, position.z);

    const float speed = tl_length(body->velocity);
    follow->zoom =
        settle(follow->zoom, MAX_ZOOM * tl_clamp((speed - 2 * TL_RUN_SPEED) / (ZOOM_SPEED - 2 * TL_RUN_SPEED), 0, 1),
               ZOOM_RATE);
    follow->margin = tl_approach(follow->margin, FULL_MARGIN, MARGIN_SPEED * TL_TICK_SECONDS);
    // These change only while the player runs, when the view is moving anyway. A player who stops to aim gets a
    // camera that stops too.
    if (fabsf(body->velocity.y) < 1)
        return;
    follow->look_ahead =
        settle(follow->look_ahead, tl_clamp(body->velocity.y * LOOK_AHEAD_SECONDS, -MAX_LOOK_AHEAD, MAX_LOOK_AHEAD),
               LOOK_AHEAD_RATE);
    if (camera->cursor_still_ticks >= tl_ticks(STILL_CURSOR_SECONDS))
        follow->lean = settle(follow->lean, lean_wanted(game), LEAN_RATE);
}

static tl_vec3 peek(const tl_game *game, const tl_rig *rig) {
    const tl_camera_state *camera = &game->sim->camera;
    if (!game->world->input.look || camera->magnifying)
        return TL_ZERO;
    const tl_vec2 screen = tl_cursor_to_screen(game->world->input.cursor);
    return tl_scale(tl_v3(0, screen.x * camera->view.half_width, screen.y * camera->view.half_height),
                    rig->distance * PEEK_SHARE);
}

// Where the ray through a point of the screen meets the plane of the focus, along one axis and relative to the focus.
static inline float frame_reach(const tl_view *view, tl_vec3 focus, tl_vec2 screen, int axis) {
    const tl_vec3 ray =
        tl_axes_to_world(&view->axes, tl_v3(1, screen.x * view->half_width, screen.y * view->half_height));
    return view->eye.raw[axis] + ray.raw[axis] * (focus.x - view->eye.x) / tl_max(ray.x, 0.1f) - focus.raw[axis];
}

// The move along Y or Z that brings the frame within the bounds. Bounds smaller than the frame are centred in it.
static TL_ALWAYS_INLINE float into_bounds(const tl_view *view, tl_vec3 focus, const tl_bounds *bounds, int axis) {
    const tl_vec2 high = axis == TL_Y ? (tl_vec2){{1, 0}} : (tl_vec2){{0, 1}};
    const tl_vec2 low = {{-high.x, -high.y}};
    const float least = bounds->min.raw[axis] - frame_reach(view, focus, low, axis);
    const float most = bounds->max.raw[axis] - frame_reach(view, focus, high, axis);
    return (least < most ? tl_clamp(focus.raw[axis], least, most) : (least + most) / 2) - focus.raw[axis];
}

tl_camera tl_follow_update(tl_game *game, const tl_rig *rig) {
    tl_camera_state *camera = &game->sim->camera;
    tl_follow *follow = &camera->follow;
    const tl_actor *player = &game->actors[TL_PLAYER];
    if (game->sim->player.alive)
        track_player(game);
    const tl_vec3 goal = tl_add(tl_add(follow->anchor, tl_v3(0, follow->look_ahead, HEAD_ROOM)), peek(game, rig));
    follow->focus.y = settle(follow->focus.y, goal.y, FOCUS_RATE);
    follow->focus.z = settle(follow->focus.z, goal.z, FOCUS_RATE);

    tl_camera pose = rig->camera;
    pose.rotation.yaw += follow->lean;
    tl_view view = tl_view_of_pose(camera, pose.position, pose.rotation, tl_fov_at_aspect(pose.fov, camera->aspect));
    view.eye = tl_along(follow->focus, view.axes.forward, -rig->distance * (1 + follow->zoom));

    // However fast the player goes, the camera gets there first. It is the snap, turned round.
    const float margin = tl_min(follow->margin, rig->distance * view.half_height / 4);
    const tl_vec3 kept_in_view = tl_add(player->extent, tl_v3(0, margin, margin));
    tl_vec3 move = TL_ZERO;
    if (!tl_is_well_in_frame(&view, player->position, kept_in_view))
        move = tl_negate(tl_snap_box(&view, player->position, kept_in_view, TL_BOTTOM_HOLD));
    view.eye = tl_add(view.eye, move);
    follow->focus = tl_add(follow->focus, move);
    move = TL_ZERO;
    if (rig->bounded)
        move = tl_v3(0, into_bounds(&view, follow->focus, &rig->bounds, TL_Y),
                     into_bounds(&view, follow->focus, &rig->bounds, TL_Z));
    follow->focus = tl_add(follow->focus, move);
    pose.position = tl_add(view.eye, move);
    return pose;
}
