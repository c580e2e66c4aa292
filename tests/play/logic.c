// Relays and trigger zones.
#include "support/support.h"

#include <string.h>

// Checkpoints that the player never reaches, whose signals the tests set by hand.
#define SOURCE(id) "{'type': 'checkpoint', 'id': '" id "', 'position': [0, 6, 6]},"
#define RELAY(keys) "{'type': 'relay', 'id': 'r', 'position': [1.5, 0, 3], " keys "},"
#define WIRED(keys) ROOM(.entities = SOURCE("a") RELAY(keys) SOURCE("b") SOURCE("c"))

static bool is_on(const tl_game *game, const char *id) {
    return wiring_of(game, id)->signal;
}

// Each character is one tick: the source that is on, or '.' for none. Returns the relay's signal after each.
static const char *feed(tl_game *game, const char *ticks) {
    const char *signals = "";
    for (; *ticks; ticks++) {
        for (int id = 'a'; id <= 'c'; id++)
            wiring_of(game, text("%c", id))->signal = *ticks == id;
        play(game, "{'ticks': 1}");
        signals = text("%s%c", signals, is_on(game, "r") ? '#' : '.');
    }
    return signals;
}

TEST(each_mode_follows_its_timing_diagram) {
    static const char *const CASES[][3] = {
        // 0.025 s is three ticks.
        {"'when': 'a', 'reset': 'c'", ".a...c..aa.", ".####...###"},
        {"'when': {'any': ['a', 'c']}, 'reset': 'c'", ".cc.a.", "....##"},
        {"'when': 'a', 'seconds': 0.025", "aaaaa....a.a....", "#######..#####.."},
        {"'mode': 'toggle', 'when': 'a', 'reset': 'c'", ".aa.a.a.c.a", ".###..##..#"},
        {"'mode': 'toggle', 'when': 'a', 'seconds': 0.025", "a....a.a..", "###..##..."},
        {"'mode': 'delay', 'when': 'a', 'seconds': 0.025", "a.aaaa.a......", "...#.####.#..."},
        {"'mode': 'delay', 'when': 'a', 'seconds': 0.025, 'reset': 'c'", "aac.....", "........"},
        {"'mode': 'delay', 'when': 'a', 'seconds': 0", "a.aa.", "#.##."},
        {"'mode': 'delay', 'seconds': 0.025", ".....", "...##"},
        {"'mode': 'delay', 'when': {'not': 'r'}, 'seconds': 0.025", "............", "...####....#"},
        {"'mode': 'count', 'count': 3, 'when': 'a', 'reset': 'c'", "aa.a.a.a.ca.a.a", ".....####.....#"},
        {"'mode': 'count', 'when': 'a', 'seconds': 0.025", "a.a...a.a", "..###...#"},
        {"'mode': 'count', 'when': {'not': 'a'}", "..a.a.", ".....#"},
        {"'mode': 'order', 'order': ['a', 'b', 'c']", "acb.abb.cba.", "........####"},
        {"'mode': 'order', 'order': ['a', 'b', 'c']", "ab.bc.ababc", "..........#"},
        {"'mode': 'order', 'order': ['a', 'a', 'b'], 'reset': 'c'", "a.a.a.bc.ab", "......#...."},
        {"'mode': 'order', 'order': ['a', 'b'], 'when': {'not': 'b'}", "ab.ab", "....."},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        tl_game *game = ROOM(.entities = text(SOURCE("a") RELAY("%s") SOURCE("b") SOURCE("c"), CASES[i][0]));
        const char *signals = feed(game, CASES[i][1]);
        if (strcmp(signals, CASES[i][2]) != 0)
            fail_msg("%s: %s gave %s, not %s", CASES[i][0], CASES[i][1], signals, CASES[i][2]);
    }
}

TEST(a_delay_that_is_flooded_still_ends_as_its_condition_does) {
    for (int ends_on = 0; ends_on < 2; ends_on++) {
        tl_game *game = WIRED("'mode': 'delay', 'when': 'a'");
        for (int i = 0; i < 30; i++)
            feed(game, "a.");
        feed(game, ends_on ? "a" : ".");
        play(game, "{'ticks': 125}");
        assert_int_equal(is_on(game, "r"), ends_on);
    }
}

TEST(signals_that_come_on_together_are_taken_in_the_wanted_order) {
    tl_game *game = WIRED("'mode': 'order', 'order': ['c', 'a']");
    wiring_of(game, "a")->signal = true;
    wiring_of(game, "c")->signal = true;
    play(game, "{'ticks': 1}");
    assert_true(is_on(game, "r"));
}

