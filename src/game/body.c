#include "game/body.h"

#include "game/entities/types.h"
#include "game/touch.h"
#include "portal/portal.h"

enum { UNSTICK_RINGS = 17 }; // the last is about 2 m out

static tl_query query_for(const tl_game *game, tl_actor_id id, tl_vec3 from, tl_vec3 move) {
    const tl_actor *actor = &game->actors[id];
    const tl_flags blocks = TL_COLLIDE_ACTORS | TL_BLOCK_ACTORS;
    return (tl_query){
        .from = from,
        .to = tl_add(from, move),
        .extent = actor->extent,
        .options = (actor->traits & TL_TRAIT_RIGID ? TL_TRACE_RIGID_BODY : 0) |
                   (actor->flags & TL_COLLIDE_COMPLEX ? TL_TRACE_COMPLEX : 0) |
                   ((actor->flags & blocks) == blocks ? 0 : TL_TRACE_WORLD_ONLY),
        // The player and what the player carries pass through each other.
        .filter = {.ignore = id, .without = actor->traits & TL_TRAIT_PLAYER},
    };
}

tl_passage tl_body_probe(const tl_game *game, tl_actor_id id, tl_spot from, tl_vec3 move) {
    tl_query query = query_for(game, id, from.position, move);
    query.options |= TL_TRACE_LEAVE_ACTORS;
    return tl_passage_sweep(&game->scene, tl_game_portals(game), &query, from.mouth);
}

bool tl_body_fits(const tl_game *game, tl_actor_id id, tl_spot spot, tl_traits ignored) {
    tl_query query = query_for(game, id, spot.position, TL_ZERO);
    query.filter.without |= ignored;
    return !tl_passage_sweep(&game->scene, tl_game_portals(game), &query, spot.mouth).hit.hit;
}

void tl_body_advance(tl_game *game, tl_actor_id id, const tl_passage *passage) {
    tl_body *body = &game->states[id].body;
    if (passage->mouth == body->mouth && tl_is_zero(tl_sub(passage->hit.position, game->actors[id].position)))
        return;
    tl_touch_along(game, id, passage->hit.position, passage->mouth != TL_NO_PORTAL ? passage->mouth : body->mouth);
    body->mouth = passage->mouth;
    tl_actor_set_position(game, id, passage->hit.position);
}

void tl_body_cross(tl_game *game, tl_actor_id id) {
    const tl_actor *actor = &game->actors[id];
    tl_body *body = &game->states[id].body;
    const tl_portal *entry = &game->portals[body->mouth], *exit = &game->portals[entry->link];
    const tl_vec3 arrival = tl_entry_to_exit_box(entry, exit, actor->position, actor->extent);
    const tl_vec3 slip = tl_sub(arrival, tl_entry_to_exit_point(entry, exit, actor->position));

    tl_vec3 velocity = tl_entry_to_exit_direction(entry, exit, body->velocity);
    const float gravity = game->level->gravity * tl_volume_physics(game, body->volume)->gravity;
    const float shortfall = tl_least_exit_speed(exit, actor->extent, gravity) - tl_dot(velocity, exit->normal);
    velocity = tl_along(velocity, exit->normal, tl_max(shortfall, 0));
    velocity.z = tl_max(velocity.z, -TL_MAX_FALL_SPEED);

    tl_raise(game, (tl_event){
                       .type = TL_EVENT_TELEPORT,
                       .actor = id,
                       .place = arrival,
                       .normal = exit->normal,
                       .velocity = velocity,
                       .speed = tl_length(body->velocity),
                       .portal = body->mouth,
                       .slip = slip,
                   });
    body->velocity = velocity;
    body->previous = tl_add(tl_entry_to_exit_point(entry, exit, body->previous), slip);
    body->mouth = body->previous_mouth = entry->link;
    tl_actor_set_position(game, id, arrival);
}

