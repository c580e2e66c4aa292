#include "game/entities/laser.h"

#include "game/entities/receiver.h"
#include "game/entities/types.h"
#include "level/loader.h"
#include "physics/rest.h"
#include "portal/ray.h"

static const float RANGE = 400;
static const tl_traits SHINES_THROUGH = TL_TRAIT_SEE_THROUGH;

typedef struct settings {
    tl_vec3 direction;
    bool deadly;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, direction, VEC3), "The way that it shines.", TL_ANY_POINT},
    {TL_FIELD(settings, deadly, BOOL), "It destroys the player and enemies."},
};
static const settings DEFAULTS = {.direction = {{0, 1, 0}}, .deadly = true};

tl_vec3 tl_laser_direction(const tl_entity *laser) {
    return tl_unit(((const settings *)laser->settings)->direction);
}

bool tl_laser_is_deadly(const tl_entity *laser) {
    return ((const settings *)laser->settings)->deadly;
}

static void build(tl_loader *loader, tl_entity *entity) {
    if (tl_length(((const settings *)entity->settings)->direction) < TL_COPLANAR)
        tl_read_error(&loader->reader, tl_load_place(loader, entity, "direction"),
                      "\"direction\" has no direction; write the way that the laser shines, such as [0, 1, 0]");
}

tl_beam tl_laser_beam(const tl_game *game, tl_actor_id laser) {
    const tl_vec3 position = game->actors[laser].position;
    const tl_query query = {
        .from = position,
        .to = tl_along(position, tl_laser_direction(tl_entity_of(game, laser)), RANGE),
        .options = TL_TRACE_BULLET | TL_TRACE_LEAVE_SOLIDS, // it may be set into a wall
        .filter = {.ignore = laser, .without = SHINES_THROUGH},
    };
    tl_beam beam = {0};
    tl_ray ray = tl_ray_begin(query, TL_BEAM_PORTALS);
    if (!game->wiring[laser].powered)
        return beam;
    while (tl_ray_next_leg(&ray, game->scene, tl_game_portals(game))) {
        beam.legs[beam.leg_count].from = ray.leg.from;
        beam.legs[beam.leg_count].to = ray.leg.to;
        beam.leg_count++;
        beam.end = ray.hit;
        ray.leg.filter.ignore = TL_NOBODY; // back through a portal, it can meet its own housing
    }
    return beam;
}

// The actor that the beam ends on. It is traced only when its path may have changed.
static tl_actor_id find_target(tl_game *game, tl_actor_id self) {
    tl_rest *rest = &game->physics.rests[self];
    if (rest->resting)
        return rest->found;
    const tl_beam beam = tl_laser_beam(game, self);
    tl_beam_path path = {0};
    for (int i = 0; i < beam.leg_count; i++)
        tl_beam_path_add(&path, beam.legs[i].from, beam.legs[i].to, tl_bounds_empty());
    tl_rest_beam(&game->physics, self, &path, (tl_filter){.without = SHINES_THROUGH});
    rest->found = beam.end.actor;
    return rest->found;
}

static void tick(tl_game *game, tl_actor_id self) {
    const tl_actor_id target = find_target(game, self);
    if (tl_entity_of(game, target)->type == &tl_type_receiver)
        tl_receiver_light(game, target);
    else if (tl_has_trait(game, target, TL_TRAIT_PAWN) && tl_laser_is_deadly(tl_entity_of(game, self)))
        tl_actor_destroy(game, target, self);
    else
        tl_actor_sleep(game, self);
}

static const tl_rules RULES = {.watches = TL_BEAM_WATCHES, .tick = tick, .noise = tl_hum_while_powered};

const tl_entity_type tl_type_laser = {
    .name = "laser",
    .help = "It shines while its condition holds. The beam goes through glass, gratings and up to 16 portals.",
    .features = TL_TYPE_WIRED,
    .size = {{0.6f, 0.6f, 0.6f}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .mount = TL_MOUNT_CENTRE,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
