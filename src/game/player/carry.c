#include "game/player/carry.h"

#include "game/actor.h"
#include "game/dispatch.h"
#include "physics/actor.h"
#include "physics/push.h"
#include "physics/rest.h"
#include "physics/touch.h"
#include "physics/unstick.h"
#include "portal/portal.h"

static const float ARM_SPEED = 9;
static const float HOLD_GAP = 0.08f;
static const float HOLD_HEIGHT = 0.2f;

// Where a body appears to be to someone who looks into a portal, or with TL_NO_PORTAL where it is.
static tl_vec3 seen_at(const tl_game *game, tl_actor_id id, tl_portal_id portal) {
    if (portal == TL_NO_PORTAL)
        return game->actors[id].position;
    const tl_portal *entry = &game->portals[portal];
    return tl_entry_to_exit_point(&game->portals[entry->link], entry, game->actors[id].position);
}

void tl_carry_begin(tl_game *game, tl_actor_id id, tl_portal_id portal) {
    tl_player *player = &game->sim->player;
    const tl_vec3 centre = game->actors[TL_PLAYER].position;
    // The player may have taken hold of the part that sticks out of a portal.
    const tl_portal_id straddled_portal = game->bodies[id].straddled_portal;
    if (portal == TL_NO_PORTAL && straddled_portal != TL_NO_PORTAL &&
        tl_distance(seen_at(game, id, game->portals[straddled_portal].link), centre) <
            tl_distance(game->actors[id].position, centre))
        portal = game->portals[straddled_portal].link;
    player->carried = id;
    player->arm_portal = portal;
    player->arm = tl_sub(seen_at(game, id, portal), centre);
    game->actors[id].traits |= TL_TRAIT_PLAYER;
    game->bodies[id].held = true;
    tl_wake_around(&game->physics, id);
    tl_body_set_ground(&game->physics, id, NULL);
    tl_actor_set_flags(&game->physics, id, tl_flags_with_collision(game->actors[id].flags, TL_COLLISION_BLOCK_WEAPONS));
}

static void let_go(tl_game *game) {
    const tl_actor_id id = game->sim->player.carried;
    tl_release_carried(game);
    if (game->bodies[TL_PLAYER].grounded) // it is put down where it is, not bowled along
        game->bodies[id].velocity = TL_ZERO;
    tl_actor_set_flags(&game->physics, id, tl_entity_of(game, id)->actor.flags);
    tl_raise(game,
             (tl_event){.type = TL_EVENT_DROPPED, .actor = id, .other = TL_PLAYER, .place = game->actors[id].position});
    // A mover does not push what is carried, and may have come in on it.
    if (!tl_body_make_fit(&game->physics, id)) {
        tl_actor_destroy(game, id, TL_NOBODY);
        return;
    }
    tl_encroach_in_place(&game->physics, id);
    tl_body_separate(&game->physics, id);
}

void tl_carry_put_down(tl_game *game) {
    tl_carry_update(game);
    const tl_actor_id id = game->sim->player.carried;
    if (!id)
        return;
    game->actors[id].traits &= ~(tl_traits)TL_TRAIT_PLAYER; // once it is down, the player is in its way too
    if (tl_body_find_room(&game->physics, id, &(tl_vec3){0}))
        let_go(game);
    else
        game->actors[id].traits |= TL_TRAIT_PLAYER;
}

void tl_carry_drop(tl_game *game) {
    tl_carry_update(game);
    if (game->sim->player.carried)
        let_go(game);
}

// Notes that the carried body's centre has gone into a portal. Its position is set afterwards.
static void note_crossing(tl_game *game, tl_portal_id entry_id) {
    const tl_actor_id id = game->sim->player.carried;
    const tl_portal *entry = &game->portals[entry_id], *exit = &game->portals[entry->link];
    tl_body *body = &game->bodies[id];
    body->previous = tl_entry_to_exit_point(entry, exit, body->previous);
    body->previous_straddled_portal = entry->link;
    tl_raise(game, (tl_event){.type = TL_EVENT_TELEPORT,
                              .actor = id,
                              .place = exit->position,
                              .normal = exit->normal,
                              .velocity = tl_entry_to_exit_direction(entry, exit, body->velocity),
                              .speed = tl_length(body->velocity),
                              .portal = entry_id});
}

