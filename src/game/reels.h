// The count of a level's optional prizes.
#pragma once

#include "game/state.h"

typedef struct tl_reel_count {
    int collected, total;
} tl_reel_count;

tl_reel_count tl_count_reels(const tl_game *game);

// False if the level has none.
static inline bool tl_has_all_reels(tl_reel_count count) {
    return count.total > 0 && count.collected == count.total;
}
