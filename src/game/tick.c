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

static tl_turn *list_ticks(const tl_game *game, bool movers, tl_turn *next) {
    for (const tl_actor_id *id = game->active; *id; id++) {
        const bool is_mover = tl_entity_of(game, *id)->actor.traits & TL_TRAIT_MOVER;
        if (tl_rules_of(game, *id)->tick && is_mover == movers) {
            *next = (tl_turn){*id, tl_rules_of(game, *id)->tick};
            next++;
        }
    }
    return next;
}

void tl_list_turns(tl_game *game) {
    // Movers go first, so that bodies then stand on them where they are. Then the player, and the rest in the level's
    // order.
    tl_turn *after_movers = list_ticks(game, true, game->ticks);
    list_ticks(game, false, after_movers);
    tl_turn *next = game->after_camera;
    for (const tl_actor_id *id = game->active; *id; id++) {
        if (tl_rules_of(game, *id)->after_camera) {
            *next = (tl_turn){*id, tl_rules_of(game, *id)->after_camera};
            next++;
        }
    }
}

static void tick_actors(tl_game *game) {
    for (const tl_turn *turn = game->ticks; turn->id; turn++) {
        if (!game->actors[turn->id].present)
            continue;
        turn->take(game, turn->id);
        if (game->events_delivered < game->events.count)
            tl_deliver_events(game);
    }
}

void tl_run_after_camera(tl_game *game) {
    for (const tl_turn *turn = game->after_camera; turn->id; turn++)
        turn->take(game, turn->id);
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
    tick_actors(game);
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
