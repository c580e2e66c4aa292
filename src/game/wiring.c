#include "game/rules.h"

void tl_set_signal(tl_game *game, tl_actor_id id, bool signal) {
    if (game->states[id].signal == signal)
        return;
    game->states[id].signal = signal;
    tl_raise(game, (tl_event){.type = TL_EVENT_SIGNAL_CHANGED, .actor = id, .place = game->actors[id].position});
}

static bool holds(const tl_game *game, const tl_wire *wire) {
    if (wire->kind == TL_WIRE_SIGNAL)
        return game->states[wire->source].signal;
    int holding = 0;
    for (int i = 0; i < wire->input_count; i++)
        holding += holds(game, &wire->inputs[i]);
    return wire->kind == TL_WIRE_ALL   ? holding == wire->input_count
           : wire->kind == TL_WIRE_ANY ? holding > 0
                                       : holding == 0;
}

void tl_update_power(tl_game *game) {
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++) {
        tl_state *state = &game->states[id];
        const tl_wire *when = tl_entity_of(game, id)->when;
        state->was_powered = state->powered;
        state->powered = !when || holds(game, when);
    }
}
