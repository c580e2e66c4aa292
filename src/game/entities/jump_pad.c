#include "game/body.h"
#include "game/entities/types.h"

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

// It launches after the move has ended. Sooner, and the landing that the same move raised would be handled after it.
static void on_event(tl_game *game, const tl_event *event) {
    if (!tl_has_trait(game, event->other, TL_TRAIT_FREE_BODY) || event->other == game->now->player.carried)
        return;
    if (event->type == TL_EVENT_TOUCH) {
        tl_ask_for_post_touch(game, event);
    } else if (event->type == TL_EVENT_POST_TOUCH && game->actors[event->other].present) {
        tl_body_launch(game, event->other, tl_jump_pad_launch(tl_entity_of(game, event->actor)));
        tl_raise(
            game,
            (tl_event){.type = TL_EVENT_LAUNCHED, .actor = event->other, .other = event->actor, .place = event->place});
    }
}

static const tl_rules RULES = {
    .start = tl_collide_while_powered, .tick = tl_collide_while_powered, .on_event = on_event};

const tl_entity_type tl_type_jump_pad = {
    .name = "jump_pad",
    .help = "It launches any body that touches it, while its condition holds.",
    .features = TL_TYPE_SIZED | TL_TYPE_WIRED,
    .size = {{1.4f, 1.2f, 0.12f}},
    .collision = TL_COLLISION_TOUCH_ALL_BUT_WEAPONS,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .rules = &RULES,
};
