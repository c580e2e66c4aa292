#include "game/entities/receiver.h"

#include "game/entities/common/latch.h"
#include "game/entities/types.h"

// It holds over its own next tick, so it does not matter whether the laser comes before or after it in the level.
void tl_receiver_light(tl_game *game, tl_actor_id receiver) {
    tl_latch_state *state = game->states[receiver];
    state->ticks_left = 3;
    tl_wake(&game->physics, receiver);
    tl_set_signal(game, receiver, true);
}

static const char *lint(const tl_game *game, tl_actor_id self) {
    (void)self;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++)
        if (tl_entity_of(game, id)->type == &tl_type_laser)
            return NULL;
    return "the level has no laser, so this receiver can never signal; add one";
}

static const tl_rules RULES = {.lint = lint, .state_size = sizeof(tl_latch_state), .tick = tl_latch_tick};

const tl_entity_type tl_type_receiver = {
    .name = "receiver",
    .help = "It signals while a laser shines on it.",
    .features = TL_TYPE_SIZED | TL_TYPE_SIGNALS | TL_TYPE_CONTROL,
    .size = {{0.9f, 0.9f, 0.9f}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .rules = &RULES,
};
