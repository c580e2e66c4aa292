#include "game/camera/camera.h"

#include "game/camera/camera_constraint.h"
#include "game/camera/follow.h"
#include "game/camera/rail_clock.h"
#include "game/dispatch.h"
#include "game/player/aim.h"
#include "game/player/player.h"
#include "game/portals.h"

static const float HAND_BACK_SECONDS = 0.8f;
static const float HAND_BACK_MARGIN = 0.5f; // the player must be this far inside the rig's own frame
static const float GRACE_SECONDS = 0.5f;    // to get out of a portal at the edge of the frame
static const float WIND_STEP_SECONDS = 0.1f;
static const float FADE_FROM = 0.8f; // of the way from the middle of the frame to its edge

// ---- Rigs

static tl_camera scripted_pose(const tl_game *game, const tl_rig *rig) {
    return rig->mode == TL_RIG_RAIL ? tl_rail_at(rig, tl_rail_seconds(game)) : rig->camera;
}

static void begin_blend(tl_camera_state *camera, float seconds) {
    camera->blend_from = camera->rig_pose;
    camera->blend_from.position = camera->pose.position;
    camera->give = TL_ZERO;
    camera->blend_ticks = 0;
    camera->blend_length = tl_max_int(tl_ticks(seconds), 2);
}

void tl_camera_enter_zone(tl_game *game, tl_actor_id zone, float blend_seconds) {
    tl_camera_state *camera = &game->sim->camera;
    if (zone == camera->zone)
        return;
    camera->zone = zone;
    camera->zone_ticks = 0;
    tl_rail_stop_hurrying(game);
    camera->handed_over = false;
    begin_blend(camera, blend_seconds);
    tl_follow_cut(game);
}

static bool shows_whole_player(const tl_game *game, const tl_view *view, float margin) {
    const tl_actor *player = &game->actors[TL_PLAYER];
    return tl_snap_point(view, player->position).on_screen &&
           tl_is_zero(
               tl_snap_box(view, player->position, tl_add(player->extent, tl_v3(0, margin, margin)), TL_BOTTOM_HOLD));
}

static void hand_back_if_shown(tl_game *game) {
    tl_camera_state *camera = &game->sim->camera;
    if (!camera->handed_over || !game->bodies[TL_PLAYER].grounded)
        return;
    const tl_camera pose = scripted_pose(game, tl_zone_rig(game));
    const tl_view view = tl_view_at_aspect(&pose, camera->aspect);
    if (shows_whole_player(game, &view, HAND_BACK_MARGIN)) {
        camera->handed_over = false;
        begin_blend(camera, HAND_BACK_SECONDS);
    }
}

// After a crossing the camera glides if the player is still in view, and cuts if not. True for a cut.
static bool react_to_crossing(tl_game *game, const tl_event *crossing) {
    tl_camera_state *camera = &game->sim->camera;
    camera->grace_ticks = tl_ticks(GRACE_SECONDS);
    camera->follow.margin = 0;
    if (tl_camera_rig(game)->locked)
        return false;
    if (tl_camera_rig(game)->mode == TL_RIG_FOLLOW ? shows_whole_player(game, &camera->view, 0)
                                                   : tl_snap_point(&camera->view, crossing->place).on_screen)
        return false;
    camera->handed_over = tl_zone_rig(game)->mode != TL_RIG_FOLLOW;
    camera->blend_length = 0;
    camera->give = TL_ZERO;
    tl_follow_cut(game);
    return true;
}

static void pose_rig(tl_game *game) {
    tl_camera_state *camera = &game->sim->camera;
    const tl_rig *rig = tl_camera_rig(game);
    camera->rig_pose = rig->mode == TL_RIG_FOLLOW ? tl_follow_update(game, rig) : scripted_pose(game, rig);
    if (camera->blend_ticks < camera->blend_length)
        camera->rig_pose = tl_camera_mix(&camera->blend_from, &camera->rig_pose,
                                         tl_ease((float)camera->blend_ticks / (float)camera->blend_length));
    const tl_camera *pose = &camera->rig_pose;
    const float fov = tl_fov_at_aspect(pose->fov, camera->aspect);
    camera->view = tl_view_of_pose(camera, pose->position, pose->rotation, fov);
    camera->pose.rotation = pose->rotation;
    camera->pose.fov = fov;
    tl_camera_set_give(game, camera->give); // which sets its position
}

// ---- The tick

static void watch_cursor(tl_game *game) {
    tl_camera_state *camera = &game->sim->camera;
    const tl_input *input = &game->world->input, *before = &game->world->previous_input;
    const bool still = input->cursor.x == before->cursor.x && input->cursor.y == before->cursor.y;
    camera->cursor_still_ticks = still ? tl_min_int(camera->cursor_still_ticks + 1, TL_TICKS_PER_SECOND) : 0;
    if (input->look != before->look)
        camera->magnifying = input->look && tl_pick_at(game, &camera->view, input->cursor, TL_NO_PORTAL).portals > 0;
}

float tl_portal_fading(const tl_game *game, tl_portal_id id) {
    if (id >= TL_FIRST_FIXED_PORTAL || !game->portals[id].present || tl_camera_rig(game)->mode != TL_RIG_RAIL)
        return 0;
    const tl_snap snap = tl_snap_point(&game->sim->camera.view, game->portals[id].position);
    const float out = tl_max(fabsf(snap.screen.x), fabsf(snap.screen.y));
    return snap.on_screen ? tl_clamp((out - FADE_FROM) / (1 - FADE_FROM), 0, 0.99f) : 1;
}

