// Links that hold a level. Python's own zlib and base64 make and read them too, as a second opinion.
#include "content/link.h"
#include "content/user_levels.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "platform/sdl/saves.h"
#include "support/support.h"

#include <string.h>

#define FIRST SOURCE_DIR "/assets/levels/01-first-steps"
#define PYTHON "python3 -c 'import base64, json, sys, zlib; "

static void use_empty_data_folder(void) {
    run_command("rm -rf data; mkdir data");
    saves_use_folder(text("%s/", scratch_path("data")));
}

static int levels_kept(void) {
    const char **names = NULL;
    return user_levels_list(test_arena(), &names);
}

// From a Python expression for the bytes that are packed.
static const char *link_holding(const char *bytes) {
    const outcome made =
        run_command(PYTHON "print(base64.urlsafe_b64encode(zlib.compress(%s)).decode().rstrip(\"=\"))'", bytes);
    assert_int_equal(made.status, 0);
    return text("https://example.org/game/#shared=%s", made.out);
}

static const char *link_to_level(const char *json) {
    write_scratch("sent.json", json);
    return link_holding("json.dumps({\"version\": 1, \"level\": open(\"sent.json\").read()}).encode()");
}

static const char *opened_path(const char *link) {
    link_target target;
    if (!link_open(link, &target))
        fail_msg("%s", log_last_error());
    const char *path = text("%s", tl_text_string(&target.path));
    tl_text_free(&target.path);
    return path;
}

static void assert_refused(const char *link, const char *cause) {
    link_target target;
    assert_false(link_open(link, &target));
    assert_contains(log_last_error(), cause);
    tl_text_free(&target.path);
}

TEST(a_link_holds_the_level_and_its_solution_in_the_documented_format) {
    const char *link = run_command(PROGRAM " share '" FIRST ".json' --site https://example.org/a/ | tee link").out;
    assert_memory_equal(link, "https://example.org/a/#shared=", 30);
    const json_t *held = parse_json(
        run_command(PYTHON "print(zlib.decompress(base64.urlsafe_b64decode(input()[30:] + \"==\")).decode())' <link")
            .out);
    assert_true(json_number_value(json_object_get(held, "version")) == 1);
    assert_string_equal(json_string_value(json_object_get(held, "level")), read_whole(FIRST ".json"));
    assert_string_equal(json_string_value(json_object_get(held, "solution")), read_whole(FIRST ".solution.json"));

    use_empty_data_folder();
    assert_string_equal(read_whole(opened_path(link)), read_whole(FIRST ".json"));
    assert_string_equal(read_whole(scratch_path("data/levels/first-steps.solution.json")),
                        read_whole(FIRST ".solution.json"));
}

TEST(a_link_that_is_cut_or_changed_anywhere_is_refused_and_keeps_nothing) {
    use_empty_data_folder();
    const char *link = link_to_level("{'version': 1, 'name': 'Small', 'player': {'position': [0, 0, 1]}}");
    const int first = (int)(strchr(link, '=') + 1 - link), length = (int)strcspn(link, "\n");
    for (int i = first; i < length; i++) {
        assert_refused(text("%.*s", i, link), "cut short or damaged");
        assert_refused(text("%.*s%%%s", i, link, link + i + 1), "cut short or damaged");
    }
    for (int i = length - 6; i < length - 1; i++) // in the checksum
        assert_refused(text("%.*s%c%s", i, link, link[i] == 'A' ? 'B' : 'A', link + i + 1), "cut short or damaged");
    assert_int_equal(levels_kept(), 0);
    opened_path(text("%.60s\r\n%s", link, link + 60)); // as a mail program wraps it
}

