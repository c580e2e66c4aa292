#include "physics/body.h"

#include "physics/rest.h"
#include "physics/touch.h"
#include "portal/portal.h"

static tl_query query_for(const tl_physics *physics, tl_actor_id id, tl_vec3 from, tl_vec3 move) {
    const tl_actor *actor = &physics->actors[id];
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

tl_portal_sweep tl_body_probe(const tl_physics *physics, tl_actor_id id, tl_spot from, tl_vec3 move) {
    return tl_body_probe_past(physics, id, from, move, 0);
}

tl_portal_sweep tl_body_probe_past(const tl_physics *physics, tl_actor_id id, tl_spot from, tl_vec3 move,
                                   tl_traits ignored) {
    tl_query query = query_for(physics, id, from.position, move);
    query.filter.without |= ignored;
    query.options |= TL_TRACE_LEAVE_ACTORS;
    return tl_sweep_through_portals(&physics->scene, physics->portals, &query, from.straddled_portal);
}

bool tl_body_fits(const tl_physics *physics, tl_actor_id id, tl_spot spot, tl_traits ignored) {
    tl_query query = query_for(physics, id, spot.position, TL_ZERO);
    query.filter.without |= ignored;
    if (spot.straddled_portal == TL_NO_PORTAL)
        return tl_trace_clear(&physics->scene, &query);
    return !tl_sweep_through_portals(&physics->scene, physics->portals, &query, spot.straddled_portal).hit.hit;
}

tl_vec3 tl_direction_through(const tl_physics *physics, tl_portal_id entry, tl_vec3 direction) {
    const tl_portal *portal = &physics->portals.items[entry];
    return tl_entry_to_exit_direction(portal, &physics->portals.items[portal->link], direction);
}

tl_vec3 tl_direction_from_image(const tl_physics *physics, tl_actor_id id, tl_vec3 direction) {
    return tl_direction_through(physics, physics->portals.items[physics->bodies[id].straddled_portal].link, direction);
}

tl_vec3 tl_strike_direction(const tl_physics *physics, const tl_portal_sweep *swept) {
    const tl_vec3 direction = tl_negate(swept->far_normal);
    return swept->hit.image ? tl_direction_from_image(physics, swept->hit.actor, direction) : direction;
}

void tl_body_advance(tl_physics *physics, tl_actor_id id, const tl_portal_sweep *swept) {
    tl_body *body = &physics->bodies[id];
    if (swept->straddled_portal == body->straddled_portal &&
        tl_is_zero(tl_sub(swept->hit.position, physics->actors[id].position)))
        return;
    tl_touch_along(physics, id, swept->hit.position,
                   swept->straddled_portal != TL_NO_PORTAL ? swept->straddled_portal : body->straddled_portal);
    body->straddled_portal = swept->straddled_portal;
    tl_actor_set_position(physics, id, swept->hit.position);
}

void tl_body_cross(tl_physics *physics, tl_actor_id id) {
    const tl_actor *actor = &physics->actors[id];
    tl_body *body = &physics->bodies[id];
    const tl_portal *entry = &physics->portals.items[body->straddled_portal],
                    *exit = &physics->portals.items[entry->link];
    const tl_vec3 arrival = tl_entry_to_exit_box(entry, exit, actor->position, actor->extent);
    const tl_vec3 slip = tl_sub(arrival, tl_entry_to_exit_point(entry, exit, actor->position));

    tl_vec3 velocity = tl_entry_to_exit_direction(entry, exit, body->velocity);
    const float gravity = physics->gravity * tl_body_medium(physics, id)->gravity;
    const float shortfall = tl_least_exit_speed(exit, actor->extent, gravity) - tl_dot(velocity, exit->normal);
    velocity = tl_along(velocity, exit->normal, tl_max(shortfall, 0));
    velocity.z = tl_max(velocity.z, -TL_MAX_FALL_SPEED);

    tl_physics_raise(physics, (tl_event){
                                  .type = TL_EVENT_TELEPORT,
                                  .actor = id,
                                  .place = arrival,
                                  .normal = exit->normal,
                                  .velocity = velocity,
                                  .speed = tl_length(body->velocity),
                                  .portal = body->straddled_portal,
                                  .slip = slip,
                              });
    body->velocity = velocity;
    body->previous = tl_add(tl_entry_to_exit_point(entry, exit, body->previous), slip);
    body->straddled_portal = entry->link;
    body->previous_straddled_portal = entry->link;
    tl_actor_set_position(physics, id, arrival);
}

void tl_body_set_ground(tl_physics *physics, tl_actor_id id, const tl_hit *ground) {
    tl_body *body = &physics->bodies[id];
    const tl_actor_id base = ground ? ground->actor : TL_NOBODY;
    // All the solids are one base, the world.
    if (base != body->base || (ground != NULL) != body->grounded) {
        const tl_hit nothing = {.item = -1, .position = physics->actors[id].position};
        tl_physics_raise(physics, tl_event_from_hit(physics, TL_EVENT_BASE_CHANGE, id, ground ? ground : &nothing));
    }
    body->grounded = ground != NULL;
    body->base = base;
    physics->rests[base].ever_ridden = true;
    body->base_solid = ground && base == TL_NOBODY ? ground->item : -1;
    body->ground_normal = ground ? ground->normal : TL_ZERO;
    body->grip = ground && ground->surface.grip > 0 ? ground->surface.grip : 1;
}

void tl_body_launch(tl_physics *physics, tl_actor_id id, tl_vec3 velocity) {
    physics->bodies[id].velocity = velocity;
    tl_wake_around(physics, id);
    tl_body_set_ground(physics, id, NULL);
}
