#include "game/wiring.h"

#include "game/dispatch.h"
#include "physics/actor.h"
#include "physics/rest.h"

#include <stdlib.h>

static bool listen_to(tl_game *game, tl_actor_id id, const tl_wire *wire) {
    if (wire->kind == TL_WIRE_SIGNAL) {
        const tl_listener listener = {id, game->first_listeners[wire->source]};
        game->first_listeners[wire->source] = game->listeners.count;
        return TL_PUSH(game->listeners, listener);
    }
    for (int i = 0; i < wire->input_count; i++)
        if (!listen_to(game, id, &wire->inputs[i]))
            return false;
    return true;
}

bool tl_find_listeners(tl_game *game) {
    game->first_listeners = calloc((size_t)game->level->actor_count, sizeof(int32_t));
    if (!game->first_listeners || !TL_PUSH(game->listeners, (tl_listener){0}))
        return false;
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++)
        if (tl_entity_of(game, id)->when && !listen_to(game, id, tl_entity_of(game, id)->when))
            return false;
    return true;
}

void tl_set_signal(tl_game *game, tl_actor_id id, bool signal) {
    if (game->wiring[id].signal == signal)
        return;
    game->wiring[id].signal = signal;
    for (int32_t i = game->first_listeners[id]; i; i = game->listeners.items[i].next)
        tl_wake(&game->physics, game->listeners.items[i].id);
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

static bool condition_holds(const tl_game *game, tl_actor_id id) {
    const tl_wire *when = tl_entity_of(game, id)->when;
    return !when || tl_wire_holds(game, when);
}

void tl_update_power(tl_game *game) {
    for (tl_actor_id id = TL_NOBODY; tl_next_awake(&game->physics, &id);) {
        if (!tl_actors_has(&game->active, id))
            continue;
        tl_wiring *wiring = &game->wiring[id];
        wiring->was_powered = wiring->powered;
        wiring->powered = condition_holds(game, id);
        if (wiring->powered != wiring->was_powered)
            tl_wake(&game->physics, id);
        if (tl_entity_of(game, id)->inputs && tl_rules_of(game, id)->read_inputs)
            tl_rules_of(game, id)->read_inputs(game, id);
    }
}

void tl_actor_sleep(tl_game *game, tl_actor_id id) {
    const tl_wiring *wiring = &game->wiring[id];
    const bool steady = wiring->was_powered == wiring->powered && wiring->powered == condition_holds(game, id);
    if (!tl_actors_has(&game->active, id) || (steady && !tl_entity_of(game, id)->inputs))
        tl_sleep(&game->physics, id);
}

void tl_collide_while_powered(tl_game *game, tl_actor_id id) {
    const tl_flags flags = tl_entity_of(game, id)->actor.flags;
    tl_actor_set_flags(&game->physics, id,
                       game->wiring[id].powered ? flags : tl_flags_with_collision(flags, TL_COLLISION_NONE));
}

void tl_follow_power(tl_game *game, tl_actor_id id) {
    tl_collide_while_powered(game, id);
    tl_actor_sleep(game, id);
}

tl_noise tl_hum_while_powered(const tl_game *game, tl_actor_id id) {
    return game->wiring[id].powered ? TL_NOISE_HUM : TL_NOISE_NONE;
}
