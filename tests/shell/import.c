// Maps from Tiled and LDtk.
#include "support/support.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#define MAP(layers)                                                                                                    \
    "{'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 10, 'tileheight': 10, 'layers': [" layers "]" \
    "}"
#define TILES(name, more) "{'type': 'tilelayer', 'name': '" name "', 'width': 3, 'height': 2, " more "}"
#define FLOOR TILES("floor", "'data': [0, 0, 0, 1, 1, 1]")
#define OBJECTS(list) "{'type': 'objectgroup', 'objects': [" list "]}"

static outcome import(const char *map, const char *flags) {
    write_scratch("map.json", map);
    return run_command(PROGRAM " import map.json -o level.json %s", flags);
}

// The level's text, which must pass `check`.
static const char *imported(const char *map, const char *flags, int cells) {
    const outcome done = import(map, flags);
    if (done.status)
        fail_msg("%s", done.err);
    assert_near(json_number_value(json_object_get(parse_json(done.out), "cells")), cells, 0);
    assert_int_equal(run_command(PROGRAM " check level.json").status, 0);
    return read_whole(scratch_path("level.json"));
}

static void refused(const char *map, const char *flags, const char *cause) {
    write_scratch("level.json", "as it was");
    const outcome done = import(map, flags);
    assert_contains(done.err, quoted(cause));
    assert_int_equal(done.status, 1);
    assert_string_equal(read_whole(scratch_path("level.json")), "as it was");
}

#define assert_has(level, part) assert_contains(level, quoted(part))

TEST(a_room_exported_by_tiled_itself_is_won) {
    const outcome done =
        run_command("cp " SOURCE_DIR "/tests/maps/* . && HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --export-map json "
                    "room.tmx room.tmj 2>/dev/null && " PROGRAM " import room.tmj -o room.json");
    assert_string_equal(done.err, "");
    assert_string_equal(done.out, "{\"cells\": 67, \"entities\": 4, \"objects\": 5}\n");
    assert_has(read_whole(scratch_path("room.json")),
               "{'type': 'door', 'id': 'gate', 'position': [0, 15.5, 2.5], 'size': [2.9, 0.5, 3], 'when': 'switch', "
               "'seconds': 0.25, 'color': '#336699'}");
    write_scratch("won.json", "{'version': 1, 'steps': [{'ticks': 1, 'fire': 'a', 'aim': [1.5, 2.5, 2.5]}, {'ticks': "
                              "40}, {'ticks': 1, 'fire': 'b', 'aim': [1.5, 9.5, 2.5]}, {'ticks': 40},"
                              "{'ticks': 100, 'depth': 1}, {'ticks': 35, 'move': 1}, {'ticks': 20, 'use': true}, "
                              "{'ticks': 300, 'move': 1}]}");
    assert_contains(run_command(PROGRAM " run room.json won.json").out, "\"won\"");
    assert_contains(run_command(PROGRAM " import room.tmx -o x.json").err,
                    "tiled --export-map json \"room.tmx\" \"room.tmj\"");
}

static const char *packed_map(const char *compression, size_t tiles, size_t cut) {
    static uint8_t plain[1 << 20] = {0, 0, 0, 0x80, 0, 0, 0, 0, 0, 1, 0, 0xE0,
                                     1, 0, 0, 0,    1, 0, 0, 0, 1, 0, 0, 0}; // a flip alone is no tile
    uint8_t packed[8192];
    uLongf size = sizeof packed;
    if (strcmp(compression, "zstd") == 0)
        size = ZSTD_compress(packed, sizeof packed, plain, 4 * tiles, 3);
    else if (strcmp(compression, "zlib") == 0)
        compress(packed, &size, plain, 4 * tiles);
    else
        memcpy(packed, plain, size = 4 * tiles);
    FILE *file = fopen(scratch_path("bytes"), "wb");
    assert_true(fwrite(packed, 1, size - cut, file) == size - cut && fclose(file) == 0);
    const char *base64 =
        run_command("%s <bytes | base64 | tr -d '\\n'", strcmp(compression, "gzip") == 0 ? "gzip" : "cat").out;
    return text(MAP(TILES("a", "'encoding': 'base64', 'compression': '%s', 'data': '%s'")), compression, base64);
}

