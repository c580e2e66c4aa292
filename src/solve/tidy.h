// Turns a plan that wins by wandering into one that a person can follow. It leaves out every action that the win can do
// without, and shortens the waits.
//
// It tries one change after another, and adopts the first that still wins. Few do, so a round lists many trials on the
// guess that all will fail, and threads can play them at once. The result is the same however they are shared out:
//
//     for (int count; (count = tl_tidier_begin_round(t)) > 0; tl_tidier_end_round(t))
//         for (int i = 0; i < count; i++) // begun in order, and at once if you like
//             if (tl_tidier_play(t, i, a worker that no other thread is using, that worker's game))
//                 break; // begin no more
#pragma once

#include "solve/action.h"

enum { TL_MAX_TIDY_TRIALS = 512 };

typedef struct tl_tidy_worker {
    void *settled; // the world after `done` actions
    int done;
    // Of its last trial.
    tl_plan trial;   // what might take the place of the rest
    tl_vec3 *places; // where the player is before each of those actions
    float exit_y;
    int end_tick;
} tl_tidy_worker;

typedef struct tl_tidy_outcome {
    bool played, won;
    int ticks, worker;
} tl_tidy_outcome;

// The plan is worked through from its start, again and again until nothing changes.
typedef struct tl_tidier {
    tl_plan *plan;
    tl_game *game;
    const tl_bans *bans;
    tl_arena arena;
    void *start;     // the world as the level begins
    int done;        // how many actions are settled, for this pass
    int attempt;     // which change to try next, at the action after those
    tl_vec3 *places; // where the player is before each action
    float exit_y;    // a little past where the plan wins,
    int end_tick;    // and when
    int ticks_left;
    bool changed; // in this pass

    tl_tidy_worker *workers;
    int worker_count;
    tl_tidy_outcome outcomes[TL_MAX_TIDY_TRIALS];
    int trial_count; // in this round
} tl_tidier;

// `game` must have just been created. The plan wins after every round, so tidying can end at any time.
void tl_tidier_begin(tl_tidier *t, tl_plan *plan, tl_game *game, const tl_bans *bans, int workers);
// Leaves the game as it was found.
void tl_tidier_end(tl_tidier *t);

// Returns how many trials the round has, or 0 once it is finished. It gives up early if memory has run out, or it has
// played for very long.
int tl_tidier_begin_round(tl_tidier *t);
// True if the trial wins. That worker must then play no more in this round.
bool tl_tidier_play(tl_tidier *t, int number, int worker, tl_game *game);
// A round may end early. Its later trials are then part of the next.
void tl_tidier_end_round(tl_tidier *t);

// A round of one trial, so that a window can stay alive meanwhile. False once it is finished.
bool tl_tidier_step(tl_tidier *t);

// Plays a plan in a game that has just been created, and records it. False if it fails on the way.
bool tl_record_plan(const tl_plan *plan, tl_game *game, const tl_bans *bans, tl_replay *replay);
