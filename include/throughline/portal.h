// Portals: the transform between a pair, the crossing test, and the oblique projection.
#pragma once

#include <throughline/camera.h>

// The size of the portals that tl_geometry_place makes, in metres.
#define TL_PORTAL_WIDTH 1.8f
#define TL_PORTAL_LENGTH 2.6f

// An index into a tl_portals.
typedef int32_t tl_portal_id;
enum { TL_NO_PORTAL = -1 };

// A rectangle with a front. (normal, right, up) is a left-handed frame, like the world's (X, Y, Z). Bodies cross the
// whole rectangle. Rays see its corners rounded, by 0.6 of its lesser half size. Start from tl_portal_make: one that
// is all zeros is linked to portal 0.
//
// Rays, picks and shots go through any portal that has a link, `present` or not, and from its front only. For them a
// link may be one way, or to the portal itself, and one that is out of range is no link. A tl_room is stricter.
typedef struct tl_portal {
    tl_vec3 position, normal, right, up;
    float half_width, half_length; // along `right` and `up`
    tl_portal_id link;             // its exit, which must be in the same tl_portals; or TL_NO_PORTAL
    bool present;                  // it is there, so no other can be placed over it
    bool fixed;                    // its place is kept for it, even while it is not there
} tl_portal;

// All zeros is none. To a ray, a pick or a shot, so is NULL `items` or a negative `count`.
typedef struct tl_portals {
    const tl_portal *items;
    int count;
} tl_portals;

// An unlinked portal. `up` is its long axis, and is projected onto its plane. A zero `up`, or one along the normal,
// means the usual one: world up, or +Y on a level floor or ceiling. `normal` may have any length but zero, which
// makes all three axes zero: nothing crosses such a portal.
TL_API tl_portal tl_portal_make(tl_vec3 position, tl_vec3 normal, tl_vec3 up, float width, float length);

// ---- The transform: where a thing that goes into one portal comes out of the other
//
// It is rigid: it keeps lengths, speeds and handedness. Swapping the portals gives its inverse. It ignores their sizes
// and links, and a point need not be near either.

TL_API tl_vec3 tl_entry_to_exit_direction(const tl_portal *entry, const tl_portal *exit, tl_vec3 direction);
TL_API tl_vec3 tl_entry_to_exit_point(const tl_portal *entry, const tl_portal *exit, tl_vec3 point);
TL_API tl_axes tl_entry_to_exit_axes(const tl_portal *entry, const tl_portal *exit, const tl_axes *axes);

// The camera that sees, from behind the exit, what `view` sees through the entry.
TL_API tl_view tl_entry_to_exit_view(const tl_portal *entry, const tl_portal *exit, const tl_view *view);

// Where the centre of an upright box comes out. The box does not turn, so it may take up more of the exit than it did
// of the entry; its offset is clamped so that it fits. Along an axis on which it is too big to fit, it is centred.
TL_API tl_vec3 tl_entry_to_exit_box(const tl_portal *entry, const tl_portal *exit, tl_vec3 centre, tl_vec3 extent);

// ---- Crossing

// Whether a centre that moves from `from` to `to` passes the plane from the front, inside the opening. If it does,
// `t` is the fraction of the way at which it is on the plane. `t` may be NULL. It is also set for a move that passes
// the plane beside the opening, and is left alone for any other.
//
// The move must end more than 0.5 mm behind the plane, so one that stops on it has not crossed yet. It may start up to
// 1/256 m behind, and `t` is then 0. The opening's edge counts as inside. The link plays no part.
TL_API bool tl_portal_crossed(const tl_portal *portal, tl_vec3 from, tl_vec3 to, float *t);

// When, within `seconds`, a body under constant acceleration reaches the plane. It is for a move that tl_portal_crossed
// has accepted, and cannot tell you whether the plane is reached: it always gives a time from 0 to `seconds`. A body
// that starts behind the plane is taken to be on it. For one that does not arrive in time, it gives:
//
//   `seconds`  if it would arrive later, or if it moves away and is never pulled back
//   0          if it has no speed toward or away from the plane, and nothing pulls it there
//   2 h / v    or `seconds` if that is less, if it nears the plane at speed v from height h, but turns back short of it
TL_API float tl_crossing_time(const tl_portal *portal, tl_vec3 position, tl_vec3 velocity, tl_vec3 acceleration,
                              float seconds);

// The least speed, along its normal, at which a box leaves an exit that faces upward; 0 for any other, and if
// `gravity`, which pulls toward -Z, is not positive. It lifts the box 0.4 m clear of the plane.
TL_API float tl_least_exit_speed(const tl_portal *exit, tl_vec3 extent, float gravity);

// ---- Drawing

// A projection whose near plane is `plane`, which is in the world with the eye behind it. What is in front of it,
// within `rect`, gets a depth from 0 to 1. Depth is as precise as with an ordinary near plane at about the eye's
// distance from `plane`, so use another kind of clipping when the eye is very close. With the eye on the plane, depth
// no longer changes with distance, and with the eye in front it runs backward. If nothing in `rect` is in front of the
// plane, the matrix is still finite, and clips everything there.
TL_API tl_matrix tl_oblique_view_to_clip(const tl_view *view, tl_plane plane, tl_rect rect);
