// Touches: overlaps in which at least one of the two does not block. Both are told, once when it begins and once when
// it ends. Only things that move go looking for them.
#pragma once

#include "game/rules.h"

// Begins a touch with everything along a straight move, so that a fast body misses nothing. Call it before the actor
// is moved. `mouth` is the portal that the move is in, if any.
void tl_touch_along(tl_game *game, tl_actor_id id, tl_vec3 to, tl_portal_id mouth);

// Begins and ends an actor's touches to match where it is, and finds its physics volume.
void tl_touch_refresh(tl_game *game, tl_actor_id id);

// The same for an actor and for everything near it, after its collision has changed.
void tl_touch_refresh_around(tl_game *game, tl_actor_id id);

// Adds the actors that are touching one now.
void tl_touching_actors(const tl_game *game, tl_actor_id id, tl_id_set *found);

bool tl_is_touching(const tl_game *game, tl_actor_id a, tl_actor_id b);
