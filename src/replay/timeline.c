#include "replay/timeline.h"

#include <string.h>

static void add(tl_timeline *timeline, tl_moment_kind kind) {
    if (timeline->count == TL_MAX_MOMENTS) {
        timeline->count--;
        memmove(timeline->moments, timeline->moments + 1, (size_t)timeline->count * sizeof(tl_moment));
    }
    timeline->moments[timeline->count] = (tl_moment){timeline->ticks, kind};
    timeline->count++;
}

void tl_timeline_tick(tl_timeline *timeline, const tl_game *game) {
    timeline->ticks = game->world->tick;
    while (timeline->count && timeline->moments[timeline->count - 1].tick >= timeline->ticks)
        timeline->count--;
    for (int i = 0; i < game->events.count; i++) {
        const tl_event *event = &game->events.items[i];
        if (event->type == TL_EVENT_FIRED && event->actor == TL_PLAYER)
            add(timeline, event->portal == TL_PORTAL_A ? TL_MOMENT_SHOT_A : TL_MOMENT_SHOT_B);
        else if (event->type == TL_EVENT_DIED && event->actor == TL_PLAYER)
            add(timeline, TL_MOMENT_DEATH);
        else if (tl_is_checkpoint_event(game, event))
            add(timeline, TL_MOMENT_CHECKPOINT);
    }
}
