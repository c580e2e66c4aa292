#include "game/tick.h"

#include "game/camera/camera.h"
#include "game/camera/camera_constraint.h"
#include "game/camera/sight.h"
#include "game/dispatch.h"
#include "game/player/carry.h"
#include "game/player/gun.h"
#include "game/respawn.h"
#include "game/rules.h"
#include "game/wiring.h"
#include "physics/rest.h"

#include <string.h>

static const float DEATH_SECONDS = 0.6f;

void tl_list_turns(tl_game *game) {
    tl_turn *mover = game->movers, *after_camera = game->after_camera;
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++) {
        const tl_rules *rules = tl_rules_of(game, id);
        if (rules->tick && (tl_entity_of(game, id)->actor.traits & TL_TRAIT_MOVER)) {
            *mover = (tl_turn){id, rules->tick};
            mover++;
        }
        if (rules->after_camera) {
            *after_camera = (tl_turn){id, rules->after_camera};
            after_camera++;
        }
    }
}

static inline void take_turn(tl_game *game, tl_turn turn) {
    turn.take(game, turn.id);
    if (game->events_delivered < game->events.count)
        tl_deliver_events(game);
}

// Movers go first, so that bodies then stand on them where they are. They have their turns even while they sleep.
static void tick_movers(tl_game *game) {
    for (const tl_turn *turn = game->movers; turn->id; turn++)
        if (game->actors[turn->id].present)
            take_turn(game, *turn);
}

// The player, and then whatever else is awake, in the level's order. An actor that has no turn here was woken only to
// have its power brought up to date, and goes back to sleep. So does a mover, once it rests.
static void tick_others(tl_game *game) {
    for (tl_actor_id id = TL_NOBODY; tl_next_awake(&game->physics, &id);) {
        const tl_turn turn = {id, tl_rules_of(game, id)->tick};
        const bool mover = tl_has_trait(game, id, TL_TRAIT_MOVER);
        if (turn.take && !mover && game->actors[id].present)
            take_turn(game, turn);
        else if (!mover || tl_is_at_rest(&game->physics, id))
            tl_actor_sleep(game, id);
    }
}

void tl_run_after_camera(tl_game *game) {
    game->windows->count = 0;
    for (const tl_turn *turn = game->after_camera; turn->id; turn++)
        turn->take(game, turn->id);
}

// Whoever supplies it, an input holds only what a player can do.
static void keep_within_limits(tl_input *input) {
    input->move = tl_clamp(input->move, -1, 1);
    input->depth = tl_max_int(-1, tl_min_int(input->depth, 1));
    input->cursor = (tl_vec2){{tl_clamp(input->cursor.x, 0, 1), tl_clamp(input->cursor.y, 0, 1)}};
}

// A cube that must be dropped where it has no room moves the player aside, after the camera has had its turn.
static void move_carried(tl_game *game) {
    const tl_vec3 before = game->actors[TL_PLAYER].position;
    tl_carry_update(game);
    if (!tl_is_zero(tl_sub(game->actors[TL_PLAYER].position, before)))
        tl_keep_player_in_frame(game, TL_GIVE_EVERY_WAY);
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
    world->input = *input;
    keep_within_limits(&world->input);
    if (!game->sim->player.alive) {
        game->sim->player.dead_ticks++;
        if (game->sim->player.dead_ticks >= tl_ticks(DEATH_SECONDS))
            tl_restore_checkpoint(game);
    }
    game->sim->ticks++;

    tl_gun_fire(game);
    tl_update_power(game);
    tick_movers(game);
    tick_others(game);
    tl_gun_move_shots(game);
    tl_deliver_events(game);
    tl_camera_tick(game);
    move_carried(game);
    tl_deliver_events(game);
    tl_run_after_camera(game);

    if (game->sim->checkpoint_wanted && game->sim->player.alive)
        tl_save_checkpoint(game);
}

void tl_game_restore(tl_game *game, const void *world) {
    memcpy(game->world, world, game->world_size);
    tl_clear_events(game);
}
