#include "physics/physics.h"

#include "core/arena.h"
#include "portal/portal_sweep.h"

#include <assert.h>
#include <stdlib.h>

const tl_medium TL_OPEN_AIR = {.gravity = 1};

// ---- Memory

// Where each part of the state starts in its block. The actors come first.
typedef struct layout {
    size_t bodies, rests, placed, broadphase, touches, end;
} layout;

static layout lay_out(const tl_physics *physics) {
    const size_t actors = (size_t)physics->actor_count;
    const size_t touch_words = (size_t)physics->moving_count * TL_WORDS_FOR(actors);
    layout l = {.bodies = tl_aligned(actors * sizeof(tl_actor))};
    l.rests = l.bodies + tl_aligned(actors * sizeof(tl_body));
    l.placed = l.rests + tl_aligned(actors * sizeof(tl_rest));
    l.broadphase = l.placed + tl_aligned(TL_WORDS_FOR(actors) * sizeof(uint32_t));
    l.touches = l.broadphase + tl_aligned(tl_broadphase_size(2 * physics->actor_count));
    l.end = l.touches + tl_aligned(touch_words * sizeof(uint32_t));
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
    physics->placed = tl_at_offset(state, l.placed);
    physics->broadphase = tl_at_offset(state, l.broadphase);
    physics->touches = tl_at_offset(state, l.touches);
    physics->scene.actors = physics->actors;
    physics->scene.broadphase = physics->broadphase;
    tl_broadphase_init(physics->broadphase, 2 * physics->actor_count);
    physics->bodies[TL_NOBODY] = (tl_body){.straddled_portal = TL_NO_PORTAL, .previous_straddled_portal = TL_NO_PORTAL};

    const size_t actors = (size_t)physics->actor_count;
    physics->media = calloc(actors, sizeof(const tl_medium *));
    physics->scene.live_boxes = calloc(actors, sizeof(const tl_turned_box *));
    physics->touch_rows = calloc(actors, sizeof(int32_t));
    physics->hits = calloc(2 * actors, sizeof(tl_hit)); // an actor can be met on both sides of a portal
    physics->chain = calloc(actors, sizeof(tl_shove));
    physics->stack = calloc(actors, sizeof(tl_shove));
    if (!physics->media || !physics->scene.live_boxes || !physics->touch_rows || !physics->hits || !physics->chain ||
        !physics->stack)
        return false;
    physics->media[TL_NOBODY] = &TL_OPEN_AIR;
    return true;
}

void tl_physics_free(tl_physics *physics) {
    free(physics->media);
    free(physics->scene.live_boxes);
    free(physics->touch_rows);
    free(physics->hits);
    free(physics->chain);
    free(physics->stack);
}

void tl_physics_declare(tl_physics *physics, tl_actor_id id, tl_traits traits, const tl_medium *medium) {
    physics->media[id] = medium ? medium : &TL_OPEN_AIR;
    if (!(traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_MOVER)))
        return;
    assert(physics->rows_declared < physics->moving_count);
    physics->touch_rows[id] = physics->rows_declared * TL_WORDS_FOR(physics->actor_count);
    physics->rows_declared++;
}

// ---- Positions

void tl_physics_remember_positions(tl_physics *physics) {
    for (tl_actor_id id = TL_NOBODY; tl_bit_next(physics->placed, TL_WORDS_FOR(physics->actor_count), &id);) {
        tl_bit_clear(physics->placed, id);
        tl_body *body = &physics->bodies[id];
        body->previous = physics->actors[id].position;
        body->previous_straddled_portal = body->straddled_portal;
    }
}

// A body that is partly through a portal is filed twice: the part that is still here, and the part of its image that
// has come out of the far end.
static void file_in_broadphase(tl_physics *physics, tl_actor_id id) {
    tl_actor *actor = &physics->actors[id];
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
    physics->actors[id].position = position;
    physics->rests[id].since = 0;
    tl_bit_set(physics->placed, id);
    if (physics->bodies[id].straddled_portal == TL_NO_PORTAL)
        physics->bodies[id].last_clear_position = position;
    file_in_broadphase(physics, id);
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
