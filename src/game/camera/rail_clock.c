#include "game/camera/rail_clock.h"

#include "game/camera/frame.h"

static const float SPEED_UP_SECONDS = 0.7f, SLOW_DOWN_SECONDS = 0.35f; // between the usual pace and the fastest
static const float MIN_TRAVEL = 0.01f;                                 // metres; a key that is nearer is a pause

// The hurry grows from none to all between each pair.
static const float LEAD_FROM = 0.05f, LEAD_FULL = 0.4f;         // of the way from the middle of the frame to its edge
static const float HEADROOM_FROM = 0.38f, HEADROOM_FULL = 0.5f; // of the frame's height

// When the hurry has ended, the player still has this long before being pushed, or on a lift before being crushed.
static const float SECONDS_BEFORE_PUSH = 1.5f, SECONDS_BEFORE_CRUSH = 3;

int tl_rail_ticks(const tl_game *game) {
    const tl_camera_state *camera = &game->sim->camera;
    return camera->zone ? camera->zone_ticks : game->sim->ticks - camera->rail_delay_ticks;
}

float tl_rail_seconds(const tl_game *game) {
    return ((float)tl_rail_ticks(game) + game->sim->camera.rail_fraction) / TL_TICKS_PER_SECOND;
}

void tl_rail_skip(tl_game *game, int ticks) {
    tl_camera_state *camera = &game->sim->camera;
    if (camera->zone)
        camera->zone_ticks += ticks;
    else
        camera->rail_delay_ticks -= ticks;
}

void tl_rail_stop_hurrying(tl_game *game) {
    game->sim->camera.hurry = 0;
    game->sim->camera.rail_fraction = 0;
}

// ---- When to hurry

static tl_view view_after(const tl_game *game, const tl_rig *rail, float seconds) {
    const tl_camera pose = tl_rail_at(rail, tl_rail_seconds(game) + seconds);
    return tl_view_at_aspect(&pose, game->sim->camera.aspect);
}

// The unit direction, in Y and Z, of the rail's present move, or in a pause of its next. Zero if it has no more.
static tl_vec3 way_of(const tl_rig *rail, float seconds) {
    for (int key = 1; key < rail->key_count; key++) {
        tl_vec3 move = tl_sub(rail->keys[key].camera.position, rail->keys[key - 1].camera.position);
        move.x = 0;
        if (rail->keys[key].time > seconds && tl_length(move) > MIN_TRAVEL)
            return tl_unit(move);
    }
    return TL_ZERO;
}

// How the frame would have moved a player who stood still, some seconds after the rail had slowed down.
static tl_vec3 push_after(const tl_game *game, const tl_rig *rail, float seconds) {
    const tl_actor *player = &game->actors[TL_PLAYER];
    const tl_view view = view_after(game, rail, seconds + (1 + game->sim->camera.hurry / 2) * SLOW_DOWN_SECONDS);
    return tl_snap_box(&view, player->position, player->extent, TL_BOTTOM_HOLD);
}

// From 0 to 1, by how far the player is toward the side of the frame that leads.
static float share_for_lead(const tl_game *game, const tl_rig *rail, tl_vec3 way) {
    if (tl_dot(push_after(game, rail, SECONDS_BEFORE_PUSH), way) > 0)
        return 0;
    const tl_view view = view_after(game, rail, 0);
    const tl_vec2 screen = tl_snap_point(&view, game->actors[TL_PLAYER].position).screen;
    const tl_vec2 leading = {{tl_dot(way, view.axes.right), tl_dot(way, view.axes.up)}};
    return tl_ease((screen.x * leading.x + screen.y * leading.y - LEAD_FROM) / (LEAD_FULL - LEAD_FROM));
}

// A player who rides the bottom of the frame is never ahead of it, so a lift goes by the room overhead.
static float share_for_headroom(const tl_game *game, const tl_rig *rail) {
    const tl_actor *player = &game->actors[TL_PLAYER];
    const tl_view view = view_after(game, rail, 0);
    const float frame_height = 2 * view.half_height * tl_max(tl_world_to_view(&view, player->position).z, 1);
    const float rise = push_after(game, rail, SECONDS_BEFORE_CRUSH).z;
    const float reach = tl_max(rise, HEADROOM_FULL * frame_height);
    const tl_query up = {.from = player->position,
                         .to = tl_along(player->position, TL_UP, reach),
                         .extent = player->extent,
                         .filter.without = TL_TRAIT_FREE_BODY};
    const tl_hit ceiling = tl_trace(game->scene, &up);
    if (!ceiling.hit)
        return 1;
    const float headroom = ceiling.t * reach;
    return headroom < rise ? 0 : tl_ease((headroom / frame_height - HEADROOM_FROM) / (HEADROOM_FULL - HEADROOM_FROM));
}

static float share_wanted(const tl_game *game, const tl_rig *rail) {
    const tl_vec3 way = way_of(rail, tl_rail_seconds(game));
    if (!game->sim->player.alive || tl_is_zero(way))
        return 0;
    const bool lifts = rail->bottom == TL_BOTTOM_HOLD && way.z > fabsf(way.y) && !game->sim->camera.handed_over;
    return lifts ? share_for_headroom(game, rail) : share_for_lead(game, rail, way);
}

void tl_rail_hurry(tl_game *game) {
    tl_camera_state *camera = &game->sim->camera;
    const tl_rig *rail = tl_zone_rig(game);
    if (rail->hurry <= 1)
        return;
    const float most = rail->hurry - 1, wanted = most * share_wanted(game, rail);
    const float seconds = wanted > camera->hurry ? SPEED_UP_SECONDS : SLOW_DOWN_SECONDS;
    camera->hurry = tl_approach(camera->hurry, wanted, most * TL_TICK_SECONDS / seconds);
    camera->rail_fraction += camera->hurry;
    const int whole = (int)camera->rail_fraction;
    camera->rail_fraction -= (float)whole;
    tl_rail_skip(game, whole);
}
