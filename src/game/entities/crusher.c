#include "game/entities/common/kinematic.h"
#include "game/entities/common/slab.h"
#include "game/entities/types.h"

// The cycle, as shares of it: a rest, the slam, a moment at the far end, and the slow return.
static const float SLAM_FROM = 0.4f, SLAM_TO = 0.5f, RETURN_FROM = 0.6f;

typedef struct crusher_state {
    int32_t cycle_ticks; // into its cycle; negative during its delay
} crusher_state;

typedef struct settings {
    tl_slab_settings slab;
    tl_vec3 travel;
    float seconds, delay;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, travel, VEC3), "How far it slams.", .low = -100, .high = 100},
    {TL_FIELD(settings, seconds, FLOAT), "The length of its cycle.", .low = 0.5f, .high = 600},
    {TL_FIELD(settings, delay, FLOAT), "The seconds before its first cycle, to stagger a row of them.", .low = 0,
     .high = 600},
    TL_SLAB_FIELDS,
};
static const settings DEFAULTS = {.slab.material = "stripes", .travel = {{0, 0, -3}}, .seconds = 3};

static float extension(float share) {
    const float slam = tl_clamp((share - SLAM_FROM) / (SLAM_TO - SLAM_FROM), 0, 1);
    return slam * slam - tl_ease((share - RETURN_FROM) / (1 - RETURN_FROM));
}

static void start(tl_game *game, tl_actor_id self) {
    const settings *own = tl_entity_of(game, self)->settings;
    crusher_state *state = game->states[self];
    state->cycle_ticks = -tl_ticks(own->delay);
}

// Switched off, it finishes the stroke that it has begun.
static void tick(tl_game *game, tl_actor_id self) {
    const tl_entity *entity = tl_entity_of(game, self);
    const settings *own = entity->settings;
    crusher_state *state = game->states[self];
    const int cycle = tl_ticks(own->seconds);
    if (game->wiring[self].powered || (float)state->cycle_ticks > SLAM_FROM * (float)cycle)
        state->cycle_ticks = state->cycle_ticks + 1 == cycle ? 0 : state->cycle_ticks + 1;
    const float share = (float)state->cycle_ticks / (float)cycle;
    tl_kinematic_move(game, self, tl_along(entity->actor.position, own->travel, extension(share)), NULL);
}

static const tl_rules RULES = {.state_size = sizeof(crusher_state), .start = start, .tick = tick};

const tl_entity_type tl_type_crusher = {
    .name = "crusher",
    .help = "It slams and draws back for as long as its condition holds, and stops for nothing.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED,
    .size = {{2.8f, 2, 1}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .traits = TL_TRAIT_MOVER,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = tl_slab_build,
    .rules = &RULES,
};
