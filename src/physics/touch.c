#include "physics/touch.h"

#include "physics/rest.h"
#include "portal/portal_sweep.h"

// A touch begins on a real overlap, and lasts until the two are this far apart, so one on the brink does not flicker.
static const float LINGER = TL_SKIN;

// ---- The table

static uint32_t *row_of(const tl_physics *physics, tl_actor_id id) {
    return physics->touches + physics->touch_rows[id];
}

static bool lists(const tl_physics *physics, tl_actor_id id, tl_actor_id other) {
    return physics->bodies[id].touch_count && tl_sparse_has(row_of(physics, id), physics->actor_count, other);
}

static void note_pair_changed(tl_physics *physics, tl_actor_id a, tl_actor_id b) {
    physics->refreshed_in[a] = 0;
    physics->refreshed_in[b] = 0;
    tl_wake(physics, a);
    tl_wake(physics, b);
}

static void unlist(tl_physics *physics, tl_actor_id id, tl_actor_id other) {
    tl_sparse_remove(row_of(physics, id), physics->actor_count, other);
    physics->bodies[id].touch_count--;
    note_pair_changed(physics, id, other);
}

bool tl_touch_next_listed(const tl_physics *physics, tl_actor_id id, tl_actor_id *other) {
    return physics->bodies[id].touch_count && tl_sparse_next(row_of(physics, id), physics->actor_count, other);
}

void tl_touch_forget(tl_physics *physics, tl_actor_id id) {
    for (tl_actor_id other = TL_NOBODY; tl_touch_next_listed(physics, id, &other);)
        unlist(physics, id, other);
}

bool tl_is_touching(const tl_physics *physics, tl_actor_id a, tl_actor_id b) {
    return lists(physics, a, b) || lists(physics, b, a);
}

// ---- Looking for touches

static bool looks_for_touches(const tl_actor *actor) {
    const bool meets_boxes = (actor->flags & TL_BLOCK_NON_ZERO_EXTENT) || (actor->traits & TL_TRAIT_FREE_BODY);
    return actor->present && (actor->traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_MOVER)) && meets_boxes &&
           (actor->flags & (TL_COLLIDE_ACTORS | TL_NO_ENCROACH_CHECK)) == TL_COLLIDE_ACTORS;
}

// Puts in `hits` what an actor's box touches on the way that a query gives. It adds its own options to the query.
static int trace_touches(const tl_physics *physics, tl_actor_id id, tl_query *query, tl_hit *hits) {
    const tl_actor *actor = &physics->actors[id];
    query->options |= TL_TRACE_TOUCHES | TL_TRACE_NO_SKIN;
    if (actor->traits & TL_TRAIT_RIGID)
        query->options |= TL_TRACE_RIGID_BODY;
    if (actor->flags & TL_BLOCK_ACTORS) // otherwise it touches even what blocks
        query->options |= TL_TRACE_PASS_BLOCKING;
    query->filter.ignore = id;
    const int count = tl_trace_actors(&physics->scene, query, hits, physics->actor_count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const bool touch =
            hits[i].response == TL_TOUCH || (hits[i].response == TL_BLOCK && !(actor->flags & TL_BLOCK_ACTORS));
        if (touch && !(physics->actors[hits[i].actor].flags & TL_NO_ENCROACH_CHECK)) {
            hits[kept] = hits[i];
            kept++;
        }
    }
    return kept;
}

// The image grows out of the exit as the body goes in, so where it ends up covers all of its way there.
static int trace_image_touches(const tl_physics *physics, tl_actor_id id, tl_vec3 centre, const tl_portal *entry,
                               float margin, tl_hit *hits) {
    const tl_portal *exit = &physics->portals.items[entry->link];
    tl_bounds image;
    if (!tl_image_bounds(entry, exit, centre, physics->actors[id].extent, &image))
        return 0;
    const tl_opening opening = tl_portal_opening(exit, 0, 1);
    tl_query query = {
        .from = tl_bounds_centre(image),
        .to = tl_bounds_centre(image),
        .extent = tl_add(tl_bounds_extent(image), tl_splat(margin)),
        .filter.without = TL_TRAIT_NO_IMAGES,
        .opening = &opening,
    };
    return trace_touches(physics, id, &query, hits);
}