TEST(what_a_link_unpacks_to_is_held_to_the_limits_of_a_file) {
    use_empty_data_folder();
    assert_refused(link_holding("b\" \" * (65 << 20)"), "more than 64 MiB");
    assert_refused(link_holding("b\"[\" * 1000"), "does not hold a level");
    assert_refused(link_holding("b\"\""), "does not hold a level");
    assert_refused(link_holding("json.dumps({\"version\": 2}).encode()"), "newer version");
    assert_refused(link_to_level("{'version': 1,\n 'player': {'position': [0, 5000, 0]}}"), "has an error: line 2");
    assert_refused(
        link_to_level(room_json((setup){.entities = "{'type': 'prop', 'position': [0, 0, 0], 'mesh': '../x.obj'}"})),
        "has an error");
    assert_int_equal(levels_kept(), 0);
}

TEST(a_shared_level_gets_a_harmless_name_and_replaces_nothing) {
    static const char *const NAMES[][2] = {
        {"../../Up and Out!", "up-and-out.json"},
        {"up/and\\\\out", "up-and-out-2.json"},
        {"../../Up and Out!", "up-and-out.json"},
        {"CON", "con-level.json"},
        {"", "level.json"},
        {"a.solution", "a-solution.json"},
        {"\xE4\xB8\xAD\xE6\x96\x87", "\xE4\xB8\xAD\xE6\x96\x87.json"},
    };
    use_empty_data_folder();
    for (int i = 0; i < TL_COUNT(NAMES); i++) {
        const char *level = text("{'version': 1, 'name': '%s', 'player': {'position': [0, 0, 1]}}", NAMES[i][0]);
        const char *path = opened_path(link_to_level(level));
        assert_string_equal(path, text("%s/levels/%s", scratch_path("data"), NAMES[i][1]));
        assert_string_equal(read_whole(path), quoted(level));
    }
    assert_int_equal(levels_kept(), TL_COUNT(NAMES) - 1);
}

TEST(a_link_names_a_campaign_level_a_tick_and_the_view) {
    link_target target;
    assert_true(link_open("http://localhost/#xray&from=elsewhere&level=09-periscope&tick=300", &target));
    assert_string_equal(path_file_name(tl_text_string(&target.path)), "09-periscope.json");
    assert_true(target.xray && target.tick == 300);
    tl_text_free(&target.path);
    assert_refused("#level=99-none", "not in the campaign");
    assert_refused("#level=../template", "not in the campaign");
    assert_refused("#level=09-periscope&tick=soon", "whole number");
    assert_refused("https://example.org/", "leads to no level");
    const outcome played = run_command(PROGRAM " play 'https://example.org/#shared=AAAA'");
    assert_int_equal(played.status, 1);
    assert_contains(played.err, "cut short or damaged");
}

TEST(a_level_that_no_other_game_could_open_is_not_shared) {
    write_scratch("level.json",
                  room_json((setup){.entities = "{'type': 'prop', 'position': [0, 3, 0], 'mesh': 'own.obj'}"}));
    run_command("cp '" SOURCE_DIR "/assets/meshes/hump.obj' own.obj");
    const outcome shared = run_command(PROGRAM " share level.json");
    assert_int_equal(shared.status, 1);
    assert_string_equal(shared.out, "");
    assert_contains(shared.err, "no meshes, materials or music of its own");
    const outcome of_pack = run_command(PROGRAM " share '" SOURCE_DIR "/examples/pack/quay.json'");
    assert_int_equal(of_pack.status, 1);
    assert_contains(of_pack.err, "uses its pack's own things, which no link holds; zip the pack");
    write_scratch("level.json", room_json((setup){.more = "'theme': 'none',"}));
    assert_null(strstr(run_command(PROGRAM " share level.json").err, "of its own"));
}

RUN_TESTS(T(a_link_holds_the_level_and_its_solution_in_the_documented_format),
          T(a_link_that_is_cut_or_changed_anywhere_is_refused_and_keeps_nothing),
          T(what_a_link_unpacks_to_is_held_to_the_limits_of_a_file),
          T(a_shared_level_gets_a_harmless_name_and_replaces_nothing),
          T(a_link_names_a_campaign_level_a_tick_and_the_view), T(a_level_that_no_other_game_could_open_is_not_shared))
