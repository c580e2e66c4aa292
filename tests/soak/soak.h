// The soak: seeded random play in generated rooms, with the game's promises checked on every tick.
#pragma once

#include "core/random.h"
#include "game/game.h"

// The inside of a closed room.
typedef struct room {
    tl_bounds inside;
    tl_text json;
} room;

void room_generate(room *r, tl_random *random);

// The one mesh that rooms use, soak-0.obj: a crate 1 m a side.
extern const char ROOM_MESH[];
extern const tl_files ROOM_FILES;

// A player who mashes the controls, but tends to shoot near their own feet and to head for portals.
typedef struct monkey {
    tl_random random;
    tl_input input;
    int ticks_to_change;
    float drop_chance; // it carries things far for a while, and then keeps putting them down
} monkey;

tl_input monkey_next(monkey *m, const tl_game *game, const room *r);

// What the checks remember of a body from tick to tick.
typedef struct watched {
    tl_vec3 anchor;   // it has stayed near here
    float speed;      // since it had this speed
    int inside_ticks; // for which it has been inside another body
    int held_ticks;   // for a mover: in which it has waited for a player who was trying to move
    bool signal;
    // For a relay or a trigger: what it is fed, and for how many ticks that has been so.
    bool input;
    int steady_ticks;
} watched;

enum { MAX_ACTORS = 128 };

// All zeros at the start of a game.
typedef struct watch {
    watched actors[MAX_ACTORS];
    int ticks_since_return;
    int quick_deaths; // in a row, each too soon after a return to a checkpoint for anyone to react
} watch;

// The promise that the last tick broke, or NULL. The first is about where things are. It calls the second, which is
// about what happens where two things meet, and the third, for relays, triggers, spotlights and bridges.
const char *find_violation(const tl_game *game, const room *r, watch *w, tl_actor_id *culprit);
const char *find_bad_meeting(const tl_game *game, watch *w, tl_actor_id *culprit);
const char *find_bad_logic(const tl_game *game, watch *w, tl_actor_id *culprit);

// For the checks.
bool raised(const tl_game *game, tl_event_type type, tl_actor_id actor);
bool in_solid(const tl_game *game, tl_vec3 centre, tl_vec3 extent);
bool actors_meet(const tl_game *game, tl_actor_id a, tl_actor_id b, float depth);
