#include "physics/physics.h"

#include "core/arena.h"
#include "portal/portal_sweep.h"

#include <assert.h>
#include <stdlib.h>

const tl_medium TL_OPEN_AIR = {.gravity = 1};

// ---- Memory

// Where each part of the state starts in its block. The actors come first.
typedef struct layout {
    size_t bodies, rests, broadphase, watches, awake, beams, touches, end;
} layout;

static int all_watches(const tl_physics *physics) {
    return physics->moving_count + physics->watch_count;
}

static layout lay_out(const tl_physics *physics) {
    const size_t actors = (size_t)physics->actor_count;
    const size_t set_size = (size_t)tl_sparse_words(physics->actor_count) * sizeof(uint32_t);
    layout l = {.bodies = tl_aligned(actors * sizeof(tl_actor))};
    l.rests = l.bodies + tl_aligned(actors * sizeof(tl_body));
    l.broadphase = l.rests + tl_aligned(actors * sizeof(tl_rest));
    l.watches = l.broadphase + tl_aligned(tl_broadphase_size(2 * physics->actor_count));
    l.awake = l.watches + tl_aligned(tl_broadphase_size(all_watches(physics)));
    l.beams = l.awake + tl_aligned(set_size);
    l.touches = l.beams + tl_aligned(set_size);
    l.end = l.touches + tl_aligned((size_t)physics->moving_count * set_size);
    return l;
}

size_t tl_physics_state_size(const tl_physics *physics) {
    return lay_out(physics).end;
}

bool tl_physics_init(tl_physics *physics, void *state) {
    const layout l = lay_out(physics);
    physics->actors = state;
    physics->bodies = tl_at_offset(state, l.bodies);
    physics->rests = tl_at_offset(state, l.rests);
    physics->broadphase = tl_at_offset(state, l.broadphase);
    physics->watches = tl_at_offset(state, l.watches);
    physics->awake = tl_at_offset(state, l.awake);
    physics->beams = tl_at_offset(state, l.beams);
    physics->touches = tl_at_offset(state, l.touches);
    physics->scene.actors = physics->actors;
    physics->scene.broadphase = physics->broadphase;
    tl_broadphase_init(physics->broadphase, 2 * physics->actor_count);
    tl_broadphase_init(physics->watches, all_watches(physics));
    physics->touch_era = 1;
    physics->bodies[TL_NOBODY] = (tl_body){.straddled_portal = TL_NO_PORTAL, .previous_straddled_portal = TL_NO_PORTAL};

    const size_t actors = (size_t)physics->actor_count;
    physics->media = calloc(actors, sizeof(const tl_medium *));
    physics->scene.live_boxes = calloc(actors, sizeof(const tl_turned_box *));
    physics->touch_rows = calloc(actors, sizeof(int32_t));
    physics->first_watches = calloc(actors, sizeof(int32_t));
    physics->watchers = calloc((size_t)all_watches(physics) + 1, sizeof(tl_actor_id));
    physics->refreshed_in = calloc(actors, sizeof(uint64_t));
    physics->hits = calloc(2 * actors, sizeof(tl_hit)); // an actor can be met on both sides of a portal
    physics->chain = calloc(actors, sizeof(tl_shove));
    physics->stack = calloc(actors, sizeof(tl_shove));
    if (!physics->media || !physics->scene.live_boxes || !physics->touch_rows || !physics->first_watches ||
        !physics->watchers || !physics->refreshed_in || !physics->hits || !physics->chain || !physics->stack)
        return false;
    physics->media[TL_NOBODY] = &TL_OPEN_AIR;
    return true;
}

void tl_physics_free(tl_physics *physics) {
    free(physics->media);
    free(physics->scene.live_boxes);
    free(physics->touch_rows);
    free(physics->first_watches);
    free(physics->watchers);
    free(physics->refreshed_in);
    free(physics->hits);
    free(physics->chain);
    free(physics->stack);
}

void tl_physics_declare(tl_physics *physics, tl_actor_id id, tl_traits traits, const tl_medium *medium) {
    physics->media[id] = medium ? medium : &TL_OPEN_AIR;
    if (!(traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_MOVER)))
        return;
    assert(physics->rows_declared < physics->moving_count);
    physics->touch_rows[id] = physics->rows_declared * tl_sparse_words(physics->actor_count);
    physics->rows_declared++;
    tl_physics_declare_watches(physics, id, 1);
}

void tl_physics_declare_watches(tl_physics *physics, tl_actor_id id, int count) {
    assert(physics->watches_declared + count <= all_watches(physics));
    physics->first_watches[id] = physics->watches_declared;
    for (int i = 0; i < count; i++)
        physics->watchers[physics->watches_declared + i] = id;
    physics->watches_declared += count;
}

// ---- Waking

