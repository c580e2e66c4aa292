#include "replay/portal_plan.h"

#include "portal/portal.h"
#include "replay/playback.h"

#include <stdlib.h>

static const float SAME_PLACE_METRES = 1.3f; // half a portal's length
static const float CLEARLY_NEARER_METRES = 1, SAME_SPOT_METRES = 2;

// ---- Tracing

typedef struct tracer {
    tl_portal_plan *plan;
    tl_setup open;                                   // the portals as they are now
    bool listed;                                     // `open` is the last of the plan
    tl_planned_portal flying[TL_FIRST_FIXED_PORTAL]; // what is known of each portal's last shot
    tl_actor_id newest_signal;
    bool exhausted;
} tracer;

static void list_setup(tracer *t) {
    if (t->listed || !t->open.count)
        return;
    t->listed = TL_PUSH(t->plan->setups, t->open);
    if (!t->listed)
        t->exhausted = true;
    for (int i = 0; i < t->open.count; i++)
        t->open.portals[i].kept = true;
}

static void note_use(tracer *t) {
    list_setup(t);
    if (t->listed)
        t->plan->setups.items[t->plan->setups.count - 1].checkpoint = TL_NOBODY;
}

static void forget_portal(tracer *t, tl_portal_id id) {
    tl_setup left = {0};
    for (int i = 0; i < t->open.count; i++) {
        if (t->open.portals[i].id == id)
            continue;
        left.portals[left.count] = t->open.portals[i];
        left.count++;
    }
    t->open = left;
}

static void note_opening(tracer *t, const tl_game *game, tl_portal_id id) {
    forget_portal(t, id);
    t->flying[id].portal = game->portals[id];
    t->open.portals[t->open.count] = t->flying[id];
    t->open.count++;
    t->listed = false;
}

static void note_event(tracer *t, const tl_game *game, const tl_event *event) {
    const bool own_portal = event->portal == TL_PORTAL_A || event->portal == TL_PORTAL_B;
    if (event->type == TL_EVENT_FIRED && event->actor == TL_PLAYER) {
        t->flying[event->portal] =
            (tl_planned_portal){.id = event->portal,
                                .shot_from = game->actors[TL_PLAYER].position,
                                .before = {game->portals[TL_PORTAL_A], game->portals[TL_PORTAL_B]},
                                .newest_signal = game->wiring[t->newest_signal].signal ? t->newest_signal : TL_NOBODY};
    } else if (event->type == TL_EVENT_PORTAL_OPENED && own_portal) {
        note_opening(t, game, event->portal);
    } else if (event->type == TL_EVENT_TELEPORT && own_portal) {
        note_use(t);
    } else if (event->type == TL_EVENT_PORTAL_CLOSED && own_portal && !game->portals[event->portal].present) {
        list_setup(t);
        forget_portal(t, event->portal);
    } else if (tl_is_checkpoint_event(game, event) && t->plan->setups.count) {
        tl_setup *last = &t->plan->setups.items[t->plan->setups.count - 1];
        if (last->checkpoint == TL_NOBODY)
            last->checkpoint = event->actor;
    } else if (event->type == TL_EVENT_SIGNAL_CHANGED) {
        if (game->wiring[event->actor].signal)
            t->newest_signal = event->actor;
        if (t->open.count == 2) // it may be the work of a beam, or of the view
            list_setup(t);
    }
}

static void note_tick(tracer *t, const tl_game *game) {
    for (const tl_shot *shot = game->sim->shots; shot < game->sim->shots + TL_MAX_SHOTS; shot++) {
        if (!shot->flying || !shot->portals)
            continue;
        t->flying[shot->portal].through_portal = true;
        if (t->open.count == 2)
            note_use(t);
    }
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count && t->open.count == 2; id++)
        if (tl_has_trait(game, game->bodies[id].base, TL_TRAIT_PROJECTED))
            list_setup(t);
    for (int i = 0; i < game->events.count; i++)
        note_event(t, game, &game->events.items[i]);
}

bool tl_portal_plan_trace(tl_portal_plan *plan, const tl_level *level, const tl_replay *solution) {
    *plan = (tl_portal_plan){0};
    tl_playback playback = tl_playback_begin(solution);
    tl_game *game = tl_game_create(level, playback.input.aspect);
    if (!game)
        return false;
    tracer t = {.plan = plan};
    while (!tl_playback_done(&playback) && !game->world->won) {
        tl_playback_tick(&playback, game);
        note_tick(&t, game);
    }
    list_setup(&t);
    const bool traced = game->world->won && !t.exhausted;
    tl_game_free(game);
    if (!traced)
        tl_portal_plan_free(plan);
    return traced;
}

void tl_portal_plan_free(tl_portal_plan *plan) {
    free(plan->setups.items);
    *plan = (tl_portal_plan){0};
}

// ---- Advice

tl_portal_id tl_portal_in_place(const tl_game *game, const tl_portal *wanted) {
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++) {
        const tl_portal *portal = &game->portals[id];
        if (portal->present && tl_dot(portal->normal, wanted->normal) > 0.9f &&
            tl_distance(portal->position, wanted->position) < SAME_PLACE_METRES)
            return id;
    }
    return TL_NO_PORTAL;
}

