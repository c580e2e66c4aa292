// The film reel.
#include "game/reels.h"
#include "support/support.h"

#define REEL(id, y) "{'type': 'reel', 'id': '" id "', 'position': [0, " y ", 1]},"
#define FIRE "{'type': 'hazard', 'position': [0, 4, 1], 'size': [3, 1, 2]},"

TEST(the_player_collects_it_once_and_it_signals_from_then_on) {
    tl_game *game = ROOM(.entities = REEL("r", "-3") "{'type': 'exit', 'position': [0, 2, 1.25], 'when': 'r'}");
    assert_true(tl_count_reels(game).total == 1 && tl_count_reels(game).collected == 0);
    play(game, "{'ticks': 110, 'move': 1}, {'ticks': 140, 'move': -1}");
    assert_true(tl_has_all_reels(tl_count_reels(game)) && !game->world->won);
    play_until(game, "'move': 1", TL_EVENT_WON, "player");
    assert_int_equal(count_events(game, TL_EVENT_SIGNAL_CHANGED, "r"), 1);
}

TEST(a_level_has_all_its_reels_only_with_each_and_never_with_none) {
    assert_false(tl_has_all_reels(tl_count_reels(ROOM())));
    tl_game *game = ROOM(.entities = REEL("r", "-3") REEL("s", "3"));
    play_until(game, "'move': 1", TL_EVENT_SIGNAL_CHANGED, "r");
    assert_false(tl_has_all_reels(tl_count_reels(game)));
    play_until(game, "'move': 1", TL_EVENT_SIGNAL_CHANGED, "s");
    assert_true(tl_has_all_reels(tl_count_reels(game)));
}

TEST(a_cube_and_a_shot_pass_through_it) {
    tl_game *game = ROOM(.entities = REEL("r", "0") "{'type': 'cube', 'id': 'c', 'position': [0, 0, 4]}");
    shoot(game, 'a', 1.5f, 3, 1.2f);
    play(game, "{'ticks': 120}");
    assert_true(game->portals[TL_PORTAL_A].present && position_of(game, "c").z < 0.5f);
    assert_false(wiring_of(game, "r")->signal);
}

TEST(the_fastest_fall_does_not_miss_it) {
    tl_game *game = ROOM(.height = 30, .start = {{0, 0, 25}}, .velocity = {{0, 0, -50}},
                         .entities = "{'type': 'reel', 'id': 'r', 'position': [0, 0.7, 12]}");
    play(game, "{'ticks': 120}");
    assert_true(wiring_of(game, "r")->signal);
}

TEST(a_death_puts_back_only_what_was_collected_since_the_checkpoint) {
    tl_game *game =
        ROOM(.entities = REEL("r", "-4") REEL("s", "2") FIRE "{'type': 'checkpoint', 'position': [0, -1, 1.5]}");
    play_until(game, "'move': 1", TL_EVENT_DIED, "player");
    assert_int_equal(tl_count_reels(game).collected, 2);
    play_until(game, "", TL_EVENT_SPAWNED, "player");
    assert_true(wiring_of(game, "r")->signal && !wiring_of(game, "s")->signal);
    play_until(game, "'move': 1", TL_EVENT_DIED, "player");
    assert_true(wiring_of(game, "s")->signal);
}

TEST(an_earlier_world_has_it_back) {
    tl_game *game = ROOM(.entities = REEL("r", "-3"));
    const tl_game *before = start_level(game->level);
    play_until(game, "'move': 1", TL_EVENT_SIGNAL_CHANGED, "r");
    tl_game_restore(game, before->world);
    assert_int_equal(tl_count_reels(game).collected, 0);
    play(game, "{'ticks': 110, 'move': 1}");
    assert_int_equal(tl_count_reels(game).collected, 1);
}

RUN_TESTS(T(the_player_collects_it_once_and_it_signals_from_then_on),
          T(a_level_has_all_its_reels_only_with_each_and_never_with_none), T(a_cube_and_a_shot_pass_through_it),
          T(the_fastest_fall_does_not_miss_it), T(a_death_puts_back_only_what_was_collected_since_the_checkpoint),
          T(an_earlier_world_has_it_back))
