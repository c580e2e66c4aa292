// Getting a body out of a place where it cannot be: in a solid, in another body, or in a portal that is closing.
#pragma once

#include "physics/body.h"

// Pushes a body out of its portal, to the front. Call it before the portal changes.
void tl_body_evict(tl_physics *physics, tl_actor_id id);

// Moves a body that is inside a solid to the nearest free place, if there is one close by.
bool tl_body_unstick(tl_physics *physics, tl_actor_id id);

// The same, but only if it must: true at once for a body that is clear of everything but other free bodies.
bool tl_body_make_fit(tl_physics *physics, tl_actor_id id);

// Where a body is clear of everything: where it is, or else somewhere close by. False if there is no such place.
bool tl_body_find_room(const tl_physics *physics, tl_actor_id id, tl_vec3 *place);

// The first body that this one is inside, of those that block it and are blocked by it; or TL_NOBODY.
tl_actor_id tl_body_inside(const tl_physics *physics, tl_actor_id id);

// If the body is inside another, moves one of the two to the nearest free place. With no room anywhere, one is
// destroyed, but never the player.
void tl_body_separate(tl_physics *physics, tl_actor_id id);