static bool is_open(const tl_game *game, const tl_planned_portal *planned) {
    return tl_portal_in_place(game, &planned->portal) != TL_NO_PORTAL;
}

static bool is_complete(const tl_game *game, const tl_setup *setup) {
    return is_open(game, &setup->portals[0]) && is_open(game, &setup->portals[setup->count - 1]);
}

static bool is_begun(const tl_game *game, const tl_setup *setup) {
    for (int i = 0; i < setup->count; i++)
        if (!setup->portals[i].kept && is_open(game, &setup->portals[i]))
            return true;
    return false;
}

// From the player to where the solution stood for the setup's first shot, or its last.
static float distance_to_start(const tl_game *game, const tl_setup *setup) {
    const int first = setup->portals[0].kept ? setup->count - 1 : 0;
    return tl_distance(game->actors[TL_PLAYER].position, setup->portals[first].shot_from);
}

static float distance_to_end(const tl_game *game, const tl_setup *setup) {
    return tl_distance(game->actors[TL_PLAYER].position, setup->portals[setup->count - 1].shot_from);
}

static tl_advice advise_opening(const tl_game *game, const tl_setup *setup) {
    const int missing = is_open(game, &setup->portals[0]) ? setup->count - 1 : 0;
    tl_advice advice = {.kind = TL_ADVICE_OPEN, .next = setup->portals[missing]};
    const tl_portal_id partner = tl_portal_in_place(game, &setup->portals[setup->count - 1 - missing].portal);
    if (partner != TL_NO_PORTAL)
        advice.next.id = partner == TL_PORTAL_A ? TL_PORTAL_B : TL_PORTAL_A;
    return advice;
}

// A setup that builds on the one before cannot be started from nothing.
static int nearest_fresh_setup(const tl_portal_plan *plan, const tl_game *game, int first) {
    const tl_setup *setups = plan->setups.items;
    int nearest = first;
    for (int i = first + 1; i < plan->setups.count; i++) {
        const tl_actor_id gate = setups[i - 1].checkpoint;
        if (gate != TL_NOBODY && !game->wiring[gate].signal)
            break;
        if (!setups[i].portals[0].kept &&
            distance_to_start(game, &setups[i]) < distance_to_end(game, &setups[nearest]) - CLEARLY_NEARER_METRES)
            nearest = i;
    }
    return nearest;
}

// Whether the player stands where the solution did for this shot, with the same portals open.
static bool is_due(const tl_game *game, const tl_planned_portal *planned) {
    int spare = game->portals[TL_PORTAL_A].present + game->portals[TL_PORTAL_B].present;
    for (const tl_portal *before = planned->before; before < planned->before + 2; before++) {
        if (before->present && tl_portal_in_place(game, before) == TL_NO_PORTAL)
            return false;
        spare -= before->present;
    }
    return !spare && !planned->kept && (!planned->newest_signal || game->wiring[planned->newest_signal].signal) &&
           tl_distance(game->actors[TL_PLAYER].position, planned->shot_from) < SAME_SPOT_METRES;
}

// It settles which is meant where a solution uses one place several times. A later shot wins if it waited for a signal.
static const tl_setup *setup_due(const tl_portal_plan *plan, const tl_game *game, int first) {
    const tl_setup *due = NULL;
    for (const tl_setup *setup = plan->setups.items + first; setup < plan->setups.items + plan->setups.count; setup++)
        for (const tl_planned_portal *planned = setup->portals; planned < setup->portals + setup->count; planned++)
            if (is_due(game, planned) && (!due || planned->newest_signal))
                due = setup;
    return due;
}

tl_advice tl_portal_plan_advise(const tl_portal_plan *plan, const tl_game *game) {
    const tl_setup *setups = plan->setups.items;
    const int count = plan->setups.count;
    int first = 0, complete = -1, begun = -1;
    for (int i = 0; i < count; i++) {
        if (setups[i].checkpoint != TL_NOBODY && game->wiring[setups[i].checkpoint].signal)
            first = i + 1;
        if (is_complete(game, &setups[i]))
            complete = i;
        if (is_begun(game, &setups[i]) && (begun < first || !setups[i].portals[0].kept))
            begun = i;
    }
    if (first == count)
        return (tl_advice){.kind = TL_ADVICE_NO_MORE};
    const tl_setup *due = setup_due(plan, game, first);
    if (due)
        return advise_opening(game, due);
    if (complete < first)
        return advise_opening(game, &setups[begun >= first ? begun : nearest_fresh_setup(plan, game, first)]);
    // The player has made use of a complete setup once the next one's first shot is about as near as its own last.
    const bool moved_on = complete + 1 < count && setups[complete].checkpoint == TL_NOBODY &&
                          distance_to_start(game, &setups[complete + 1]) <
                              distance_to_end(game, &setups[complete]) + CLEARLY_NEARER_METRES;
    return moved_on ? advise_opening(game, &setups[complete + 1]) : (tl_advice){.kind = TL_ADVICE_USE};
}
