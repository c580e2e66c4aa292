#include "game/push.h"

#include "game/move.h"
#include "game/portals.h"
#include "game/touch.h"
#include "portal/portal.h"

enum { MOST_IN_THE_WAY = 512, LONGEST_CHAIN = 8, MOST_PUSHES = 256 };

// A box that is about to move.
typedef struct ram {
    tl_actor_id id;
    tl_bounds box;
    tl_vec3 move;
} ram;

static void find_bodies_near(const tl_game *game, const ram *r, tl_id_set *found) {
    const tl_bounds swept = tl_bounds_join(r->box, tl_bounds_shift(r->box, r->move));
    tl_actors_near(&game->scene, tl_bounds_grow(swept, tl_splat(TL_SKIN)), TL_TRAIT_FREE_BODY, found);
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        const tl_actor_id id = found->ids[i];
        if (id != game->now->player.carried && tl_is_blocked_by(&game->scene, id, r->id))
            found->ids[kept++] = id;
    }
    found->count = kept;
}

// A mover may overlap the hidden part of a body that is in a slanted portal, and then come out to where it shows.
static bool comes_out_on(const tl_game *game, const ram *r, int proxy) {
    const tl_actor_id id = tl_proxy_actor(proxy);
    if (tl_proxy_is_image(proxy) || !game->actors[id].split || !tl_has_trait(game, r->id, TL_TRAIT_MOVER))
        return false;
    const tl_opening opening = tl_portal_opening(&game->portals[game->states[id].body.mouth], 0, 1);
    const tl_convex moved = tl_convex_box(tl_bounds_shift(r->box, r->move));
    return !tl_opening_hides(&opening, &moved, TL_ZERO, &(tl_contact){0});
}

// The move that would leave one proxy's box `gap` clear of the ram, or zero if it is not in the way. A box that the ram
// is well inside already is left to find its own way out.
static tl_vec3 clearing_move(const tl_game *game, const ram *r, int proxy, float gap) {
    const tl_proxy *p = &game->broadphase->proxies[proxy];
    const tl_sweep sweep = {tl_bounds_centre(r->box), r->move, tl_bounds_extent(r->box), 2 * gap};
    const tl_convex box = tl_convex_box(p->bounds);
    tl_contact contact;
    if (p->tier < 0 || !tl_sweep_convex(&sweep, &box, &contact))
        return TL_ZERO;
    if (contact.gap < -2 * TL_SKIN ? !comes_out_on(game, r, proxy) : tl_dot(r->move, contact.normal) >= 0)
        return TL_ZERO;
    const float gap_after = contact.gap + (1 - contact.stop) * tl_dot(r->move, contact.normal);
    return tl_scale(contact.normal, tl_min(gap_after - gap, 0));
}

// The same for a whole body. Pushing its image moves it the other way round, through the portal.
static tl_vec3 move_out_of_way(const tl_game *game, const ram *r, tl_actor_id id, float gap) {
    const tl_vec3 own = clearing_move(game, r, tl_actor_proxy(id), gap);
    if (!tl_is_zero(own) || !game->actors[id].split)
        return own;
    const tl_portal *entry = &game->portals[game->states[id].body.mouth];
    return tl_entry_to_exit_direction(&game->portals[entry->link], entry,
                                      clearing_move(game, r, tl_image_proxy(id), gap));
}

static void clear_way(tl_game *game, const ram *r, int depth, int *pushes_left);

static void push_body(tl_game *game, tl_actor_id id, tl_vec3 move, int depth, int *pushes_left) {
    const ram next = {id, game->broadphase->proxies[tl_actor_proxy(id)].bounds, move};
    if (depth < LONGEST_CHAIN && --*pushes_left > 0)
        clear_way(game, &next, depth + 1, pushes_left);
    const tl_vec3 start = game->actors[id].position;
    tl_body_shove(game, id, move);
    if (game->states[id].body.grounded && move.z == 0)
        tl_carry_riders(game, id, tl_sub(game->actors[id].position, start));
}

