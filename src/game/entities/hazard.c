#include "game/entities/types.h"

static void on_event(tl_game *game, const tl_event *event) {
    if (event->type == TL_EVENT_TOUCH && tl_has_trait(game, event->other, TL_TRAIT_FREE_BODY))
        tl_actor_destroy(game, event->other, event->actor);
}

static const tl_rules RULES = {
    .start = tl_collide_while_powered, .tick = tl_follow_power, .on_event = on_event, .noise = tl_hum_while_powered};

const tl_entity_type tl_type_hazard = {
    .name = "hazard",
    .help = "It destroys any body that touches it, while its condition holds.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED,
    .size = {{3, 3, 0.5f}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    .flags = TL_PATH_COLLIDING,
    .rules = &RULES,
};
