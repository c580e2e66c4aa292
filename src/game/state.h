// A level being played: the level, its world, and typed pointers into that world.
#pragma once

#include "game/event.h"
#include "game/world.h"
#include "portal/nearby.h"

// An entity whose condition reads some signal.
typedef struct tl_listener {
    tl_actor_id id;
    int32_t next; // the next listener to the same signal, or 0
} tl_listener;

struct tl_game;

// One call that each tick makes. A list of them ends with TL_NOBODY.
typedef struct tl_turn {
    tl_actor_id id;
    void (*take)(struct tl_game *game, tl_actor_id self);
} tl_turn;

typedef struct tl_game {
    tl_physics physics; // first, so that its callback can find the game
    const tl_level *level;
    tl_world *world; // the whole block
    size_t world_size;

    // Into the block. The arrays are indexed by actor id or portal id.
    tl_sim_state *sim;
    tl_wiring *wiring;
    tl_portal *portals;
    void **states;    // each entity's own, of the struct that its type declares
    void *checkpoint; // an earlier copy of all of the above, from `sim` on
    size_t sim_size;

    // Short names for parts of `physics`.
    const tl_scene *scene;
    tl_actor *actors;
    tl_body *bodies;

    tl_actors scenery; // see tl_find_scenery
    tl_actors active;  // those whose power is kept up to date. Lamps, signs and props seldom are among them
    tl_turn *movers, *after_camera; // see tl_list_turns
    int32_t *first_listeners;       // by the id of a signal's source: an index into `listeners`, or 0
    TL_LIST(tl_listener) listeners;
    tl_portal_index portal_index;
    struct tl_windows *windows; // shared by the calls after the camera: see camera/sight.h

    struct tl_game *rehearsal; // for trying out a checkpoint; NULL if the level has none, and in the rehearsal itself

    tl_events events;     // of the last tick; not part of the world
    int events_delivered; // how many of them their handlers have heard
} tl_game;

static inline const tl_entity *tl_entity_of(const tl_game *game, tl_actor_id id) {
    return &game->level->entities[id];
}

static inline bool tl_has_trait(const tl_game *game, tl_actor_id id, tl_traits traits) {
    return tl_actor_has_trait(&game->physics, id, traits);
}

// Whether an entity's type has a TL_TYPE_ feature.
static inline bool tl_has_feature(const tl_game *game, tl_actor_id id, uint32_t feature) {
    const tl_entity_type *type = tl_entity_of(game, id)->type;
    return type && (type->features & feature);
}

// Whether an event of the last tick is the player's reaching a checkpoint.
static inline bool tl_is_checkpoint_event(const tl_game *game, const tl_event *event) {
    return event->type == TL_EVENT_SIGNAL_CHANGED && tl_has_feature(game, event->actor, TL_TYPE_REHEARSES) &&
           game->wiring[event->actor].signal;
}

static inline tl_portals tl_game_portals(const tl_game *game) {
    return game->physics.portals;
}
