// The small steps that every move of a free body is made of. The player, cubes, debris and enemies all go through
// these, so all of them cross portals in the same way.
#pragma once

#include "game/rules.h"
#include "portal/passage.h"

#define TL_MAX_FALL_SPEED 50.0f

// Slanted portals can turn a fall into sideways speed again and again. This ends that.
#define TL_MAX_SPEED 80.0f

// A place that a body is in, or might be.
typedef struct tl_spot {
    tl_vec3 position;
    tl_portal_id mouth;
} tl_spot;

static inline tl_spot tl_body_spot(const tl_game *game, tl_actor_id id) {
    return (tl_spot){game->actors[id].position, game->states[id].body.mouth};
}

static inline tl_spot tl_passage_end(const tl_passage *passage) {
    return (tl_spot){passage->hit.position, passage->mouth};
}

static inline bool tl_passage_is_clear(const tl_passage *passage) {
    return !passage->hit.hit && !passage->crosses;
}

// How far a body could go from a spot. It changes nothing. A body passes out of any actor that it starts inside, so
// no two things are ever stuck together.
tl_passage tl_body_probe(const tl_game *game, tl_actor_id id, tl_spot from, tl_vec3 move);

// Whether a body would be clear of the solids at a spot, and of all blocking actors but those with certain traits.
bool tl_body_fits(const tl_game *game, tl_actor_id id, tl_spot spot, tl_traits ignored);

// Moves a body to the end of a probe that was made from where it is, touching what lies on the way.
void tl_body_advance(tl_game *game, tl_actor_id id, const tl_passage *passage);

// Carries a body whose centre is on its mouth's plane over to the exit.
void tl_body_cross(tl_game *game, tl_actor_id id);

// Gives a body a velocity, and takes it off the ground.
void tl_body_launch(tl_game *game, tl_actor_id id, tl_vec3 velocity);

// Sets what a body stands on, or with NULL that it is in the air.
void tl_body_set_ground(tl_game *game, tl_actor_id id, const tl_hit *ground);

// Pushes a body out of its portal, to the front. Call it before the portal changes.
void tl_body_evict(tl_game *game, tl_actor_id id);

// Moves a body that is inside a solid to the nearest free place, if there is one close by.
bool tl_body_unstick(tl_game *game, tl_actor_id id);
