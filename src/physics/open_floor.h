// Open floor: a level stretch of ground along Y, with no wall, step, seam or edge in it.
//
// Most walking is done on such a stretch, where the sweep ahead is bound to miss and the probe for the ground is bound
// to find what it found before. So neither is made. Like rest, this only saves time, and changes no bit of any result.
#pragma once

#include "physics/motion.h"

// Call it after an ordinary move. It notes the stretch that the body is standing on, if there is one.
void tl_open_floor_find(tl_physics *physics, tl_actor_id id);

// Makes a body's whole move for a tick, if that stays on its stretch and clear of portals and of actors that block it.
// Otherwise it does nothing, and returns false.
bool tl_open_floor_walk(tl_physics *physics, tl_actor_id id, tl_drive drive);
