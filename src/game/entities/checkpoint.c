#include "game/entities/types.h"
#include "game/respawn.h"
#include "game/tick.h"
#include "physics/touch.h"

static const float REACTION_SECONDS = 0.4f;
static const float SURVIVAL_SECONDS = 2;
static const float RETRY_SECONDS = 0.25f;

typedef struct checkpoint_state {
    int32_t retry_ticks; // until its next try, after one at a moment that the player could not survive
} checkpoint_state;

// Plays a return to this moment in a copy of the world, with a player who is slow to react and then runs one way.
static bool survives(const tl_game *game, tl_actor_id self, float move) {
    tl_game *copy = game->rehearsal;
    tl_game_restore(copy, game->world);
    tl_set_signal(copy, self, true); // the danger may be wired to this checkpoint
    tl_prepare_respawn(copy);
    tl_input input = tl_input_idle();
    input.aspect = game->world->input.aspect;
    for (int tick = 0; tick < tl_ticks(SURVIVAL_SECONDS) && copy->sim->player.alive; tick++) {
        input.move = tick < tl_ticks(REACTION_SECONDS) ? 0 : move;
        tl_game_tick(copy, &input);
    }
    return copy->sim->player.alive;
}

// A checkpoint that the player cannot get away from alive would be a death loop, so it waits for a better moment.
static void tick(tl_game *game, tl_actor_id self) {
    checkpoint_state *state = game->states[self];
    const tl_body *body = &game->bodies[TL_PLAYER];
    const bool standing = body->grounded && tl_is_zero(game->bodies[body->base].velocity);
    if (state->retry_ticks > 0)
        state->retry_ticks--;
    if (state->retry_ticks)
        return;
    if (game->wiring[self].signal || !tl_is_touching(&game->physics, self, TL_PLAYER) || !game->rehearsal) {
        tl_actor_sleep(game, self); // a touch wakes it
        return;
    }
    if (!standing)
        return;
    if (survives(game, self, 0) || survives(game, self, 1) || survives(game, self, -1)) {
        tl_set_signal(game, self, true);
        game->sim->checkpoint_wanted = true;
    } else {
        state->retry_ticks = tl_ticks(RETRY_SECONDS);
    }
}

static const tl_rules RULES = {.state_size = sizeof(checkpoint_state), .tick = tick};

const tl_entity_type tl_type_checkpoint = {
    .name = "checkpoint",
    .help =
        "A death goes back to the moment when the player first stood in it and could have got away alive. It signals "
        "from then on.",
    .features = TL_TYPE_SIZED | TL_TYPE_SIGNALS | TL_TYPE_REHEARSES,
    .size = {{3, 1.5f, 3}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    .rules = &RULES,
};