void tl_carry_recall(tl_game *game) {
    tl_player *player = &game->sim->player;
    if (player->arm_portal != TL_NO_PORTAL)
        note_crossing(game, game->portals[player->arm_portal].link);
    player->arm_portal = TL_NO_PORTAL;
}

void tl_carry_cross(tl_game *game, tl_portal_id entry_id) {
    tl_player *player = &game->sim->player;
    const tl_portal *entry = &game->portals[entry_id];
    if (!player->carried)
        return;
    const bool went_ahead = player->arm_portal == entry_id;
    if (!went_ahead)
        tl_carry_recall(game);
    player->arm_portal = went_ahead ? TL_NO_PORTAL : entry->link;
    player->arm = tl_entry_to_exit_direction(entry, &game->portals[entry->link], player->arm);
}

// A free place for the carried body at the player's centre. It is wider than the player, so against a wall it has to
// sit a little to one side.
static bool try_shoulders(const tl_game *game, tl_actor_id id, tl_traits ignored, tl_spot *spot) {
    static const tl_vec2 SIDES[] = {{{0, 0}}, {{0, 1}},  {{0, -1}}, {{1, 0}},  {{-1, 0}},
                                    {{1, 1}}, {{1, -1}}, {{-1, 1}}, {{-1, -1}}};
    const tl_spot player = tl_body_spot(&game->physics, TL_PLAYER);
    const tl_vec3 extent = game->actors[id].extent;
    const tl_vec3 wider = tl_add(tl_sub(extent, game->actors[TL_PLAYER].extent), tl_splat(TL_SKIN));
    for (int i = 0; i < TL_COUNT(SIDES); i++) {
        spot->position = tl_add(player.position, tl_v3(SIDES[i].x * wider.x, SIDES[i].y * wider.y, 0));
        spot->straddled_portal = tl_find_straddled_portal(game->scene, tl_game_portals(game), spot->position, extent);
        bool on_this_side = true;
        if (player.straddled_portal != TL_NO_PORTAL && spot->straddled_portal != player.straddled_portal) {
            const tl_portal *portal = &game->portals[player.straddled_portal];
            on_this_side = tl_portal_point_to_local(portal, spot->position).x >= tl_reach(extent, portal->normal);
        }
        if (on_this_side && tl_body_fits(&game->physics, id, *spot, ignored))
            return true;
    }
    return false;
}

// The body passes out of any other that it starts inside, so a place that is clear of those is better.
static bool find_shoulder(const tl_game *game, tl_actor_id id, tl_spot *spot) {
    return try_shoulders(game, id, TL_TRAIT_PLAYER, spot) || try_shoulders(game, id, TL_TRAIT_FREE_BODY, spot);
}

typedef struct reach {
    tl_spot end;
    tl_portal_id crossed;
    float share; // of the arm's length
} reach;

static tl_spot arrival_of(const tl_game *game, tl_actor_id id, const tl_portal_sweep *crossing) {
    const tl_portal *entry = &game->portals[crossing->straddled_portal], *exit = &game->portals[entry->link];
    return (tl_spot){tl_entry_to_exit_box(entry, exit, crossing->hit.position, game->actors[id].extent), entry->link};
}

static reach reach_out(const tl_game *game, tl_actor_id id, tl_spot shoulder, tl_vec3 arm) {
    const tl_vec3 move = tl_sub(tl_add(game->actors[TL_PLAYER].position, arm), shoulder.position);
    const tl_portal_sweep first = tl_body_probe(&game->physics, id, shoulder, move);
    if (!first.crosses) {
        const tl_portal_sweep slid = first.hit.hit
                                         ? tl_body_probe(&game->physics, id, tl_portal_sweep_end(&first),
                                                         tl_flatten(tl_scale(move, 1 - first.hit.t), first.hit.normal))
                                         : first;
        return (reach){tl_portal_sweep_end(&slid), TL_NO_PORTAL, first.hit.t};
    }
    const tl_portal_sweep second =
        tl_body_probe(&game->physics, id, arrival_of(game, id, &first),
                      tl_direction_through(&game->physics, first.straddled_portal, tl_scale(move, 1 - first.hit.t)));
    return (reach){tl_portal_sweep_end(&second), first.straddled_portal, tl_mix(first.hit.t, 1, second.hit.t)};
}

