#include "game/entities/types.h"
#include "game/touch.h"

// It waits until the player is standing on something that stays put, so that no checkpoint is saved in a fatal fall.
static void tick(tl_game *game, tl_actor_id self) {
    const tl_body *body = &game->states[TL_PLAYER].body;
    const bool safe = body->grounded && tl_is_zero(game->states[body->base].body.velocity);
    if (game->states[self].signal || !safe || !tl_is_touching(game, self, TL_PLAYER))
        return;
    tl_set_signal(game, self, true);
    game->now->checkpoint_wanted = true;
}

static const tl_rules RULES = {.tick = tick};

const tl_entity_type tl_type_checkpoint = {
    .name = "checkpoint",
    .help = "A death goes back to the moment when the player first stood in it. It signals from then on.",
    .features = TL_TYPE_SIZED | TL_TYPE_SIGNALS,
    .size = {{3, 1.5f, 3}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    .rules = &RULES,
};
