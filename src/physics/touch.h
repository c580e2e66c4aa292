// Touches: overlaps in which at least one of the two does not block. Both are told, once when it begins and once when
// it ends. Only things that move go looking for them. A body in a portal touches things on both sides.
//
// Who touches whom is a table of bits, with a row for each actor that moves and a column for every actor. One of the
// two lists each pair.
#pragma once

#include "physics/physics.h"

// Begins a touch with everything along a straight move, so that a fast body misses nothing. Call it before the actor
// is moved. `straddled_portal` is the portal that the move is in, if any.
void tl_touch_along(tl_physics *physics, tl_actor_id id, tl_vec3 to, tl_portal_id straddled_portal);

// Begins and ends an actor's touches to match where it is, and finds its physics volume.
void tl_touch_refresh(tl_physics *physics, tl_actor_id id);

// The same for an actor and for everything near it, after its collision has changed.
void tl_touch_refresh_around(tl_physics *physics, tl_actor_id id);

// Empties an actor's row, and tells nobody.
void tl_touch_forget(tl_physics *physics, tl_actor_id id);

// Moves `other` on to the next actor in a row. Start it at TL_NOBODY.
bool tl_touch_next_listed(const tl_physics *physics, tl_actor_id id, tl_actor_id *other);

// Adds the actors that are touching one now.
void tl_touching_actors(const tl_physics *physics, tl_actor_id id, tl_actors *found);

// Whether any of those passes a filter. `zone` must be an actor that never moves.
bool tl_is_touched_by(tl_physics *physics, tl_actor_id zone, const tl_filter *filter);

// An actor rests (rest.h) until one of its touches begins or ends, or one that passes the filter changes beside it.
void tl_rest_until_touched(tl_physics *physics, tl_actor_id id, tl_filter heeded);

bool tl_is_touching(const tl_physics *physics, tl_actor_id a, tl_actor_id b);

// Whether a body reaches another actor only with its image, the part that sticks out of the far portal.
bool tl_touches_by_image(const tl_physics *physics, tl_actor_id id, tl_actor_id other);
