#include "game/player/gun.h"

#include "game/camera/frame.h"
#include "game/dispatch.h"
#include "game/player/aim.h"
#include "game/player/shot.h"
#include "game/portals.h"
#include "portal/portal.h"

// The click is taken against the camera as it stood before this tick, which is what the player was looking at.
void tl_gun_fire(tl_game *game) {
    const tl_input *input = &game->world->input;
    const tl_portal_id portal = input->fire == TL_FIRE_A ? TL_PORTAL_A : TL_PORTAL_B;
    if (input->fire == TL_FIRE_NONE || input->fire == game->world->previous_input.fire || !game->sim->player.alive ||
        !tl_gun_has(game, portal))
        return;
    const tl_view view = tl_camera_view_for(game, input->aspect);
    tl_shot *shot = &game->sim->shots[game->world->shots_fired % TL_MAX_SHOTS];
    game->world->shots_fired++;
    if (shot->flying)
        tl_raise(
            game,
            (tl_event){.type = TL_EVENT_FIZZLED, .actor = TL_PLAYER, .place = shot->position, .portal = shot->portal});
    *shot = tl_aim_shot(game, &view, input->cursor, portal);
    game->sim->player.aim = shot->direction;
    tl_raise(game, (tl_event){.type = TL_EVENT_FIRED,
                              .actor = TL_PLAYER,
                              .place = shot->position,
                              .normal = shot->direction,
                              .portal = portal});
}

static void tell_shot(tl_game *game, const tl_shot *shot, const tl_hit *hit) {
    tl_raise(game, (tl_event){.type = TL_EVENT_SHOT,
                              .actor = hit->actor,
                              .other = TL_PLAYER,
                              .part = hit->part,
                              .place = hit->position,
                              .normal = shot->direction,
                              .portal = shot->portal});
}

// Tells each thing that the shot has entered and passed through.
static void tell_touched(tl_game *game, const tl_shot *shot, const tl_flight *flight) {
    for (int leg = 0; leg < flight->leg_count; leg++) {
        tl_query query = tl_shot_touches(flight->legs[leg].from, flight->legs[leg].to);
        query.filter.without |= TL_TRAIT_STOPS_SHOTS;
        const int count = tl_trace_actors(game->scene, &query, game->physics.hits, game->level->actor_count);
        for (int i = 0; i < count; i++)
            if (!game->physics.hits[i].start_solid)
                tell_shot(game, shot, &game->physics.hits[i]);
    }
}

static void arrive(tl_game *game, const tl_shot *shot, const tl_hit *hit) {
    if (hit->actor != TL_NOBODY)
        tell_shot(game, shot, hit);
    const tl_placement placement = tl_place_portal(game->scene, tl_game_portals(game), game->level->lanes.x,
                                                   game->level->lanes.count, hit, shot->portal);
    if (placement.result == TL_PLACED) {
        tl_portal_open(game, shot->portal, &placement.portal);
        return;
    }
    tl_event splash = tl_event_from_hit(&game->physics, TL_EVENT_FIZZLED, TL_PLAYER, hit);
    splash.portal = shot->portal;
    tl_raise(game, splash);
}

void tl_gun_move_shots(tl_game *game) {
    const int ever_used = tl_min_int(game->world->shots_fired, TL_MAX_SHOTS);
    for (tl_shot *shot = game->sim->shots; shot < game->sim->shots + ever_used; shot++) {
        if (!shot->flying)
            continue;
        const tl_flight flight = tl_shot_fly(game, shot, TL_SHOT_SPEED * TL_TICK_SECONDS);
        shot->portals += flight.leg_count - 1;
        tell_touched(game, shot, &flight);
        if (flight.end.hit)
            arrive(game, shot, &flight.end);
        shot->ticks++;
        if (shot->ticks >= tl_ticks(TL_SHOT_RANGE / TL_SHOT_SPEED))
            shot->flying = false;
    }
}
