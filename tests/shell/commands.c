// The program, from outside.
#include "cli/timing.h"
#include "platform/clock.h"
#include "support/support.h"

#include <string.h>

static const char *room(void) {
    return write_scratch(
        "room.json",
        room_json((setup){
            .entities =
                "{'type': 'exit', 'position': [0, 6, 1.25]}, {'type': 'cube', 'id': 'c', 'position': [0, -7.5, 0.41]},"
                "{'type': 'block', 'id': 'sheet', 'position': [0, 0, 5], 'collision': 'touch_all'}," PAIR(
                    "0, 8, 5", LEFT, "0, 3, 8", DOWN)}));
}

static const char *line_of(const char *lines, int index) {
    for (; index > 0; index--)
        lines = strchr(lines, '\n') + 1;
    return lines;
}

static int count_lines(const char *lines) {
    int count = 0;
    for (; *lines; lines++)
        if (*lines == '\n')
            count++;
    return count;
}

static void expect(outcome done, int status, const char *error) {
    assert_contains(done.err, error);
    assert_int_equal(done.status, status);
}

TEST(help_and_version_succeed_and_bad_usage_is_status_2) {
    assert_contains(run_command(PROGRAM " --help").out, "throughline shot LEVEL");
    assert_contains(run_command(PROGRAM " --version").out, "throughline 0.");
    expect(run_command(PROGRAM " chek"), 2, "did you mean \"check\"");
    expect(run_command(PROGRAM " run"), 2, "a file to work on is needed");
    expect(run_command(PROGRAM " run %s --tick 3", room()), 2, "did you mean --ticks");
    expect(run_command(PROGRAM " run %s --ticks 10000001", room()), 2, "--ticks must be");
    expect(run_command(PROGRAM " shot %s -o a.png --size 8193x1", room()), 2, "--size must be");
    expect(run_command(PROGRAM " shot %s -o a.png --camera 1,2,3", room()), 2, "--camera must be");
}

TEST(options_go_anywhere_and_are_spelt_in_full) {
    assert_contains(run_command(PROGRAM " run --ticks 9 %s --ticks=2", room()).out, "\"tick\": 2,");
    expect(run_command("cp room.json ./-dash.json && " PROGRAM " run -- -dash.json"), 0, "");
    expect(run_command(PROGRAM " shot room.json --size 8x8 -o=equals.png && test -f equals.png"), 0, "");
    expect(run_command(PROGRAM " run room.json --tra"), 2, "there is no option --tra");
    expect(run_command(PROGRAM " run room.json --trace=1"), 2, "--trace takes no value");
    expect(run_command(PROGRAM " run room.json --ticks"), 2, "--ticks needs a value");
    expect(run_command(PROGRAM " import a b"), 2,
           "did not expect \"b\"\n"
           "usage: throughline import MAP -o LEVEL.json [--solid LAYER]... [--panel LAYER]... [--level NAME] "
           "[--map NAME=WHAT]... [--fresh]\n");
}

TEST(every_command_refuses_a_broken_file_before_doing_anything_else) {
    static const char *const COMMANDS[] = {"check", "run", "query", "dump", "shot -o a.png", "play", ""};
    write_scratch("bad.json", "{'version': 1,\n 'player': 3}");
    for (int i = 0; i < TL_COUNT(COMMANDS); i++)
        expect(run_command(PROGRAM " %s bad.json </dev/null", COMMANDS[i]), 1, "bad.json:2:12: error: ");
    expect(run_command(PROGRAM " run %s bad.json", room()), 1, "bad.json:2:2: error: a replay has no key");
    expect(run_command(PROGRAM " check none.json ."), 1, "none.json:1:1: error: cannot read the file");
    expect(run_command(PROGRAM " check %s",
                       write_scratch("bare.json", "{'version': 1, 'player': {'position': [0, 0, 0]}}")),
           0, "bare.json:1:1: warning: ");
}

TEST(new_writes_a_clean_winnable_level_that_finds_its_schema_and_it_never_overwrites) {
    expect(run_command("mkdir 'уровни 1' && " PROGRAM " new 'уровни 1/部屋.json'"), 0, "");
    assert_string_equal(run_command(PROGRAM " check */部屋.json").err, "");
    write_scratch("walk.json", "{'version': 1, 'steps': [{'ticks': 600, 'move': 1}]}");
    assert_contains(run_command(PROGRAM " run */部屋.json walk.json").out, "\"won\"");
    assert_contains(
        run_command("cd уровни*; cat \"$(sed -n 's/.*\"$schema\": \"\\([^\"]*\\).*/\\1/p' 部屋.json)\"").out,
        "json-schema.org");
    expect(run_command(PROGRAM " new walk.json"), 1, "already exists");
    expect(run_command("ln -s nowhere link.json && " PROGRAM " new link.json"), 1, "already exists");
    assert_contains(read_whole(scratch_path("walk.json")), "steps");
}

