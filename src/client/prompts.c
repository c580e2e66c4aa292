#include "client/prompts.h"

#include "collide/overlap.h"
#include "game/player/aim.h"
#include "game/player/use.h"

static const float USE_NEAR = 1.3f, PORTAL_NEAR = 4;

enum { JUMP_AFTER_TICKS = 15 * TL_TICKS_PER_SECOND };

static bool has_somewhere_to_step(const tl_game *game) {
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        const tl_portal *portal = &game->portals[id];
        if (portal->link != TL_NO_PORTAL && portal->normal.x < -0.7f &&
            tl_distance(portal->position, game->actors[TL_PLAYER].position) < PORTAL_NEAR)
            return true;
    }
    return game->actors[TL_PLAYER].position.x < game->level->lanes.x[game->level->lanes.count - 1] - 1;
}

static bool has_something_to_use(const tl_game *game) {
    tl_actors found = {0};
    const tl_sphere_query reach = {.centre = game->actors[TL_PLAYER].position,
                                   .radius = USE_NEAR,
                                   .by_overlap = true,
                                   .filter.with = TL_TRAIT_USABLE};
    tl_colliding_actors(game->scene, &reach, &found);
    return tl_actors_any(&found) || tl_find_usable(game).id;
}

static bool is_needed(const tl_game *game, action a, const bool learned[ACTION_COUNT]) {
    switch (a) {
    case ACTION_REWIND: return game->world->deaths > 0;
    case ACTION_USE: return has_something_to_use(game);
    case ACTION_AWAY: return has_somewhere_to_step(game);
    case ACTION_TOWARD:
        return game->bodies[TL_PLAYER].grounded && game->level->lanes.count > 1 &&
               game->actors[TL_PLAYER].position.x >= game->level->lanes.x[1];
    case ACTION_FIRE_A: return tl_gun_has(game, TL_PORTAL_A);
    case ACTION_FIRE_B: return tl_gun_has(game, TL_PORTAL_B);
    case ACTION_JUMP: return learned[ACTION_AWAY] || game->world->tick > JUMP_AFTER_TICKS;
    case ACTION_LOOK: return learned[ACTION_AWAY] && game->portals[TL_PORTAL_A].link != TL_NO_PORTAL;
    default: return true;
    }
}

action prompt_needed(const tl_game *game, const bool learned[ACTION_COUNT]) {
    static const action ORDER[] = {ACTION_RIGHT, ACTION_REWIND, ACTION_USE,  ACTION_FIRE_A, ACTION_FIRE_B,
                                   ACTION_AWAY,  ACTION_TOWARD, ACTION_JUMP, ACTION_LOOK};
    for (int i = 0; i < TL_COUNT(ORDER) && !game->world->won; i++)
        if (!learned[ORDER[i]] && is_needed(game, ORDER[i], learned))
            return ORDER[i];
    return ACTION_COUNT;
}

const char *prompt_words(action a, bool toggles) {
    if (toggles)
        return a == ACTION_LOOK ? "Look around, or into a portal; press again to stop"
                                : "Rewind time; press again to stop";
    static const char *const WORDS[ACTION_COUNT] = {
        [ACTION_RIGHT] = "Run",
        [ACTION_REWIND] = "Hold to rewind time",
        [ACTION_USE] = "Pick it up, or press it",
        [ACTION_FIRE_A] = "Shoot a portal at a pale panel",
        [ACTION_FIRE_B] = "Shoot the other portal at another",
        [ACTION_AWAY] = "Step in",
        [ACTION_TOWARD] = "Step back out",
        [ACTION_JUMP] = "Jump",
        [ACTION_LOOK] = "Hold to look around, or into a portal",
    };
    return WORDS[a];
}

// A shot or a step counts only once it has worked.
void prompts_learn(const tl_game *game, bool learned[ACTION_COUNT]) {
    const tl_player *player = &game->sim->player;
    if (game->world->input.move != 0)
        learned[ACTION_RIGHT] = true;
    if (player->jumping)
        learned[ACTION_JUMP] = true;
    if (game->world->input.use && has_something_to_use(game))
        learned[ACTION_USE] = true;
    if (game->world->input.look)
        learned[ACTION_LOOK] = true;
    if (player->step.velocity > 0)
        learned[ACTION_AWAY] = true;
    if (player->step.velocity < 0)
        learned[ACTION_TOWARD] = true;
    if (game->portals[TL_PORTAL_A].present)
        learned[ACTION_FIRE_A] = true;
    if (game->portals[TL_PORTAL_B].present)
        learned[ACTION_FIRE_B] = true;
}
