#include "game/entities/types.h"
#include "level/loader.h"

static const float WATER_DRAG = 3;

static const tl_field FIELDS[] = {
    {TL_FIELD(tl_volume_settings, gravity, FLOAT), "A multiple of the level's.", .low = 0, .high = 10},
    {TL_FIELD(tl_volume_settings, drag, FLOAT), "How fast a body in flight slows, per second. It is 3 in water.",
     .low = 0, .high = 100},
    {TL_FIELD(tl_volume_settings, wind, VEC3), "An acceleration, in metres per second squared.", .low = -200,
     .high = 200},
    {TL_FIELD(tl_volume_settings, water, BOOL), "Bodies float, and the player swims by jumping."},
    {TL_FIELD(tl_volume_settings, priority, INT), "Where volumes overlap, the highest wins.", .low = -1000,
     .high = 1000},
};
static const tl_volume_settings OPEN_AIR = {.gravity = 1};

const tl_volume_settings *tl_volume_physics(const tl_game *game, tl_actor_id volume) {
    return volume == TL_NOBODY ? &OPEN_AIR : tl_entity_of(game, volume)->settings;
}

static void build(tl_loader *loader, tl_entity *entity) {
    tl_volume_settings *own = entity->settings;
    if (own->water && !tl_load_has(loader, entity, "drag"))
        own->drag = WATER_DRAG;
}

static const tl_rules RULES = {.start = tl_collide_while_powered, .tick = tl_collide_while_powered};

const tl_entity_type tl_type_volume = {
    .name = "volume",
    .help = "Low gravity, wind or water, for bodies whose centre is inside. It acts while its condition holds.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED,
    .size = {{3, 4, 4}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    .flags = TL_PATH_COLLIDING,
    .traits = TL_TRAIT_VOLUME,
    TL_SETTINGS(FIELDS, OPEN_AIR),
    .build = build,
    .rules = &RULES,
};
