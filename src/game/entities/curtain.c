#include "game/entities/types.h"

static const tl_rules RULES = {.start = tl_collide_while_powered, .tick = tl_follow_power};

const tl_entity_type tl_type_curtain = {
    .name = "curtain",
    .help = "Bodies pass through it, but shots, lasers and sight do not. It is there while its condition holds.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED | TL_TYPE_BARRIER,
    .size = {{3, 0.1f, 3}},
    .collision = TL_COLLISION_BLOCK_WEAPONS,
    .rules = &RULES,
};
