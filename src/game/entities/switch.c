// state.timer counts down the ticks that a timed switch stays on.
#include "game/entities/types.h"

static const tl_field FIELDS[] = {
    {TL_FIELD(tl_switch_settings, seconds, FLOAT), "How long it stays on. With 0, each press turns it over.", .low = 0,
     .high = 3600},
};
static const tl_switch_settings DEFAULTS = {0};

void tl_latch_trip(tl_game *game, tl_actor_id self) {
    const tl_switch_settings *own = tl_entity_of(game, self)->settings;
    game->states[self].timer = own->seconds > 0 ? tl_max_int(tl_ticks(own->seconds), 1) + 1 : 0;
    tl_set_signal(game, self, own->seconds > 0 || !game->states[self].signal);
}

void tl_latch_tick(tl_game *game, tl_actor_id self) {
    if (game->states[self].timer && !--game->states[self].timer)
        tl_set_signal(game, self, false);
}

static void on_event(tl_game *game, const tl_event *event) {
    if (event->type == TL_EVENT_USED)
        tl_latch_trip(game, event->actor);
}

static const tl_rules RULES = {.tick = tl_latch_tick, .on_event = on_event};

const tl_entity_type tl_type_switch = {
    .name = "switch",
    .help = "A post that the player presses with the use key.",
    .features = TL_TYPE_SIGNALS,
    .size = {{0.5f, 0.5f, 1.2f}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    .traits = TL_TRAIT_USABLE,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .rules = &RULES,
};
