#include "solve/tidy.h"

#include "game/tick.h"

#include <string.h>

static const float SAME_PLACE = 4;

enum { MAX_TIDY_TICKS = 6000000, SHORT_RANGE = 4, MIN_WAIT_SAVED = 4 };

// The changes that are tried at each action, in order.
enum {
    JUST_RUN,   // leave out all the rest
    FIRST_LOOP, // leave out a long stretch that comes back to the same place: the longest, the next longest...
    FIRST_RANGE = FIRST_LOOP + 6, // leave out the next SHORT_RANGE actions, then one fewer...
    STOP_LOOKING = FIRST_RANGE + SHORT_RANGE,
    HOLD_FIRE,  // wait for as long as a shot took, since what follows may depend only on that time
    FIRST_WAIT, // shorten a wait by a half, by a quarter...
    ATTEMPT_COUNT = FIRST_WAIT + 5,
};

// ---- Trials

// One change, to the action after those that its worker has settled.
typedef struct trial {
    const tl_tidier *tidier;
    tl_tidy_worker *worker;
    tl_game *game;
    const tl_action *rest; // of the plan, from that action on
    int rest_count;
    int ticks; // that it has played
} trial;

static tl_performer performer_at_settled(const trial *t, int ticks) {
    tl_game_restore(t->game, t->worker->settled);
    return (tl_performer){.game = t->game, .bans = t->tidier->bans, .ticks_left = ticks};
}

// Plays the worker's actions, and drops those that come after the win.
static bool wins(trial *t) {
    tl_tidy_worker *w = t->worker;
    tl_performer p = performer_at_settled(t, t->tidier->ticks_left);
    int count = 0;
    for (; count < w->trial.count && tl_performer_goes_on(&p); count++) {
        w->places[count] = t->game->actors[TL_PLAYER].position;
        tl_perform(&p, &w->trial.items[count]);
    }
    t->ticks = t->tidier->ticks_left - p.ticks_left;
    w->trial.count = count;
    w->exit_y = t->game->actors[TL_PLAYER].position.y + tl_sign(t->game->bodies[TL_PLAYER].velocity.y);
    w->end_tick = t->game->world->tick;
    return !p.failed && t->game->world->won;
}

// Gives the worker the rest of the plan, without its first few actions.
static tl_plan *copy_rest(trial *t, int left_out) {
    tl_plan *actions = &t->worker->trial;
    actions->count = t->rest_count - left_out;
    memcpy(actions->items, t->rest + left_out, (size_t)actions->count * sizeof(tl_action));
    return actions;
}

// A last run to the exit is added, in case what is left stops short of it.
static bool try_without(trial *t, int count) {
    if (count > t->rest_count || t->rest_count == 1)
        return false;
    tl_plan *actions = copy_rest(t, count);
    actions->items[actions->count] =
        (tl_action){.kind = TL_ACTION_RUN, .y = t->tidier->exit_y, .at_edge = TL_EDGE_JUMP};
    if (count > 1 || t->rest->kind != TL_ACTION_RUN) // or a run might only be swapped for another
        actions->count++;
    return wins(t);
}

static bool try_without_loop(trial *t, int number) {
    const tl_vec3 *places = t->tidier->places + t->worker->done;
    for (int end = t->rest_count - 1; end > SHORT_RANGE; end--) {
        if (tl_distance(places[end], places[0]) > SAME_PLACE)
            continue;
        if (number == 0)
            return try_without(t, end);
        number--;
    }
    return false;
}

static bool is_looking(const tl_action *action) {
    return action->look.x != 0 || action->look.y != 0;
}

static bool try_without_looking(trial *t) {
    if (!is_looking(t->rest))
        return false;
    tl_plan *actions = copy_rest(t, 0);
    for (int i = 0; i < actions->count && is_looking(&actions->items[i]); i++)
        actions->items[i].look = (tl_vec2){{0, 0}};
    return wins(t);
}

static bool try_holding_fire(trial *t) {
    if (t->rest->kind != TL_ACTION_SHOOT)
        return false;
    tl_performer p = performer_at_settled(t, TL_MAX_TICKS);
    tl_perform(&p, t->rest);
    copy_rest(t, 0)->items[0] =
        (tl_action){.kind = TL_ACTION_WAIT, .ticks = TL_MAX_TICKS - p.ticks_left, .look = t->rest->look};
    return wins(t);
}

static bool try_shorter_wait(trial *t, int divisor) {
    if (t->rest->kind != TL_ACTION_WAIT || t->rest->ticks / divisor < MIN_WAIT_SAVED)
        return false;
    copy_rest(t, 0)->items[0].ticks -= t->rest->ticks / divisor;
    return wins(t);
}

static bool try_attempt(trial *t, int attempt) {
    if (attempt == JUST_RUN)
        return try_without(t, t->rest_count);
    if (attempt < FIRST_RANGE)
        return try_without_loop(t, attempt - FIRST_LOOP);
    if (attempt < STOP_LOOKING)
        return try_without(t, STOP_LOOKING - attempt);
    if (attempt == HOLD_FIRE)
        return try_holding_fire(t);
    return attempt == STOP_LOOKING ? try_without_looking(t) : try_shorter_wait(t, 2 << (attempt - FIRST_WAIT));
}

