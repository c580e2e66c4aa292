// Importing a map onto a level that has been edited since.
#include "shell/maps.h"

#include <stdio.h>

#define GROUND(cells) TILES("metal", "'data': [" cells "]")
#define PLAIN GROUND("0, 0, 0, 1, 1, 1")
#define CUBE(id, x) "{'id': " #id ", 'type': 'cube', 'x': " #x ", 'y': -20},"
#define PLAYER "{'id': 9, 'type': 'player', 'x': 5, 'y': 10},"

static const char *level_text(void) {
    return read_whole(scratch_path("level.json"));
}

static const char *with(const char *all, const char *old, const char *new) {
    const char *at = strstr(all, quoted(old));
    if (!at)
        fail_msg("%s is not in %s", old, all);
    return text("%.*s%s%s", (int)(at - all), all, quoted(new), at + strlen(old));
}

static void edit(const char *old, const char *new) {
    write_scratch("level.json", with(level_text(), old, new));
}

static void start(const char *map) {
    assert_int_equal(import(map, "--fresh").status, 0);
}

// Returns what it said.
static const char *again(const char *map) {
    const outcome done = import(map, "");
    if (done.status)
        fail_msg("%s", done.err);
    return done.err;
}

TEST(only_what_the_map_has_changed_is_changed) {
    start(MAP(PLAIN "," OBJECTS(PLAYER CUBE(1, 10) CUBE(2, 20) CUBE(3, 30) CUBE(4, 40))));
    edit("'version': 1,", "'version': 1, // mine\n  'palette': 'night',");
    edit("'   ',", "'=  ', // the top row");
    edit("[0, 2, 4]}", "[0, 2, /* high */ 4], 'velocity': [0, 1, 0]}");
    edit("    {'type': 'cube', 'position': [0, 3, 4]},\n", "    {'type': 'exit',\n     'position': [0, 2, 2.25]},\n");
    const char *edited = level_text();
    again(MAP(PLAIN "," OBJECTS(PLAYER CUBE(1, 10) CUBE(2, 20) CUBE(3, 30) CUBE(4, 40))));
    assert_string_equal(level_text(), edited);

    const char *said =
        again(MAP(GROUND("0, 0, 1, 1, 1, 1") "," OBJECTS(PLAYER CUBE(5, 50) CUBE(3, 30) CUBE(2, 10) CUBE(6, 60))));
    assert_lacks(said, "kept");
    edited = with(edited, "'=  '", "'= #'");
    edited = with(edited, "    {'type': 'cube', 'position': [0, 1, 4]},\n", "");
    edited = with(edited, "[0, 2, /* high */ 4]", "[0, 1, /* high */ 4]");
    edited = with(edited, "[0, 4, 4]}", "[0, 5, 4]},\n    {'type': 'cube', 'position': [0, 6, 4]}");
    assert_string_equal(level_text(), edited);
}

TEST(where_both_have_changed_one_thing_the_edit_stays_and_is_named) {
    start(MAP(PLAIN "," OBJECTS(PLAYER CUBE(1, 10) CUBE(2, 20))));
    edit("[0, 1, 4]", "[0, 1.25, 4]");
    edit("[0, 2, 4]}", "[0, 2, 4], 'id': 'mine'}");
    edit("'###'", "'##='");
    const char *edited = level_text(), *said = again(MAP(GROUND("0, 0, 0, 1, 1, 0") "," OBJECTS(PLAYER CUBE(1, 15))));
    assert_string_equal(level_text(), edited);
    assert_has(said, "kept this cube, which is gone from the map but has been edited here");
    assert_has(said, "1 in all, the first at Y 2, Z 0");
    assert_has(again(MAP(PLAIN "," OBJECTS(PLAYER CUBE(1, 30)))), "kept [0, 1.25, 4], though the map has [0, 3, 4]");
}

TEST(a_position_is_merged_axis_by_axis) {
    start(MAP(PLAIN "," OBJECTS(PLAYER CUBE(1, 10))));
    edit("[0, 1, 4]", "[0.75, 1, 4]");
    assert_lacks(again(MAP(PLAIN "," OBJECTS(PLAYER CUBE(1, 20)))), "kept");
    assert_has(level_text(), "[0.75, 2, 4]");
    const char *said = again(MAP(PLAIN "," OBJECTS(
        PLAYER "{'id': 1, 'type': 'cube', 'x': 30, 'y': -20, 'properties': [{'name': 'depth', 'value': 1}]}")));
    assert_has(said, "kept [0.75, 3, 4], though the map has [1, 3, 4]");
    assert_has(level_text(), "[0.75, 3, 4]");
}