void tl_body_set_ground(tl_game *game, tl_actor_id id, const tl_hit *ground) {
    tl_body *body = &game->states[id].body;
    const tl_actor_id base = ground ? ground->actor : TL_NOBODY;
    // All the solids are one base, the world.
    if (base != body->base || (ground != NULL) != body->grounded) {
        const tl_hit nothing = {.item = -1, .position = game->actors[id].position};
        tl_raise(game, tl_event_from_hit(game, TL_EVENT_BASE_CHANGE, id, ground ? ground : &nothing));
    }
    body->grounded = ground != NULL;
    body->base = base;
    body->base_solid = ground && base == TL_NOBODY ? ground->item : -1;
    body->ground_normal = ground ? ground->normal : TL_ZERO;
    body->grip = ground ? tl_physical_grip((tl_physical)ground->surface.physical) : 1;
}

void tl_body_launch(tl_game *game, tl_actor_id id, tl_vec3 velocity) {
    game->states[id].body.velocity = velocity;
    tl_body_set_ground(game, id, NULL);
}

static void put_outside_portals(tl_game *game, tl_actor_id id, tl_vec3 position) {
    tl_body *body = &game->states[id].body;
    body->mouth = body->previous_mouth = TL_NO_PORTAL;
    body->previous = position;
    tl_actor_set_position(game, id, position);
}

// Tries places round `centre`, nearer ones first. Only those in sight of `origin` count, so that nothing is put on the
// wrong side of a wall.
static bool put_near(tl_game *game, tl_actor_id id, tl_vec3 centre, tl_vec3 origin, tl_traits ignored) {
    static const tl_vec3 DIRECTIONS[] = {
        {{0, 0, 1}},  {{0, 1, 0}},  {{0, -1, 0}},  {{0, 1, 1}},  {{0, -1, 1}},
        {{0, 0, -1}}, {{0, 1, -1}}, {{0, -1, -1}}, {{-1, 0, 0}}, {{1, 0, 0}},
    };
    tl_query sight = {.from = origin,
                      .extent = tl_splat(TL_SLACK),
                      .options = TL_TRACE_LEAVE_SOLIDS | TL_TRACE_LEAVE_ACTORS,
                      .filter.without = TL_TRAIT_FREE_BODY};
    float distance = 0;
    for (int ring = 0; ring < UNSTICK_RINGS; ring++) {
        distance = ring ? distance * 1.4f + TL_SKIN : 0;
        for (int i = 0; i < (ring ? TL_COUNT(DIRECTIONS) : 1); i++) {
            sight.to = tl_along(centre, DIRECTIONS[i], distance);
            if (tl_body_fits(game, id, (tl_spot){sight.to, TL_NO_PORTAL}, ignored) &&
                tl_trace_clear(&game->scene, &sight)) {
                put_outside_portals(game, id, sight.to);
                return true;
            }
        }
    }
    return false;
}

// With no room in front, it goes back to where it was before it entered. With none there either, it is crushed.
void tl_body_evict(tl_game *game, tl_actor_id id) {
    const tl_actor *actor = &game->actors[id];
    const tl_body *body = &game->states[id].body;
    const tl_portal *portal = &game->portals[body->mouth];
    const float depth =
        tl_reach(actor->extent, portal->normal) + TL_SKIN - tl_portal_point_to_local(portal, actor->position).x;
    const tl_vec3 outside = tl_along(actor->position, portal->normal, depth),
                  origin = tl_along(actor->position, portal->normal, TL_SKIN);
    if (put_near(game, id, outside, origin, 0) || put_near(game, id, outside, origin, TL_TRAIT_FREE_BODY) ||
        put_near(game, id, body->refuge, body->refuge, TL_TRAIT_FREE_BODY))
        return;
    put_outside_portals(game, id, actor->position);
    if (id != game->now->player.carried) // that one is put back in the player's arms
        tl_actor_destroy(game, id, TL_NOBODY);
}

bool tl_body_unstick(tl_game *game, tl_actor_id id) {
    return put_near(game, id, game->actors[id].position, game->actors[id].position, TL_TRAIT_FREE_BODY);
}