// Brings a worker to the point after `done` actions, and returns a trial that starts there.
static trial begin_trial(const tl_tidier *tidier, tl_tidy_worker *w, tl_game *game, int done) {
    const tl_plan *plan = tidier->plan;
    const trial t = {
        .tidier = tidier, .worker = w, .game = game, .rest = plan->items + done, .rest_count = plan->count - done};
    if (w->done > done) {
        memcpy(w->settled, tidier->start, game->world_size);
        w->done = 0;
    }
    for (; w->done < done; w->done++) {
        tl_performer p = performer_at_settled(&t, TL_MAX_TICKS);
        tl_perform(&p, &plan->items[w->done]);
        memcpy(w->settled, game->world, game->world_size);
    }
    return t;
}

bool tl_tidier_play(tl_tidier *t, int number, int worker, tl_game *game) {
    const int attempts = t->attempt + number;
    trial played = begin_trial(t, &t->workers[worker], game, t->done + attempts / ATTEMPT_COUNT);
    const bool won = try_attempt(&played, attempts % ATTEMPT_COUNT);
    t->outcomes[number] = (tl_tidy_outcome){.played = true, .won = won, .ticks = played.ticks, .worker = worker};
    return won;
}

// ---- Rounds

// The winner's actions become the rest of the plan. Workers that had gone on along the old one are called back.
static void adopt(tl_tidier *t, const tl_tidy_worker *winner) {
    memcpy(t->plan->items + t->done, winner->trial.items, (size_t)winner->trial.count * sizeof(tl_action));
    memcpy(t->places + t->done, winner->places, (size_t)winner->trial.count * sizeof(tl_vec3));
    t->plan->count = t->done + winner->trial.count;
    t->exit_y = winner->exit_y;
    t->end_tick = winner->end_tick;
    for (tl_tidy_worker *w = t->workers; w < t->workers + t->worker_count; w++) {
        if (w->done > t->done) {
            memcpy(w->settled, winner->settled, t->game->world_size);
            w->done = t->done;
        }
    }
}

void tl_tidier_begin(tl_tidier *t, tl_plan *plan, tl_game *game, const tl_bans *bans, int workers) {
    *t = (tl_tidier){.plan = plan, .game = game, .bans = bans, .ticks_left = MAX_TIDY_TICKS, .worker_count = workers};
    t->start = tl_arena_copy(&t->arena, game->world, 1, game->world_size);
    t->places = TL_NEW(&t->arena, tl_vec3, plan->count);
    t->workers = TL_NEW(&t->arena, tl_tidy_worker, workers);
    for (int i = 0; i < workers && t->workers; i++)
        t->workers[i] = (tl_tidy_worker){.settled = tl_arena_copy(&t->arena, game->world, 1, game->world_size),
                                         .trial.items = TL_NEW(&t->arena, tl_action, plan->count),
                                         .places = TL_NEW(&t->arena, tl_vec3, plan->count)};
    if (t->arena.exhausted)
        return;
    trial unchanged = begin_trial(t, t->workers, game, 0); // only to find the places
    copy_rest(&unchanged, 0);
    if (wins(&unchanged))
        adopt(t, t->workers);
    t->ticks_left -= unchanged.ticks;
}

int tl_tidier_begin_round(tl_tidier *t) {
    if (t->done == t->plan->count && t->changed) {
        t->done = 0;
        t->changed = false;
        t->ticks_left = tl_max_int(t->ticks_left - t->end_tick, 0); // each pass counts as playing the plan once
    }
    if (t->arena.exhausted || t->ticks_left == 0)
        return 0;
    t->trial_count = tl_min_int((t->plan->count - t->done) * ATTEMPT_COUNT - t->attempt, TL_MAX_TIDY_TRIALS);
    memset(t->outcomes, 0, (size_t)t->trial_count * sizeof(tl_tidy_outcome));
    return t->trial_count;
}

// Every trial was allowed all of the round's ticks. One that would have run out after those before it is left for the
// next round, so that it ends as it would with one worker.
void tl_tidier_end_round(tl_tidier *t) {
    for (int i = 0; i < t->trial_count; i++) {
        const tl_tidy_outcome outcome = t->outcomes[i];
        if (!outcome.played || (i > 0 && outcome.ticks >= t->ticks_left))
            return;
        t->ticks_left -= outcome.ticks;
        if (outcome.won) {
            adopt(t, &t->workers[outcome.worker]);
            t->changed = true;
            if (t->attempt < STOP_LOOKING) // another action has come to the front
                t->attempt = 0;
            return;
        }
        t->attempt++;
        if (t->attempt == ATTEMPT_COUNT) {
            t->done++;
            t->attempt = 0;
        }
    }
}

bool tl_tidier_step(tl_tidier *t) {
    if (!tl_tidier_begin_round(t))
        return false;
    tl_tidier_play(t, 0, 0, t->game);
    tl_tidier_end_round(t);
    return true;
}

void tl_tidier_end(tl_tidier *t) {
    if (t->start)
        tl_game_restore(t->game, t->start);
    tl_arena_free(&t->arena);
    *t = (tl_tidier){0};
}

bool tl_record_plan(const tl_plan *plan, tl_game *game, const tl_bans *bans, tl_replay *replay) {
    tl_performer p = {.game = game, .bans = bans, .ticks_left = TL_MAX_TICKS, .recording = replay};
    for (int i = 0; i < plan->count; i++)
        tl_perform(&p, &plan->items[i]);
    return !p.failed;
}
