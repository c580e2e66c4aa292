#include "support/support.h"

#include <string.h>

#define LEVEL(more) "{'version': 1, 'player': {'position': [0, 0, 1]},\n" more "}"
#define ENTITIES(list) LEVEL("'entities': [\n" list "]")

static const char *refusal(const char *json) {
    const char *messages;
    assert_null(try_level(quoted(json), strlen(json), &messages));
    return messages;
}

static const char *warnings(const char *json) {
    const char *messages;
    assert_non_null(try_level(quoted(json), strlen(json), &messages));
    return messages;
}

static void expect_refusals(const char *const cases[][2], int count) {
    for (int i = 0; i < count; i++)
        assert_contains(refusal(cases[i][0]), quoted(text("level.json:%s", cases[i][1])));
}

TEST(broken_text_is_refused_with_its_place_and_cause) {
    static const char *const CASES[][2] = {
        {"", "1:1: error: expected a value, but found the end of the file"},
        {"[]", "1:1: error: a level is an object"},
        {"{'version': 1\n 'name': 2}", "2:2: error: expected"},
        {"{'version': 1,\r\n 'name': 'open}\r\n", "2:10: error: this text has no closing"},
        {"{'version': 1, /* open", "1:16: error: this comment is never closed"},
        {"```json\n{}\n```", "1:1: error: expected a value, but found a code fence"},
        {"{\xE2\x80\x9Cversion\xE2\x80\x9D: 1}", "1:2: error: expected a key in double quotes"},
        {"{'version': 1, 'name': 'Caf\xE9'}", "1:28: error: the byte 0xE9 is not UTF-8"},
        {"{'version': 1, 'gravity': 9,8}", "1:29: error: this looks like a decimal comma"},
        {"{'name': '\xE4\xB8\xAD\xE6\x96\x87', 'version': 2}", "1:27: error: this level is from a newer version"},
        {"{'player': {}}", "1:1: error: the level has no 'version'"},
    };
    expect_refusals(CASES, TL_COUNT(CASES));
}

TEST(bad_values_are_refused_with_what_would_be_right) {
    static const char *const CASES[][2] = {
        {"{'version': 1}", "1:1: error: a level needs 'player'"},
        {LEVEL("'gravty': 3"), "2:1: error: a level has no key 'gravty'; did you mean 'gravity'?"},
        {LEVEL("'gravity': '3'"), "2:12: error: 'gravity' must be a number, but is text in quotes; remove the quotes"},
        {LEVEL("'name': 'a', 'name': 'b'"), "2:14: error: 'name' is given twice"},
        {LEVEL("'lanes': [0, 1]"), "2:14: error: lanes must be at least 2 m apart"},
        {LEVEL("'solids': [{'min': [0, 0, 0], 'max': [1, 0, 1]}]"),
         "2:38: error: 'max' must be greater than 'min' on every axis, but Y"},
        {LEVEL("'solids': [{'min': [0, 0, 0], 'max': [1, 5000, 1]}]"),
         "2:42: error: this value must be from -4096 to 4096"},
        {LEVEL("'solids': [{'min': [0, 1,5, 0], 'max': [1, 2, 1]}]"),
         "2:20: error: 'min' must have 3 numbers, but has 4; a decimal comma"},
        {LEVEL("'solids': [{'points': [[0,0,0], [1,0,0], [0,1,0], [1,1,0]]}]"),
         "2:23: error: these points lie in one plane"},
        {LEVEL("'solids': [{'min': [0,0,0], 'max': [1,1,1], 'color': 'red'}]"), "2:54: error: 'red' is not a colour"},
        {LEVEL("'camera': {'mode': 'fixed'}"), "2:11: error: a fixed camera needs 'position'"},
        {LEVEL("'camera': {'mode': 'rail', 'keys': []}"), "2:36: error: a rail needs at least one key"},
        {LEVEL("'grid': {'rows': ['##', '#x']}"), "2:27: error: "},
        {LEVEL("'grid': {'rows': ['#'], 'back': ['', '']}"), "2:33: error: this has 2 rows, but the room has 1"},
    };
    expect_refusals(CASES, TL_COUNT(CASES));
}