TEST(check_gives_json_for_tools_and_notices_a_solution_that_has_stopped_winning) {
    write_scratch("room.solution.json", "{'version': 1, 'steps': [{'ticks': 60, 'move': 1}]}");
    write_scratch("slip.json", "{'version': 1,\n 'player': 3}");
    const outcome done = run_command(PROGRAM " check --json %s slip.json", room());
    assert_true(done.status == 1 && !*done.err && count_lines(done.out) == 2);
    const json_t *warning = json_array_get(json_object_get(parse_json(done.out), "findings"), 0);
    assert_contains(json_string_value(json_object_get(warning, "message")), "room.solution.json no longer wins");
    assert_near(vec3_in(warning, "position").y, -6 + 6.5 * (0.5 - 0.05), 0.05);
    assert_true(json_equal(
        json_object_get(json_array_get(json_object_get(parse_json(line_of(done.out, 1)), "findings"), 0), "column"),
        parse_json("12")));
    expect(
        run_command("echo '{' >room.solution.json; " PROGRAM " check room.json; s=$?; rm room.solution.json; exit $s"),
        0, "the solution cannot be read");
}

TEST(map_draws_the_solution_and_edit_refuses_what_is_not_json) {
    expect(run_command("cp " SOURCE_DIR "/assets/levels/01-first-steps.json . && " PROGRAM
                       " map 01*.json -o bare.png --size 320x160"),
           0, "");
    expect(run_command(PROGRAM " map " SOURCE_DIR "/assets/levels/01-first-steps.json -o solved.png --size 320x160"), 0,
           "");
    assert_memory_equal(read_whole(scratch_path("solved.png")) + 16, "\0\0\x01\x40\0\0\0\xa0", 8);
    assert_int_equal(run_command("cmp bare.png solved.png").status, 1);
    expect(run_command(PROGRAM " map 01-first-steps.json"), 2, "-o FILE.png is needed");
    expect(run_command("XDG_DATA_HOME=$PWD/user " PROGRAM " edit bare.png"), 1, "bare.png:1:1: error: ");
    expect(run_command("echo '{' >open.json; XDG_DATA_HOME=$PWD/user " PROGRAM " edit open.json"), 1,
           "open.json:2:1: error: ");
}

TEST(run_prints_the_last_state_or_every_state_and_stops_on_a_win) {
    const char *replay =
        write_scratch("go.json", "{'version': 1, 'aspect': 1.5, 'steps': [{'ticks': 900, 'move': 1}]}");
    const json_t *last = parse_json(run_command(PROGRAM " run %s %s", room(), replay).out);
    assert_string_equal(json_string_value(json_object_get(last, "status")), "won");
    assert_near(json_number_value(json_object_get(last, "tick")), 10.95 / 6.5 * 120 + 6, 2);
    assert_near(json_number_value(json_object_get(json_object_get(last, "camera"), "fov")), 63.34, 0.01);
    assert_at(vec3_in(json_object_get(json_object_get(last, "entities"), "c"), "position"), 0, -7.5f, 0.404f, 0.001);
    assert_true(json_is_null(json_object_get(json_object_get(last, "portals"), "a")));
    const outcome trace = run_command(PROGRAM " run %s --ticks 7 --trace", room());
    assert_int_equal(count_lines(trace.out), 7);
    assert_contains(trace.out, "{\"type\": \"landed\", \"actor\": \"player\", \"other\": \"floor\"");
    expect(run_command(PROGRAM " run %s >/dev/full", room()), 1, "cannot write the output");
}

TEST(query_answers_each_line_and_goes_on_after_a_bad_one) {
    write_scratch("questions",
                  "{'op': 'trace', 'from': [0, -2, 5], 'to': [0, 18, 5], 'through_portals': true}\r\n{'op': 'trace'\n"
                  "{'op': 'pick', 'camera': {'position': [-8.5, 0, 2], 'rotation': [0, 0, 0], 'fov': 90}, 'viewport': "
                  "[200, 100], 'pixel': [75, 50]}\n"
                  "{'op': 'snap', 'camera': {'position': [0, 0, 0], 'rotation': [0, 0, 0], 'fov': 90}, 'viewport': "
                  "[200, 100], 'point': [1, 5, 0]}\n"
                  "{'op': 'place', 'from': [0, -4, 4], 'to': [1.5, -4, 4]}\n{'op': 'trace', 'from': [0, -7, 1], 'to': "
                  "[0, -5, 1], 'extent': [0.1, 0.1, 0.1]}");
    const char *out = run_command(PROGRAM " query %s <questions", room()).out;
    assert_int_equal(count_lines(out), 6);
    assert_at(vec3_in(parse_json(out), "position"), 0, 3, 0, 1e-5);
    assert_near(json_number_value(json_object_get(parse_json(out), "t")), 0.9, 1e-6);
    assert_contains(out, "\"touched\": [\"sheet\"]");
    assert_non_null(json_object_get(parse_json(line_of(out, 1)), "error"));
    assert_at(vec3_in(parse_json(line_of(out, 2)), "position"), 1.5f, -5, 2, 1e-5);
    assert_at(vec3_in(parse_json(line_of(out, 3)), "point"), 1, 2, 0, 1e-5);
    assert_at(vec3_in(parse_json(line_of(out, 4)), "position"), 1.5f, -4, 4, 1e-5);
    assert_true(json_is_false(json_object_get(parse_json(line_of(out, 5)), "hit"))); // the player is not in the scene
}

