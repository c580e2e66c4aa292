#include "game/entities/common/kinematic.h"

#include "game/portals.h"
#include "physics/push.h"

static const float STRUGGLE_SECONDS = 2;                       // a mover backs off after this much trying,
static const float RETREAT_SECONDS = 1.5f, RETREAT_METRES = 1; // for whichever of these is longer

bool tl_retreat_tick(tl_retreat *retreat, float speed) {
    if (retreat->struggle_ticks >= tl_ticks(STRUGGLE_SECONDS)) {
        retreat->struggle_ticks = 0;
        retreat->ticks_left = tl_ticks(tl_max(RETREAT_SECONDS, RETREAT_METRES / tl_max(speed, TL_SKIN)));
    }
    if (retreat->ticks_left == 0)
        return false;
    retreat->ticks_left--;
    return true;
}

static void note_struggle(tl_retreat *retreat, bool waits_for_player, const tl_input *input) {
    if (waits_for_player && (input->move != 0 || input->jump || input->depth))
        retreat->struggle_ticks++;
    else if (!waits_for_player && retreat->struggle_ticks > 0)
        retreat->struggle_ticks--;
}

bool tl_kinematic_move(tl_game *game, tl_actor_id self, tl_vec3 to, tl_retreat *retreat) {
    const bool moving = !tl_is_zero(tl_sub(to, game->actors[self].position));
    if (!moving && tl_kinematic_rests(game, self))
        return true;
    if (moving)
        tl_close_portals_on(game, self);
    tl_actors stuck = {0};
    const bool moved = tl_mover_move(&game->physics, self, to, &stuck);
    if (moving && retreat)
        note_struggle(retreat, !moved && tl_actors_has(&stuck, TL_PLAYER), &game->world->input);
    return moved;
}