TEST(hints_and_a_par_are_read_and_bad_ones_are_refused) {
    const tl_level *level =
        level_of(LEVEL("'hints': ['Up', {'text': 'Here', 'position': [1, 2, 3]}], 'par': {'shots': 0}"));
    assert_int_equal(level->hint_count, 2);
    assert_string_equal(level->hints[0].text, "Up");
    assert_false(level->hints[0].points);
    assert_true(level->hints[1].points);
    assert_at(level->hints[1].position, 1, 2, 3, 0);
    assert_int_equal(level->par.shots, 0);
    assert_near(level->par.seconds, TL_NO_PAR, 0);

    static const char *const CASES[][2] = {
        {LEVEL("'hints': [3]"), "2:11: error: a hint must be text in quotes, or an object"},
        {LEVEL("'hints': ['']"), "2:11: error: this hint has no words"},
        {LEVEL("'hints': [{'position': [0, 0, 0]}]"), "2:11: error: a hint needs 'text'"},
        {LEVEL("'hints': ['1', '2', '3', '4', '5', '6', '7', '8', '9']"), "2:10: error: a level can have up to 8"},
        {LEVEL("'par': {'seconds': 0}"), "2:20: error: 'seconds' must be from 1 to 3600"},
    };
    expect_refusals(CASES, TL_COUNT(CASES));
    assert_contains(refusal(text(LEVEL("'hints': ['%0401d']"), 0)), "up to 400 bytes");
}

TEST(bad_entities_and_wires_are_refused) {
    static const char *const CASES[][2] = {
        {ENTITIES("{'type': 'cueb', 'position': [0, 0, 0]}"),
         "3:10: error: 'type' cannot be 'cueb'; did you mean 'cube'?"},
        {ENTITIES("{'type': 'door', 'position': [0, 0, 0], 'when': 'nothing'}"),
         "3:49: error: no entity has the id 'nothing'"},
        {ENTITIES("{'type': 'door', 'id': 'gate', 'position': [0, 0, 0], 'when': {'not': 'gaet'}}"),
         "3:71: error: no entity has the id 'gaet'; did you mean 'gate'?"},
        {ENTITIES("{'type': 'door', 'position': [0, 0, 0], 'when': 'c'}, {'type': 'cube', 'id': 'c', 'position': [0, "
                  "0, 0]}"),
         "3:49: error: 'c' is of type cube, which sends no signal"},
        {ENTITIES("{'type': 'door', 'position': [0, 0, 0], 'when': {'all': []}}"), "3:57: error: this list is empty"},
        {ENTITIES("{'type': 'mover', 'position': [0, 0, 0], 'path': [0, 1, 2]}"),
         "3:50: error: 'path' is a list of points"},
        {LEVEL("'camera': {'position': [0, 0, 0]}"), "2:11: error: this camera needs 'mode': 'fixed'"},
        {ENTITIES("{'type': 'mover', 'position': [0, 0, 0]}"), "3:1: error: this mover needs 'path'"},
        {ENTITIES("{'type': 'mover', 'position': [0, 0, 0], 'path': []}"),
         "3:50: error: 'path' must have 1 to 256 points"},
        {ENTITIES(
             "{'type': 'cube', 'id': 'c', 'position': [0, 0, 0]},\n{'type': 'cube', 'id': 'c', 'position': [0, 0, 0]}"),
         "4:24: error: the id 'c' is already in use"},
        {ENTITIES("{'type': 'portal', 'id': 'p', 'link': 'p', 'position': [0, 0, 0], 'normal': [0, 0, 1]}"),
         "3:39: error: a portal must link to another portal"},
        {ENTITIES(PAIR("0, 0, 0", "0, 0, 0", "0, 5, 0", UP)), "3:77: error: 'normal' has no direction"},
        {ENTITIES("{'type': 'prop', 'position': [0, 0, 0], 'mesh': 'a/../../b.obj'}"),
         "3:49: error: a mesh must be in the level"},
    };
    expect_refusals(CASES, TL_COUNT(CASES));
}

