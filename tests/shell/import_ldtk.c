// Maps from LDtk.
#include "shell/maps.h"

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

#define PROJECT(definitions, levels)                                                                                   \
    "{'jsonVersion': '1.5.3', 'defs': {'layers': [" definitions "]}, 'levels': [" levels "]}"
#define LEVEL(layers) "{'identifier': 'A', 'pxWid': 32, 'pxHei': 16, 'layerInstances': [" layers "]}"
#define GRID(name, cells)                                                                                              \
    "{'__identifier': '" name "', '__type': 'IntGrid', 'layerDefUid': 1, '__gridSize': 8, '__cWid': 4, '__cHei': 2, "  \
    "'intGridCsv': [" cells "]}"
#define VALUES                                                                                                         \
    "{'uid': 1, 'intGridValuesGroups': [{'uid': 1, 'identifier': 'Ice'}], 'intGridValues': [{'value': 1, "             \
    "'identifier': "                                                                                                   \
    "'dirt'}, {'value': 2, 'identifier': 'ladder'}, {'value': 3, 'identifier': 'water'}, {'value': 4, 'identifier': "  \
    "'snow', 'groupUid': 1}]}"

TEST(the_first_layer_is_the_top_one_and_a_name_may_give_a_lane) {
    const char *level = imported(
        PROJECT("{'uid': 1}", LEVEL(GRID("Stripes_lane_2", "1, 0, 0, 0, 0, 0, 0, 0") "," GRID(
                                  "Ice", "0, 0, 0, 0, 0, 1, 1, 0") "," GRID("Metal", "0, 0, 0, 0, 1, 1, 1, 1"))),
        "", 9);
    assert_has(level, "'lanes': [0, 3]");
    assert_has(level, "'    ',\n        '#**#'\n      ],\n      [\n        '~   ',\n        '#**#'");
}

TEST(water_and_ladders_are_not_walls_and_any_value_can_be_mapped) {
    const char *map = PROJECT(VALUES, LEVEL(GRID("Collisions", "2, 3, 3, 0, 1, 3, 3, 4")));
    const char *level = imported(map, "", 2), *said = import(map, "").err;
    assert_has(level, "'    ',\n      '#  *'");
    assert_has(level, "{'type': 'volume', 'position': [0, 2, 1], 'size': [3, 2, 2], 'drag': 3, 'water': true}");
    assert_has(said, "skipped the value 2 'ladder' of the layer 'Collisions'");
    assert_has(said, "the value 1 'dirt' of the layer 'Collisions' is named for no material, and is taken as metal");
    const char *flags = "--map 'dirt=panel fall' --map Collisions/2=wall --map water=hazard --map Ice=none";
    level = imported(map, flags, 2);
    assert_has(level, "'%   ',\n      ')   '");
    assert_has(level, "{'type': 'hazard', 'position': [0, 2, 1], 'size': [3, 2, 2]}");
    assert_lacks(import(map, flags).err, "the value");
    refused(map, "--map dirt=cheese", "cannot follow --map dirt=cheese; write NAME=WHAT");
    refused(map, "--map drit=ice", "no layer has that name");
}

TEST(a_level_file_finds_its_project_or_says_that_it_cannot) {
    run_command("mkdir world");
    write_scratch("world/A.ldtkl",
                  "{'pxWid': 32, 'pxHei': 16, 'fieldInstances': [{'__identifier': 'Palette', '__value': "
                  "'Night'}], 'layerInstances': [" GRID("Collisions", "0, 0, 0, 0, 4, 4, 4, 4") "]}");
    assert_has(run_command(PROGRAM " import world/A.ldtkl -o lone.json").err, "are in its project");
    write_scratch("world.ldtk", PROJECT(VALUES, ""));
    assert_lacks(run_command("cd world && " PROGRAM " import A.ldtkl -o ../lone.json").err, "project");
    assert_has(read_whole(scratch_path("lone.json")), "'****'");
    assert_has(read_whole(scratch_path("lone.json")), "'palette': 'Night'");
}

RUN_TESTS(T(an_ldtk_level_is_found_among_worlds_and_in_a_file_of_its_own),
          T(the_first_layer_is_the_top_one_and_a_name_may_give_a_lane),
          T(water_and_ladders_are_not_walls_and_any_value_can_be_mapped),
          T(a_level_file_finds_its_project_or_says_that_it_cannot))
