#include "game/tick.h"

#include "game/camera/camera.h"
#include "game/dispatch.h"
#include "game/player/carry.h"
#include "game/player/gun.h"
#include "game/respawn.h"
#include "game/rules.h"
#include "game/wiring.h"

#include <string.h>

static const float DEATH_SECONDS = 0.6f;

static void tick_actors(tl_game *game, bool movers) {
    for (const tl_actor_id *active = game->active; *active; active++) {
        const tl_actor_id id = *active;
        if (tl_has_trait(game, id, TL_TRAIT_MOVER) != movers)
            continue;
        const tl_rules *rules = tl_rules_of(game, id);
        if (rules->tick && game->actors[id].present) {
            rules->tick(game, id);
            tl_deliver_events(game);
        }
    }
}

void tl_run_after_camera(tl_game *game) {
    for (const tl_actor_id *id = game->active; *id; id++)
        if (tl_rules_of(game, *id)->after_camera)
            tl_rules_of(game, *id)->after_camera(game, *id);
}

// Whoever supplies it, an input holds only what a player can do.
static tl_input within_limits(tl_input input) {
    input.move = tl_clamp(input.move, -1, 1);
    input.depth = tl_max_int(-1, tl_min_int(input.depth, 1));
    input.cursor = (tl_vec2){{tl_clamp(input.cursor.x, 0, 1), tl_clamp(input.cursor.y, 0, 1)}};
    return input;
}

void tl_game_tick(tl_game *game, const tl_input *input) {
    tl_world *world = game->world;
    tl_clear_events(game);
    tl_physics_remember_positions(&game->physics);
    if (world->won) {
        game->sim->camera.previous = game->sim->camera.pose;
        return;
    }
    world->tick++;
    world->previous_input = world->input;
    world->input = within_limits(*input);
    if (!game->sim->player.alive) {
        game->sim->player.dead_ticks++;
        if (game->sim->player.dead_ticks >= tl_ticks(DEATH_SECONDS))
            tl_restore_checkpoint(game);
    }
    game->sim->ticks++;

    tl_gun_fire(game);
    tl_update_power(game);
    tick_actors(game, true);  // movers go first, so that bodies then stand on them where they are
    tick_actors(game, false); // the player, and then the rest in the level's order
    tl_gun_move_shots(game);
    tl_deliver_events(game);
    tl_camera_tick(game);
    tl_carry_update(game);
    tl_deliver_events(game);
    tl_run_after_camera(game);

    if (game->sim->checkpoint_wanted && game->sim->player.alive)
        tl_save_checkpoint(game);
}

void tl_game_restore(tl_game *game, const void *world) {
    memcpy(game->world, world, game->world_size);
    tl_clear_events(game);
}
