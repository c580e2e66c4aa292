#include "game/entities/trigger.h"

#include "game/entities/types.h"
#include "physics/touch.h"

typedef struct trigger_state {
    int32_t entered; // since its last tick, by a body that may be fast enough to have left again
} trigger_state;

static const char *const BY[] = {"player", "cube", "enemy", "any", NULL};
static const tl_field FIELDS[] = {
    {TL_FIELD(tl_trigger_settings, by, CHOICE), "What sets it off. A carried cube counts; debris never does.",
     .choices = BY},
    {TL_FIELD(tl_trigger_settings, hidden, BOOL), "It and its wires are not drawn, and it makes no sound."},
};
static const tl_trigger_settings DEFAULTS = {0};

static void build(tl_loader *loader, tl_entity *entity) {
    (void)loader;
    if (((const tl_trigger_settings *)entity->settings)->hidden)
        entity->actor.traits |= TL_TRAIT_HIDDEN;
}

// The bodies that set it off.
static const tl_filter *filter_of(const tl_game *game, tl_actor_id self) {
    static const tl_filter FILTERS[] = {
        [TL_BY_PLAYER] = {.with = TL_TRAIT_PLAYER, .without = TL_TRAIT_RIGID},
        [TL_BY_CUBE] = {.with = TL_TRAIT_HEAVY, .without = TL_TRAIT_PAWN},
        [TL_BY_ENEMY] = {.with = TL_TRAIT_PAWN, .ignore = TL_PLAYER},
        [TL_BY_ANY] = {.with = TL_TRAIT_HEAVY},
    };
    const tl_trigger_settings *own = tl_entity_of(game, self)->settings;
    return &FILTERS[own->by];
}

static bool sets_off(const tl_game *game, tl_actor_id self, tl_actor_id body) {
    return tl_filter_passes(filter_of(game, self), game->scene, body);
}

static void on_event(tl_game *game, const tl_event *event) {
    trigger_state *state = game->states[event->actor];
    if (event->type == TL_EVENT_TOUCH && sets_off(game, event->actor, event->other))
        state->entered = true;
}

static void tick(tl_game *game, tl_actor_id self) {
    trigger_state *state = game->states[self];
    const bool entered = state->entered;
    state->entered = false;
    tl_set_signal(game, self, entered || tl_is_touched_by(&game->physics, self, filter_of(game, self)));
    if (entered)
        return;
    tl_rest_until_touched(&game->physics, self, *filter_of(game, self));
    tl_actor_sleep(game, self);
}

static const char *lint(const tl_game *game, tl_actor_id self) {
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++)
        if (sets_off(game, self, id))
            return NULL;
    return "the level has nothing of the kind that this trigger's \"by\" names, so it can never signal; add one";
}

static const tl_rules RULES = {
    .state_size = sizeof(trigger_state), .watches = 1, .tick = tick, .on_event = on_event, .lint = lint};

const tl_entity_type tl_type_trigger = {
    .name = "trigger",
    .help = "A zone that signals while the player, or another kind of body, is in it.",
    .features = TL_TYPE_SIZED | TL_TYPE_SIGNALS | TL_TYPE_CONTROL,
    .size = {{3, 2, 3}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
