// `solve`, and `check --deep`.
#include "support/support.h"

#include <string.h>

#define RELEASED SOURCE_DIR "/tests/released/levels/"
#define EXIT "{'type': 'exit', 'position': [0, 7, 1.25]},"
#define BARS "{'type': 'grating', 'position': [0, 0, 4], 'size': [3, 0.2, 8]},"

static int number_in(const char *line, const char *key) {
    return (int)json_number_value(json_object_get(parse_json(line), key));
}

static bool wins(const char *level, const char *replay) {
    return strstr(run_command(PROGRAM " run '%s' '%s'", level, replay).out, "\"status\": \"won\"") != NULL;
}

TEST(it_wins_with_cubes_windows_and_targets_and_run_confirms_it) {
    static const char *const LEVELS[] = {"04-dead-weight", "06-fourth-wall", "16-backstage"};
    for (int i = 0; i < TL_COUNT(LEVELS); i++) {
        run_command("cp '" RELEASED "%s.json' level.json", LEVELS[i]); // away from its solution
        const outcome solved = run_command(PROGRAM " solve level.json -o win.json --ticks 1000000");
        assert_int_equal(solved.status, 0);
        const char *played = run_command(PROGRAM " run level.json win.json").out;
        assert_contains(played, "\"status\": \"won\"");
        assert_int_equal(number_in(played, "tick"), number_in(solved.out, "ticks"));
        assert_int_equal(number_in(played, "deaths"), 0);
    }
}

TEST(any_number_of_threads_gives_the_same_line_and_replay) {
    const char *lines[3], *replays[3];
    for (int i = 0; i < 3; i++) {
        lines[i] =
            run_command(PROGRAM " solve '" RELEASED "09-periscope.json' -o win.json --seed 7 --threads %d", 1 + 3 * i)
                .out;
        replays[i] = read_whole(scratch_path("win.json"));
        assert_string_equal(lines[i], lines[0]);
        assert_string_equal(replays[i], replays[0]);
    }
    assert_contains(lines[0], "\"won\": true");
}

TEST(a_tidy_win_has_only_the_shots_that_it_needs) {
    write_scratch("open.json", room_json((setup){.entities = EXIT}));
    write_scratch("barred.json", room_json((setup){.entities = EXIT BARS}));
    for (int seed = 1; seed <= 5; seed++) {
        const char *open = run_command(PROGRAM " solve open.json --seed %d", seed).out;
        assert_true(number_in(open, "shots") == 0 || number_in(open, "shots") == 2);
        assert_in_range(number_in(open, "ticks"), 1, 400); // 12 m at 6.5 m/s takes 220
        assert_int_equal(number_in(run_command(PROGRAM " solve barred.json --seed %d", seed).out, "shots"), 2);
    }
}

TEST(no_shot_of_a_tidy_win_can_be_left_out) {
    const char *level = RELEASED "03-moving-picture.json"; // its camera makes the timing matter
    const int shots = number_in(run_command(PROGRAM " solve '%s' -o win.json", level).out, "shots");
    assert_true(shots > 0);
    for (int i = 1; i <= shots; i++) {
        run_command("awk '/fire/ && ++n == %d { sub(/\"fire\": \".\", /, \"\") } 1' win.json >fewer.json", i);
        assert_contains(run_command(PROGRAM " run '%s' fewer.json", level).out, "\"status\": \"playing\"");
    }
}

TEST(a_search_that_finds_nothing_says_how_far_it_went) {
    write_scratch("barred.json", room_json((setup){.entities = EXIT BARS}));
    const outcome banned = run_command(PROGRAM " solve barred.json --without gun --ticks 12345 -o none.json");
    assert_int_equal(banned.status, 1);
    assert_string_equal(banned.out, "{\"won\": false, \"searched_ticks\": 12345}\n");
    assert_contains(banned.err, "no proof");
    assert_int_not_equal(run_command("test -e none.json").status, 0);
    assert_int_equal(run_command(PROGRAM " solve barred.json --without guns").status, 2);

    const outcome stopped = run_command("timeout --preserve-status -s INT 2 " PROGRAM
                                        " solve barred.json --without gun --ticks 2000000000");
    assert_int_equal(stopped.status, 1);
    assert_contains(stopped.out, "\"won\": false");
    assert_contains(stopped.err, "Stopped.");
}

