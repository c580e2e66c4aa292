#include "game/gun.h"

#include "game/aim.h"
#include "game/camera.h"
#include "game/portals.h"
#include "portal/portal.h"

// True if one of the things that the leg touches ends the shot.
static bool touch_along(const tl_game *game, tl_query leg, tl_flight *flight) {
    tl_hit hits[8];
    leg.options |= TL_TRACE_TOUCHES;
    const int count = tl_trace_actors(&game->scene, &leg, hits, TL_COUNT(hits));
    for (int i = 0; i < count; i++) {
        if (hits[i].response != TL_TOUCH)
            continue;
        if (tl_has_trait(game, hits[i].actor, TL_TRAIT_STOPS_SHOTS)) {
            flight->end = hits[i];
            return true;
        }
        if (!hits[i].start_solid && flight->touched_count < TL_COUNT(flight->touched))
            flight->touched[flight->touched_count++] = hits[i];
    }
    return false;
}

// A shot takes its own colour's portal for the wall beneath, so that a portal can be nudged.
tl_flight tl_shot_fly(const tl_game *game, tl_shot *shot, float distance) {
    const tl_query query = {
        .from = shot->position,
        .to = tl_along(shot->position, shot->direction, distance),
        .options = TL_TRACE_BULLET,
        .filter.without = TL_TRAIT_PLAYER,
    };
    tl_flight flight = {0};
    tl_ray ray = tl_ray_begin(query, TL_PORTAL_DEPTH);
    ray.passed_over = shot->portal;
    while (tl_ray_next_leg(&ray, &game->scene, tl_game_portals(game))) {
        flight.end = ray.hit;
        if (touch_along(game, ray.leg, &flight) || ray.entered == TL_NO_PORTAL)
            break;
        // From the spot that was clicked onward, the shot's path is the pick ray's.
        const tl_portal *entry = &game->portals[ray.entered];
        if (ray.entered == shot->bend_portal && tl_dot(shot->bend_direction, entry->normal) < 0)
            shot->direction = shot->bend_direction;
        shot->bend_portal = TL_NO_PORTAL;
        // It always gets clear of the exit's plane, so that the next tick does not start it in the wall.
        const float clearing = TL_SKIN / tl_max(-tl_dot(shot->direction, entry->normal), TL_SKIN);
        ray.rest = tl_scale(shot->direction, tl_max(tl_length(ray.rest), clearing));
        shot->direction = tl_entry_to_exit_direction(entry, &game->portals[entry->link], shot->direction);
    }
    shot->position = flight.end.position;
    shot->flying = !flight.end.hit;
    return flight;
}

// The click is taken against the camera as it stood before this tick, which is what the player was looking at.
void tl_gun_fire(tl_game *game) {
    const tl_input *input = &game->world->input;
    const tl_portal_id portal = input->fire == TL_FIRE_A ? TL_PORTAL_A : TL_PORTAL_B;
    if (input->fire == TL_FIRE_NONE || input->fire == game->world->previous_input.fire || !game->now->player.alive ||
        !tl_gun_has(game, portal))
        return;
    const tl_view view = tl_camera_view_for(game, input->aspect);
    tl_shot *shot = &game->now->shots[game->world->shots_fired++ % TL_MAX_SHOTS];
    *shot = tl_aim_shot(game, &view, input->cursor, portal);
    game->now->player.aim = shot->direction;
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

static void arrive(tl_game *game, const tl_shot *shot, const tl_hit *hit) {
    if (hit->actor != TL_NOBODY)
        tell_shot(game, shot, hit);
    const tl_placement placement = tl_place_portal(&game->scene, tl_game_portals(game), game->level->lanes.x,
                                                   game->level->lanes.count, hit, shot->portal);
    if (placement.result == TL_PLACED) {
        tl_portal_open(game, shot->portal, &placement.portal);
        return;
    }
    tl_event splash = tl_event_from_hit(game, TL_EVENT_FIZZLED, TL_PLAYER, hit);
    splash.portal = shot->portal;
    tl_raise(game, splash);
}

void tl_gun_move_shots(tl_game *game) {
    for (tl_shot *shot = game->now->shots; shot < game->now->shots + TL_MAX_SHOTS; shot++) {
        if (!shot->flying)
            continue;
        const tl_flight flight = tl_shot_fly(game, shot, TL_SHOT_SPEED * TL_TICK_SECONDS);
        for (int i = 0; i < flight.touched_count; i++)
            tell_shot(game, shot, &flight.touched[i]);
        if (flight.end.hit)
            arrive(game, shot, &flight.end);
        if (++shot->ticks >= tl_ticks(TL_SHOT_RANGE / TL_SHOT_SPEED))
            shot->flying = false;
    }
}
