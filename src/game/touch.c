#include "game/touch.h"

#include "game/entities/types.h"

// A touch begins on a real overlap, and lasts until the two are this far apart, so one on the brink does not flicker.
static const float LINGER = TL_SKIN;

enum { MOST_NEIGHBOURS = 256 };

static int index_in_list(const tl_body *body, tl_actor_id other) {
    for (int i = 0; i < body->touch_count; i++)
        if (body->touching[i] == other)
            return i;
    return -1;
}

bool tl_is_touching(const tl_game *game, tl_actor_id a, tl_actor_id b) {
    return index_in_list(&game->states[a].body, b) >= 0 || index_in_list(&game->states[b].body, a) >= 0;
}

static bool looks_for_touches(const tl_actor *actor) {
    const bool meets_boxes = (actor->flags & TL_BLOCK_NON_ZERO_EXTENT) || (actor->traits & TL_TRAIT_FREE_BODY);
    return actor->present && (actor->traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_MOVER)) && meets_boxes &&
           (actor->flags & (TL_COLLIDE_ACTORS | TL_NO_ENCROACH_CHECK)) == TL_COLLIDE_ACTORS;
}

// What the actor's box, grown by `margin`, touches on its way to `to`.
static int find_touches(const tl_game *game, tl_actor_id id, tl_vec3 to, tl_portal_id mouth, float margin,
                        tl_hit *hits) {
    const tl_actor *actor = &game->actors[id];
    if (!looks_for_touches(actor))
        return 0;
    tl_opening opening;
    if (mouth != TL_NO_PORTAL)
        opening = tl_portal_opening(&game->portals[mouth], 0, 1);
    const tl_query query = {
        .from = actor->position,
        .to = to,
        .extent = tl_add(actor->extent, tl_splat(margin)),
        .options = TL_TRACE_TOUCHES | TL_TRACE_VOLUMES | TL_TRACE_NO_SKIN |
                   (actor->traits & TL_TRAIT_RIGID ? TL_TRACE_RIGID_BODY : 0),
        .filter.ignore = id,
        .opening = mouth != TL_NO_PORTAL ? &opening : NULL,
    };
    const int count = tl_trace_actors(&game->scene, &query, hits, 2 * TL_MAX_TOUCHES);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const bool touch =
            hits[i].response == TL_TOUCH || (hits[i].response == TL_BLOCK && !(actor->flags & TL_BLOCK_ACTORS));
        if (touch && !(game->actors[hits[i].actor].flags & TL_NO_ENCROACH_CHECK))
            hits[kept++] = hits[i];
    }
    return kept;
}

static void tell_both(tl_game *game, tl_event event) {
    tl_raise(game, event);
    tl_raise(game, (tl_event){.type = event.type,
                              .actor = event.other,
                              .other = event.actor,
                              .place = event.place,
                              .normal = tl_negate(event.normal)});
}

// A free body keeps the list, rather than a mover, since one trigger may hold any number of bodies.
static void begin_touch(tl_game *game, tl_actor_id id, const tl_hit *hit) {
    const bool mine = tl_has_trait(game, id, TL_TRAIT_FREE_BODY) || !tl_has_trait(game, hit->actor, TL_TRAIT_FREE_BODY);
    tl_body *keeper = &game->states[mine ? id : hit->actor].body;
    if (keeper->touch_count == TL_MAX_TOUCHES || tl_is_touching(game, id, hit->actor))
        return;
    keeper->touching[keeper->touch_count++] = (int16_t)(mine ? hit->actor : id);
    tell_both(game, tl_event_from_hit(game, TL_EVENT_TOUCH, id, hit));
}

void tl_touch_along(tl_game *game, tl_actor_id id, tl_vec3 to, tl_portal_id mouth) {
    tl_hit hits[2 * TL_MAX_TOUCHES];
    const int count = find_touches(game, id, to, mouth, 0, hits);
    for (int i = 0; i < count; i++)
        begin_touch(game, id, &hits[i]);
}

// Of the volumes that hold the actor's centre, the one with the highest priority; on a tie, the later in the file.
static void refresh_volume(tl_game *game, tl_actor_id id) {
    tl_body *body = &game->states[id].body;
    tl_actor_id best = TL_NOBODY;
    int best_priority = 0;
    for (int i = 0; i < body->touch_count; i++) {
        const tl_actor_id other = body->touching[i];
        if (!tl_has_trait(game, other, TL_TRAIT_VOLUME) ||
            !tl_bounds_hold(tl_actor_bounds(&game->scene, other), game->actors[id].position))
            continue;
        const int priority = tl_volume_physics(game, other)->priority;
        if (best == TL_NOBODY || priority > best_priority || (priority == best_priority && other > best)) {
            best = other;
            best_priority = priority;
        }
    }
    if (best == body->volume)
        return;
    body->volume = best;
    tl_raise(game, (tl_event){.type = TL_EVENT_PHYSICS_VOLUME_CHANGE,
                              .actor = id,
                              .other = best,
                              .place = game->actors[id].position,
                              .velocity = body->velocity});
}

void tl_touch_refresh(tl_game *game, tl_actor_id id) {
    tl_body *body = &game->states[id].body;
    const tl_vec3 position = game->actors[id].position;
    tl_hit hits[2 * TL_MAX_TOUCHES];
    const int count = find_touches(game, id, position, body->mouth, LINGER, hits);

    int kept = 0;
    for (int i = 0; i < body->touch_count; i++) {
        bool still = false;
        for (int k = 0; k < count; k++)
            still |= hits[k].actor == body->touching[i];
        if (still)
            body->touching[kept++] = body->touching[i];
        else
            tell_both(game,
                      (tl_event){.type = TL_EVENT_UNTOUCH, .actor = id, .other = body->touching[i], .place = position});
    }
    body->touch_count = kept;
    for (int i = 0; i < count; i++)
        if (hits[i].gap < -LINGER)
            begin_touch(game, id, &hits[i]);
    refresh_volume(game, id);
}

static void find_neighbours(const tl_game *game, tl_actor_id id, tl_id_set *found) {
    tl_actors_near(&game->scene, tl_bounds_grow(tl_actor_bounds(&game->scene, id), tl_splat(2 * LINGER)), 0, found);
}

void tl_touch_refresh_around(tl_game *game, tl_actor_id id) {
    int32_t ids[MOST_NEIGHBOURS];
    tl_id_set near = TL_ID_SET(ids);
    find_neighbours(game, id, &near);
    tl_id_set_add(&near, id);
    for (int i = 0; i < near.count; i++)
        tl_touch_refresh(game, ids[i]);
}

void tl_touching_actors(const tl_game *game, tl_actor_id id, tl_id_set *found) {
    int32_t ids[MOST_NEIGHBOURS];
    tl_id_set near = TL_ID_SET(ids);
    find_neighbours(game, id, &near);
    for (int i = 0; i < near.count; i++)
        if (tl_is_touching(game, id, ids[i]))
            tl_id_set_add(found, ids[i]);
}
