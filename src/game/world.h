// The world: everything that changes in play, as one block of memory with no pointers in it.
//
// Copying the block copies the game, which is all that checkpoints, rewinding and tests need. Its size depends on the
// level. It holds a tl_world and then two copies of the simulation's state: the present one, and the last checkpoint.
// Each copy is a tl_sim_state followed by the arrays that tl_game (state.h) points to.
//
// A new field here must be added to hash.c. A test fails until it is.
#pragma once

#include "game/input.h"
#include "level/level.h"
#include "physics/physics.h"

static inline int tl_ticks(float seconds) {
    return (int)(seconds * TL_TICKS_PER_SECOND + 0.5f);
}

// A shot that is still flying when this many more have been fired fizzles.
enum { TL_MAX_SHOTS = 32 };

_Static_assert(TL_FIRST_ENTITY + TL_MAX_ENTITIES <= TL_MAX_ACTORS, "a set of actors must hold a whole level");

// An entity's place in the level's wiring.
typedef struct tl_wiring {
    bool powered;     // its "when" condition holds, or it has none
    bool was_powered; // a tick ago
    bool signal;      // its output, which other entities' conditions read
} tl_wiring;

// A step in depth, which completes by itself.
typedef struct tl_depth_step {
    int32_t ticks_left; // 0 when there is none
    float velocity;     // along X
    tl_vec3 goal;
    bool into_portal;
} tl_depth_step;

typedef struct tl_player {
    bool alive;
    int32_t dead_ticks;
    float facing;   // -1 or 1, along Y
    float move;     // the input, after any reversal
    float reversed; // the sign of a held direction that a crossing turned round, or 0
    tl_vec3 aim;    // the direction of the last shot
    int32_t coyote_ticks, jump_buffer_ticks, depth_buffer_ticks, unsteered_ticks;
    int32_t depth_wanted;
    int32_t ledge_ticks; // counts down from being lifted to a ledge
    int32_t steep_ticks; // counts down from meeting a slope that is too steep,
    float uphill;        // which rises this way along Y
    bool jumping;        // rising from a jump, which letting go cuts short
    bool flung;          // in the air since a crossing or a launch
    bool coasting;       // launched: letting go does not brake
    tl_depth_step step;

    tl_actor_id carried;
    tl_vec3 arm;             // from the player's centre to where the carried thing is wanted
    tl_portal_id arm_portal; // the portal between the two, if there is one
} tl_player;

typedef struct tl_shot {
    bool flying;
    tl_portal_id portal; // TL_PORTAL_A or TL_PORTAL_B
    tl_vec3 position, direction;
    // When it enters this portal, it turns to follow the ray that was picked through it.
    tl_portal_id bend_portal;
    tl_vec3 bend_direction;
    int32_t ticks;
    int32_t portals; // that it has passed through
} tl_shot;

typedef struct tl_follow {
    tl_vec3 anchor; // the middle of the dead zone
    tl_vec3 focus;  // what the camera looks at
    float look_ahead, zoom, lean;
    float margin; // kept between the player and the edge of the frame
} tl_follow;

typedef struct tl_camera_state {
    tl_camera pose, previous; // with the fov in effect at `aspect`
    tl_view view;             // of `pose`
    float aspect;

    tl_actor_id zone; // whose rig is in charge; TL_NOBODY for the level's
    int32_t zone_ticks;
    int32_t rail_delay_ticks; // how far the level's rail has been wound back; negative once it has hurried
    float rail_fraction;      // of a tick, which the rail in charge has run beyond its whole ticks
    float hurry;              // the extra ticks that it runs in each tick
    bool handed_over;         // to a following camera, until the rig shows the player again
    tl_follow follow;
    tl_camera rig_pose; // before the camera gives way, and with its fov for 16:9
    tl_camera blend_from;
    int32_t blend_ticks, blend_length;
    tl_vec3 give;       // how far the camera has moved off its rig to keep the player in view
    tl_vec3 correction; // how far the snap asked the player to move in the last tick
    int32_t grace_ticks;
    int32_t cursor_still_ticks;
    bool magnifying; // the look button went down over a portal
} tl_camera_state;

typedef struct tl_sim_state {
    int32_t ticks; // unlike the world's count, this goes back on a death
    bool checkpoint_wanted;
    tl_player player;
    tl_camera_state camera;
    tl_shot shots[TL_MAX_SHOTS];
} tl_sim_state;

// What a death does not undo.
typedef struct tl_world {
    int32_t tick, deaths, shots_fired;
    bool won;
    tl_input input, previous_input;
} tl_world;