TEST(shot_needs_no_display_and_a_failed_write_is_reported) {
    expect(run_command("env -u DISPLAY " PROGRAM " shot %s -o a.png --size 64x48", room()), 0, "");
    assert_memory_equal(read_whole(scratch_path("a.png")) + 12, "IHDR\0\0\0\x40\0\0\0\x30", 12);
    expect(run_command(PROGRAM " shot %s -o /dev/full --size 8x8 --view flat", room()), 1, "cannot write /dev/full");
    expect(run_command(PROGRAM " shot room.json -o room.json"), 1, "would be overwritten");
}

static void expect_one_sentence(outcome done, const char *part) {
    expect(done, 1, part);
    assert_int_equal(count_lines(done.err), 1);
}

TEST(the_xray_view_is_drawn_from_outside_and_recursion_changes_the_picture) {
    const char *level = SOURCE_DIR "/assets/levels/01-first-steps";
    static const char *const VIEWS[] = {"--view lit", "--view xray", "--recursion 0"};
    for (int i = 0; i < TL_COUNT(VIEWS); i++)
        expect(run_command(PROGRAM " shot '%s.json' --replay '%s.solution.json' --tick 336 --size 160x90 %s -o %d.png",
                           level, level, VIEWS[i], i),
               0, "");
    assert_true(run_command("cmp 0.png 1.png").status == 1 && run_command("cmp 0.png 2.png").status == 1);
}

TEST(no_display_no_opengl_or_a_missing_asset_gets_one_sentence) {
    expect_one_sentence(run_command("env -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER DISPLAY= timeout 20 " PROGRAM),
                        "there is no display");
    expect_one_sentence(
        run_command("env -u WAYLAND_DISPLAY DISPLAY= MESA_GL_VERSION_OVERRIDE=2.1 LIBGL_ALWAYS_SOFTWARE=1 " PROGRAM
                    " shot %s -o a.png",
                    room()),
        "OpenGL 3.3 is not available");
    expect_one_sentence(run_command("cp " PROGRAM " . && ./throughline shot room.json -o a.png"),
                        "shaders/common.glsl cannot be read");
    expect_one_sentence(run_command("./throughline"), "levels are missing");
}

static double figure(const json_t *times, const char *group, const char *name) {
    return json_number_value(json_object_get(json_object_get(times, group), name));
}

// With no solution, bench runs 600 ticks, and at each quality it draws 24 of them three times. At least half of those
// frames take the median or longer.
static double least_milliseconds_spent(const json_t *times) {
    const double medians = figure(times, "low_frame_ms", "median") + figure(times, "high_frame_ms", "median");
    return 600 * figure(times, "tick_ms", "mean") + 12 * 3 * medians;
}

TEST(bench_gives_times_that_agree_with_the_clock) {
    write_scratch("timed.json", room_json((setup){.entities = "{'type': 'exit', 'position': [0, 7, 1.25]}"}));
    const char *bench = "LIBGL_ALWAYS_SOFTWARE=1 " PROGRAM " bench timed.json --size";
    const double start = clock_seconds();
    const json_t *large = parse_json(run_command("%s 640x360", bench).out);
    const double elapsed_milliseconds = 1000 * (clock_seconds() - start);
    assert_near(json_number_value(json_object_get(large, "solids")), 6, 0);
    assert_near(json_number_value(json_object_get(large, "entities")), 1, 0);
    assert_true(least_milliseconds_spent(large) < elapsed_milliseconds);
    assert_true(least_milliseconds_spent(large) > elapsed_milliseconds / 100);
    assert_true(figure(large, "tick_ms", "mean") > 1e-4); // no tick takes under 100 ns
    assert_true(figure(large, "tick_ms", "worst") < elapsed_milliseconds);
    assert_true(figure(large, "low_frame_ms", "median") > 0 && figure(large, "high_frame_ms", "median") > 0);
    expect(run_command(PROGRAM " bench absent.json"), 1, "cannot read");
}

