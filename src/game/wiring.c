#include "game/wiring.h"

#include "game/dispatch.h"
#include "physics/actor.h"

void tl_set_signal(tl_game *game, tl_actor_id id, bool signal) {
    if (game->wiring[id].signal == signal)
        return;
    game->wiring[id].signal = signal;
    tl_raise(game, (tl_event){.type = TL_EVENT_SIGNAL_CHANGED, .actor = id, .place = game->actors[id].position});
}

bool tl_wire_holds(const tl_game *game, const tl_wire *wire) {
    if (wire->kind == TL_WIRE_SIGNAL)
        return game->wiring[wire->source].signal;
    int holding = 0;
    for (int i = 0; i < wire->input_count; i++)
        if (tl_wire_holds(game, &wire->inputs[i]))
            holding++;
    return wire->kind == TL_WIRE_ALL   ? holding == wire->input_count
           : wire->kind == TL_WIRE_ANY ? holding > 0
                                       : holding == 0;
}

void tl_update_power(tl_game *game) {
    for (const tl_actor_id *active = game->active; *active; active++) {
        const tl_actor_id id = *active;
        tl_wiring *wiring = &game->wiring[id];
        const tl_entity *entity = tl_entity_of(game, id);
        wiring->was_powered = wiring->powered;
        wiring->powered = !entity->when || tl_wire_holds(game, entity->when);
        if (entity->inputs && tl_rules_of(game, id)->read_inputs)
            tl_rules_of(game, id)->read_inputs(game, id);
    }
}

void tl_collide_while_powered(tl_game *game, tl_actor_id id) {
    const tl_flags flags = tl_entity_of(game, id)->actor.flags;
    tl_actor_set_flags(&game->physics, id,
                       game->wiring[id].powered ? flags : tl_flags_with_collision(flags, TL_COLLISION_NONE));
}

tl_noise tl_hum_while_powered(const tl_game *game, tl_actor_id id) {
    return game->wiring[id].powered ? TL_NOISE_HUM : TL_NOISE_NONE;
}
