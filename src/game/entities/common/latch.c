#include "game/entities/common/latch.h"

#include "game/wiring.h"

enum { CLOCK_TICKS = TL_TICKS_PER_SECOND / 2 };

void tl_latch_trip(tl_game *game, tl_actor_id self) {
    const tl_latch_settings *own = tl_entity_of(game, self)->settings;
    tl_latch_state *state = game->states[self];
    state->ticks_left = own->seconds > 0 ? tl_max_int(tl_ticks(own->seconds), 1) + 1 : 0;
    tl_set_signal(game, self, own->seconds > 0 || !game->wiring[self].signal);
}

void tl_latch_tick(tl_game *game, tl_actor_id self) {
    tl_latch_state *state = game->states[self];
    if (state->ticks_left == 0) {
        tl_actor_sleep(game, self);
        return;
    }
    state->ticks_left--;
    if (state->ticks_left == 0)
        tl_set_signal(game, self, false);
}

tl_noise tl_latch_noise(const tl_game *game, tl_actor_id self) {
    const tl_latch_state *state = game->states[self];
    return state->ticks_left % CLOCK_TICKS == 1 ? TL_NOISE_TICK : TL_NOISE_NONE;
}