TEST(painted_cells_keep_their_places_and_meanings_as_the_grid_grows) {
    start(MAP(PLAIN "," OBJECTS(PLAYER)));
    edit("'origin': [0, 0],", "'origin': [-1, 0], 'legend': {'*': 'stripes'},");
    edit("'   ',", "'*   ',");
    edit("'###'", "'####' // floor");
    const char *taller =
        "{'width': 3, 'height': 3, 'tilewidth': 10, 'tileheight': 10, 'layers': [{'type': 'tilelayer', "
        "'name': 'metal', 'width': 3, 'height': 3, 'data': [1, 0, 0, 0, 0, 0, 1, 1, 1]}," TILES(
            "ice", "'data': [0, 0, 1, 0, 0, 0]") "," TILES("back panels", "'data': [0, 0, 0, 0, 1, 0]") "%s]}";
    again(text(taller, ""));
    assert_has(level_text(),
               "'origin': [-1, 0], 'legend': {'*': 'stripes', 'i': 'ice'},\n    'rows': [\n      ' # i',\n"
               "      '*   ',\n      '####' // floor\n    ],\n    'back': [\n      '....',\n      '..=.',\n      "
               "'....'\n    ]");
    again(text(taller, "," TILES("lane 2", "'data': [0, 0, 0, 0, 0, 1]")));
    assert_has(level_text(), "'lanes': [0, 3]");
    assert_has(level_text(), "'*   '");
    assert_has(level_text(), "'*  #'");
    assert_lacks(level_text(), "'rows'");
}

TEST(the_encoding_and_the_line_ends_stay) {
    start(MAP(PLAIN "," OBJECTS(PLAYER)));
    run_command("sed 's/$/\\r/' level.json | iconv -t UTF-16 >wide && mv wide level.json");
    again(MAP(PLAIN "," OBJECTS(PLAYER CUBE(1, 10))));
    assert_has(run_command("iconv -f UTF-16 -t UTF-8 level.json").out,
               "'entities': [\r\n    {'type': 'cube', 'position': [0, 1, 4]}\r\n  ]");
}

TEST(a_level_that_cannot_be_merged_is_left_as_it_is) {
    const char *map = MAP(PLAIN "," OBJECTS(PLAYER "{'id': 1, 'type': 'button', 'name': 'b'}"));
    start(map);
    edit("'entities': [", "'entities': [{'type': 'door', 'position': [0, 5, 5], 'when': 'b'},");
    const char *edited = level_text();
    outcome done = import(MAP(PLAIN "," OBJECTS(PLAYER)), "");
    assert_has(done.err, "this level would have a mistake");
    assert_int_equal(done.status, 1);
    assert_string_equal(level_text(), edited);
    edit("'entities': [", "'entities': [[");
    edited = level_text();
    done = import(map, "");
    assert_has(done.err, "replace it with --fresh");
    assert_int_equal(done.status, 1);
    assert_string_equal(level_text(), edited);
    start(map);
    assert_lacks(level_text(), "door");
}

TEST(with_no_record_the_map_wins_and_nothing_is_lost) {
    start(MAP(PLAIN "," OBJECTS(PLAYER CUBE(1, 10))));
    assert_int_equal(remove(scratch_path("level.json.imported")), 0);
    edit("'entities': [", "// mine\n  'entities': [{'type': 'exit', 'position': [0, 2, 2.25]},");
    const char *edited = level_text(), *said = again(MAP(GROUND("0, 0, 0, 1, 1, 0") "," OBJECTS(PLAYER CUBE(1, 20))));
    assert_string_equal(level_text(), with(with(edited, "'###'", "'## '"), "[0, 1, 4]", "[0, 2, 4]"));
    assert_string_equal(read_whole(scratch_path("level.json.before-import")), edited);
    assert_has(said, "kept this exit, which is not in the map");
    assert_has(said, "'position' was [0, 1, 4], and is now the map");
}

RUN_TESTS(T(only_what_the_map_has_changed_is_changed), T(where_both_have_changed_one_thing_the_edit_stays_and_is_named),
          T(a_position_is_merged_axis_by_axis), T(painted_cells_keep_their_places_and_meanings_as_the_grid_grows),
          T(the_encoding_and_the_line_ends_stay), T(a_level_that_cannot_be_merged_is_left_as_it_is),
          T(with_no_record_the_map_wins_and_nothing_is_lost))
