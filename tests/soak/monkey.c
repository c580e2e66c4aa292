#include "game/player/aim.h"
#include "soak/soak.h"

static bool chance(monkey *m, float share) {
    return tl_random_between(&m->random, 0, 1) < share;
}

// Sets `end` to where the first span of a bridge ends, if any is lit.
static void find_bridge_end(const tl_game *game, tl_vec3 *end) {
    for (tl_actor_id id = game->level->actor_count - 1; id >= TL_FIRST_ENTITY; id--) {
        if (tl_has_trait(game, id, TL_TRAIT_PROJECTED) && game->actors[id].component_count > 1) {
            const tl_turned_box *span = tl_live_box(game->scene, id, 1);
            *end = tl_along(span->centre, span->axes.forward, span->half.x);
            return;
        }
    }
}

static void aim(monkey *m, const tl_game *game, const room *r) {
    tl_vec3 target =
        game->actors[TL_PLAYER + tl_random_below(&m->random, chance(m, 0.7f) ? 1 : game->level->actor_count - 1)]
            .position;
    target.y += tl_random_between(&m->random, -1.5f, 1.5f);
    const int choice = tl_random_below(&m->random, 8);
    if (choice < 2)
        target.z = r->inside.min.z;
    else if (choice == 2)
        target.z = r->inside.max.z;
    else if (choice == 3)
        target.x = r->inside.max.x;
    else if (choice == 4)
        target.y = chance(m, 0.5f) ? r->inside.min.y : r->inside.max.y;
    if (m->input.fire == TL_FIRE_A && chance(m, 0.7f))
        find_bridge_end(game, &target);
    m->input.cursor = tl_cursor_at(&game->sim->camera.view, target);
    if (choice > 4)
        m->input.cursor = (tl_vec2){{tl_random_between(&m->random, 0, 1), tl_random_between(&m->random, 0, 1)}};
}

static float choose_move(monkey *m, const tl_game *game) {
    const tl_portal *portal = &game->portals[tl_random_below(&m->random, game->level->portal_count)];
    const tl_actor *other = &game->actors[TL_PLAYER + tl_random_below(&m->random, game->level->actor_count - 1)];
    if (chance(m, 0.55f))
        return tl_sign((portal->present && chance(m, 0.7f) ? portal->position.y : other->position.y) -
                       game->actors[TL_PLAYER].position.y);
    return chance(m, 0.15f) ? tl_random_between(&m->random, -1, 1) : (float)(tl_random_below(&m->random, 3) - 1);
}

tl_input monkey_next(monkey *m, const tl_game *game, const room *r) {
    if (m->ticks_to_change-- > 0)
        return m->input;
    m->ticks_to_change = tl_random_below(&m->random, chance(m, 0.4f) ? 8 : 70);
    if (chance(m, 0.02f))
        m->drop_chance = chance(m, 0.5f) ? 0.03f : 0.5f;
    m->input.move = choose_move(m, game);
    m->input.jump = chance(m, 0.3f);
    m->input.depth = chance(m, 0.3f) ? 2 * tl_random_below(&m->random, 2) - 1 : 0;
    m->input.use = chance(m, game->sim->player.carried ? m->drop_chance : 0.4f);
    m->input.look = chance(m, 0.03f);
    m->input.fire = chance(m, 0.22f) ? (chance(m, 0.5f) ? TL_FIRE_A : TL_FIRE_B) : TL_FIRE_NONE;
    if (m->input.fire != TL_FIRE_NONE)
        aim(m, game, r);
    if (chance(m, 0.01f))
        m->input.aspect = tl_random_between(&m->random, 1, 2.6f);
    return m->input;
}
