// Making room for a thin slab that is about to appear, such as a span of a bridge of light. Nothing is ever crushed.
#pragma once

#include "physics/physics.h"

// The slab grows along its `forward`. Each body in its way is moved to one side of it, along its `up`. The first body
// that has no room for that stops the slab, and the result is the length that the slab loses; otherwise it is 0.
float tl_make_room(tl_physics *physics, const tl_turned_box *slab);