TEST(each_ban_stops_the_win_that_needs_it) {
    static const char *const CASES[][2] = {
        {"02-the-long-way-down", "fling"}, {"06-fourth-wall", "window"}, {"07-shift-work", "cargo"}};
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        const int usual =
            number_in(run_command(PROGRAM " solve '" RELEASED "%s.json'", CASES[i][0]).out, "searched_ticks");
        assert_int_equal(run_command(PROGRAM " solve '" RELEASED "%s.json' --without %s --ticks %d", CASES[i][0],
                                     CASES[i][1], 3 * usual)
                             .status,
                         1);
    }
    write_scratch("locked.json",
                  room_json((setup){.entities = "{'type': 'switch', 'id': 'key', 'position': [0, -3, 0.6]},"
                                                "{'type': 'exit', 'position': [0, 7, 1.25], 'when': 'key'}"}));
    assert_int_equal(run_command(PROGRAM " solve locked.json --ticks 50000").status, 0);
    assert_int_equal(run_command(PROGRAM " solve locked.json --ticks 50000 --without key").status, 1);
}

#define PRESS(id, y) "{'type': 'switch', 'id': '" id "', 'position': [0, " y ", 0.6], 'seconds': 0.3},"
#define RELAY(keys) "{'type': 'relay', 'id': 'key', 'position': [1.5, 0, 3], " keys "},"
#define LOCKED "{'type': 'exit', 'position': [0, 7, 1.25], 'when': 'key'},"

static void assert_needed(const char *level, const char *id) {
    write_scratch("needs.json", level);
    const outcome solved = run_command(PROGRAM " solve needs.json -o win.json --ticks 600000");
    assert_int_equal(solved.status, 0);
    assert_true(wins("needs.json", "win.json"));
    const int ticks = tl_max_int(number_in(solved.out, "searched_ticks"), 20000);
    assert_int_equal(run_command(PROGRAM " solve needs.json --without %s --ticks %d", id, ticks).status, 1);
}

TEST(it_wins_with_relays_triggers_and_spotlights_and_not_without_them) {
    static const char *const PIECES[] = {
        PRESS("a", "-4") RELAY("'mode': 'count', 'count': 6, 'when': 'a'"),
        PRESS("a", "-4") PRESS("b", "0") PRESS("c", "4") RELAY("'mode': 'order', 'order': ['c', 'a', 'b', 'a']"),
        PRESS("a", "-4") RELAY("'mode': 'delay', 'seconds': 15, 'when': 'a'"),
        "{'type': 'trigger', 'id': 'key', 'position': [0, 0, 1.5], 'by': 'cube'}, {'type': 'cube', 'position': [0, "
        "-7.4, 0.41]},",
        // The mark is in a box that opens upward, above the camera.
        "{'type': 'spotlight', 'id': 'key', 'position': [0.5, 0, 5.3]}, {'type': 'block', 'position': [0, 0, 5], "
        "'size': [3, 4, 0.2]},"
        "{'type': 'block', 'position': [-1.4, 0, 5.7], 'size': [0.2, 4, 1.2]},",
    };
    for (int i = 0; i < TL_COUNT(PIECES); i++)
        assert_needed(room_json((setup){.entities = text(LOCKED "%s", PIECES[i])}), "key");
}

TEST(it_sends_a_bridge_through_portals_and_cannot_win_without_it) {
    assert_needed(
        "{'version': 1, 'player': {'position': [0, 1, 0.86]}, 'grid': {'origin': [-1, -1], 'rows': ["
        "'################', '=              #', '=              #', '=              #', '#           ####',"
        "'#           ####', '#           =###', '#           =###', '#           =###', '################']},"
        "'entities': [{'type': 'exit', 'position': [0, 13, 6.25]}, {'type': 'bridge', 'id': 'light', 'position': [0, "
        "6, 0.12]}]}",
        "light");
}

