// A dispenser's state, which its look reads.
#pragma once

#include "game/state.h"

typedef struct tl_dispenser_state {
    int32_t missing_ticks; // since its cube was lost
} tl_dispenser_state;

// The cube or walker that a dispenser replaces.
tl_actor_id tl_dispenser_item(const tl_entity *dispenser);
