// A sentry's state and line of sight, which its look reads.
#pragma once

#include "game/state.h"
#include "portal/ray.h"

typedef enum tl_sentry_mode { TL_SENTRY_ASLEEP, TL_SENTRY_WATCHING, TL_SENTRY_AIMING, TL_SENTRY_DOWN } tl_sentry_mode;

typedef struct tl_sentry_state {
    tl_sentry_mode mode;
    float charge; // from 0 to 1: it fires when that is reached while aiming, and explodes once it is down
    float facing; // -1 or 1, along Y
    tl_vec3 gun_direction;
} tl_sentry_state;

// A sentry's line of sight in a unit direction, as far as its range, ready to be traced.
tl_ray tl_sentry_sight(const tl_game *game, tl_actor_id sentry, tl_vec3 direction);
