#include "audio/intensity.h"

static const float SECOND_LAYER = 0.25f, THIRD_LAYER = 0.6f;
static const float SHUT_EXIT_WORTH = 0.5f;

enum { TICKS_PER_LOOK = TL_TICKS_PER_SECOND / 4 };

// One that other signals drive, such as a relay, is not the player's doing.
static bool is_control(const tl_game *game, tl_actor_id id) {
    return tl_has_feature(game, id, TL_TYPE_CONTROL) && !tl_has_feature(game, id, TL_TYPE_WIRED);
}

static void note_event(intensity *i, const tl_game *game, const tl_event *event) {
    if (event->type == TL_EVENT_SIGNAL_CHANGED && game->wiring[event->actor].signal)
        tl_actors_add(&i->turned_on, event->actor);
    if (event->type == TL_EVENT_PORTAL_OPENED && game->portals[event->portal].link != TL_NO_PORTAL &&
        event->portal < TL_FIRST_FIXED_PORTAL && game->world->shots_fired > 0)
        i->portals = tl_max(i->portals, 0.5f);
    if (event->type == TL_EVENT_TELEPORT && event->actor == TL_PLAYER)
        i->portals = 1;
}

// The share of the straight way from the start that has been covered.
static float nearness_to(const tl_game *game, tl_actor_id goal) {
    const tl_vec3 place = game->actors[goal].position;
    const float whole = tl_max(tl_distance(tl_entity_of(game, TL_PLAYER)->actor.position, place), 1);
    const float covered = 1 - tl_distance(game->actors[TL_PLAYER].position, place) / whole;
    return game->wiring[goal].powered ? covered : covered * SHUT_EXIT_WORTH;
}

static float measure(intensity *i, const tl_game *game) {
    const tl_actors wired = tl_wired_sources(game->level);
    int controls = 0, turned_on = 0;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        if (tl_has_feature(game, id, TL_TYPE_GOAL))
            i->nearness = tl_max(i->nearness, nearness_to(game, id));
        if (!is_control(game, id) || !tl_actors_has(&wired, id))
            continue;
        controls++;
        if (tl_actors_has(&i->turned_on, id))
            turned_on++;
    }
    const bool has_gun = game->level->gun != TL_GUN_NONE;
    const float sum = i->nearness + (has_gun ? i->portals : 0) + (float)turned_on / (float)tl_max_int(controls, 1);
    return sum / (float)(1 + (has_gun ? 1 : 0) + (controls ? 1 : 0));
}

void intensity_follow(intensity *i, const tl_game *game) {
    for (int e = 0; e < game->events.count; e++)
        note_event(i, game, &game->events.items[e]);
    if (game->world->tick % TICKS_PER_LOOK != 0)
        return;
    const float solved = game->world->won ? 1 : measure(i, game);
    i->added_layers = tl_max_int(i->added_layers, solved >= THIRD_LAYER ? 2 : solved >= SECOND_LAYER ? 1 : 0);
}