static void clear_way(tl_game *game, const ram *r, int depth, int *pushes_left) {
    int32_t ids[MOST_IN_THE_WAY];
    tl_id_set near = TL_ID_SET(ids);
    find_bodies_near(game, r, &near);
    for (int i = 0; i < near.count; i++) {
        const tl_vec3 move = move_out_of_way(game, r, ids[i], TL_SKIN), before = game->actors[ids[i]].position;
        if (tl_is_zero(move))
            continue;
        push_body(game, ids[i], move, depth, pushes_left);
        const bool shoved =
            tl_distance(game->actors[ids[i]].position, before) > TL_SLACK && game->states[ids[i]].body.base != r->id;
        if (shoved && depth == 0)
            tl_raise(game, (tl_event){.type = TL_EVENT_RAN_INTO, .actor = r->id, .other = ids[i], .place = before});
    }
}

void tl_push(tl_game *game, tl_actor_id id, tl_vec3 move) {
    int pushes_left = MOST_PUSHES;
    push_body(game, id, move, 0, &pushes_left);
}

// The actor is asked about every victim before any is told. Nothing stops for what boxes pass through anyway.
static bool encroach(tl_game *game, tl_actor_id id, const tl_id_set *victims) {
    const tl_rules *rules = tl_rules_of(game, id);
    bool aborted = false;
    for (int i = 0; i < victims->count; i++) {
        const tl_actor_id victim = victims->ids[i];
        tl_raise(game, (tl_event){.type = TL_EVENT_ENCROACHING_ON,
                                  .actor = id,
                                  .other = victim,
                                  .place = game->actors[victim].position});
        aborted |= rules->encroaching_on && !tl_has_trait(game, id, TL_TRAIT_RIGID) &&
                   tl_is_blocked_by(&game->scene, id, victim) && rules->encroaching_on(game, id, victim);
    }
    for (int i = 0; i < victims->count && !aborted; i++)
        tl_raise(game, (tl_event){.type = TL_EVENT_ENCROACHED_BY,
                                  .actor = victims->ids[i],
                                  .other = id,
                                  .place = game->actors[id].position});
    return !aborted;
}

static bool make_way(tl_game *game, const ram *r) {
    int pushes_left = MOST_PUSHES;
    clear_way(game, r, 0, &pushes_left);

    int32_t near_ids[MOST_IN_THE_WAY], victim_ids[MOST_IN_THE_WAY];
    tl_id_set near = TL_ID_SET(near_ids), victims = TL_ID_SET(victim_ids);
    find_bodies_near(game, r, &near);
    for (int i = 0; i < near.count; i++)
        if (!tl_is_zero(move_out_of_way(game, r, near_ids[i], TL_SLACK)))
            tl_id_set_add(&victims, near_ids[i]);
    return encroach(game, r->id, &victims);
}

bool tl_mover_move(tl_game *game, tl_actor_id id, tl_vec3 to) {
    tl_actor *actor = &game->actors[id];
    const ram r = {id, tl_bounds_around(actor->position, actor->extent), tl_sub(to, actor->position)};
    tl_body *body = &game->states[id].body;
    const bool careful = !(actor->flags & TL_NO_ENCROACH_CHECK);
    body->velocity = TL_ZERO;
    actor->traits &= ~(tl_traits)TL_TRAIT_MOVING;
    if (!tl_is_zero(r.move)) {
        actor->traits |= TL_TRAIT_MOVING;
        tl_close_portals_on(game, id);
        if (careful && !make_way(game, &r))
            return false;
        tl_touch_along(game, id, to, TL_NO_PORTAL);
        tl_actor_set_position(game, id, to);
        body->velocity = tl_scale(r.move, TL_TICKS_PER_SECOND);
        // Rising has lifted its riders already, by pushing them.
        tl_carry_riders(game, id, tl_v3(r.move.x, r.move.y, careful ? tl_min(r.move.z, 0) : r.move.z));
    }
    tl_touch_refresh(game, id);
    return true;
}

bool tl_encroach_in_place(tl_game *game, tl_actor_id id) {
    int32_t near_ids[MOST_IN_THE_WAY], victim_ids[MOST_IN_THE_WAY];
    tl_id_set near = TL_ID_SET(near_ids), victims = TL_ID_SET(victim_ids);
    find_bodies_near(game, &(ram){.id = id, .box = tl_actor_bounds(&game->scene, id)}, &near);
    for (int i = 0; i < near.count; i++)
        if (tl_is_overlapping(&game->scene, id, near_ids[i], 0))
            tl_id_set_add(&victims, near_ids[i]);
    return encroach(game, id, &victims);
}

bool tl_stop_for_anything(const tl_game *game, tl_actor_id self, tl_actor_id victim) {
    (void)game, (void)self, (void)victim;
    return true;
}