TEST(every_mistake_is_reported_in_one_run_and_no_text_reaches_the_terminal_raw) {
    const char *messages = refusal(LEVEL("'gravity': -1, 'solids': [{}], '\\u001b[2J': 1"));
    assert_contains(messages, "2:12: error");
    assert_contains(messages, "2:27: error");
    assert_contains(messages, "2:32: error");
    assert_null(strchr(messages, '\x1b'));
}

TEST(reading_goes_on_past_missing_commas_and_findings_come_in_the_order_of_their_lines) {
    const char *said = refusal(ENTITIES("{'type': 'door', 'position': [0, 0, 0], 'when': 'nobody'}\n{'type': 'cube' "
                                        "'position': [0 1, 2], 'colour': 1}"));
    static const char *const PLACES[] = {"3:49: error: no entity", "4:1: error: expected ','",
                                         "4:17: error: expected ','", "4:32: error: expected ','",
                                         "4:39: error: this cube has no key"};
    for (int i = 0; i < TL_COUNT(PLACES); i++) {
        assert_contains(said, PLACES[i]);
        said = strstr(said, PLACES[i]);
    }
    assert_contains(refusal(LEVEL("'lanes': [0, 2\n'name': 'x'")), "3:1: error: expected ',' or ']', but found a key");
}

static const char *room_warnings(const char *entities, const char *solids) {
    return warnings(room_json(
        (setup){.entities = text("{'type': 'exit', 'position': [0, 7, 1.25]}, %s", entities), .solids = solids}));
}

TEST(a_fixed_portal_must_be_wholly_on_a_face_or_wholly_in_the_open) {
    assert_string_equal(room_warnings(PAIR("1.5, 0, 1.3", OUT, "0, 3, 4", UP), ""), "");
    assert_contains(room_warnings(PAIR("1.5, 0, 1.2", OUT, "0, 3, 4", UP), ""), "part of it is inside a solid");
    assert_contains(room_warnings(PAIR("1.7, 0, 1.3", OUT, "0, 3, 4", UP), ""), "it is inside a solid");
    assert_contains(room_warnings(PAIR("0, 0, 0", DOWN, "0, 3, 4", UP), ""), "faces into a solid");
    assert_contains(room_warnings(PAIR("1.5, 0, 1.3", OUT, "1.5, 1.7, 2", OUT), ""), "overlaps another");
    assert_contains(room_warnings(PAIR("1.5, 0, 1.3", OUT, "0, 3, 4", UP), "{'min': [-1, 1, 3], 'max': [1, 4, 4]}"),
                    "hangs over the edge");
}

TEST(a_panel_too_small_is_pointed_at_in_the_grid_and_tiles_that_join_are_not) {
    const char *level = LEVEL("'grid': {'origin': [-1, -1], 'rows': ['#    #', '#    #', '#    #', '#%s#'],\n'back': "
                              "['', '..%s', '..%s', '']}");
    assert_contains(warnings(text(level, "####", "==", "==")), "3:17: warning: this panel is too small");
    assert_contains(warnings(text(level, "#==#", "", "")), "2:72: warning: this panel is too small");
    assert_null(strstr(warnings(text(level, "#===", "", "")), "too small"));
    assert_null(strstr(warnings(LEVEL("'solids': [{'min': [-1, -1.3, -1], 'max': [1, 0, 0], 'portalable': true}, "
                                      "{'min': [-1, 0, -1], 'max': [1, 1.3, 0], 'portalable': true}]")),
                       "too small"));
}

TEST(a_wall_must_keep_clear_of_a_lane_but_furniture_need_not) {
    assert_contains(room_warnings("", "{'min': [0.8, 0, 0], 'max': [1.5, 4, 4]}"),
                    "the lane at X 0 is only 0.8 m from this wall");
    assert_string_equal(
        room_warnings("", "{'min': [0.9, 0, 0], 'max': [1.5, 4, 4]}, {'min': [0.5, -3, 0], 'max': [1.5, -2, 8]}"), "");
}

