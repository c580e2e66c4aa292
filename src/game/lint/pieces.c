// Where the player and the puzzle pieces have been put.
#include "game/lint/review.h"
#include "game/rules.h"
#include "physics/unstick.h"

static const float FAR_FROM_LANES = 6;

static bool has_exit(const tl_level *level) {
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++)
        if (level->entities[id].type->features & TL_TYPE_GOAL)
            return true;
    return false;
}

// A piece whose collision has been turned off is taken for scenery.
static void review_placing(const tl_review *review, tl_actor_id id) {
    const tl_game *game = review->game;
    const tl_lanes *lanes = &game->level->lanes;
    const tl_entity_type *type = tl_entity_of(game, id)->type;
    const tl_bounds bounds = tl_actor_bounds(game->scene, id);
    const bool is_met = tl_flags_response(game->actors[id].flags, TL_PROBE_BOX) != TL_PASS;
    if (!type->rules || !(is_met || (type->features & TL_TYPE_BODILESS)))
        return;
    const char *warning = NULL;
    if (is_met &&
        (bounds.min.x > lanes->x[lanes->count - 1] + FAR_FROM_LANES || bounds.max.x < lanes->x[0] - FAR_FROM_LANES))
        warning =
            "this is far from every lane; a position is [depth, right, up], so its first number is usually a lane's";
    else if (type->rules->lint)
        warning = type->rules->lint(game, id);
    if (warning)
        tl_review_warn(review, id, warning);
}

// One that has been given a size is taken to be meant so.
static void review_barrier(const tl_review *review, tl_actor_id id) {
    const tl_game *game = review->game;
    const tl_entity *entity = tl_entity_of(game, id);
    const tl_bounds box = tl_bounds_around(entity->actor.position, tl_scale(entity->size, 0.5f));
    if (!tl_has_feature(game, id, TL_TYPE_BARRIER) || !tl_is_zero(tl_sub(entity->size, entity->type->size)))
        return;
    for (int i = 0; i < game->level->lanes.count; i++) {
        const tl_vec3 beside = tl_v3(game->level->lanes.x[i], entity->actor.position.y, entity->actor.position.z);
        const tl_query here = {.from = beside, .to = beside, .extent = tl_splat(TL_SKIN), .options = TL_TRACE_TOUCHES};
        if (!tl_bounds_hold(box, beside) && tl_trace_clear(game->scene, &here)) {
            tl_design_warn(
                game->level, review->report, entity->source_offset, beside,
                "this %s does not reach the lane at X %g, so the player can walk round it; give it a \"size\"",
                entity->type->name, (double)beside.x);
            return;
        }
    }
}

static void review_start(const tl_review *review) {
    const tl_game *game = review->game;
    const tl_actor *player = &game->actors[TL_PLAYER];
    const tl_query drop = {.from = player->position,
                           .to = tl_along(player->position, TL_UP, -2 * TL_WORLD_LIMIT),
                           .extent = player->extent,
                           .options = TL_TRACE_TOUCHES | TL_TRACE_VOLUMES,
                           .filter.ignore = TL_PLAYER};
    if (!tl_is_zero(game->sim->camera.give))
        tl_review_warn(review, TL_PLAYER,
                       "the player starts off screen, so the camera will be pulled out of place; move one of them");
    const bool falls =
        game->level->gravity > 0 && game->level->rig.bottom == TL_BOTTOM_OPEN && !game->sim->player.flung;
    if (falls && game->level->portal_count == TL_FIRST_FIXED_PORTAL && tl_trace_clear(game->scene, &drop))
        tl_review_warn(review, TL_PLAYER, "there is nothing under the player's start; move it over a floor");
}

void tl_review_pieces(const tl_review *review) {
    const tl_game *game = review->game;
    if (!has_exit(game->level))
        tl_report_add(review->report, TL_WARNING, &game->level->source, 0,
                      "the level has no exit, so it cannot be won; add an entity of type \"exit\"");
    review_start(review);
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++) {
        if (tl_has_trait(game, id, TL_TRAIT_FREE_BODY) &&
            !tl_body_fits(&game->physics, id, tl_body_spot(&game->physics, id), TL_TRAIT_FREE_BODY))
            tl_review_warn(
                review, id,
                "this starts inside something solid; its position is its centre, so it may need raising, or moving "
                "into a lane");
        else if (tl_has_trait(game, id, TL_TRAIT_FREE_BODY) && tl_body_inside(&game->physics, id) > id)
            tl_review_warn(review, id,
                           "this starts inside another body, so one of them will be moved; put them further apart");
        review_placing(review, id);
        review_barrier(review, id);
    }
}
