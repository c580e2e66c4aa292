#include "game/entities/types.h"
#include "level/loader.h"
#include "physics/touch.h"

static const float SENSING_HEIGHT = 0.06f;
static const float SENSING_INSET = 0.05f;

// A plate to stand on, and a thin layer above it that notices what does.
static void build(tl_loader *loader, tl_entity *entity) {
    const tl_vec3 half = tl_scale(entity->size, 0.5f);
    tl_load_add_component(loader, entity, (tl_component){.name = "plate", .extent = half});
    tl_load_add_component(
        loader, entity,
        (tl_component){
            .name = "sensor",
            .offset = tl_v3(0, 0, half.z + SENSING_HEIGHT / 2),
            .extent = tl_v3(tl_max(half.x - SENSING_INSET, 0), tl_max(half.y - SENSING_INSET, 0), SENSING_HEIGHT / 2),
            .flags_off = TL_BLOCK_ACTORS | TL_BLOCK_RIGID_BODY | TL_BLOCK_ZERO_EXTENT,
        });
}

static void tick(tl_game *game, tl_actor_id self) {
    tl_actors touching = {0};
    tl_touching_actors(&game->physics, self, &touching);
    bool pressed = false;
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(&touching, &id);)
        if (tl_has_trait(game, id, TL_TRAIT_HEAVY) && !game->bodies[id].held)
            pressed = true;
    tl_set_signal(game, self, pressed);
    tl_rest_until_touched(&game->physics, self, (tl_filter){.with = TL_TRAIT_HEAVY});
    tl_actor_sleep(game, self);
}

static const char *lint(const tl_game *game, tl_actor_id self) {
    tl_vec3 top = game->actors[self].position;
    top.z = tl_actor_bounds(game->scene, self).max.z;
    return tl_is_in_solid(game->scene, top) ? "this button is buried in a solid; raise it" : NULL;
}

static const tl_rules RULES = {.watches = 1, .tick = tick, .lint = lint};

const tl_entity_type tl_type_button = {
    .name = "button",
    .help = "A floor plate. It signals while the player, a cube or an enemy is on it.",
    .features = TL_TYPE_SIZED | TL_TYPE_SIGNALS | TL_TYPE_CONTROL,
    .size = {{1.4f, 1.4f, 0.16f}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .build = build,
    .rules = &RULES,
};