// In front of the player; or overhead, where there is no room in front. It goes from one to the other round the head.
static tl_vec3 arm_wanted(const tl_game *game, tl_actor_id id, tl_spot shoulder) {
    const tl_player *player = &game->sim->player;
    const tl_vec3 clear = tl_add(tl_add(game->actors[id].extent, game->actors[TL_PLAYER].extent), tl_splat(HOLD_GAP));
    const tl_vec3 ahead = tl_v3(0, player->facing * clear.y, HOLD_HEIGHT);
    const tl_vec3 overhead = tl_along(tl_sub(shoulder.position, game->actors[TL_PLAYER].position), TL_UP, clear.z);
    const bool is_up = player->arm.z > clear.z - HOLD_GAP;
    if (reach_out(game, id, shoulder, ahead).share > 0.85f || reach_out(game, id, shoulder, overhead).share < 1)
        return is_up && fabsf(player->arm.y) < clear.y - HOLD_GAP ? tl_v3(0, ahead.y, clear.z) : ahead;
    return is_up ? overhead : tl_v3(0, player->arm.y, clear.z);
}

// Sweeps the body on from where a reach ended. It goes through a portal only if the reach has not yet.
static reach reach_on(const tl_game *game, tl_actor_id id, reach so_far, tl_vec3 move) {
    const tl_portal_sweep first = tl_body_probe_past(&game->physics, id, so_far.end, move, TL_TRAIT_PLAYER);
    if (!first.crosses || so_far.crossed != TL_NO_PORTAL)
        return (reach){.end = tl_portal_sweep_end(&first), .crossed = so_far.crossed};
    return reach_on(game, id, (reach){.end = arrival_of(game, id, &first), .crossed = first.straddled_portal},
                    tl_direction_through(&game->physics, first.straddled_portal, tl_scale(move, 1 - first.hit.t)));
}

// The body must be able to come to the player, over a ledge or under one. An arm fits through a slit that it does not.
bool tl_carry_can_lift(const tl_game *game, tl_actor_id id, tl_portal_id portal) {
    reach start = {.crossed = TL_NO_PORTAL};
    if (game->sim->player.carried || !find_shoulder(game, id, &start.end))
        return false;
    const tl_vec3 place = game->actors[id].position, offset = tl_sub(seen_at(game, id, portal), start.end.position);
    for (int order = 0; order < 2; order++) {
        const reach out = reach_on(game, id, start, order ? tl_v3(0, 0, offset.z) : tl_v3(offset.x, offset.y, 0));
        const tl_vec3 goal = out.crossed == TL_NO_PORTAL ? seen_at(game, id, portal) : place;
        const reach on = reach_on(game, id, out, tl_sub(goal, out.end.position));
        if (tl_distance(on.end.position, place) < HOLD_GAP)
            return true;
    }
    return game->actors[id].split;
}

void tl_carry_update(tl_game *game) {
    tl_player *player = &game->sim->player;
    const tl_actor_id id = player->carried;
    tl_spot shoulder;
    if (!id)
        return;
    if (!find_shoulder(game, id, &shoulder)) { // the player has gone somewhere too narrow for it
        let_go(game);
        return;
    }
    player->arm =
        tl_add(player->arm, tl_limit(tl_sub(arm_wanted(game, id, shoulder), player->arm), ARM_SPEED * TL_TICK_SECONDS));
    const reach held = reach_out(game, id, shoulder, player->arm);
    tl_body *body = &game->bodies[id];
    body->velocity = game->bodies[TL_PLAYER].velocity;
    if (held.crossed != player->arm_portal) {
        tl_carry_recall(game);
        if (held.crossed != TL_NO_PORTAL)
            note_crossing(game, held.crossed);
        player->arm_portal = held.crossed;
    }
    if (held.crossed != TL_NO_PORTAL)
        body->velocity = tl_direction_through(&game->physics, held.crossed, body->velocity);
    body->straddled_portal = held.end.straddled_portal;
    tl_actor_set_position(&game->physics, id, held.end.position);
    tl_touch_refresh(&game->physics, id);
}
