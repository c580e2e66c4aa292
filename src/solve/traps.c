#include "solve/traps.h"

#include "replay/playback.h"

static void add_situations(tl_key_table *table, const tl_archive *archive, bool only_those_that_lead_out) {
    for (const tl_node *node = archive->nodes.items; node < archive->nodes.items + archive->nodes.count; node++)
        if (node->situation && (node->leads_out || !only_those_that_lead_out))
            tl_key_set(table, node->situation, 0);
}

void tl_trap_hunt_begin(tl_trap_hunt *hunt, const tl_search *explored, int max_ticks) {
    *hunt = (tl_trap_hunt){.explored = tl_search_archive(explored), .max_ticks = max_ticks};
    add_situations(&hunt->safe, hunt->explored, true);
}

// Whether a replay wins. Its situations are added to `table`, unless that is NULL.
static bool play_through(const tl_level *level, const tl_replay *replay, tl_key_table *table) {
    const tl_actors signals = tl_wired_sources(level);
    tl_playback playback = tl_playback_begin(replay);
    tl_game *game = tl_game_create(level, playback.input.aspect);
    while (game && !game->world->won && !tl_playback_done(&playback)) {
        tl_playback_tick(&playback, game);
        const tl_facts facts = tl_facts_of(game, &signals);
        if (table && tl_situation_of(&facts))
            tl_key_set(table, tl_situation_of(&facts), 0);
    }
    const bool won = game && game->world->won;
    tl_game_free(game);
    return won;
}

bool tl_trap_hunt_trust(tl_trap_hunt *hunt, const tl_level *level, const tl_replay *solution) {
    return play_through(level, solution, NULL) ? play_through(level, solution, &hunt->safe) : false;
}

void tl_trap_hunt_free(tl_trap_hunt *hunt) {
    tl_search_free(hunt->escape);
    tl_key_table_free(&hunt->safe);
    tl_key_table_free(&hunt->trapped);
}

static bool needs_judging(const tl_trap_hunt *hunt, const tl_node *node) {
    return node->world && node->situation && !tl_key_find(&hunt->safe, node->situation) &&
           !tl_key_find(&hunt->trapped, node->situation);
}

// An escape always gets its full time, so that running out of ticks never looks like a trap.
tl_search *tl_trap_hunt_next(tl_trap_hunt *hunt, tl_game *game) {
    const tl_node *nodes = hunt->explored->nodes.items;
    while (hunt->node < hunt->explored->nodes.count && !needs_judging(hunt, &nodes[hunt->node]))
        hunt->node++;
    hunt->complete = hunt->node == hunt->explored->nodes.count;
    if (hunt->complete || hunt->trap_count == TL_MAX_TRAPS || hunt->ticks >= hunt->max_ticks)
        return NULL;
    tl_game_restore(game, nodes[hunt->node].world);
    const tl_search_options options = {
        .goal = TL_GOAL_ESCAPE, .seed = (uint64_t)hunt->node, .max_ticks = TL_ESCAPE_TICKS, .safe = &hunt->safe};
    hunt->escape = tl_search_create(game, &options);
    return hunt->escape;
}

// Everything that can be reached from a trap is part of that trap, and is not reported again.
void tl_trap_hunt_judge(tl_trap_hunt *hunt) {
    const tl_search_progress end = tl_search_progress_of(hunt->escape);
    hunt->ticks += end.ticks;
    if (end.escaped) {
        add_situations(&hunt->safe, tl_search_archive(hunt->escape), true);
    } else if (end.ticks == TL_ESCAPE_TICKS) {
        add_situations(&hunt->trapped, tl_search_archive(hunt->escape), false);
        hunt->traps[hunt->trap_count] = hunt->node;
        hunt->trap_count++;
    } else { // it was stopped, or ran out of memory
        hunt->max_ticks = 0;
        hunt->node--;
    }
    tl_search_free(hunt->escape);
    hunt->escape = NULL;
    hunt->node++;
}
