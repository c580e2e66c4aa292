#include "client/prompts.h"

#include "collide/overlap.h"
#include "collide/trace.h"
#include "game/player/aim.h"
#include "game/player/depth_step.h"
#include "game/player/use.h"

static const float USE_NEAR = 1.3f, PORTAL_NEAR = 4;

// In metres: a ledge or a gap is noticed from JUMP_NEAR away, and an easy jump rises JUMP_RISE.
static const float JUMP_NEAR = 2.5f, JUMP_RISE = 1.3f;
static const float FAR_SIDE = 4.5f;   // from the player, where the ground past a gap is looked for
static const float LOW_STEP = 0.35f;  // the player walks up anything lower
static const float STEEP_FACE = 0.5f; // the Z of a ledge's normal is below this, and that of a ramp is above

// Whether an open portal in the back wall is a short run to one side.
static bool is_beside_a_portal(const tl_game *game) {
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        const tl_portal *portal = &game->portals[id];
        const tl_vec3 away = tl_sub(portal->position, game->actors[TL_PLAYER].position);
        if (portal->link != TL_NO_PORTAL && portal->normal.x < -TL_FACES_X && tl_length(away) < PORTAL_NEAR &&
            fabsf(away.y) > portal->half_width / 2 && fabsf(away.z) < portal->half_length)
            return true;
    }
    return false;
}

static bool has_a_panel(const tl_game *game) {
    for (int i = 0; i < game->level->solids.count; i++)
        if (game->level->solids.surfaces[i].portalable)
            return true;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++)
        if (game->actors[id].component_count && tl_actor_component(game->scene, id, 0)->surface.portalable)
            return true;
    return false;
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

static tl_hit sweep_player(const tl_game *game, tl_vec3 from, tl_vec3 move) {
    const tl_query query = {.from = from,
                            .to = tl_add(from, move),
                            .extent = game->actors[TL_PLAYER].extent,
                            .filter.without = TL_TRAIT_FREE_BODY};
    return tl_trace(game->scene, &query);
}

// Whether, on one side, there is a ledge that a jump climbs or a gap that it crosses. `side` is 1 or -1, along Y.
static bool has_jump_toward(const tl_game *game, float side) {
    const tl_vec3 here = game->actors[TL_PLAYER].position, way = tl_v3(0, side, 0);
    const tl_vec3 top = tl_along(here, TL_UP, JUMP_RISE), drop = tl_v3(0, 0, -2 * JUMP_RISE);
    if (sweep_player(game, top, tl_scale(way, JUMP_NEAR)).hit)
        return false;
    const tl_hit ahead = sweep_player(game, tl_along(here, TL_UP, LOW_STEP), tl_scale(way, JUMP_NEAR));
    if (ahead.hit)
        return ahead.normal.z < STEEP_FACE;
    if (sweep_player(game, tl_along(top, way, JUMP_NEAR), drop).hit)
        return false;
    return !sweep_player(game, top, tl_scale(way, FAR_SIDE)).hit &&
           sweep_player(game, tl_along(top, way, FAR_SIDE), drop).hit;
}

static bool has_something_to_jump(const tl_game *game) {
    return game->bodies[TL_PLAYER].grounded && (has_jump_toward(game, 1) || has_jump_toward(game, -1));
}

static bool is_needed(const tl_game *game, action a, const bool learned[ACTION_COUNT]) {
    switch (a) {
    case ACTION_REWIND: return game->world->deaths > 0;
    case ACTION_USE: return has_something_to_use(game);
    case ACTION_AWAY: return tl_depth_step_is_possible(game, 1);
    case ACTION_TOWARD:
        return game->level->lanes.count > 1 && game->actors[TL_PLAYER].position.x >= game->level->lanes.x[1] &&
               tl_depth_step_is_possible(game, -1);
    case ACTION_FIRE_A: return tl_gun_has(game, TL_PORTAL_A) && has_a_panel(game);
    case ACTION_FIRE_B: return tl_gun_has(game, TL_PORTAL_B) && has_a_panel(game);
    case ACTION_JUMP: return has_something_to_jump(game);
    case ACTION_LOOK: return learned[ACTION_AWAY] && game->portals[TL_PORTAL_A].link != TL_NO_PORTAL;
    default: return true;
    }
}

action prompt_needed(const tl_game *game, const bool learned[ACTION_COUNT]) {
    static const action ORDER[] = {ACTION_RIGHT, ACTION_REWIND, ACTION_USE,  ACTION_FIRE_A, ACTION_FIRE_B,
                                   ACTION_AWAY,  ACTION_TOWARD, ACTION_JUMP, ACTION_LOOK};
    for (int i = 0; i < TL_COUNT(ORDER) && !game->world->won; i++) {
        if (learned[ORDER[i]])
            continue;
        if (is_needed(game, ORDER[i], learned))
            return ORDER[i];
        if (ORDER[i] == ACTION_AWAY && is_beside_a_portal(game))
            return ACTION_RIGHT;
    }
    return ACTION_COUNT;
}

const char *prompt_words(action a, bool toggles, const bool learned[ACTION_COUNT]) {
    if (a == ACTION_RIGHT && learned[a])
        return "Stand in front of the portal";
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
