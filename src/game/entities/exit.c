#include "game/entities/types.h"
#include "physics/touch.h"

static void try_to_win(tl_game *game, tl_actor_id self) {
    if (!game->wiring[self].powered || !game->sim->player.alive || game->world->won)
        return;
    game->world->won = true;
    tl_raise(game,
             (tl_event){.type = TL_EVENT_WON, .actor = TL_PLAYER, .other = self, .place = game->actors[self].position});
}

// For a player who is already standing in it when it opens.
static void tick(tl_game *game, tl_actor_id self) {
    if (tl_is_touching(&game->physics, self, TL_PLAYER))
        try_to_win(game, self);
    else
        tl_actor_sleep(game, self); // a touch wakes it
}

static void on_event(tl_game *game, const tl_event *event) {
    if (event->type == TL_EVENT_TOUCH && event->other == TL_PLAYER)
        try_to_win(game, event->actor);
}

// It is out of reach if its centre and every corner are in a solid.
static const char *lint(const tl_game *game, tl_actor_id self) {
    const tl_bounds bounds = tl_bounds_grow(tl_actor_bounds(game->scene, self), tl_splat(-TL_SKIN));
    bool buried = tl_is_in_solid(game->scene, tl_bounds_centre(bounds));
    for (int corner = 0; corner < 8 && buried; corner++)
        buried = tl_is_in_solid(game->scene, tl_bounds_corner(bounds, corner));
    return buried ? "this exit is inside a solid, so it cannot be reached; move it into the open" : NULL;
}

static const tl_rules RULES = {.tick = tick, .on_event = on_event, .lint = lint};

const tl_entity_type tl_type_exit = {
    .name = "exit",
    .help = "Touch it to win. It is open while its condition holds.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED | TL_TYPE_GOAL,
    .size = {{1.5f, 1.5f, 2.5f}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    .rules = &RULES,
};
