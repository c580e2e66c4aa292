// A hole that a trace may pass into. Portals are made of these.
//
// The solids are never cut. Instead a trace that is confined to the hole, and to the shaft of space straight out in
// front of it, ignores every shape that stays out of that shaft: it could only meet such a shape behind the plane,
// where the hole is.
#pragma once

#include "collide/sweep.h"

typedef struct tl_opening {
    tl_plane plane;
    tl_vec3 corners[4];
    float from, to; // the fractions of the trace between which it is in the hole
} tl_opening;

// Whether a contact is with a part of the shape that the opening removes. `origin` is where the shape's own origin
// is in the world.
bool tl_opening_hides(const tl_opening *opening, const tl_convex *shape, tl_vec3 origin, const tl_contact *contact);