TEST(every_packing_gives_the_same_cells_and_a_short_or_long_one_is_refused) {
    static const char *const PACKINGS[] = {"", "zlib", "gzip", "zstd"};
    for (int i = 0; i < TL_COUNT(PACKINGS); i++) {
        assert_has(imported(packed_map(PACKINGS[i], 6, 0), "", 4), "'  #',\n      '###'");
        refused(packed_map(PACKINGS[i], 6, 3), "", "cut short");
        refused(packed_map(PACKINGS[i], i % 2 ? 1 << 18 : 7, 0), "", "should unpack to 6 tiles");
    }
    refused(MAP(TILES("a", "'data': [1, 1]")), "", "has 2 tiles");
    refused(MAP(TILES("a", "'data': '*'")), "", "damaged");
    refused(MAP("{'type': 'tilelayer', 'width': 100000, 'height': 100000, 'data': ''}"), "", "too large");
    refused(MAP("{'type': 'tilelayer', 'chunks': [{'x': 9000, 'y': 0, 'width': 1, 'height': 1, 'data': [1]}]}"), "",
            "spans 9001 by 2");
    refused("{'orientation': 'isometric', 'layers': []}", "", "this map is isometric");
    refused("{'version': 1}", "", "neither a Tiled map");
}

TEST(layers_go_by_their_names_or_by_the_flags_and_doubt_is_an_error) {
    const char *unclear =
        MAP(FLOOR ", {'type': 'group', 'name': 'g', 'offsety': -10, 'layers': [{'type': 'group', 'name': 'h', "
                  "'offsetx': 10, 'layers': [" TILES("Panels", "'data': [0, 0, 0, 0, 1, 0]") "]}]}");
    refused(unclear, "", "--solid LAYER and --panel LAYER. The tile and IntGrid layers are: 'floor', 'g/h/Panels'");
    refused(unclear, "--solid flor", "no layer is called flor");
    assert_has(imported(unclear, "--solid floor", 3), "'   ',\n      '###'");
    assert_contains(import(unclear, "--solid floor").err, "skipped the layer \"Panels\"");
    assert_has(imported(unclear, "--panel Panels --solid floor", 4), "'  =',\n      '###'");
    assert_has(imported(unclear, "--solid g --solid floor", 4), "'  #',\n      '###'");
    assert_has(imported(MAP(TILES("panel", "'data': [0, 0, 0, 0, 0, 1]") "," TILES(
                            "ICE", "'data': [0, 0, 0, 1, 1, 1]") "," FLOOR),
                        "", 3),
               "'**='");
}

TEST(a_place_that_is_no_number_is_pointed_out_but_a_property_may_hold_anything) {
    const char *said =
        import(MAP(FLOOR "," OBJECTS(
                   "{'type': 'cube', 'x': '12', 'y': 0, 'properties': [{'name': 'p', 'value': {'y': 'up'}}]}")),
               "")
            .err;
    assert_has(said, "warning: 'x' should be a number");
    assert_null(strstr(said, quoted("'y' should")));
}

TEST(an_infinite_map_is_as_large_as_its_chunks) {
    const char *level = imported(
        "{'infinite': true, 'width': 30, 'height': 20, 'tilewidth': 10, 'tileheight': 10, 'layers': [{'type': "
        "'tilelayer', 'chunks': ["
        "{'x': -2, 'y': -2, 'width': 2, 'height': 2, 'data': [0, 1, 0, 0]}, {'x': 0, 'y': 0, 'width': 2, 'height': 2, "
        "'data': [1, 1, 0, 0]}]}," OBJECTS("{'class': 'cube', 'x': 10, 'y': -10, 'width': 10, 'height': 10}") "]}",
        "", 3);
    assert_has(level, "'origin': [0, 0],\n    'rows': [\n      '#  ',\n      '   ',\n      ' ##'");
    assert_has(level, "{'type': 'cube', 'position': [0, 2.5, 1.41]}");
    assert_has(level, "'player': {'position': [0, 0.5, 3.86]}");
}