// Puts in physics->hits what the actor's box, grown by `margin`, touches on its way to `to`.
static int find_touches(tl_physics *physics, tl_actor_id id, tl_vec3 to, tl_portal_id straddled_portal, float margin) {
    const tl_actor *actor = &physics->actors[id];
    if (!looks_for_touches(actor))
        return 0;
    tl_query query = {.from = actor->position,
                      .to = to,
                      .extent = tl_add(actor->extent, tl_splat(margin)),
                      .options = TL_TRACE_VOLUMES};
    if (straddled_portal == TL_NO_PORTAL)
        return trace_touches(physics, id, &query, physics->hits);
    const tl_opening opening = tl_portal_opening(&physics->portals.items[straddled_portal], 0, 1);
    query.opening = &opening;
    const int count = trace_touches(physics, id, &query, physics->hits);
    return count + trace_image_touches(physics, id, to, &physics->portals.items[straddled_portal], margin,
                                       physics->hits + count);
}

bool tl_touches_by_image(const tl_physics *physics, tl_actor_id id, tl_actor_id other) {
    const tl_proxy *own = &physics->broadphase->proxies[tl_actor_proxy(id)];
    const tl_proxy *image = &physics->broadphase->proxies[tl_image_proxy(id)];
    const tl_bounds near = tl_bounds_grow(tl_actor_bounds(&physics->scene, other), tl_splat(LINGER));
    return image->tier >= 0 && tl_bounds_meet(image->bounds, near) && !tl_bounds_meet(own->bounds, near);
}

// ---- Beginning and ending them

static void tell_both(tl_physics *physics, tl_event event) {
    tl_physics_raise(physics, event);
    tl_physics_raise(physics, (tl_event){.type = event.type,
                                         .actor = event.other,
                                         .other = event.actor,
                                         .place = event.place,
                                         .normal = tl_negate(event.normal)});
}

// A free body lists the pair, rather than a mover, since it looks again on every tick.
static void begin_touch(tl_physics *physics, tl_actor_id id, const tl_hit *hit) {
    if (tl_is_touching(physics, id, hit->actor))
        return;
    const bool mine = tl_actor_has_trait(physics, id, TL_TRAIT_FREE_BODY) ||
                      !tl_actor_has_trait(physics, hit->actor, TL_TRAIT_FREE_BODY);
    const tl_actor_id keeper = mine ? id : hit->actor;
    tl_sparse_add(row_of(physics, keeper), physics->actor_count, mine ? hit->actor : id);
    physics->bodies[keeper].touch_count++;
    note_pair_changed(physics, id, hit->actor);
    tell_both(physics, tl_event_from_hit(physics, TL_EVENT_TOUCH, id, hit));
}

void tl_touch_along(tl_physics *physics, tl_actor_id id, tl_vec3 to, tl_portal_id straddled_portal) {
    const int count = find_touches(physics, id, to, straddled_portal, 0);
    for (int i = 0; i < count; i++)
        begin_touch(physics, id, &physics->hits[i]);
}

// Of the volumes that hold the actor's centre, the one with the highest priority; on a tie, the later in the file.
static void refresh_volume(tl_physics *physics, tl_actor_id id) {
    tl_body *body = &physics->bodies[id];
    tl_actor_id best = TL_NOBODY;
    int best_priority = 0;
    for (tl_actor_id other = TL_NOBODY; tl_touch_next_listed(physics, id, &other);) {
        if (!tl_actor_has_trait(physics, other, TL_TRAIT_VOLUME) ||
            !tl_bounds_hold(tl_actor_bounds(&physics->scene, other), physics->actors[id].position))
            continue;
        const int priority = physics->media[other]->priority;
        if (best == TL_NOBODY || priority >= best_priority) {
            best = other;
            best_priority = priority;
        }
    }
    if (best == body->volume)
        return;
    body->volume = best;
    tl_physics_raise(physics, (tl_event){.type = TL_EVENT_PHYSICS_VOLUME_CHANGE,
                                         .actor = id,
                                         .other = best,
                                         .place = physics->actors[id].position,
                                         .velocity = body->velocity});
}

