#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE // NOLINT: the system's name for asking that a signal's handler stay in place
#endif
#include "cli/searcher.h"

#include "content/load.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/log.h"
#include "solve/tidy.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double PROGRESS_SECONDS = 0.2;

// With the searches' own memory, this keeps the whole within 1 GiB. A worker takes about four times its world.
static const size_t WORKERS_WORLD_BYTES = (size_t)64 << 20;

static volatile sig_atomic_t interrupted;

// It may come twice, as it does from `timeout`. Windows forgets a handler each time.
static void note_interrupt(int number) {
    interrupted = 1;
    signal(number, note_interrupt);
}

bool searcher_was_interrupted(void) {
    return interrupted;
}

bool searcher_read_options(searcher *s, const arguments *args) {
    *s = (searcher){.workers = workers_available()};
    if (!option_int(args, "--ticks", 0, INT_MAX, &s->max_ticks))
        return false;
    if (!option_int(args, "--seed", 0, INT_MAX, &s->seed))
        return false;
    return option_int(args, "--threads", 1, MAX_WORKERS, &s->workers);
}

// A huge level gets fewer games than there are workers.
bool searcher_begin(searcher *s, const tl_level *level) {
    s->level = level;
    signal(SIGINT, note_interrupt);
    for (int i = 0; i < s->workers && (i == 0 || (size_t)(i + 1) * s->games[0]->world_size <= WORKERS_WORLD_BYTES);
         i++) {
        s->games[i] = start_game(level, TL_DEFAULT_ASPECT);
        if (!s->games[i])
            return false;
    }
    return true;
}

void searcher_end(searcher *s) {
    if (!interrupted)
        signal(SIGINT, SIG_DFL);
    for (int i = 0; i < s->workers; i++) {
        tl_game_free(s->games[i]);
        s->games[i] = NULL;
    }
}

static int workers_with_games(const searcher *s) {
    int workers = 0;
    while (workers < s->workers && s->games[workers])
        workers++;
    return workers;
}

// ---- Searching

typedef struct round_job {
    const searcher *searcher;
    tl_search *search;
} round_job;

static bool play_burst(void *user, int worker, int index) {
    const round_job *job = user;
    tl_search_play(job->search, index, job->searcher->games[worker]);
    return true;
}

void searcher_run(searcher *s, tl_search *search, const char *label) {
    const bool shown = isatty(STDERR_FILENO);
    double next_line = clock_seconds() + PROGRESS_SECONDS;
    int width = 0;
    while (!interrupted) {
        const int count = tl_search_begin_round(search);
        if (!count)
            break;
        workers_run(workers_with_games(s), count, play_burst, &(round_job){s, search});
        tl_search_end_round(search);
        if (shown && clock_seconds() > next_line) {
            const tl_search_progress now = tl_search_progress_of(search);
            width = fprintf(stderr, "\r%s: %d ticks, %d places", label, now.ticks, now.places);
            next_line = clock_seconds() + PROGRESS_SECONDS;
        }
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width + (int)strlen("^C"), "");
}

tl_search *searcher_search(searcher *s, tl_search_goal goal, const tl_bans *bans, const char *label) {
    const tl_search_options options = {
        .goal = goal, .bans = *bans, .seed = (uint64_t)s->seed, .max_ticks = s->max_ticks};
    tl_game *start = start_game(s->level, TL_DEFAULT_ASPECT);
    tl_search *search = start ? tl_search_create(start, &options) : NULL;
    tl_game_free(start);
    if (search)
        searcher_run(s, search, label);
    else
        log_error("there is not enough memory to search");
    return search;
}

// ---- Replays

typedef struct tidy_job {
    const searcher *searcher;
    tl_tidier *tidier;
} tidy_job;

static bool play_trial(void *user, int worker, int index) {
    const tidy_job *job = user;
    const bool won = tl_tidier_play(job->tidier, index, worker, job->searcher->games[worker]);
    return !won && !interrupted;
}

// Ctrl C ends the tidying, and the plan still wins.
static void tidy(const searcher *s, tl_plan *plan, tl_game *game, const tl_bans *bans) {
    tl_tidier tidier;
    tl_tidier_begin(&tidier, plan, game, bans, workers_with_games(s));
    while (!interrupted) {
        const int count = tl_tidier_begin_round(&tidier);
        if (!count)
            break;
        workers_run(tidier.worker_count, count, play_trial, &(tidy_job){s, &tidier});
        tl_tidier_end_round(&tidier);
    }
    tl_tidier_end(&tidier);
}

// With `bans` it is a win, and is tidied first.
static bool record(const searcher *s, tl_plan *plan, const tl_bans *bans, found_replay *out) {
    tl_game *game = start_game(s->level, TL_DEFAULT_ASPECT);
    if (!game)
        return false;
    if (bans)
        tidy(s, plan, game, bans);
    const bool recorded = tl_record_plan(plan, game, &(tl_bans){0}, &out->replay);
    out->shots = game->world->shots_fired;
    out->end = game->actors[TL_PLAYER].position;
    tl_game_free(game);
    return recorded;
}

bool searcher_record_win(const searcher *s, const tl_search *search, const tl_bans *bans, found_replay *out) {
    tl_plan plan = {0};
    *out = (found_replay){0};
    const bool recorded = tl_search_plan(search, &plan) ? record(s, &plan, bans, out) : false;
    free(plan.items);
    return recorded ? true : log_error("there is not enough memory to record the replay");
}

bool searcher_record_way(const searcher *s, const tl_search *search, int node, found_replay *out) {
    tl_plan plan = {0};
    *out = (found_replay){0};
    const bool recorded = tl_archive_plan(tl_search_archive(search), node, &plan) ? record(s, &plan, NULL, out) : false;
    free(plan.items);
    return recorded ? true : log_error("there is not enough memory to record the replay");
}

bool write_replay_file(const char *path, const tl_replay *replay) {
    tl_text text = {0};
    tl_replay_write(replay, &text);
    const bool written = file_write_text(path, &text);
    tl_text_free(&text);
    return written;
}
