// Boxes that move: a sweep that goes through portals, and the character mover. The game moves by the same code.
//
// A room holds portals and upright boxes, among the solids of a tl_geometry. A box is of one of two kinds:
//
//   a body      falls, lands, slides along walls, climbs steps of 0.35 m and slopes of 46 degrees, and crosses portals
//   a platform  goes where it is told. It carries the bodies that stand on it, and pushes those in its way
//
// A box that is partly through a portal *straddles* it. It then passes the wall behind the opening, is held by the rim,
// and meets whatever stands at the far end. A portal that it does not fit acts as a wall.
//
// In each struct that you fill in, zero asks for the default, so name only the fields that you need. Later releases
// add fields in place of `reserved`, which must be zero. An extent's sign is ignored. One thread at a time may use a
// room.
#pragma once

#include <throughline/geometry.h>

enum { TL_TICKS_PER_SECOND = 120 };

// ---- The room

typedef struct tl_room tl_room;

typedef struct tl_room_desc {
    const tl_geometry *geometry; // it must outlive the room. NULL is empty space

    // They are copied. Their number never changes, so give (tl_portal){.link = TL_NO_PORTAL} for each that will be
    // opened later.
    tl_portals portals;

    // The X of the planes that a side-scroller's bodies keep to. They are copied. A body loses its speed along X when
    // it lands, hits something in the air or walks out of a portal, and then eases into the nearest. With no lanes,
    // bodies move freely in all three dimensions.
    const float *lanes;
    int lane_count;

    int max_boxes;   // at one time: 64 by default, and at most 10,000
    float gravity;   // in m/s^2 toward -Z, and never negative: 24 by default
    bool weightless; // no gravity at all
    uint64_t reserved[4];
} tl_room_desc;

// A NULL `desc` is all defaults. On failure it returns NULL, and points `reason` at a sentence, unless that is NULL.
TL_API tl_room *tl_room_create(const tl_room_desc *desc, const char **reason);

// NULL is allowed.
TL_API void tl_room_free(tl_room *room);

// A pair is open while each one's `link` names the other. To close it, set both to TL_NO_PORTAL. A body that straddles
// a changed portal, or its far end, is first pushed out to the front. False, with nothing changed, if their number
// differs, or if a linked portal is not named in turn, is not `present`, or is not as tl_portal_make gives one.
TL_API bool tl_room_set_portals(tl_room *room, tl_portals portals);

// ---- Boxes

// Once a box is gone, its id may be given to a new one. Until then it is ignored, as is any id that was never given.
typedef int32_t tl_box_id;
enum { TL_NO_BOX = 0 };

typedef struct tl_box_desc {
    tl_vec3 position; // of its centre
    tl_vec3 extent;   // its half size: by default the player's, (0.3, 0.3, 0.85)
    tl_vec3 velocity; // of a body
    bool platform;
    bool funnelled; // a body that is about to fall into a floor portal, or just miss it, is steered in along Y
    uint64_t reserved[4];
} tl_box_desc;

// A body that would be inside something is put in the nearest free place, within about 2 m. A platform is put where it
// is told, and a body that is then inside it can walk out. A NULL `desc` is all defaults. The result is TL_NO_BOX if
// the room is full, a body has no free place, the position is not within 4,096 m of the origin, a part of the extent
// is not from 0.01 to 4,096 m, or the velocity is not finite.
TL_API tl_box_id tl_room_add(tl_room *room, const tl_box_desc *desc);
TL_API void tl_room_remove(tl_room *room, tl_box_id box);

// Puts a box somewhere at once, as tl_room_add would, leaving its riders behind. A body keeps its velocity. False, with
// the box where it was, if it cannot go there.
TL_API bool tl_room_set_position(tl_room *room, tl_box_id box, tl_vec3 position);

// A body keeps its velocity until something stops it: there is no friction or drag. To jump, give it speed along Z. It
// is limited to 80 m/s, and a fall to 50. A velocity that is not finite is ignored, and so is a platform.
TL_API void tl_room_set_velocity(tl_room *room, tl_box_id body, tl_vec3 velocity);

// Where a platform goes in the next tick, in a straight line. It passes through solids, portals and other platforms.
// It waits while a body in its way has no room to give. A place outside the world is ignored, and so is a body.
TL_API void tl_room_move_platform(tl_room *room, tl_box_id platform, tl_vec3 to);

// One tick: the platforms move, and then the bodies, each in the order of their ids.
TL_API void tl_room_tick(tl_room *room);

// A box, as the last tick left it.
typedef struct tl_box_state {
    // False once it is removed, has gone some way past 4,096 m from the origin, or had no room when it was pushed out
    // of a portal. The rest is then empty.
    bool present;
    tl_vec3 position, extent, velocity;
    tl_vec3 previous;       // where it was a tick ago, carried through any portal since. Draw it between the two
    tl_portal_id straddled; // or TL_NO_PORTAL. Draw it at the far end too, at tl_entry_to_exit_box
    tl_portal_id entered;   // the last portal that it crossed in that tick, or TL_NO_PORTAL
    bool grounded;
    tl_vec3 ground_normal; // zero in the air
    tl_box_id base;        // the box that it stands on, or TL_NO_BOX on a solid or in the air
    bool blocked;          // a body ran into something that it could not stand on, or a platform had to wait

    // The body that it ran into, or TL_NO_BOX. Bodies never push each other. To push, give `bumped` a velocity along
    // `bump_direction`, which has been turned by any portal between the two.
    tl_box_id bumped;
    tl_vec3 bump_direction;
    uint64_t reserved[4];
} tl_box_state;

TL_API tl_box_state tl_room_box(const tl_room *room, tl_box_id box);

// ---- The sweep

typedef struct tl_sweep_desc {
    tl_vec3 from, to;  // the box's centre. `to` is where it would end if there were no portals
    tl_vec3 extent;    // its half size: by default the player's. For a ray, use tl_geometry_ray
    tl_box_id ignored; // one of the room's boxes that it passes through
    uint64_t reserved[4];
} tl_sweep_desc;

typedef struct tl_room_hit {
    // As tl_geometry_sweep gives it, on the side of the portals where the centre ends. `solid` is -1 for a rim, or for
    // a portal that acts as a wall.
    tl_geometry_hit swept;
    tl_box_id box;          // what was hit, if it is one of the room's boxes
    tl_portal_id straddled; // where it ended, or TL_NO_PORTAL
    bool beyond;            // the hit was by the part of the box that sticks out of the far end of `straddled`
    uint64_t reserved[4];
} tl_room_hit;

// How far an upright box could go in a straight line. It changes nothing. Each time its centre reaches a portal's plane
// it is carried to the exit, and the rest of the way is turned to match. The 65th portal stops it on its plane. It may
// start partly through a portal, with its centre in front. A NULL `desc` is all defaults.
TL_API tl_room_hit tl_room_sweep(const tl_room *room, const tl_sweep_desc *desc);
