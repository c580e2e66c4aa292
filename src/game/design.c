// Designs that load and run, but are probably not what was meant.
#include "game/body.h"
#include "game/entities/types.h"

static const float FAR_FROM_LANES = 6;

static void warn(const tl_level *level, tl_report *report, tl_actor_id id, const char *message) {
    tl_report_add(report, TL_WARNING, &level->source, level->entities[id].source_offset, "%s", message);
}

static bool has_exit(const tl_level *level) {
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++)
        if (level->entities[id].type == &tl_type_exit)
            return true;
    return false;
}

// A piece that the player is meant to meet.
static void check_placing(const tl_game *game, tl_actor_id id, tl_report *report) {
    const tl_level *level = game->level;
    const tl_bounds bounds = tl_actor_bounds(&game->scene, id);
    const tl_vec3 top = tl_v3(game->actors[id].position.x, game->actors[id].position.y, bounds.max.z);
    if (tl_flags_response(game->actors[id].flags, TL_PROBE_BOX) == TL_PASS || !level->entities[id].type->rules)
        return;
    if (bounds.min.x > level->lanes.x[level->lanes.count - 1] + FAR_FROM_LANES ||
        bounds.max.x < level->lanes.x[0] - FAR_FROM_LANES)
        warn(level, report, id,
             "this is far from every lane; a position is [depth, right, up], so its first number is usually a lane's");
    else if (level->entities[id].type == &tl_type_button &&
             !tl_trace_clear(&game->scene, &(tl_query){.from = top, .to = top, .options = TL_TRACE_WORLD_ONLY}))
        warn(level, report, id, "this button is buried in a solid; raise it");
}

void tl_game_check_design(const tl_level *level, tl_report *report) {
    if (!has_exit(level))
        warn(level, report, TL_NOBODY, "the level has no exit, so it cannot be won; add an entity of type \"exit\"");
    tl_game *game = tl_game_create(level, TL_DEFAULT_ASPECT);
    if (!game)
        return;
    if (!tl_is_zero(game->now->camera.give))
        warn(level, report, TL_PLAYER,
             "the player starts off screen, so the camera will be pulled out of place; move one of them");
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++)
        if (tl_has_trait(game, id, TL_TRAIT_FREE_BODY) &&
            !tl_body_fits(game, id, tl_body_spot(game, id), TL_TRAIT_FREE_BODY))
            warn(level, report, id,
                 "this starts inside something solid; its position is its centre, so it may need raising");
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++)
        check_placing(game, id, report);
    tl_game_free(game);
}
