// Contact shadows for what moves, which the baked light cannot hold. Each is one soft rectangle on the surface that a
// ray from the thing's centre meets, and it fades as the gap widens.
#pragma once

#include "game/state.h"
#include "render/draw_list.h"

// A body shades the floor, which shows its lane and where it will land. A mover, a door or a crusher also shades the
// wall behind it. Anything else gets no shadow. `position` is where the actor is drawn.
void contact_shadows_add(draw_list *out, const tl_game *game, tl_actor_id id, tl_vec3 position);
