#include "replay/rewind.h"
#include "replay/playback.h"
#include "support/support.h"

static tl_input random_input(tl_random *random) {
    tl_input input = tl_input_idle();
    input.move = tl_random_below(random, 4) ? 1 : -1;
    input.jump = tl_random_below(random, 2);
    input.fire = (tl_fire)tl_random_below(random, 3);
    input.cursor.x = tl_random_between(random, 0, 1);
    return input;
}

static uint64_t hash_of_replay(const tl_level *level, const tl_replay *replay) {
    tl_game *game = start_level(level);
    for (tl_playback playback = tl_playback_begin(replay); !tl_playback_done(&playback);)
        tl_playback_tick(&playback, game);
    return tl_game_hash(game);
}

TEST(any_earlier_tick_comes_back_exactly_through_deaths_and_within_the_budget) {
    static uint64_t hashes[20000];
    tl_random random = {1};
    tl_game *game = ROOM(.entities = "{'type': 'hazard', 'position': [0, 7, 2], 'size': [3, 2, 4]}, {'type': "
                                     "'checkpoint', 'position': [0, -2, 1.5]},"
                                     "{'type': 'cube', 'position': [0, 2, 5]}");
    tl_rewind rewind;
    assert_true(tl_rewind_begin(&rewind, game, TL_DEFAULT_ASPECT));
    tl_game *scout = start_level(game->level);
    rewind.keyframes.max_slots = 2000;
    hashes[0] = tl_game_hash(game);
    int deaths_undone = 0, waits = 0;
    for (int round = 0; round < 400; round++) {
        const tl_input input = random_input(&random);
        for (int i = tl_random_below(&random, 50); i >= 0; i--) {
            tl_rewind_tick(&rewind, game, &input);
            hashes[game->world->tick] = tl_game_hash(game);
            if (tl_random_below(&random, 2))
                tl_rewind_keep(&rewind, game);
        }
        const int deaths = game->world->deaths, tick = tl_max_int(game->world->tick - tl_random_below(&random, 200), 0);
        if (round % 8)
            continue;
        if (round % 40 == 0) {
            tl_rewind_shrink(&rewind, 20000);
            tl_rewind_reopen(&rewind, game);
        }
        // Some rewinds are given up on the way.
        for (int calls = round % 24 ? 1000 : 3; calls > 0 && game->world->tick > tick; calls--) {
            tl_rewind_toward(&rewind, game, scout, tick, 2);
            assert_true(game->world->tick >= tick && tl_game_hash(game) == hashes[game->world->tick]);
            if (game->world->tick > tick)
                waits++;
        }
        assert_true(round % 24 == 0 || round % 40 == 0 || game->world->tick == tick);
        assert_true(rewind.keyframes.slots_used <= rewind.keyframes.max_slots);
        deaths_undone += deaths - game->world->deaths;
    }
    assert_true(deaths_undone > 0 && waits > 0);
    assert_true(hash_of_replay(game->level, &rewind.inputs) == tl_game_hash(game));
    tl_rewind_toward(&rewind, game, scout, -5, 0);
    assert_true(tl_game_hash(game) == hashes[0]);
    tl_rewind_free(&rewind);
}

RUN_TESTS(T(any_earlier_tick_comes_back_exactly_through_deaths_and_within_the_budget))
