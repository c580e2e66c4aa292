#include "game/camera/camera_constraint.h"

#include "game/actor.h"
#include "game/camera/frame.h"
#include "game/player/player.h"
#include "physics/body.h"
#include "physics/push.h"
#include "physics/touch.h"

static const float CLOSE_ENOUGH = 0.002f; // metres outside the frame: a fraction of a pixel
static const float RETURN_RATE = 2, MIN_RETURN_SPEED = 1;

enum { PUSHES = 3 };

void tl_camera_set_give(tl_game *game, tl_vec3 give) {
    tl_camera_state *camera = &game->sim->camera;
    camera->give = give;
    camera->pose.position = tl_add(camera->rig_pose.position, give);
    camera->view.eye = camera->pose.position;
}

static tl_vec3 correction_at(const tl_game *game, tl_vec3 position, tl_bottom bottom) {
    return tl_snap_box(&game->sim->camera.view, position, game->actors[TL_PLAYER].extent, bottom);
}

static tl_vec3 correction(const tl_game *game, tl_bottom bottom) {
    return correction_at(game, game->actors[TL_PLAYER].position, bottom);
}

// The camera goes back to its rig only as far as it can without pushing the player. So giving way never leads to a
// crushing later, and a rail that gave way goes on scrolling as before.
static void take_back_give(tl_game *game) {
    for (int axis = TL_Y; axis <= TL_Z; axis++) {
        const tl_vec3 give = game->sim->camera.give;
        if (give.raw[axis] == 0)
            continue;
        const float outside = tl_length(correction(game, TL_BOTTOM_HOLD));
        tl_vec3 less = give;
        less.raw[axis] =
            tl_approach(give.raw[axis], 0, (fabsf(give.raw[axis]) * RETURN_RATE + MIN_RETURN_SPEED) * TL_TICK_SECONDS);
        tl_camera_set_give(game, less);
        if (tl_length(correction(game, TL_BOTTOM_HOLD)) > outside)
            tl_camera_set_give(game, give);
    }
}

static void give_way(tl_game *game, tl_bottom bottom) {
    tl_camera_set_give(game, tl_sub(game->sim->camera.give, correction(game, bottom)));
}

// Like a wall, the edge takes away the speed that runs into it.
static void stop_against_edge(tl_game *game, tl_vec3 move) {
    tl_vec3 *velocity = &game->bodies[TL_PLAYER].velocity;
    for (int axis = TL_Y; axis <= TL_Z; axis++)
        if (velocity->raw[axis] * move.raw[axis] < 0)
            velocity->raw[axis] = 0;
    if (move.z > 0)
        tl_player_support(game);
}

// False if there is no room.
static bool snap_player(tl_game *game, tl_bottom bottom) {
    const int events_before = game->events.count;
    const tl_body *body = &game->bodies[TL_PLAYER];
    for (int i = 0; i <= PUSHES; i++) {
        tl_vec3 move = correction(game, bottom);
        if (tl_length(move) < (i ? CLOSE_ENOUGH : TL_SLACK) || tl_player_crossing(game, events_before))
            return true;
        game->sim->camera.correction = tl_add(game->sim->camera.correction, move);
        stop_against_edge(game, move);
        // A player who has walked into a tight spot, such as up a slope into the top edge, is sent back the same way.
        if (i == PUSHES && tl_length(correction_at(game, body->previous, bottom)) < CLOSE_ENOUGH) {
            move = tl_sub(body->previous, game->actors[TL_PLAYER].position);
            stop_against_edge(game, tl_v3(0, 0, move.z));
        }
        tl_push(&game->physics, TL_PLAYER, move);
        tl_touch_refresh(&game->physics, TL_PLAYER);
    }
    return tl_length(correction(game, bottom)) < CLOSE_ENOUGH || tl_player_crossing(game, events_before);
}

void tl_keep_player_in_frame(tl_game *game, tl_giving giving) {
    const tl_rig *rig = tl_camera_rig(game);
    const tl_actor *player = &game->actors[TL_PLAYER];
    if (!game->sim->player.alive || rig->locked)
        return;
    take_back_give(game);
    if (tl_is_well_in_frame(&game->sim->camera.view, player->position, player->extent))
        return;
    if (giving != TL_GIVE_NO_WAY) {
        give_way(game, giving == TL_GIVE_EVERY_WAY ? TL_BOTTOM_HOLD : TL_BOTTOM_OPEN);
    }
    if (!snap_player(game, rig->bottom)) {
        if (rig->mode == TL_RIG_FOLLOW)
            give_way(game, rig->bottom);
        else
            tl_actor_destroy(game, TL_PLAYER, TL_NOBODY);
    }
    if (tl_box_is_below_frame(&game->sim->camera.view, player->position, player->extent) &&
        game->bodies[TL_PLAYER].straddled_portal == TL_NO_PORTAL)
        tl_actor_destroy(game, TL_PLAYER, TL_NOBODY);
}
