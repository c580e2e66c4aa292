#include "game/entities/types.h"
#include "level/loader.h"

static const float WATER_DRAG = 3;

static const tl_field FIELDS[] = {
    {TL_FIELD(tl_medium, gravity, FLOAT), "A multiple of the level's.", .low = 0, .high = 10},
    {TL_FIELD(tl_medium, drag, FLOAT), "How fast a body in flight slows, per second. It is 3 in water.", .low = 0,
     .high = 100},
    {TL_FIELD(tl_medium, wind, VEC3), "An acceleration, in metres per second squared.", .low = -200, .high = 200},
    {TL_FIELD(tl_medium, water, BOOL), "Bodies float, and the player swims by jumping."},
    {TL_FIELD(tl_medium, priority, INT), "Where volumes overlap, the highest wins.", .low = -1000, .high = 1000},
};

static void build(tl_loader *loader, tl_entity *entity) {
    tl_medium *own = entity->settings;
    if (own->water && !tl_load_has(loader, entity, "drag"))
        own->drag = WATER_DRAG;
    entity->medium = own;
}

static const tl_rules RULES = {.start = tl_collide_while_powered, .tick = tl_follow_power};

const tl_entity_type tl_type_volume = {
    .name = "volume",
    .help = "Low gravity, wind or water, for bodies whose centre is inside. It acts while its condition holds. It "
            "sends no signal; a `trigger` does.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED,
    .size = {{3, 4, 4}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    .flags = TL_PATH_COLLIDING,
    .traits = TL_TRAIT_VOLUME,
    TL_SETTINGS(FIELDS, TL_OPEN_AIR),
    .build = build,
    .rules = &RULES,
};
