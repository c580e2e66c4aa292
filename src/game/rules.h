// What an entity type does in play: the functions that the game calls, and the state that it keeps for them.
#pragma once

#include "game/state.h"

// A pawn's controller hears of these events first. It returns true to keep one from the pawn's own on_event.
typedef bool tl_notify(tl_game *game, const tl_event *event);

typedef struct tl_controller {
    tl_notify *notify_hit_wall;
    tl_notify *notify_falling_hit_wall; // setting this opts in: it then hears of walls met in the air instead
    tl_notify *notify_landed;
    tl_notify *notify_bump;
} tl_controller;

// A sound that an entity makes for as long as it is doing something.
typedef enum tl_noise { TL_NOISE_NONE, TL_NOISE_HUM, TL_NOISE_TICK, TL_NOISE_ALARM } tl_noise;

// Every member is optional.
typedef struct tl_rules {
    // Of the struct that game->states[self] points to. It starts as zeros, and is saved, rewound and hashed with the
    // world. Each member must be 32 bits wide or made of such: float, int32_t, an enum, tl_vec3. No bool or pointer.
    size_t state_size;
    int watches; // the boxes that it watches while it rests (physics/rest.h). A free body or a mover has one anyway

    void (*start)(tl_game *game, tl_actor_id self); // when everything is in place, and again on each spawn
    void (*tick)(tl_game *game, tl_actor_id self);  // while the actor is present, and not asleep: see tl_actor_sleep
    // As a tick begins, if the entity has `inputs`. No signal has changed yet, and it must change none.
    void (*read_inputs)(tl_game *game, tl_actor_id self);
    // As a tick ends, when everything and the camera are where they will be drawn.
    void (*after_camera)(tl_game *game, tl_actor_id self);
    void (*on_respawn)(tl_game *game, tl_actor_id self); // the world has gone back to a checkpoint
    void (*on_event)(tl_game *game, const tl_event *event);
    void (*destroy)(tl_game *game, tl_actor_id self, tl_actor_id by); // in place of being removed
    const tl_controller *controller;

    tl_noise (*noise)(const tl_game *game, tl_actor_id self); // in this tick
    // Where in its state it keeps the shapes of its live components.
    const tl_turned_box *(*live_boxes)(const tl_game *game, tl_actor_id self);
    // For `solve`: a small number for what it remembers besides its signal, such as how far it has counted.
    int (*progress)(const tl_game *game, tl_actor_id self);
    // For `check`: a warning about where the entity has been put, or NULL.
    const char *(*lint)(const tl_game *game, tl_actor_id self);
} tl_rules;

// Never NULL.
static inline const tl_rules *tl_rules_of(const tl_game *game, tl_actor_id id) {
    static const tl_rules NO_RULES = {0};
    const tl_entity_type *type = tl_entity_of(game, id)->type;
    return type && type->rules ? type->rules : &NO_RULES;
}
