#include "game/entities/common/kinematic.h"
#include "game/entities/common/slab.h"
#include "game/entities/types.h"
#include "level/loader.h"

typedef struct mover_state {
    float distance;      // along the path
    int32_t direction;   // -1 on the way back
    int32_t pause_ticks; // left of its rest at one end
    tl_retreat retreat;
} mover_state;

typedef struct settings {
    tl_slab_settings slab;
    tl_point_set path;
    float speed, pause;
    bool crush, repeat;
    float length;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, path, POINTS), "It lists the places that it goes to from its position, as [[x, y, z], ...].",
     .low = 1, .high = 256, .required = true},
    {TL_FIELD(settings, speed, FLOAT), "In metres per second.", .low = 0, .high = 50},
    {TL_FIELD(settings, pause, FLOAT), "The seconds that it rests at each end when going to and fro.", .low = 0,
     .high = 3600},
    {TL_FIELD(settings, crush, BOOL), "It crushes what it cannot push, rather than waiting."},
    {TL_FIELD(settings, repeat, BOOL),
     "With a condition: it goes to and fro while that holds, and stops where it is otherwise."},
    TL_SLAB_FIELDS,
};
static const settings DEFAULTS = {.slab.material = "metal", .speed = 2};

static void build(tl_loader *loader, tl_entity *entity) {
    settings *own = entity->settings;
    for (int i = 0; i < own->path.count; i++) {
        own->length += tl_distance(i ? own->path.points[i - 1] : entity->actor.position, own->path.points[i]);
        loader->level->bounds = tl_bounds_include(loader->level->bounds, own->path.points[i]);
    }
    if (own->length == 0)
        tl_read_warning(&loader->reader, tl_load_place(loader, entity, "path"),
                        "this path never leaves the mover's position, so it stays put; the points are world positions");
    if (!own->crush)
        entity->actor.traits |= TL_TRAIT_WAITS;
    entity->path = own->path;
    tl_slab_build(loader, entity);
}

static tl_vec3 point_at(const tl_entity *entity, float distance) {
    const settings *own = entity->settings;
    tl_vec3 from = entity->actor.position;
    for (int i = 0; i < own->path.count; i++) {
        const float leg = tl_distance(from, own->path.points[i]);
        if (distance < leg)
            return tl_lerp(from, own->path.points[i], distance / leg);
        distance -= leg;
        from = own->path.points[i];
    }
    return from;
}

static void tick(tl_game *game, tl_actor_id self) {
    const tl_entity *entity = tl_entity_of(game, self);
    const settings *own = entity->settings;
    mover_state *state = game->states[self];
    const bool powered = game->wiring[self].powered;
    const bool shuttles = !entity->when || own->repeat;
    const bool retreating = tl_retreat_tick(&state->retreat, own->speed);
    const bool outward = (shuttles ? state->direction >= 0 : powered) != retreating;
    const bool resting = shuttles && (state->pause_ticks > 0 || !powered);
    const float goal = outward ? own->length : 0, step = resting ? 0 : own->speed * TL_TICK_SECONDS;
    float distance = tl_approach(state->distance, goal, step);
    const bool turning = shuttles && !resting && !retreating && distance == goal;
    if (turning && own->pause == 0) // it spends the rest of the tick coming back, and so keeps time
        distance = tl_approach(goal, own->length - goal, step - fabsf(goal - state->distance));

    if (state->pause_ticks > 0 && powered)
        state->pause_ticks--;
    if (!tl_kinematic_move(game, self, point_at(entity, distance), &state->retreat))
        return;
    state->distance = distance;
    if (turning) {
        state->direction = outward ? -1 : 1;
        state->pause_ticks = tl_ticks(own->pause);
    }
    tl_set_signal(game, self, distance == own->length);
}

static const tl_rules RULES = {.state_size = sizeof(mover_state), .tick = tick};

const tl_entity_type tl_type_mover = {
    .name = "mover",
    .help =
        "A lift or moving block, which carries its riders. With no condition it goes to and fro for ever. With one, it "
        "goes to the end of its path while that holds, and back when it does not. It signals while it rests at the "
        "end.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED | TL_TYPE_SIGNALS,
    .size = {{2.8f, 2, 0.4f}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .traits = TL_TRAIT_MOVER,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
