#include "game/entities/types.h"
#include "game/portals.h"
#include "physics/touch.h"

static void erase_portals(tl_game *game) {
    tl_portal_close(game, TL_PORTAL_A);
    tl_portal_close(game, TL_PORTAL_B);
    for (int i = 0; i < TL_MAX_SHOTS; i++)
        game->sim->shots[i].flying = false;
}

static void on_event(tl_game *game, const tl_event *event) {
    if (event->type != TL_EVENT_TOUCH)
        return;
    if (event->other == TL_PLAYER)
        erase_portals(game);
    const tl_actor_id loose = event->other == TL_PLAYER ? game->sim->player.carried : event->other;
    if (tl_has_trait(game, loose, TL_TRAIT_RIGID))
        tl_actor_destroy(game, loose, event->actor);
}

// A player who stands at its edge can have the gun clear of it.
static void tick(tl_game *game, tl_actor_id self) {
    tl_collide_while_powered(game, self);
    if (tl_is_touching(&game->physics, self, TL_PLAYER))
        erase_portals(game);
    else
        tl_actor_sleep(game, self);
}

static const tl_rules RULES = {
    .start = tl_collide_while_powered, .tick = tick, .on_event = on_event, .noise = tl_hum_while_powered};

const tl_entity_type tl_type_field = {
    .name = "field",
    .help = "It erases shots, cubes and debris, and closes the portals of a player who touches it. It is on while its "
            "condition holds.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED | TL_TYPE_BARRIER,
    .size = {{3, 0.1f, 3}},
    .collision = TL_COLLISION_TOUCH_ALL,
    .traits = TL_TRAIT_STOPS_SHOTS,
    .rules = &RULES,
};
