// Bridges of light. A bridge follows a ray from its emitter, and has one solid span for each leg of that ray. Portals
// turn it as they turn everything, so it comes out of a floor as a wall, and out of a slope as a ramp.
//
// It is laid afresh whenever something on its path changes. Its spans are in its state, and collide as its live
// components (collide/scene.h).
#pragma once

#include "game/state.h"
#include "portal/pick.h"

enum { TL_MAX_SPANS = TL_PORTAL_DEPTH + 1 };

typedef struct tl_bridge_state {
    tl_turned_box spans[TL_MAX_SPANS]; // `forward` is the way that the light goes, and `up` is across its thickness
    int32_t span_count;
} tl_bridge_state;

// The bridge as it leaves its emitter, with no length yet.
tl_turned_box tl_bridge_source(const tl_entity *bridge);
