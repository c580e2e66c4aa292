#include "game/entities/door.h"

#include "game/entities/common/slab.h"
#include "game/entities/types.h"
#include "level/loader.h"

static const float NOTICE_DISTANCE = 2.5f;

typedef struct settings {
    tl_slab_settings slab;
    tl_vec3 travel;
    float seconds;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, travel, VEC3), "How far it slides to open. Left out, it rises by its own height.",
     TL_ANY_POINT},
    {TL_FIELD(settings, seconds, FLOAT), "How long it takes.", .low = 0.05f, .high = 600},
    TL_SLAB_FIELDS,
};
static const settings DEFAULTS = {.slab.material = "metal", .seconds = 0.5f};

static void build(tl_loader *loader, tl_entity *entity) {
    settings *own = entity->settings;
    if (!tl_load_has(loader, entity, "travel"))
        own->travel = tl_v3(0, 0, entity->size.z);
    tl_slab_build(loader, entity);
}

static tl_vec3 position_at(const tl_entity *entity, float openness) {
    return tl_along(entity->actor.position, ((const settings *)entity->settings)->travel, tl_ease(openness));
}

static bool wants_to_open(const tl_game *game, tl_actor_id self) {
    const tl_entity *entity = tl_entity_of(game, self);
    if (entity->when)
        return game->wiring[self].powered;
    tl_actors found = {0};
    const float radius = NOTICE_DISTANCE + tl_actor_cylinder(game->scene, self).half_height / 2;
    tl_colliding_actors(
        game->scene,
        &(tl_sphere_query){.centre = entity->actor.position, .radius = radius, .filter.with = TL_TRAIT_PLAYER}, &found);
    return tl_actors_any(&found);
}

static void start(tl_game *game, tl_actor_id self) {
    tl_door_state *state = game->states[self];
    state->openness = wants_to_open(game, self) ? 1 : 0;
    tl_actor_set_position(&game->physics, self, position_at(tl_entity_of(game, self), state->openness));
}

static void tick(tl_game *game, tl_actor_id self) {
    const tl_entity *entity = tl_entity_of(game, self);
    tl_door_state *state = game->states[self];
    const settings *own = entity->settings;
    const bool retreating = tl_retreat_tick(&state->retreat, tl_length(own->travel) / own->seconds);
    const bool opening = wants_to_open(game, self) != retreating;
    const float openness = tl_approach(state->openness, opening ? 1 : 0, TL_TICK_SECONDS / own->seconds);
    if (openness == state->openness && tl_kinematic_rests(game, self))
        return;
    if (tl_kinematic_move(game, self, position_at(entity, openness), &state->retreat))
        state->openness = openness;
    tl_set_signal(game, self, state->openness == 1);
}

static const tl_rules RULES = {.state_size = sizeof(tl_door_state), .start = start, .tick = tick};

const tl_entity_type tl_type_door = {
    .name = "door",
    .help =
        "It is open while its condition holds, or with none while the player is near. It stops for whatever is in its "
        "way, and signals while fully open.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED | TL_TYPE_SIGNALS | TL_TYPE_BARRIER,
    .size = {{2.9f, 0.4f, 3}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .traits = TL_TRAIT_MOVER | TL_TRAIT_WAITS,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
