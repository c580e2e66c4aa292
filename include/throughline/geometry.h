// Static solids in a BSP, and the questions that are asked of them: traces, picks, and where a shot puts a portal.
//
// In every question, a NULL geometry is empty space. A trace may start or end outside the world, but loses precision
// with distance as any float does. One with a coordinate that is not finite, or is beyond 1e30, misses.
#pragma once

#include <throughline/portal.h>

// A box, or if it has points, their convex hull. Where faces coincide, one that is no cutaway is hit first, and then
// the later.
typedef struct tl_solid {
    tl_bounds box;
    const tl_vec3 *points;
    int point_count; // 0, or from 4 to 256
    bool portalable;
    bool cutaway; // a pick passes through it, until it has gone through a portal
} tl_solid;

// It never changes, and keeps no pointer to what it was made from.
typedef struct tl_geometry tl_geometry;

typedef struct tl_geometry_error {
    const char *reason; // a sentence, which need not be freed
    int solid;          // the one at fault, or -1
} tl_geometry_error;

// Coordinates must be within 4,096 m of the origin. On failure it returns NULL, and fills `error` unless that is NULL.
// On success `error` is left alone. `count` is from 0, when `solids` may be NULL, to 200,000. A box that is flat or
// inside out is refused, and so is a flat hull. Solids may overlap.
TL_API tl_geometry *tl_geometry_create(const tl_solid *solids, int count, tl_geometry_error *error);

// NULL is allowed.
TL_API void tl_geometry_free(tl_geometry *geometry);

// ---- Traces
//
// A trace of no length tests a place: it is `start_solid` in a solid, and a miss anywhere else. A box that only touches
// a surface is outside, and can slide along it. A ray that starts exactly on a surface may leave it, but is
// `start_solid` if it stays in that surface's plane.

typedef struct tl_geometry_hit {
    bool hit;
    bool start_solid; // then it is a hit at t 0
    float t;          // the fraction travelled, counting every leg; 1 for a miss
    tl_vec3 position; // of the ray's point or the box's centre, on the far side of any portals
    tl_vec3 normal;   // zero for a miss. With `start_solid` it points toward a way out
    int solid;        // its index, or -1
    int portals;      // how many were crossed
} tl_geometry_hit;

// A ray. It follows up to 64 linked portals, and then takes no notice of them: it hits the wall that the next is in.
// One that ends exactly on a surface is a hit at t 1.
TL_API tl_geometry_hit tl_geometry_ray(const tl_geometry *geometry, tl_portals portals, tl_vec3 from, tl_vec3 to);

// An upright box of half size `extent`. It stops 1/256 m short of what it hits, so that it can go on from there. No
// part of `extent` may be negative, and if all are zero it is a ray, which does not stop short. It knows of no portals,
// and stops at their walls: tl_room_sweep goes through.
TL_API tl_geometry_hit tl_geometry_sweep(const tl_geometry *geometry, tl_vec3 from, tl_vec3 to, tl_vec3 extent);

// What a camera sees along a pick ray, up to 8 portals deep. It passes out of any solid that holds the eye. The ray is
// 16,384 times `direction` long, and `t` is a fraction of that. A zero `direction` is a miss at the eye.
TL_API tl_geometry_hit tl_geometry_pick(const tl_geometry *geometry, tl_portals portals, tl_vec3 eye,
                                        tl_vec3 direction);

// ---- Placement

typedef enum tl_place_result {
    TL_PLACED,
    TL_PLACE_MISSED,
    TL_PLACE_NOT_PORTALABLE,
    TL_PLACE_MOVING, // only in the game, since nothing in a tl_geometry moves

    TL_PLACE_NO_ROOM,
    TL_PLACE_TOO_INTRICATE
} tl_place_result;

typedef struct tl_placement {
    tl_place_result result;
    tl_portal portal; // unlinked. All zeros unless it is TL_PLACED
} tl_placement;

// Where a shot along a segment puts a portal, clear of the others. `replaced` is the one that it would take the place
// of, or TL_NO_PORTAL. `lanes` are the X of the planes that bodies keep to: a portal on a floor, ceiling or side wall
// is centred on the nearest. A game that moves freely has none, and may pass NULL.
//
// The shot goes through up to 8 linked portals, and lands on what it hits beyond them, so `to` must reach that far. It
// does not go through `replaced`, but hits the wall beneath, so a portal can be nudged. A `replaced` that is out of
// range is TL_NO_PORTAL. A shot that ends exactly on a surface hits it. One that ends short, or has no length, is
// TL_PLACE_MISSED, and one from inside a solid is TL_PLACE_NOT_PORTALABLE. Your portals are not changed: store the new
// one and link it yourself.
TL_API tl_placement tl_geometry_place(const tl_geometry *geometry, tl_portals portals, tl_portal_id replaced,
                                      const float *lanes, int lane_count, tl_vec3 from, tl_vec3 to);

// A sentence for each result, which need not be freed. It is never NULL, even for a number that is no result.
TL_API const char *tl_place_reason(tl_place_result result);
