// What `solve` does after loading a level, on two threads against one: the search, and the tidying of its win.
#include "bench/bench.h"
#include "cli/searcher.h"
#include "platform/clock.h"

enum { LEVELS = 6, MAX_TICKS = 100000, SOLVE_ROUNDS = 3 };

static double solve_seconds(const tl_level *level, int workers) {
    const double start = clock_seconds();
    const tl_bans bans = {0};
    searcher s = {.max_ticks = MAX_TICKS, .seed = 1, .workers = workers};
    tl_search *search = searcher_begin(&s, level) ? searcher_search(&s, TL_GOAL_WIN, &bans, "Solving") : NULL;
    found_replay win = {0};
    if (!search || searcher_was_interrupted())
        give_up("a search did not finish");
    if (tl_search_progress_of(search).won)
        searcher_record_win(&s, search, &bans, &win);
    tl_replay_free(&win.replay);
    tl_search_free(search);
    searcher_end(&s);
    return clock_seconds() - start;
}

// The levels are spread evenly through the campaign.
void bench_solve(const shipped *all) {
    double totals[2] = {0};
    for (int i = 0; i < LEVELS; i++) {
        double rounds[2][SOLVE_ROUNDS];
        for (int turn = 0; turn < 2 * SOLVE_ROUNDS; turn++)
            rounds[turn % 2][turn / 2] = solve_seconds(all->levels[i * all->count / LEVELS].level, 1 + turn % 2);
        totals[0] += timing_median(rounds[0], SOLVE_ROUNDS);
        totals[1] += timing_median(rounds[1], SOLVE_ROUNDS);
    }
    printf("Solving %d levels: %.2f s on one thread, and %.2f s on two\n", LEVELS, totals[0], totals[1]);
    record_at_least("solve_2_threads", totals[0] / totals[1], 1.7);
}
