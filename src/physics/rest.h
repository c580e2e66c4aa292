// Rest: an actor whose last move changed nothing need not move again until something near it changes.
//
// This only saves time. Waking everything before each tick gives the same results, to the bit.
#pragma once

#include "physics/physics.h"

// Whether an open portal is near enough to matter to a body that stands still, or walks for one tick.
bool tl_is_beside_a_portal(const tl_physics *physics, tl_actor_id id);

// Call it after a move that changed nothing. It does not hold beside a portal, where the far end matters too.
void tl_rest_begin(tl_physics *physics, tl_actor_id id);

static inline bool tl_is_at_rest(const tl_physics *physics, tl_actor_id id) {
    const tl_rest *rest = &physics->rests[id];
    return rest->since && !tl_broadphase_has_changed(physics->broadphase, rest->strips, rest->since);
}

static inline void tl_wake(tl_physics *physics, tl_actor_id id) {
    physics->rests[id].since = 0;
}

// tl_actor_set_position wakes whatever is near. Call this after any other change to what bodies meet, such as a portal.
static inline void tl_wake_all(tl_physics *physics) {
    tl_broadphase_change_all(physics->broadphase);
}
