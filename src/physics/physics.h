// Physics: upright boxes that walk, fall, push each other, ride movers and cross portals.
//
// It knows an actor only by its shape, flags and traits (collide/scene.h), and nothing of entity types or the game.
// Start with move.h, which moves a free body for one tick, and push.h, which moves a lift or a door.
#pragma once

#include "collide/trace.h"
#include "physics/event.h"

#include <throughline/room.h>

#define TL_TICK_SECONDS (1.0f / TL_TICKS_PER_SECOND)

// How an actor is moving. A mover uses only `velocity`, `previous` and `touch_count`.
typedef struct tl_body {
    tl_vec3 velocity;
    tl_vec3 previous; // where it was a tick ago, carried through any portal that it has crossed since

    tl_portal_id straddled_portal;          // the portal that it is partly through, or TL_NO_PORTAL
    tl_portal_id previous_straddled_portal; // the same for `previous`
    tl_vec3 last_clear_position;            // where it last was while it straddled no portal

    bool grounded;
    tl_actor_id base;   // what it stands on: an actor,
    int32_t base_solid; // or else a solid, or -1
    tl_vec3 ground_normal;
    float grip;         // 1 on ordinary ground, and less on ice
    tl_actor_id volume; // the physics volume that holds its centre, or TL_NOBODY

    bool held;            // someone carries it and puts it in place, so nothing pushes or crushes it
    bool direct_hit_wall; // for its owner: its controller is not to hear of walls
    int32_t touch_count;  // in its row of the table of touches
} tl_body;

// The places of a body's centre on one stretch of floor: see open_floor.h. All zeros is none.
typedef struct tl_open_floor {
    float x, z, min_y, max_y;
    int32_t solid;
} tl_open_floor;

// What lets work be skipped: see rest.h. It changes no result.
typedef struct tl_rest {
    bool awake;   // a tick must visit it
    bool resting; // nothing has changed in the boxes that it watches
    bool ever_ridden;
    tl_open_floor floor;
    tl_filter heeded;  // the actors whose changes count there
    tl_actor_id found; // by its last search, such as what a beam ends on
} tl_rest;

// The boxes that a beam watches. Every other actor watches one at most.
enum { TL_BEAM_WATCHES = 4 };

// What a physics volume is filled with.
typedef struct tl_medium {
    float gravity; // as a multiple of the usual
    float drag;
    tl_vec3 wind;
    bool water;
    int priority; // where volumes overlap, the highest wins
} tl_medium;

extern const tl_medium TL_OPEN_AIR;

// One body in a chain of pushes or a stack of riders, while that is being worked through.
typedef struct tl_shove {
    tl_actor_id id;
    tl_vec3 move;       // still to be made
    tl_vec3 moved;      // so far; both are turned by any portal that the body crosses
    tl_actor_id pushed; // the last body that it pushed
} tl_shove;

typedef struct tl_physics {
    // ---- Set by the owner, before tl_physics_init
    tl_scene scene;     // only its solids and components; the rest is filled in
    tl_portals portals; // the owner may move them between moves, once it has evicted whatever straddles them
    int actor_count;    // counting TL_NOBODY
    int moving_count;   // how many of them are free bodies or movers
    int watch_count;    // of the boxes that tl_physics_declare_watches will ask for
    float gravity;
    float lowest_z;     // of the level. A body that falls far below it is lost
    const float *lanes; // the planes of constant X that bodies keep to
    int lane_count;
    tl_events *events;
    // Called for a body that is lost, or crushed with no room to go. `by` may be TL_NOBODY. To keep more with it, make
    // this struct the first member of another.
    void (*destroy)(struct tl_physics *physics, tl_actor_id id, tl_actor_id by);

    // ---- The state, in one block of the owner's. It has no pointers, so a copy of the block is a copy of everything
    tl_actor *actors; // by actor id
    tl_body *bodies;  // by actor id
    tl_rest *rests;   // by actor id
    tl_broadphase *broadphase;
    uint32_t *touches;      // a sparse set for each actor that moves: see touch.h
    uint32_t *awake;        // a sparse set. An actor that goes to sleep stays in it until the next tick begins
    uint32_t *beams;        // a sparse set of the beams that have rested since a portal last changed
    tl_broadphase *watches; // the boxes in which a change wakes an actor

    // ---- Fixed by tl_physics_declare, and indexed by actor id
    const tl_medium **media;
    int32_t *touch_rows; // where an actor's row starts in `touches`
    int rows_declared;
    int32_t *first_watches; // an actor's first proxy in `watches`
    tl_actor_id *watchers;  // and by proxy, whose it is
    int watches_declared;

    // ---- Working space, which holds nothing between calls. It has room for every actor, so no rule depends on a count
    tl_hit *hits;
    tl_shove *chain, *stack;

    // ---- Counts that are only compared within a tick
    uint32_t changes;       // of calls to tl_actor_set_position
    uint64_t touch_era;     // it goes up with any change to what a blocking body could touch
    uint64_t *refreshed_in; // by actor id: the era in which its touches were last brought up to date, or 0
} tl_physics;

