#include "game/entities/reel.h"

#include "game/entities/types.h"

static void on_event(tl_game *game, const tl_event *event) {
    if (event->type != TL_EVENT_TOUCH || event->other != TL_PLAYER)
        return;
    if (!game->sim->player.alive || game->wiring[event->actor].signal)
        return;
    tl_reel_state *state = game->states[event->actor];
    state->collected_tick = game->sim->ticks;
    tl_set_signal(game, event->actor, true);
}

static const char *lint(const tl_game *game, tl_actor_id self) {
    return tl_is_in_solid(game->scene, game->actors[self].position)
               ? "this reel is inside a solid, so it cannot be seen; move it into the open"
               : NULL;
}

static const tl_rules RULES = {.state_size = sizeof(tl_reel_state), .on_event = on_event, .lint = lint};

const tl_entity_type tl_type_reel = {
    .name = "reel",
    .help = "An optional film reel. The player collects it by touch, and it signals from then on. A win with every "
            "reel in the level is kept in the player's progress.",
    .features = TL_TYPE_SIGNALS | TL_TYPE_COLLECTIBLE,
    .size = {{0.9f, 0.9f, 0.9f}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    .mount = TL_MOUNT_CENTRE,
    .rules = &RULES,
};
