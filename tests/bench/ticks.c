// Usage: ticks PLAYS LEVEL SOLUTION [LEVEL SOLUTION ...]
//
// Plays each solution many times, and prints its ticks and the seconds of its quickest play. It is built against the
// first release too, so it uses only what that had. See release.py.
#if __has_include("content/load.h")
#include "content/load.h"
#include "replay/playback.h"
#else
#include "app/load.h"
#include "game/playback.h"
#endif

#include <stdio.h>
#include <time.h>

// The processor's time for the ticks alone. Negative if the level was not won.
static double play(const tl_level *level, const tl_replay *solution, int *ticks) {
    tl_playback playback = tl_playback_begin(solution);
    tl_game *game = start_game(level, playback.input.aspect);
    if (!game)
        return -1;
    const clock_t start = clock();
    while (!game->world->won && !tl_playback_done(&playback))
        tl_playback_tick(&playback, game);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    const bool won = game->world->won;
    *ticks = game->world->tick;
    tl_game_free(game);
    return won ? seconds : -1;
}

static bool time_solution(const char *level_path, const char *solution_path, long plays) {
    tl_replay solution = {0};
    tl_level *level = load_level(level_path);
    double quickest = level && load_replay(solution_path, &solution) ? HUGE_VAL : -1;
    int ticks = 0;
    for (long i = 0; i < plays && quickest >= 0; i++)
        quickest = fmin(quickest, play(level, &solution, &ticks));
    tl_replay_free(&solution);
    tl_level_free(level);
    if (quickest < 0)
        fprintf(stderr, "ticks: %s does not win %s\n", solution_path, level_path);
    else
        printf("%d %.6f\n", ticks, quickest);
    return quickest >= 0;
}

int main(int argc, char **argv) {
    const long plays = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    if (plays < 1 || argc % 2) {
        fprintf(stderr, "Usage: ticks PLAYS LEVEL SOLUTION [LEVEL SOLUTION ...]\n");
        return 2;
    }
    for (int i = 2; i < argc; i += 2)
        if (!time_solution(argv[i], argv[i + 1], plays))
            return 1;
    return 0;
}
