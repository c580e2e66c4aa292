#include "game/reels.h"

tl_reel_count tl_count_reels(const tl_game *game) {
    tl_reel_count count = {0};
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        if (!tl_has_feature(game, id, TL_TYPE_COLLECTIBLE))
            continue;
        count.total++;
        if (game->wiring[id].signal)
            count.collected++;
    }
    return count;
}