// The boxes of an actor that has woken stay where they are until it rests again.
void tl_wake_watchers(tl_physics *physics, tl_bounds box, tl_actor_id changed) {
    tl_broadphase_search search = tl_broadphase_find_in(physics->watches, &box);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;) {
        const tl_actor_id id = physics->watchers[proxy];
        const tl_rest *rest = &physics->rests[id];
        if (rest->resting && (changed == TL_NOBODY || tl_filter_passes(&rest->heeded, &physics->scene, changed)))
            tl_wake(physics, id);
    }
}

// Most moves are short, and then one search does for both places. A proxy that is not in use has empty bounds.
static inline void wake_at_both(tl_physics *physics, tl_actor_id id, tl_bounds was, tl_bounds now) {
    if (tl_bounds_meet(was, now)) {
        tl_wake_watchers(physics, tl_bounds_join(was, now), id);
        return;
    }
    if (was.min.y <= was.max.y)
        tl_wake_watchers(physics, was, id);
    if (now.min.y <= now.max.y)
        tl_wake_watchers(physics, now, id);
}

// ---- Positions

// Every move wakes the actor, so one that is asleep already has `previous` where it is.
void tl_physics_remember_positions(tl_physics *physics) {
    physics->touch_era++;
    for (tl_actor_id id = TL_NOBODY; tl_next_awake(physics, &id);) {
        tl_body *body = &physics->bodies[id];
        body->previous = physics->actors[id].position;
        body->previous_straddled_portal = body->straddled_portal;
        if (!physics->rests[id].awake)
            tl_sparse_remove(physics->awake, physics->actor_count, id);
    }
}

static bool is_blocking_body(const tl_actor *actor) {
    const tl_flags blocks = TL_BLOCK_ACTORS | TL_BLOCK_RIGID_BODY;
    return (actor->traits & TL_TRAIT_FREE_BODY) && (actor->flags & blocks) == blocks && actor->component_count == 1;
}

// A body that is partly through a portal is filed twice: the part that is still here, and the part of its image that
// has come out of the far end.
void tl_actor_refile(tl_physics *physics, tl_actor_id id) {
    tl_actor *actor = &physics->actors[id];
    physics->refreshed_in[id] = 0;
    if (!is_blocking_body(actor))
        physics->touch_era++;
    const tl_portal_id straddled_portal = physics->bodies[id].straddled_portal;
    tl_broadphase_remove(physics->broadphase, tl_image_proxy(id));
    actor->split = actor->present && straddled_portal != TL_NO_PORTAL;
    if (!actor->present || !(actor->flags & TL_COLLIDE_ACTORS)) {
        tl_broadphase_remove(physics->broadphase, tl_actor_proxy(id));
    } else if (!actor->split) {
        tl_broadphase_place(physics->broadphase, tl_actor_proxy(id), tl_actor_bounds(&physics->scene, id));
    } else {
        const tl_portal *entry = &physics->portals.items[straddled_portal],
                        *exit = &physics->portals.items[entry->link];
        tl_broadphase_place(physics->broadphase, tl_actor_proxy(id),
                            tl_bounds_in_front(entry, tl_bounds_around(actor->position, actor->extent)));
        tl_bounds image;
        if (tl_image_bounds(entry, exit, actor->position, actor->extent, &image))
            tl_broadphase_place(physics->broadphase, tl_image_proxy(id), image);
    }
}

void tl_actor_set_position(tl_physics *physics, tl_actor_id id, tl_vec3 position) {
    const tl_proxy *own = &physics->broadphase->proxies[tl_actor_proxy(id)];
    const tl_proxy *image = &physics->broadphase->proxies[tl_image_proxy(id)];
    const tl_bounds old_own = own->bounds, old_image = image->bounds;
    const bool had_image = image->tier >= 0;
    physics->actors[id].position = position;
    if (physics->bodies[id].straddled_portal == TL_NO_PORTAL)
        physics->bodies[id].last_clear_position = position;
    tl_actor_refile(physics, id);
    physics->changes++;
    tl_wake(physics, id);
    wake_at_both(physics, id, old_own, own->bounds);
    if (had_image || image->tier >= 0)
        wake_at_both(physics, id, old_image, image->bounds);
}

// ---- Events

void tl_physics_raise(tl_physics *physics, tl_event event) {
    (void)TL_PUSH(*physics->events, event);
}

tl_event tl_event_from_hit(const tl_physics *physics, tl_event_type type, tl_actor_id actor, const tl_hit *hit) {
    return (tl_event){
        .type = type,
        .actor = actor,
        .other = hit->actor,
        .solid = hit->actor == TL_NOBODY && hit->item >= 0 ? &physics->scene.solids->shapes[hit->item] : NULL,
        .component = hit->component,
        .part = hit->part,
        .place = hit->position,
        .normal = hit->normal,
    };
}