#define ZONE(keys) "{'type': 'trigger', 'id': 't', 'position': [0, 0, 1.5], " keys "},"

TEST(a_death_takes_a_relay_back_to_the_checkpoint) {
    tl_game *game =
        ROOM(.entities = ZONE("'hidden': true") RELAY("'when': 't'") "{'type': 'hazard', 'position': [0, 5, 0.25]}");
    play_until(game, "'move': 1", TL_EVENT_DIED, "player");
    assert_true(is_on(game, "r"));
    play(game, "{'ticks': 90}");
    assert_false(is_on(game, "r"));
}

TEST(a_trigger_notices_only_its_own_kind_of_body) {
    static const char *const BY[] = {"player", "cube", "enemy", "any"};
    static const char *const BODIES[] = {NULL, "cube", "sentry", "debris"};
    for (int by = 0; by < TL_COUNT(BY); by++) {
        for (int body = 0; body < TL_COUNT(BODIES); body++) {
            const char *inside = body ? text("{'type': '%s', 'position': [0, 0, 0.6]}", BODIES[body]) : "";
            tl_game *game =
                ROOM(.entities = text(ZONE("'by': '%s'") "%s", BY[by], inside), .start = tl_v3(0, body ? 6 : 0, 0.86f));
            play(game, "{'ticks': 5}");
            assert_int_equal(is_on(game, "t"), body < 3 && (by == body || by == 3));
        }
    }
}

TEST(a_trigger_is_on_from_entering_to_leaving_and_counts_a_carried_cube) {
    tl_game *game =
        ROOM(.entities = ZONE("'by': 'cube'") "{'type': 'cube', 'id': 'cube', 'position': [0, -5.1, 0.41]}");
    play(game, "{'ticks': 5, 'use': true}");
    play_until(game, "'move': 1", TL_EVENT_SIGNAL_CHANGED, "t");
    assert_near(position_of(game, "cube").y, -1.4, 0.15);
    play_until(game, "'move': 1", TL_EVENT_SIGNAL_CHANGED, "t");
    assert_near(position_of(game, "cube").y, 1.4, 0.15);
}

TEST(a_body_that_passes_a_thin_trigger_within_a_tick_is_counted) {
    for (int i = 0; i < 4; i++) {
        const char *cube = text("{'type': 'cube', 'position': [0, %g, 2.5], 'velocity': [0, 50, 0]},", -3 + 0.1 * i);
        const char *zone = ZONE("'by': 'any', 'size': [3, 0.01, 3]");
        tl_game *game = ROOM(.entities = text("%s%s" RELAY("'mode': 'toggle', 'when': 't'"), i % 2 ? cube : zone,
                                              i % 2 ? zone : cube));
        play(game, "{'ticks': 20}");
        assert_false(is_on(game, "t"));
        assert_true(is_on(game, "r"));
    }
}

TEST(a_broken_relay_or_spotlight_is_refused_with_the_cause) {
    static const char *const CASES[][2] = {
        {RELAY("'mode': 'order', 'order': ['a', 'z']"), "no entity has the id \"z\""},
        {RELAY("'mode': 'order', 'order': [{'not': 'a'}]"), "error"},
        {RELAY("'mode': 'order', 'order': ['a','a','a','a','a','a','a','a','a','a','a','a','a','a','a','a','a']"),
         "at most 16"},
        {RELAY("'when': 'a', 'reset': 3"), "a condition is an id"},
        {"{'type': 'spotlight', 'position': [0, 0, 3], 'target': 'a'}", "never moves"},
        {"{'type': 'bridge', 'position': [0, 0, 3], 'direction': [0, 0, 0]}", "has no direction"},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        const char *messages, *json = quoted(room_json((setup){.entities = text(SOURCE("a") "%s", CASES[i][0])}));
        assert_null(try_level(json, strlen(json), &messages));
        assert_contains(messages, CASES[i][1]);
    }
}

RUN_TESTS(T(each_mode_follows_its_timing_diagram), T(a_delay_that_is_flooded_still_ends_as_its_condition_does),
          T(signals_that_come_on_together_are_taken_in_the_wanted_order),
          T(a_death_takes_a_relay_back_to_the_checkpoint), T(a_trigger_notices_only_its_own_kind_of_body),
          T(a_trigger_is_on_from_entering_to_leaving_and_counts_a_carried_cube),
          T(a_body_that_passes_a_thin_trigger_within_a_tick_is_counted),
          T(a_broken_relay_or_spotlight_is_refused_with_the_cause))
