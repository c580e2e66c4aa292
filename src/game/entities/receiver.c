// state.timer counts down from the last tick on which a beam was on it.
#include "game/entities/types.h"

// It holds over its own next tick, so it does not matter whether the laser comes before or after it in the level.
void tl_receiver_light(tl_game *game, tl_actor_id receiver) {
    game->states[receiver].timer = 3;
    tl_set_signal(game, receiver, true);
}

static const tl_rules RULES = {.tick = tl_latch_tick};

const tl_entity_type tl_type_receiver = {
    .name = "receiver",
    .help = "It signals while a laser shines on it.",
    .features = TL_TYPE_SIZED | TL_TYPE_SIGNALS,
    .size = {{0.9f, 0.9f, 0.9f}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .rules = &RULES,
};