TEST(doubtful_designs_are_warnings) {
    assert_contains(warnings(LEVEL("")), "1:26: warning: there is nothing under the player");
    assert_contains(room_warnings("", "{'min': [-1, 6, 0], 'max': [1, 8, 3]}"), "this exit is inside a solid");
    assert_contains(warnings(ENTITIES("{'type': 'exit', 'position': [14, 0, 1]}")),
                    "3:1: warning: this is far from every lane");
    assert_contains(warnings(LEVEL("")), "warning: the level has no exit");
    assert_contains(warnings(LEVEL("'camera': {'mode': 'fixed', 'position': [-10, 50, 0]}")),
                    "1:26: warning: the player starts off screen");
    assert_contains(warnings(LEVEL("'solids': [{'min': [-1, -1, 0], 'max': [1, 1, 1]}]")),
                    "1:26: warning: this starts inside something solid");
    assert_contains(warnings(ENTITIES("{'type': 'mover', 'position': [0, 5, 0], 'path': [[0, 5, 0]]}")),
                    "3:50: warning: this path never leaves");
}

TEST(limits_are_refused) {
    tl_text json = {0};
    for (int i = 0; i < 65; i++)
        tl_text_add(&json, "[");
    assert_contains(refusal(tl_text_string(&json)), "1:65: error: lists and objects are nested more than 64 deep");
    tl_text_clear(&json);
    for (int i = 0; i <= TL_MAX_SOLIDS; i++)
        tl_text_add(&json, "{},");
    assert_contains(refusal(text(LEVEL("'solids': [%s]"), tl_text_string(&json))), "the limit is 200,000");
    assert_contains(refusal(text(ENTITIES("%.30003s"), tl_text_string(&json))), "the limit is 10,000");
    tl_text_free(&json);
    const char *messages;
    assert_null(try_level("", TL_MAX_FILE_BYTES + 1, &messages));
    assert_contains(messages, "larger than the limit of 64 MiB");
}

TEST(a_level_reads_the_same_however_it_was_saved) {
    const char *plain = quoted("{'Version': 1.0, 'name': 'Caf\xC3\xA9', 'player': {'position': [0, 0, 1]},\r\n "
                               "'camera': {'mode': ' Fixed ', 'position': [-9, 0, 1],}}");
    const tl_file files[] = {{"", plain, strlen(plain)}, {"", text("\xEF\xBB\xBF%s", plain), strlen(plain) + 3}};
    for (int i = 0; i < TL_COUNT(files); i++) {
        const char *messages;
        const tl_level *level = try_level(files[i].bytes, files[i].size, &messages);
        assert_true(level && level->rig.mode == TL_RIG_FIXED && strcmp(level->name, "Caf\xC3\xA9") == 0);
    }
}

static tl_hit ray(const tl_level *level, tl_vec3 from, tl_vec3 move) {
    return tl_trace(&(tl_scene){.solids = &level->solids}, &(tl_query){.from = from, .to = tl_add(from, move)});
}

TEST(a_grid_gets_its_walls_and_merges_its_cells) {
    const tl_level *level =
        level_of(LEVEL("'lanes': [0, 3], 'grid': {'origin': [10, -1], 'legend': {'\xE2\x96\x88': 'ice'},"
                       "'lanes': [['', '.<', '####'], ['', '  \xE2\x96\x88', '####']], 'back': ['==', '==', '']}"));
    assert_at(ray(level, tl_v3(0, 10.5f, 1), tl_v3(0, 0, -5)).position, 0, 10.5f, 0, 1e-5);
    assert_at(ray(level, tl_v3(0, 11.25f, 1.9f), tl_v3(0, 0, -5)).position, 0, 11.25f, 0.25f, 1e-5);
    const tl_hit ice = ray(level, tl_v3(0, 12.5f, 0.5f), tl_v3(9, 0, 0)),
                 panel = ray(level, tl_v3(0, 10.5f, 1.5f), tl_v3(9, 0, 0));
    assert_true(ice.surface.material == TL_MATERIAL_ICE && fabsf(ice.position.x - 1.5f) < 1e-5f);
    assert_true(panel.surface.portalable && fabsf(panel.position.x - 4.5f) < 1e-5f);
    assert_false(ray(level, tl_v3(0, 13.5f, 1.5f), tl_v3(9, 0, 0)).surface.portalable);
    const tl_hit front = ray(level, tl_v3(0, 10.5f, 1.5f), tl_v3(-9, 0, 0));
    assert_true(level->solid_info[front.item].cutaway && fabsf(front.position.x + 1.5f) < 1e-5f);
    assert_int_equal(level->solids.count, 8);
}

