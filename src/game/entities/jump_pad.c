#include "game/entities/jump_pad.h"

#include "game/entities/types.h"
#include "physics/body.h"
#include "physics/riders.h"
#include "physics/touch.h"

static const float ROOM_TO_LAUNCH = 0.25f;

typedef struct settings {
    tl_vec3 launch;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, launch, VEC3), "The velocity that it gives. An upward speed v rises v * v / 48 metres.",
     TL_ANY_VELOCITY},
};
static const settings DEFAULTS = {.launch = {{0, 0, 15}}};

tl_vec3 tl_jump_pad_launch(const tl_entity *pad) {
    return ((const settings *)pad->settings)->launch;
}

static bool can_launch(const tl_game *game, tl_actor_id id) {
    return game->actors[id].present && tl_has_trait(game, id, TL_TRAIT_FREE_BODY) && !game->bodies[id].held;
}

static tl_vec3 velocity_for(const tl_game *game, tl_actor_id self, tl_actor_id id) {
    const tl_vec3 velocity = tl_jump_pad_launch(tl_entity_of(game, self));
    return tl_touches_by_image(&game->physics, id, self) ? tl_direction_from_image(&game->physics, id, velocity)
                                                         : velocity;
}

// Launches the first `count` bodies of game->physics.stack.
static void launch(tl_game *game, tl_actor_id self, int count, tl_vec3 place) {
    for (const tl_shove *thrown = game->physics.stack; thrown < game->physics.stack + count; thrown++) {
        tl_body_launch(&game->physics, thrown->id, thrown->move);
        tl_raise(game, (tl_event){.type = TL_EVENT_LAUNCHED, .actor = thrown->id, .other = self, .place = place});
    }
}

// It launches after the move has ended. Sooner, and the landing that the same move raised would be handled after it.
static void on_event(tl_game *game, const tl_event *event) {
    const tl_actor_id self = event->actor, id = event->other;
    if (event->type == TL_EVENT_TOUCH && can_launch(game, id))
        tl_ask_for_post_touch(game, event);
    else if (event->type == TL_EVENT_POST_TOUCH && can_launch(game, id))
        launch(game, self, tl_find_thrown(&game->physics, id, velocity_for(game, self, id)), event->place);
}

static bool all_have_room(const tl_game *game, int count) {
    for (const tl_shove *thrown = game->physics.stack; thrown < game->physics.stack + count; thrown++)
        if (tl_is_zero(thrown->move) ||
            tl_body_probe_past(&game->physics, thrown->id, tl_body_spot(&game->physics, thrown->id),
                               tl_scale(tl_unit(thrown->move), ROOM_TO_LAUNCH), TL_TRAIT_FREE_BODY)
                .hit.hit)
            return false;
    return true;
}

// A body can come to rest on a pad without touching it anew: its launch was blocked, or it was put down there.
static void tick(tl_game *game, tl_actor_id self) {
    tl_collide_while_powered(game, self);
    tl_deliver_events(game);
    tl_actors touching = {0};
    tl_touching_actors(&game->physics, self, &touching);
    if (!tl_actors_any(&touching)) {
        tl_rest_until_touched(&game->physics, self, (tl_filter){0});
        tl_actor_sleep(game, self);
    }
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(&touching, &id);) {
        const tl_body *body = &game->bodies[id];
        if (!can_launch(game, id) || !body->grounded)
            continue;
        const tl_vec3 velocity = velocity_for(game, self, id);
        if (tl_dot(body->velocity, velocity) > 0)
            continue;
        const int count = tl_find_thrown(&game->physics, id, velocity);
        if (all_have_room(game, count))
            launch(game, self, count, game->actors[id].position);
    }
}

static const tl_rules RULES = {.watches = 1, .start = tl_collide_while_powered, .tick = tick, .on_event = on_event};

const tl_entity_type tl_type_jump_pad = {
    .name = "jump_pad",
    .help = "It launches any body that touches it, and whatever is stacked on that, while its condition holds.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED,
    .size = {{1.4f, 1.2f, 0.12f}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .rules = &RULES,
};
