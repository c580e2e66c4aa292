#include "game/entities/dispenser.h"

#include "game/entities/types.h"
#include "level/loader.h"

static const float DELAY_SECONDS = 0.8f;

typedef struct settings {
    const char *cube;
    tl_actor_id cube_id;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, cube, TEXT), "It is the id of the cube, or the walker, that this dispenser replaces.",
     .required = true, .holds = "id"},
};
static const settings DEFAULTS = {0};

static void build(tl_loader *loader, tl_entity *entity) {
    settings *own = entity->settings;
    const tl_json *name = tl_load_place(loader, entity, "cube");
    own->cube_id = tl_load_reference(loader, name);
    const tl_entity_type *type = loader->entities[own->cube_id].type;
    if (type && type != &tl_type_cube && type != &tl_type_walker)
        tl_read_error(&loader->reader, name, "\"%.40s\" is of type %s, but a dispenser needs a cube or a walker",
                      own->cube, type->name);
}

tl_actor_id tl_dispenser_item(const tl_entity *dispenser) {
    return ((const settings *)dispenser->settings)->cube_id;
}

static bool outlet_is_clear(const tl_game *game, tl_actor_id self) {
    tl_actors found = {0};
    const tl_sphere_query outlet = {
        .centre = game->actors[self].position,
        .radius = tl_actor_cylinder(game->scene, self).radius,
        .by_overlap = true,
        .filter = {.with = TL_TRAIT_FREE_BODY, .flags = TL_BLOCK_RIGID_BODY},
    };
    tl_colliding_actors(game->scene, &outlet, &found);
    return !tl_actors_any(&found);
}

static bool mover_is_in_outlet(const tl_game *game, tl_actor_id self, tl_actor_id cube) {
    const tl_vec3 outlet = game->actors[self].position;
    const tl_query room = {
        .from = outlet, .to = outlet, .extent = game->actors[cube].extent, .filter.with = TL_TRAIT_MOVER};
    tl_hit hit;
    return tl_trace_actors(game->scene, &room, &hit, 1) > 0;
}

static void tick(tl_game *game, tl_actor_id self) {
    const tl_entity *entity = tl_entity_of(game, self);
    const tl_actor_id cube = ((const settings *)entity->settings)->cube_id;
    tl_dispenser_state *state = game->states[self];
    if (entity->when && game->wiring[self].powered && !game->wiring[self].was_powered)
        tl_actor_destroy(game, cube, self);
    state->missing_ticks =
        game->actors[cube].present ? 0 : tl_min_int(state->missing_ticks + 1, tl_ticks(DELAY_SECONDS));
    if (state->missing_ticks == tl_ticks(DELAY_SECONDS) && outlet_is_clear(game, self) &&
        !mover_is_in_outlet(game, self, cube))
        tl_actor_spawn(game, cube, game->actors[self].position);
}

static const tl_rules RULES = {.state_size = sizeof(tl_dispenser_state), .tick = tick};

const tl_entity_type tl_type_dispenser = {
    .name = "dispenser",
    .help = "It drops a new cube when its own is lost. Each time its condition comes true, it recalls the cube.",
    .features = TL_TYPE_WIRED | TL_TYPE_BODILESS,
    .size = {{1.2f, 1.2f, 1}},
    .collision = TL_COLLISION_NONE,
    .partner = &tl_type_cube,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
