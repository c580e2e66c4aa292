// A switch that is pressed by a shot.
#include "game/entities/common/latch.h"
#include "game/entities/types.h"

static const tl_field FIELDS[] = {
    {TL_FIELD(tl_latch_settings, seconds, FLOAT), "How long it stays on. With 0, each shot turns it over.", .low = 0,
     .high = 3600},
};
static const tl_latch_settings DEFAULTS = {0};

static void on_event(tl_game *game, const tl_event *event) {
    if (event->type == TL_EVENT_SHOT)
        tl_latch_trip(game, event->actor);
}

static const tl_rules RULES = {
    .state_size = sizeof(tl_latch_state), .tick = tl_latch_tick, .on_event = on_event, .noise = tl_latch_noise};

const tl_entity_type tl_type_sensor = {
    .name = "sensor",
    .help = "A target that a shot trips as it passes through. For a zone that notices bodies, use a `trigger`.",
    .features = TL_TYPE_SIZED | TL_TYPE_SIGNALS | TL_TYPE_CONTROL,
    .size = {{0.9f, 0.9f, 0.9f}},
    .collision = TL_COLLISION_TOUCH_WEAPONS,
    .traits = TL_TRAIT_TARGET,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .rules = &RULES,
};
