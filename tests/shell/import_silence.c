// Whatever import does not use, it names.
#include "shell/maps.h"

// Gives every object in the JSON a key of its own that no editor has. Returns how many there are by now.
static int add_strangers(json_t *value, int count) {
    const char *key;
    json_t *child;
    size_t index;
    json_object_foreach(value, key, child) {
        count = add_strangers(child, count);
    }
    json_array_foreach(value, index, child) {
        count = add_strangers(child, count);
    }
    if (!json_is_object(value))
        return count;
    json_object_set_new(value, text("stranger%d", count), json_integer(1));
    return count + 1;
}

static void names_every_stranger(const char *map, int expected) {
    const char *level = imported(map, "", 3);
    assert_lacks(import(map, "").err, "map.json");
    json_t *changed = json_loads(quoted(map), 0, NULL);
    assert_int_equal(add_strangers(changed, 0), expected);
    assert_int_equal(json_dump_file(changed, scratch_path("map.json"), 0), 0);
    json_decref(changed);
    const char *said = run_command(PROGRAM " import map.json -o level.json").err;
    for (int i = 0; i < expected; i++)
        assert_contains(said, text("skipped \"stranger%d\"", i));
    assert_string_equal(read_whole(scratch_path("level.json")), level);
}

TEST(an_unknown_key_is_named_wherever_it_is_in_a_tiled_map) {
    names_every_stranger(
        "{'infinite': true, 'tilewidth': 10, 'tileheight': 10, 'properties': [{'name': 'gravity', 'value': 9}], "
        "'tilesets': [{'firstgid': 1, 'tileoffset': {'x': 0, 'y': 0}, 'tiles': [{'id': 0, 'properties': [{'name': "
        "'material', 'value': 'ice'}]}]}], 'layers': [{'type': 'group', 'layers': [{'type': 'tilelayer', 'chunks': "
        "[{'width': 3, 'height': 1, 'data': [1, 1, 1]}]}]}," OBJECTS(
            "{'type': 'player', 'x': 5}, {'type': 'sign', 'text': {'text': 'Hello'}}, {'type': 'mover', 'y': -50, "
            "'polyline': "
            "[{'x': 0, 'y': 0}, {'x': 9, 'y': 0}], 'properties': [{'name': 'speed', 'type': 'list', 'value': "
            "[{'value': 1}]}]}") "]}",
        18);
}

TEST(an_unknown_key_is_named_wherever_it_is_in_an_ldtk_project) {
    names_every_stranger(
        "{'defs': {'layers': [{'uid': 1, 'intGridValues': [{'value': 1}], 'intGridValuesGroups': [{'uid': 1}]}]}, "
        "'worlds': [{'levels': [{'pxWid': 24, 'pxHei': 8, 'layerInstances': [{'__type': 'IntGrid', 'layerDefUid': 1, "
        "'__gridSize': 8, '__cWid': 3, '__cHei': 1, 'intGridCsv': [1, 1, 1]}, {'__type': 'Entities', '__gridSize': 8, "
        "'entityInstances': [{'__identifier': 'Player', 'px': [4, 0]}, {'__identifier': 'Mover', 'iid': 'm', "
        "'fieldInstances': [{'__identifier': 'path', '__value': [{'cx': 1, 'cy': -4}]}, {'__identifier': 'when', "
        "'__value': {'entityIid': 'm'}}]}]}]}]}]}",
        15);
}

TEST(known_keys_are_named_only_when_they_would_have_mattered) {
    static const struct {
        const char *usual, *unusual, *said;
    } KEYS[] = {{"'parallaxx': 1", "'parallaxx': 0.5", "'parallaxx'"},
                {"'opacity': 1", "'opacity': 0.5", "'opacity'"},
                {"'mode': 'normal'", "'mode': 'add'", "'mode'"},
                {"'visible': true", "'visible': false", "is hidden"},
                {"'locked': true", "'tintcolor': '#ff0000'", "'tintcolor'"},
                {"'class': 'ice'", "'class': 'scenery'", "the class 'scenery'"},
                {"'offsetx': 10", "'offsetx': 3", "off the grid"},
                {"'properties': []", "'properties': 7", "'properties'"},
                {"'id': 1", "'name': 'twice'", "skipped 'name'"},
                {"'properties': {'material': 'ice'}", "'properties': {'material': 'cheese'}", "'cheese'"}};
    static const char MAP_WITH[] = MAP(TILES("a", "'data': [0, 0, 0, 1, 1, 1], %s") "," OBJECTS("{'type': 'player'}"));
    for (int i = 0; i < TL_COUNT(KEYS); i++) {
        assert_lacks(import(text(MAP_WITH, KEYS[i].usual), "").err, "map.json");
        assert_has(import(text(MAP_WITH, KEYS[i].unusual), "").err, KEYS[i].said);
    }
}

TEST(every_warning_is_shown_and_those_that_are_alike_are_counted) {
    const char *objects = "";
    for (int i = 0; i < 150; i++)
        objects = text("%s{'type': 'thing%d'}, {'type': 'weed'},", objects, i);
    const char *said = import(text(MAP(FLOOR "," OBJECTS("%s")), objects), "").err;
    assert_has(said, "skipped the object 'thing149'");
    assert_has(said, "skipped the object 'weed': no entity type or material has that name (and 149 more like it)");
}

RUN_TESTS(T(an_unknown_key_is_named_wherever_it_is_in_a_tiled_map),
          T(an_unknown_key_is_named_wherever_it_is_in_an_ldtk_project),
          T(known_keys_are_named_only_when_they_would_have_mattered),
          T(every_warning_is_shown_and_those_that_are_alike_are_counted))
