// Designs that load and run, but are probably not what was meant.
#include "game/body.h"
#include "game/entities/types.h"

static void warn(const tl_level *level, tl_report *report, tl_actor_id id, const char *message) {
    tl_report_add(report, TL_WARNING, &level->source, level->entities[id].source_offset, "%s", message);
}

static bool has_exit(const tl_level *level) {
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++)
        if (level->entities[id].type == &tl_type_exit)
            return true;
    return false;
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
    tl_game_free(game);
}