static const char *replay_messages(const char *json) {
    tl_report report = {0};
    tl_replay replay;
    assert_false(tl_replay_read(&(tl_file){"", quoted(json), strlen(json)}, &report, &replay));
    const tl_finding *first = &report.findings.items[0];
    const char *message = text("%d:%d: %s", first->line, first->column, tl_text_string(&first->message));
    tl_report_free(&report);
    return message;
}

TEST(a_broken_replay_gets_a_located_error) {
    assert_contains(replay_messages("{'version': 1, 'steps': [\n{'ticks': 1.5}]}"),
                    "2:11: \"ticks\" must be a whole number");
    assert_contains(replay_messages("{'version': 1, 'steps': [\n{'ticks': 1, 'move': 2}]}"),
                    "2:22: \"move\" must be from -1 to 1");
    assert_contains(replay_messages("{'version': 1, 'steps': [\n{'ticks': 1, 'fire': 'left'}]}"),
                    "2:22: \"fire\" cannot be");
    assert_contains(replay_messages("{'version': 1, 'steps': [{'ticks': 10000000},\n{'ticks': 1}]}"),
                    "2:1: the replay passes 10,000,000 ticks");
}

TEST(a_character_that_cannot_be_seen_in_a_row_is_named) {
    assert_contains(refusal(LEVEL("'grid': {'rows': ['#\\t#']}")), "a tab (U+0009) is not in the legend");
    assert_contains(refusal(LEVEL("'grid': {'rows': ['#\xC2\xA0#']}")), "(U+00A0) is not in the legend");
}

TEST(a_sign_too_long_to_draw_gets_a_warning) {
    const char *json = text(ENTITIES("{'type': 'sign', 'position': [0, 0, 3], 'text': '%0*d'}"), 10001, 0);
    assert_contains(warnings(json), "only the first 10,000 bytes of a sign are drawn");
}

TEST(each_material_has_a_texture_and_a_character_of_its_own) {
    for (int i = 0; i < TL_MATERIAL_COUNT; i++) {
        const char *character = TL_MATERIALS[i].character;
        assert_non_null(read_whole(text(SOURCE_DIR "/assets/%s", TL_MATERIALS[i].look.texture)));
        assert_string_equal(TL_MATERIALS[i].name, TL_MATERIAL_NAMES[i]);
        assert_int_equal(strlen(character), 1);
        assert_null(strchr(" .<>\"\\", character[0]));
        for (int k = 0; k < i; k++)
            assert_string_not_equal(character, TL_MATERIALS[k].character);
    }
}

RUN_TESTS(T(each_material_has_a_texture_and_a_character_of_its_own),
          T(a_character_that_cannot_be_seen_in_a_row_is_named), T(a_sign_too_long_to_draw_gets_a_warning),
          T(broken_text_is_refused_with_its_place_and_cause), T(bad_values_are_refused_with_what_would_be_right),
          T(hints_and_a_par_are_read_and_bad_ones_are_refused), T(bad_entities_and_wires_are_refused),
          T(every_mistake_is_reported_in_one_run_and_no_text_reaches_the_terminal_raw),
          T(reading_goes_on_past_missing_commas_and_findings_come_in_the_order_of_their_lines),
          T(a_fixed_portal_must_be_wholly_on_a_face_or_wholly_in_the_open),
          T(a_panel_too_small_is_pointed_at_in_the_grid_and_tiles_that_join_are_not),
          T(a_wall_must_keep_clear_of_a_lane_but_furniture_need_not), T(doubtful_designs_are_warnings),
          T(limits_are_refused), T(a_level_reads_the_same_however_it_was_saved),
          T(a_grid_gets_its_walls_and_merges_its_cells), T(a_broken_replay_gets_a_located_error))