// The size of the state's block, for `actor_count`, `moving_count` and `watch_count`.
size_t tl_physics_state_size(const tl_physics *physics);

// `state` is a block of zeros, aligned as malloc's are. False if memory ran out. Free the physics either way.
bool tl_physics_init(tl_physics *physics, void *state);
void tl_physics_free(tl_physics *physics);

// Call it once for each actor, before tl_actor_enter. `medium` is a physics volume's, and otherwise NULL.
void tl_physics_declare(tl_physics *physics, tl_actor_id id, tl_traits traits, const tl_medium *medium);

// Gives room to an actor that rests, but is no free body or mover. `count` is 1, or TL_BEAM_WATCHES.
void tl_physics_declare_watches(tl_physics *physics, tl_actor_id id, int count);

// Call it as each tick begins. It sets every body's `previous`.
void tl_physics_remember_positions(tl_physics *physics);

static inline bool tl_actor_has_trait(const tl_physics *physics, tl_actor_id id, tl_traits traits) {
    return physics->actors[id].traits & traits;
}

// Among lanes, speed along X ends when a body lands or hits something, so that it can ease back into one.
static inline float tl_depth_speed_after_impact(const tl_physics *physics, const tl_body *body) {
    return physics->lane_count ? 0 : body->velocity.x;
}

// What a body is in.
static inline const tl_medium *tl_body_medium(const tl_physics *physics, tl_actor_id id) {
    return physics->media[physics->bodies[id].volume];
}

// Puts an actor somewhere, with no sweep and no events. Call it after changing its flags or its straddled portal too.
void tl_actor_set_position(tl_physics *physics, tl_actor_id id, tl_vec3 position);

// Brings the broad phase up to date with an actor's shape. Unlike tl_actor_set_position, it wakes nothing.
void tl_actor_refile(tl_physics *physics, tl_actor_id id);

// Ends an actor's rest and its sleep: see rest.h.
static inline void tl_wake(tl_physics *physics, tl_actor_id id) {
    tl_rest *rest = &physics->rests[id];
    if (!rest->awake)
        tl_sparse_add(physics->awake, physics->actor_count, id);
    rest->awake = true;
    rest->resting = false;
}

// Wakes the actors that watch any part of a box, and that heed the actor which changed there. All heed TL_NOBODY.
void tl_wake_watchers(tl_physics *physics, tl_bounds box, tl_actor_id changed);

// Moves `id` on to the next actor that has been awake in this tick. Start it at TL_NOBODY.
static inline bool tl_next_awake(const tl_physics *physics, tl_actor_id *id) {
    return tl_sparse_next(physics->awake, physics->actor_count, id);
}

void tl_physics_raise(tl_physics *physics, tl_event event);

// An event for `actor` about what a trace hit.
tl_event tl_event_from_hit(const tl_physics *physics, tl_event_type type, tl_actor_id actor, const tl_hit *hit);