TEST(the_median_is_the_middle_value_or_halfway_between_two) {
    assert_near(timing_median((double[]){9, 1, 2}, 3), 2, 0);
    assert_near(timing_median((double[]){4, 100, 1, 2}, 4), 3, 0);
}

TEST(a_link_cannot_lead_a_level_out_of_its_folder) {
    write_scratch("secret.obj", "the secret");
    const char *level = room_json((setup){.entities = "{'type': 'prop', 'position': [0, 3, 0], 'mesh': 'sub/a.obj'}"});
    run_command("mkdir -p gift/sub gift/real && cp '" SOURCE_DIR "/assets/meshes/hump.obj' gift/real/a.obj");
    write_scratch("gift/level.json", level);
    expect(run_command("ln -s ../../secret.obj gift/sub/a.obj && " PROGRAM " check gift/level.json"), 1,
           "leads out of the level's folder");
    assert_int_equal(
        run_command("rm -r gift/sub && ln -s real gift/sub && cd gift && " PROGRAM " check level.json").status, 0);
}

TEST(no_text_from_a_file_or_its_name_reaches_the_terminal_as_a_command) {
    write_scratch("\033[2J.json", "{'version': 1, 'player': {'position': [0, 0, 1]}, '\\u001b]0;%n\\u009b': 1}");
    const outcome done = run_command("for f in ?\\[2J.json; do " PROGRAM " check \"$f\"; " PROGRAM
                                     " check --json \"$f\"; " PROGRAM " new \"$f\"; done 2>&1");
    assert_contains(done.out, "already exists");
    assert_contains(done.out, "%n");
    assert_true(!strchr(done.out, '\033') && !strstr(done.out, "\xC2\x9B"));
}

TEST(a_write_that_fails_says_why_and_leaves_the_old_file_whole) {
    const char *const writes[] = {"shot %s --size 64x64 -o kept", "map %s -o kept", "import map.json -o kept%.0s"};
    write_scratch("map.json", "{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, "
                              "'layers': [{'type': 'tilelayer', 'name': 'a', 'width': 1, 'height': 1, 'data': [1]}]}");
    write_scratch("kept", "old");
    // The pipe is for the messages, which the limit on files would stop too.
    for (int i = 0; i < TL_COUNT(writes); i++)
        assert_contains(run_command("(trap '' XFSZ; ulimit -f 0; MESA_SHADER_CACHE_DISABLE=true " PROGRAM
                                    " %s; echo status $?) 2>&1 | cat",
                                    text(writes[i], room()))
                            .out,
                        "cannot write kept: File too large\nstatus 1");
    assert_contains(run_command("(trap '' XFSZ; ulimit -f 0; " PROGRAM " new fresh.json) 2>&1 | cat").out,
                    "File too large");
    assert_string_equal(run_command("cat kept *.draft fresh.json").out, "old");
}

TEST(a_write_follows_a_link_to_nothing_and_takes_the_longest_name) {
    expect(run_command("ln -s target.png dangling.png && " PROGRAM
                       " shot %s --size 8x8 -o dangling.png && test -f target.png",
                       room()),
           0, "");
    expect(run_command(PROGRAM " new %0250d.json", 0), 0, "");
}

RUN_TESTS(T(help_and_version_succeed_and_bad_usage_is_status_2),
          T(every_command_refuses_a_broken_file_before_doing_anything_else),
          T(new_writes_a_clean_winnable_level_that_finds_its_schema_and_it_never_overwrites),
          T(check_gives_json_for_tools_and_notices_a_solution_that_has_stopped_winning),
          T(map_draws_the_solution_and_edit_refuses_what_is_not_json),
          T(run_prints_the_last_state_or_every_state_and_stops_on_a_win),
          T(query_answers_each_line_and_goes_on_after_a_bad_one),
          T(shot_needs_no_display_and_a_failed_write_is_reported),
          T(the_xray_view_is_drawn_from_outside_and_recursion_changes_the_picture),
          T(no_display_no_opengl_or_a_missing_asset_gets_one_sentence), T(bench_gives_times_that_agree_with_the_clock),
          T(the_median_is_the_middle_value_or_halfway_between_two), T(options_go_anywhere_and_are_spelt_in_full),
          T(a_link_cannot_lead_a_level_out_of_its_folder),
          T(no_text_from_a_file_or_its_name_reaches_the_terminal_as_a_command),
          T(a_write_that_fails_says_why_and_leaves_the_old_file_whole),
          T(a_write_follows_a_link_to_nothing_and_takes_the_longest_name))