TEST(a_planted_shortcut_is_found_and_stays_closed_once_it_is_mended) {
    const char *low = "{'type': 'grating', 'position': [0, 0, 0.5], 'size': [3, 0.2, 1]}," EXIT;
    write_scratch("a.json", room_json((setup){.entities = low, .more = "'needs': ['gun'],"}));
    const outcome found = run_command(PROGRAM " check a.json --deep --ticks 50000");
    assert_int_equal(found.status, 0);
    assert_contains(found.err, "warning: the level can be won without \"gun\"; a.found-shortcut-1.json");
    assert_true(wins("a.json", "a.found-shortcut-1.json"));
    assert_null(strstr(read_whole(scratch_path("a.found-shortcut-1.json")), "fire"));

    run_command("mv a.found-shortcut-1.json a.must-fail-hop.json");
    const outcome open = run_command(PROGRAM " check a.json");
    assert_int_equal(open.status, 1);
    assert_contains(open.err, "a.must-fail-hop.json wins");

    write_scratch("a.json", room_json((setup){.entities = BARS EXIT, .more = "'needs': ['gun'],"}));
    const outcome mended = run_command(PROGRAM " check a.json a.must-fail-hop.json --deep --ticks 50000 --json");
    assert_int_equal(mended.status, 0);
    assert_contains(mended.out, "\"errors\": 0, \"warnings\": 0");
    assert_contains(mended.out, "no win without \\\"gun\\\" was found in 50000 ticks, which is no proof");

    write_scratch("a.json", room_json((setup){.more = "'needs': ['wings'],"}));
    assert_contains(run_command(PROGRAM " check a.json").err, "error: a need must be");
}

// A pit 3 m wide and 4 m deep, with no panels.
static void write_pit(const char *in_it) {
    write_scratch("pit.json",
                  text("{'version': 1, 'player': {'position': [0, 1, 4.86]}, 'grid': {'origin': [-1, -1], 'rows': ["
                       "'##############', '#            #', '#            #', '#            #', '#            #', '#   "
                       "         #',"
                       "'#####   ######', '#####   ######', '#####   ######', '#####   ######', '##############']},"
                       "'entities': [{'type': 'exit', 'position': [0, 11, 5.25]}, %s]}",
                       in_it));
}

TEST(a_planted_trap_is_found_and_a_deadly_or_climbable_pit_is_none) {
    write_pit("");
    const outcome found = run_command(PROGRAM " check pit.json --deep --ticks 50000");
    assert_contains(found.err, "warning: the player may be trapped at");
    assert_null(strstr(found.err, "found-trap-2"));
    const json_t *end = parse_json(run_command(PROGRAM " run pit.json pit.found-trap-1.json").out);
    assert_near(vec3_in(json_object_get(end, "player"), "position").z, 0.854, 0.01);

    static const char *const CURES[] = {
        "{'type': 'hazard', 'position': [0, 5.5, 0.25]}",
        "{'type': 'mover', 'position': [0, 5.5, -0.2], 'size': [3, 3, 0.4], 'path': [[0, 5.5, 3.8]]}"};
    for (int i = 0; i < TL_COUNT(CURES); i++) {
        write_pit(CURES[i]);
        const outcome mended = run_command(PROGRAM " check pit.json --deep --ticks 50000");
        assert_null(strstr(mended.err, "warning"));
        assert_contains(mended.err, "note: no trap was found in");
    }
}

TEST(traps_are_looked_for_without_a_win_of_its_own_if_there_is_a_solution) {
    write_pit("");
    assert_contains(run_command(PROGRAM " check pit.json --deep --ticks 10").err, "traps were not looked for");
    assert_int_equal(run_command(PROGRAM " solve pit.json -o pit.solution.json").status, 0);
    const outcome checked = run_command(PROGRAM " check pit.json --deep --ticks 10");
    assert_null(strstr(checked.err, "warning"));
    assert_contains(checked.err, "note: no trap was found in");
}

RUN_TESTS(T(it_wins_with_relays_triggers_and_spotlights_and_not_without_them),
          T(it_sends_a_bridge_through_portals_and_cannot_win_without_it),
          T(it_wins_with_cubes_windows_and_targets_and_run_confirms_it),
          T(any_number_of_threads_gives_the_same_line_and_replay), T(a_tidy_win_has_only_the_shots_that_it_needs),
          T(no_shot_of_a_tidy_win_can_be_left_out), T(a_search_that_finds_nothing_says_how_far_it_went),
          T(each_ban_stops_the_win_that_needs_it), T(a_planted_shortcut_is_found_and_stays_closed_once_it_is_mended),
          T(a_planted_trap_is_found_and_a_deadly_or_climbable_pit_is_none),
          T(traps_are_looked_for_without_a_win_of_its_own_if_there_is_a_solution))
