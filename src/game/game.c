#include "game/game.h"

#include "game/camera/camera.h"
#include "game/camera/sight.h"
#include "game/entities/table.h"
#include "game/entity.h"
#include "game/respawn.h"
#include "game/tick.h"
#include "level/read.h"
#include "physics/touch.h"

#include <stdlib.h>
#include <string.h>

enum { EVENTS_PER_ACTOR = 24, SPARE_EVENTS = 256 };

tl_level *tl_game_read_level(const tl_file *file, const tl_files *files, tl_report *report) {
    return tl_level_read(file, &TL_ENTITY_TABLE, files, report);
}

// ---- Memory

static void destroy_for_physics(tl_physics *physics, tl_actor_id id, tl_actor_id by) {
    tl_actor_destroy((tl_game *)physics, id, by);
}

static tl_physics describe_physics(tl_game *game) {
    const tl_level *level = game->level;
    tl_physics physics = {
        .scene = {.solids = &level->solids, .components = level->components},
        .portals.count = level->portal_count,
        .actor_count = level->actor_count,
        .gravity = level->gravity,
        .lowest_z = level->bounds.min.z,
        .lanes = level->lanes.x,
        .lane_count = level->lanes.count,
        .events = &game->events,
        .destroy = destroy_for_physics,
    };
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++) {
        if (level->entities[id].actor.traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_MOVER))
            physics.moving_count++;
        physics.watch_count += tl_rules_of(game, id)->watches;
    }
    return physics;
}

// Where each part of the world starts in its block.
typedef struct layout {
    size_t sim, wiring, portals, states, physics, checkpoint, end;
} layout;

static layout lay_out(const tl_game *game) {
    const tl_level *level = game->level;
    size_t states_size = 0;
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++)
        states_size += tl_rules_of(game, id)->state_size;
    layout l = {.sim = tl_aligned(sizeof(tl_world))};
    l.wiring = l.sim + tl_aligned(sizeof(tl_sim_state));
    l.portals = l.wiring + tl_aligned((size_t)level->actor_count * sizeof(tl_wiring));
    l.states = l.portals + tl_aligned((size_t)level->portal_count * sizeof(tl_portal));
    l.physics = l.states + tl_aligned(states_size);
    l.checkpoint = l.physics + tl_physics_state_size(&game->physics);
    l.end = l.checkpoint + (l.checkpoint - l.sim);
    return l;
}

// Gives a game a world of zeros. False if memory ran out.
static bool allocate_world(tl_game *game) {
    const tl_level *level = game->level;
    game->physics = describe_physics(game);
    const layout l = lay_out(game);
    game->world = calloc(1, l.end);
    game->states = calloc((size_t)level->actor_count, sizeof(void *));
    game->movers = calloc((size_t)level->actor_count, sizeof(tl_turn));
    game->after_camera = calloc((size_t)level->actor_count, sizeof(tl_turn));
    game->events.capacity = SPARE_EVENTS + EVENTS_PER_ACTOR * level->actor_count;
    game->events.items = calloc((size_t)game->events.capacity, sizeof(tl_event));
    if (!game->world || !game->states || !game->movers || !game->after_camera || !game->events.items)
        return false;
    if (!tl_physics_init(&game->physics, tl_at_offset(game->world, l.physics)))
        return false;

    game->world_size = l.end;
    game->sim = tl_at_offset(game->world, l.sim);
    game->wiring = tl_at_offset(game->world, l.wiring);
    game->portals = tl_at_offset(game->world, l.portals);
    game->checkpoint = tl_at_offset(game->world, l.checkpoint);
    game->sim_size = l.checkpoint - l.sim;
    game->physics.portals.items = game->portals;
    game->scene = &game->physics.scene;
    game->actors = game->physics.actors;
    game->bodies = game->physics.bodies;
    size_t offset = l.states;
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++) {
        const tl_rules *rules = tl_rules_of(game, id);
        game->states[id] = tl_at_offset(game->world, offset);
        offset += rules->state_size;
        if (rules->live_boxes)
            game->physics.scene.live_boxes[id] = rules->live_boxes(game, id);
        if (rules->tick || rules->after_camera || level->entities[id].when || level->entities[id].inputs)
            tl_actors_add(&game->active, id);
        if (rules->watches)
            tl_physics_declare_watches(&game->physics, id, rules->watches);
        tl_physics_declare(&game->physics, id, level->entities[id].actor.traits, level->entities[id].medium);
    }
    tl_list_turns(game);
    return true;
}

// False if memory ran out.
static bool index_portals(tl_game *game) {
    const tl_portals places = {game->level->portals, game->level->portal_count};
    if (places.count <= TL_FEW_PORTALS)
        return true;
    game->physics.scene.portal_index = &game->portal_index;
    return tl_portal_index_init(&game->portal_index, game->portals, places, TL_FIRST_FIXED_PORTAL);
}

static tl_game *allocate(const tl_level *level) {
    tl_game *game = calloc(1, sizeof *game);
    if (!game)
        return NULL;
    game->level = level;
    game->scenery = tl_find_scenery(level);
    game->windows = calloc(1, sizeof(tl_windows));
    if (!game->windows || !allocate_world(game) || !index_portals(game) || !tl_find_listeners(game)) {
        tl_game_free(game);
        return NULL;
    }
    return game;
}

void tl_game_free(tl_game *game) {
    if (!game)
        return;
    tl_game_free(game->rehearsal);
    tl_physics_free(&game->physics);
    free(game->events.items);
    free(game->states);
    free(game->windows);
    free(game->movers);
    free(game->after_camera);
    free(game->first_listeners);
    free(game->listeners.items);
    tl_portal_index_free(&game->portal_index);
    free(game->world);
    free(game);
}

// ---- Starting

static void start(tl_game *game, float aspect) {
    const tl_level *level = game->level;
    game->world->input = tl_input_idle();
    memcpy(game->portals, level->portals, (size_t)level->portal_count * sizeof(tl_portal));
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++) {
        tl_actor_reset(game, id);
        game->wiring[id].powered = true;
    }
    tl_update_power(game);
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++)
        if (tl_rules_of(game, id)->start)
            tl_rules_of(game, id)->start(game, id);
    // Nobody hears the events of starting, so the touches that it found must begin again in the first tick.
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++) {
        tl_touch_forget(&game->physics, id);
        game->bodies[id].volume = TL_NOBODY;
    }
    tl_physics_remember_positions(&game->physics);
    tl_camera_start(game, aspect, NULL);
    tl_run_after_camera(game);
    tl_clear_events(game);
    tl_save_checkpoint(game);
}

static bool needs_rehearsal(const tl_level *level) {
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++)
        if (level->entities[id].type->features & TL_TYPE_REHEARSES)
            return true;
    return false;
}

tl_game *tl_game_create(const tl_level *level, float aspect) {
    tl_game *game = allocate(level);
    if (!game)
        return NULL;
    if (needs_rehearsal(level)) {
        game->rehearsal = allocate(level);
        if (!game->rehearsal) {
            tl_game_free(game);
            return NULL;
        }
    }
    start(game, aspect);
    return game;
}

const char *tl_game_id_of(const tl_game *game, tl_actor_id actor, const tl_convex *solid) {
    const tl_level *level = game->level;
    return solid ? level->solid_info[solid - level->solids.shapes].id : level->entities[actor].id;
}
