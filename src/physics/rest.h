// Rest: work that changed nothing need not be done again until something that it depends on changes.
//
// An actor that *rests* watches a few boxes, such as the space round a cube or the path of a beam. Meanwhile its move
// or its trace is skipped. If it has nothing else to do it also *sleeps*, and a tick does not visit it at all.
// tl_actor_set_position wakes the actor, and whoever watches its old place or its new one, in time for their turns in
// the same tick. Any other change must be followed by one of the calls below, or by tl_wake.
//
// This only saves time. Waking everything before each tick gives the same results, to the bit. It is all kept in the
// physics' block of state, so it holds for a copy too.
#pragma once

#include "physics/physics.h"

static inline bool tl_is_at_rest(const tl_physics *physics, tl_actor_id id) {
    return physics->rests[id].resting;
}

// ---- Coming to rest

// Whether an open portal is near enough to matter to a body that stands still, or walks for one tick.
bool tl_is_beside_a_portal(const tl_physics *physics, tl_actor_id id);

// Call it after a move that changed nothing. It does not hold beside a portal, where the far end matters too.
void tl_rest_begin(tl_physics *physics, tl_actor_id id);

// Rests until an actor that passes the filter changes within a box.
void tl_rest_watching(tl_physics *physics, tl_actor_id id, tl_bounds box, tl_filter heeded);

// The space that a beam's result depends on. All zeros is none.
typedef struct tl_beam_path {
    tl_bounds boxes[TL_BEAM_WATCHES];
    int count;
} tl_beam_path;

// Adds a straight leg, and a box that goes with it, which may be empty.
void tl_beam_path_add(tl_beam_path *path, tl_vec3 from, tl_vec3 to, tl_bounds around);

// Rests until an actor that passes the filter changes on the path, or a portal does anywhere.
void tl_rest_beam(tl_physics *physics, tl_actor_id id, const tl_beam_path *path, tl_filter heeded);

// Takes an actor out of tl_next_awake, from the next tick.
static inline void tl_sleep(tl_physics *physics, tl_actor_id id) {
    physics->rests[id].awake = false;
}

// ---- Waking

// An actor has changed, without moving, in a way that others may notice.
void tl_wake_around(tl_physics *physics, tl_actor_id id);

// A portal has been linked, unlinked or moved.
void tl_wake_for_portal(tl_physics *physics, const tl_portal *portal);

void tl_wake_all(tl_physics *physics);