// Ends the actor's touches with all but the first `count` of physics->hits.
static void end_other_touches(tl_physics *physics, tl_actor_id id, int count) {
    tl_actors still = {0};
    for (int i = 0; i < count; i++)
        tl_actors_add(&still, physics->hits[i].actor);
    for (tl_actor_id other = TL_NOBODY; tl_touch_next_listed(physics, id, &other);) {
        if (tl_actors_has(&still, other))
            continue;
        unlist(physics, id, other);
        tell_both(
            physics,
            (tl_event){.type = TL_EVENT_UNTOUCH, .actor = id, .other = other, .place = physics->actors[id].position});
    }
}

void tl_touch_refresh(tl_physics *physics, tl_actor_id id) {
    const tl_body *body = &physics->bodies[id];
    const int count = find_touches(physics, id, physics->actors[id].position, body->straddled_portal, LINGER);
    if (body->touch_count)
        end_other_touches(physics, id, count);
    for (int i = 0; i < count; i++)
        if (physics->hits[i].gap < -LINGER)
            begin_touch(physics, id, &physics->hits[i]);
    refresh_volume(physics, id);
    physics->refreshed_in[id] = physics->touch_era;
}

// ---- Neighbours

// Whatever touches an actor reaches into this box.
static tl_bounds surroundings_of(const tl_physics *physics, tl_actor_id id) {
    const tl_bounds box = tl_bounds_grow(tl_actor_bounds(&physics->scene, id), tl_splat(2 * LINGER));
    return tl_sweep_bounds(&(tl_sweep){.from = tl_bounds_centre(box), .extent = tl_bounds_extent(box)});
}

static void find_neighbours(const tl_physics *physics, tl_actor_id id, tl_actors *found) {
    const tl_bounds around = surroundings_of(physics, id);
    tl_broadphase_search search = tl_broadphase_find_in(physics->broadphase, &around);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;)
        tl_actors_add(found, tl_proxy_actor(proxy));
}

// Whether a refresh would find just what the last one did. Bodies that block never touch each other, so their moves do
// not start a new `touch_era`. Without this, each cube that left a heap would have all of the heap refreshed.
static bool is_up_to_date(const tl_physics *physics, tl_actor_id id) {
    return physics->refreshed_in[id] == physics->touch_era && (physics->actors[id].flags & TL_BLOCK_ACTORS);
}

void tl_touch_refresh_around(tl_physics *physics, tl_actor_id id) {
    tl_actors near = {0};
    find_neighbours(physics, id, &near);
    tl_actors_add(&near, id);
    for (tl_actor_id other = TL_NOBODY; tl_actors_next(&near, &other);)
        if (!is_up_to_date(physics, other))
            tl_touch_refresh(physics, other);
}

void tl_touching_actors(const tl_physics *physics, tl_actor_id id, tl_actors *found) {
    for (tl_actor_id other = TL_NOBODY; tl_touch_next_listed(physics, id, &other);)
        tl_actors_add(found, other);
    tl_actors near = {0};
    find_neighbours(physics, id, &near);
    for (tl_actor_id other = TL_NOBODY; tl_actors_next(&near, &other);)
        if (lists(physics, other, id))
            tl_actors_add(found, other);
}

static bool reaches(const tl_physics *physics, tl_actor_id id, tl_bounds box) {
    const tl_proxy *proxies = physics->broadphase->proxies;
    return tl_bounds_meet(proxies[tl_actor_proxy(id)].bounds, box) ||
           tl_bounds_meet(proxies[tl_image_proxy(id)].bounds, box);
}

// The actor that was found last time is tried first, so that a zone the size of a room seldom looks through all in it.
bool tl_is_touched_by(tl_physics *physics, tl_actor_id zone, const tl_filter *filter) {
    const tl_bounds around = surroundings_of(physics, zone);
    tl_actor_id *found = &physics->rests[zone].found;
    if (lists(physics, *found, zone) && tl_filter_passes(filter, &physics->scene, *found) &&
        reaches(physics, *found, around))
        return true;
    tl_broadphase_search search = tl_broadphase_find_in(physics->broadphase, &around);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;) {
        *found = tl_proxy_actor(proxy);
        if (lists(physics, *found, zone) && tl_filter_passes(filter, &physics->scene, *found))
            return true;
    }
    return false;
}

void tl_rest_until_touched(tl_physics *physics, tl_actor_id id, tl_filter heeded) {
    tl_rest_watching(physics, id, surroundings_of(physics, id), heeded);
}
