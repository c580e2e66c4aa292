// What an actor stops, and what it only notices. The model is Unreal Engine 3's; docs/collision.md maps the names.
#pragma once

#include <stdint.h>

// On an actor and on each of its components. A flag holds only where both have it, so the actor's can switch off all
// of its components at once.
enum {
    TL_COLLIDE_ACTORS = 1 << 0,        // off: invisible to all collision
    TL_BLOCK_ACTORS = 1 << 1,          // what meets it is blocked; off: it is touched instead
    TL_BLOCK_ZERO_EXTENT = 1 << 2,     // rays meet it
    TL_BLOCK_NON_ZERO_EXTENT = 1 << 3, // boxes meet it
    TL_BLOCK_RIGID_BODY = 1 << 4,      // it stops cubes and debris
    TL_COLLIDE_COMPLEX = 1 << 5,       // it moves against meshes' triangles, not their hulls
    TL_NO_ENCROACH_CHECK = 1 << 6,     // a cheap mover: it pushes and touches nothing, and notices no volume
    TL_PATH_COLLIDING = 1 << 7,        // patrol paths end at it
    TL_KICKABLE = 1 << 8,              // the player kicks it away
};
typedef uint32_t tl_flags;

// One word for a set of flags.
typedef enum tl_collision {
    TL_COLLISION_DEFAULT, // the entity type's own
    TL_COLLISION_NONE,
    TL_COLLISION_BLOCK_ALL,
    TL_COLLISION_BLOCK_WEAPONS,
    TL_COLLISION_BLOCK_ALL_BUT_WEAPONS,
    TL_COLLISION_BLOCK_WEAPONS_KICKABLE,
    TL_COLLISION_TOUCH_ALL,
    TL_COLLISION_TOUCH_WEAPONS,
    TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
} tl_collision;

// What is doing the meeting.
typedef enum tl_probe { TL_PROBE_RAY, TL_PROBE_BOX, TL_PROBE_RIGID_BODY } tl_probe;

typedef enum tl_response { TL_PASS, TL_TOUCH, TL_BLOCK } tl_response;

// `flags` with everything that a collision type decides set from `collision`. The default type changes nothing.
tl_flags tl_flags_with_collision(tl_flags flags, tl_collision collision);

tl_response tl_flags_response(tl_flags flags, tl_probe probe);
