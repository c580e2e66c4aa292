#include "game/actor.h"

#include "game/dispatch.h"
#include "game/rules.h"
#include "game/wiring.h"
#include "physics/actor.h"
#include "physics/rest.h"

#include <string.h>

void tl_release_carried(tl_game *game) {
    tl_player *player = &game->sim->player;
    game->actors[player->carried].traits &= ~(tl_traits)TL_TRAIT_PLAYER;
    game->bodies[player->carried].held = false;
    tl_wake_around(&game->physics, player->carried);
    player->carried = TL_NOBODY;
    player->arm_portal = TL_NO_PORTAL;
}

void tl_actor_destroy(tl_game *game, tl_actor_id id, tl_actor_id by) {
    if (!game->actors[id].present)
        return;
    if (tl_rules_of(game, id)->destroy) {
        tl_rules_of(game, id)->destroy(game, id, by);
        return;
    }
    tl_raise(game,
             (tl_event){.type = TL_EVENT_DESTROYED, .actor = id, .other = by, .place = game->actors[id].position});
    if (game->sim->player.carried == id)
        tl_release_carried(game);
    if (tl_has_feature(game, id, TL_TYPE_SIGNALS))
        tl_set_signal(game, id, true);
    tl_actor_leave(&game->physics, id);
}

static void enter(tl_game *game, tl_actor_id id, tl_vec3 position, tl_vec3 velocity) {
    tl_set_signal(game, id, false);
    game->wiring[id] = (tl_wiring){0};
    memset(game->states[id], 0, tl_rules_of(game, id)->state_size);
    tl_actor actor = tl_entity_of(game, id)->actor;
    actor.position = position;
    tl_actor_enter(&game->physics, id, &actor, velocity);
}

void tl_actor_reset(tl_game *game, tl_actor_id id) {
    const tl_entity *entity = tl_entity_of(game, id);
    enter(game, id, entity->actor.position, entity->velocity);
}

void tl_actor_spawn(tl_game *game, tl_actor_id id, tl_vec3 position) {
    enter(game, id, position, TL_ZERO);
    if (tl_rules_of(game, id)->start)
        tl_rules_of(game, id)->start(game, id);
    tl_raise(game, (tl_event){.type = TL_EVENT_SPAWNED, .actor = id, .place = position});
}
