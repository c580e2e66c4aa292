#include "game/entities/common/slab.h"
#include "game/entities/types.h"

static const tl_field FIELDS[] = {TL_SLAB_FIELDS};
static const tl_slab_settings DEFAULTS = {.material = "metal"};

const tl_entity_type tl_type_block = {
    .name = "block",
    .help = "A box that stays put and does nothing but collide.",
    .features = TL_TYPE_SIZED,
    .size = {{1, 1, 1}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .flags = TL_PATH_COLLIDING,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = tl_slab_build,
};