void tl_camera_tick(tl_game *game) {
    tl_camera_state *camera = &game->sim->camera;
    const float aspect = tl_frame_aspect(game->level, game->world->input.aspect);
    const bool resized = aspect != camera->aspect;
    camera->aspect = aspect;
    camera->previous = camera->pose;
    camera->correction = TL_ZERO;
    camera->zone_ticks++;
    tl_rail_hurry(game);
    if (camera->blend_ticks <= camera->blend_length)
        camera->blend_ticks++;
    if (camera->grace_ticks > 0)
        camera->grace_ticks--;
    watch_cursor(game);
    hand_back_if_shown(game);

    const tl_event *crossing = tl_player_crossing(game, 0);
    const bool crossed = crossing != NULL;
    bool cut = false;
    if (crossed)
        cut = react_to_crossing(game, crossing);
    pose_rig(game);

    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++)
        if (tl_portal_fading(game, id) == 1)
            tl_portal_close(game, id);

    // The frame moves the player only when the camera is doing what the level asked of it.
    const bool emerging = camera->grace_ticks && game->bodies[TL_PLAYER].straddled_portal != TL_NO_PORTAL;
    const bool unsettled = resized || crossed || camera->blend_ticks <= camera->blend_length;
    const int events_before = game->events.count;
    tl_keep_player_in_frame(game, unsettled                             ? TL_GIVE_EVERY_WAY
                                  : game->sim->player.flung || emerging ? TL_GIVE_UNLESS_FALLING
                                                                        : TL_GIVE_NO_WAY);

    // The edge may itself have shoved the player through a portal.
    crossing = tl_player_crossing(game, events_before);
    if (crossing) {
        if (react_to_crossing(game, crossing))
            cut = true;
        pose_rig(game);
        tl_keep_player_in_frame(game, TL_GIVE_EVERY_WAY);
    }
    if (cut || resized)
        camera->previous = camera->pose;
    tl_deliver_events(game);
}

void tl_camera_start(tl_game *game, float window_aspect, const tl_follow *follow) {
    tl_camera_state *camera = &game->sim->camera;
    camera->aspect = tl_frame_aspect(game->level, window_aspect);
    camera->blend_length = 0;
    camera->blend_ticks = 1;
    tl_follow_cut(game);
    if (follow)
        camera->follow = *follow;
    pose_rig(game);
    tl_keep_player_in_frame(game, TL_GIVE_EVERY_WAY);
    camera->previous = camera->pose;
}

// How far across the frame the player would be from its middle, at some tick of the rail.
static tl_snap player_on_rail_at(const tl_game *game, const tl_rig *rail, int ticks) {
    const tl_camera pose = tl_rail_at(rail, (float)ticks / TL_TICKS_PER_SECOND);
    const tl_view view = tl_view_at_aspect(&pose, game->sim->camera.aspect);
    return tl_snap_point(&view, game->actors[TL_PLAYER].position);
}

static float off_centre_at(const tl_game *game, const tl_rig *rail, int ticks) {
    const tl_vec2 screen = player_on_rail_at(game, rail, ticks).screen;
    return screen.x * screen.x + screen.y * screen.y;
}

// A portal can leave the player behind a rail, which would then never come back. This winds it back to the last
// moment that shows the player, if there is one, and puts it in charge again.
static void fetch_player_left_behind(tl_game *game) {
    tl_camera_state *camera = &game->sim->camera;
    const tl_rig *rail = tl_zone_rig(game);
    if (!camera->handed_over || rail->mode != TL_RIG_RAIL)
        return;
    const int now = tl_rail_ticks(game), step = tl_ticks(WIND_STEP_SECONDS);
    for (int ticks = tl_min_int(now, tl_ticks(rail->keys[rail->key_count - 1].time)); ticks >= 0; ticks -= step) {
        if (!player_on_rail_at(game, rail, ticks).on_screen)
            continue;
        tl_rail_skip(game, ticks - now);
        camera->handed_over = false;
        tl_camera_start(game, camera->aspect, NULL);
        return;
    }
}

void tl_camera_wind_back(tl_game *game) {
    fetch_player_left_behind(game);
    tl_camera_state *camera = &game->sim->camera;
    const tl_rig *rig = tl_camera_rig(game);
    const int now = tl_rail_ticks(game), step = tl_ticks(WIND_STEP_SECONDS);
    tl_rail_stop_hurrying(game);
    if (rig->mode != TL_RIG_RAIL || now >= tl_ticks(rig->keys[rig->key_count - 1].time))
        return;
    int best = now;
    float nearest = off_centre_at(game, rig, now);
    for (int ticks = now - step; ticks >= 0; ticks -= step) {
        const float off_centre = off_centre_at(game, rig, ticks);
        if (off_centre > nearest)
            break;
        if (off_centre < nearest) // it looks on past a pause in the rail
            best = ticks;
        nearest = off_centre;
    }
    if (best == now)
        return;
    tl_rail_skip(game, best - now);
    tl_camera_start(game, camera->aspect, NULL);
}