TEST(objects_bring_their_properties_paths_and_links_and_a_bad_one_is_left_out) {
    write_scratch("lamp.tj", "{'object': {'type': 'light', 'gid': 1, 'width': 10, 'height': 20, 'properties': "
                             "[{'name': 'range', 'value': 4}, {'name': 'strength', 'value': 2}]}}");
    const char *map =
        MAP(FLOOR "," OBJECTS("{'id': 1, 'template': 'lamp.tj', 'x': 0, 'y': 0, 'properties': [{'name': 'Range', "
                              "'value': 900}, {'name': 'strength', 'value': 3}]},"
                              "{'id': 2, 'type': 'mover', 'x': 0, 'y': -30, 'width': 20, 'height': 10, 'properties': "
                              "[{'name': 'path', 'type': 'object', 'value': 3}]},"
                              "{'id': 3, 'x': 10, 'y': -25, 'polyline': [{'x': 0, 'y': 0}, {'x': 30, 'y': 0}]},"
                              "{'id': 4, 'class': 'Portal', 'name': 'p', 'x': 0, 'y': -80, 'properties': [{'name': "
                              "'link', 'type': 'object', 'value': 5}]},"
                              "{'id': 5, 'class': 'portal', 'name': 'p', 'x': 50, 'y': -80},"
                              "{'id': 6, 'type': 'block', 'x': 0, 'y': -50, 'width': 20, 'height': 10, 'rotation': 90},"
                              "{'id': 7, 'type': 'dispenser', 'x': 0, 'y': 0}, {'id': 8, 'type': 'sign', 'x': 0, 'y': "
                              "0, 'text': {'text': '\\'}'}}"));
    const char *level = imported(map, "", 3), *said = import(map, "").err;
    assert_has(level, "{'type': 'light', 'position': [0, 0.5, 3], 'strength': 3}");
    assert_has(level, "'position': [0, 1, 4.5], 'size': [2.8, 2, 1], 'path': [[0, 4, 4.5]]}");
    assert_has(level, "'id': 'p_5', 'position': [1.5, 5, 10], 'link': 'p'");
    assert_has(level, "{'type': 'block', 'position': [0, -0.5, 6], 'size': [1, 1, 2]}");
    assert_has(level, "'text': '\\'}'");
    assert_has(said, "skipped the property 'Range' of this light: 'range' must be from 0.5 to 100");
    assert_has(said, "skipped this dispenser: this dispenser needs 'cube'");
    assert_has(said, "the player starts at a free place");
    refused(MAP(FLOOR "," OBJECTS("{'template': 'gone.tj'}")), "", "cannot read the template 'gone.tj'");
}

#define LDTK_LEVEL                                                                                                     \
    "{'identifier': 'Cave', 'pxWid': 32, 'pxHei': 16, 'layerInstances': ["                                             \
    "{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 8, '__pxTotalOffsetX': 8, 'entityInstances': ["    \
    " {'__identifier': 'Player', 'px': [0, 8], '__pivot': [0.5, 1], 'width': 8, 'height': 16},"                        \
    " {'__identifier': 'Sensor', 'iid': 's', 'px': [8, -16], '__pivot': [0.5, 0.5], 'width': 8, 'height': 8},"         \
    " {'__identifier': 'Mover', 'iid': 'm', 'px': [16, -8], '__pivot': [0, 0], 'width': 8, 'height': 8, "              \
    "'fieldInstances': ["                                                                                              \
    "  {'__identifier': 'When', '__value': [{'entityIid': 's'}, {'entityIid': 'elsewhere'}]}, {'__identifier': "       \
    "'speed', '__value': null},"                                                                                       \
    "  {'__identifier': 'path', '__value': [{'cx': 2, 'cy': -3}]}]}]},"                                                \
    "{'__identifier': 'Ground', '__type': 'IntGrid', 'layerDefUid': 7, '__gridSize': 8, '__cWid': 4, '__cHei': 2, "    \
    "'intGridCsv': [0, 0, 0, 0, 1, 1, 2, 0]}]}"

TEST(an_ldtk_level_is_found_among_worlds_and_in_a_file_of_its_own) {
    const char *project =
        "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'uid': 7, 'intGridValues': [{'value': 1, 'identifier': null}, "
        "{'value': 2, 'identifier': 'Panel'}]}]}, 'levels': [], 'worlds': ["
        "{'identifier': 'One', 'levels': [" LDTK_LEVEL "]}, {'identifier': 'Two', 'levels': [{'identifier': 'Cave', "
        "'layerInstances': null, 'externalRelPath': 'cave.ldtkl'}]}]}";
    refused(project, "", "--level NAME. The levels are: One/Cave, Two/Cave");
    refused(project, "--level Two/Cave", "cannot read the level");
    write_scratch("cave.ldtkl", LDTK_LEVEL);
    const char *level = imported(project, "--level One/Cave", 3);
    assert_string_equal(imported(project, "--level two/cave", 3), level);
    assert_has(level, "'##= '");
    assert_has(level, "'player': {'position': [0, 1, 1.86]}");
    assert_has(level, "'position': [0, 3.5, 2.5], 'size': [2.8, 1, 1], 'when': 'sensor', 'path': [[0, 3.5, 4.5]]}");
    assert_has(imported(project, "--level One/Cave --panel Ground", 3), "'=== '");
}

RUN_TESTS(T(a_room_exported_by_tiled_itself_is_won),
          T(every_packing_gives_the_same_cells_and_a_short_or_long_one_is_refused),
          T(layers_go_by_their_names_or_by_the_flags_and_doubt_is_an_error),
          T(a_place_that_is_no_number_is_pointed_out_but_a_property_may_hold_anything),
          T(an_infinite_map_is_as_large_as_its_chunks),
          T(objects_bring_their_properties_paths_and_links_and_a_bad_one_is_left_out),
          T(an_ldtk_level_is_found_among_worlds_and_in_a_file_of_its_own))
