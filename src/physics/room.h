// What is inside the public tl_room: physics with no game, in which every actor is one plain box. A box's id is its
// actor's.
#pragma once

#include "physics/physics.h"

#include <throughline/room.h>

// What a room knows of a box, beyond what physics does.
typedef struct tl_room_slot {
    tl_vec3 goal; // of a platform
    bool funnelled;

    // Of the last tick.
    tl_portal_id entered;
    bool blocked;
    tl_box_id bumped;
    tl_vec3 bump_direction;
} tl_room_slot;

struct tl_room {
    tl_physics physics; // first, so that its callback can find the room
    tl_arena arena;
    tl_events events;
    tl_solids no_solids;
    tl_portal *portals;
    tl_component *components; // by box
    tl_room_slot *slots;      // by box
};

// The player's, in place of zero.
static inline tl_vec3 tl_extent_or_default(tl_vec3 extent) {
    return tl_is_zero(extent) ? tl_v3(0.3f, 0.3f, 0.85f) : tl_abs(extent);
}

static inline bool tl_room_has(const tl_room *room, tl_box_id box) {
    return box > TL_NO_BOX && box < room->physics.actor_count && room->physics.actors[box].present;
}

// A descriptor from a later release may ask for something that this one cannot do.
static inline bool tl_is_unreserved(const uint64_t reserved[4]) {
    return !(reserved[0] | reserved[1] | reserved[2] | reserved[3]);
}
