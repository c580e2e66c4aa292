#include "solve/bans.h"

bool tl_bans_add(tl_bans *bans, const tl_level *level, const char *word) {
    const tl_technique technique = tl_technique_named(word);
    const tl_actor_id id = tl_entity_with_id(level->entities, level->actor_count, word);
    if (technique < TL_TECHNIQUE_COUNT)
        bans->techniques[technique] = true;
    else if (id != TL_NOBODY)
        tl_actors_add(&bans->entities, id);
    return technique < TL_TECHNIQUE_COUNT || id != TL_NOBODY;
}

static bool event_breaks(const tl_bans *bans, const tl_game *game, const tl_event *event) {
    switch (event->type) {
    case TL_EVENT_FIRED: return bans->techniques[TL_USES_GUN];
    case TL_EVENT_TELEPORT:
        return (bans->techniques[TL_USES_FLING] && event->speed > TL_FLING_SPEED) ||
               (bans->techniques[TL_USES_CARGO] && event->actor != TL_PLAYER);
    case TL_EVENT_USED: return tl_actors_has(&bans->entities, event->actor);
    case TL_EVENT_BASE_CHANGE:
    case TL_EVENT_HIT_WALL:
        return tl_has_trait(game, event->other, TL_TRAIT_PROJECTED) && tl_actors_has(&bans->entities, event->other);
    default: return false;
    }
}

bool tl_bans_broken(const tl_bans *bans, const tl_game *game) {
    for (int i = 0; i < game->events.count; i++)
        if (event_breaks(bans, game, &game->events.items[i]))
            return true;
    for (int i = 0; i < TL_MAX_SHOTS && bans->techniques[TL_USES_WINDOW]; i++)
        if (game->sim->shots[i].portals)
            return true;
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(&bans->entities, &id);)
        if (game->wiring[id].signal)
            return true;
    return false;
}
