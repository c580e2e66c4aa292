// Maps from Tiled.
#include "shell/maps.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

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
    assert_string_equal(run_command(PROGRAM " import room.tmx -o direct.json").err, "");
    assert_string_equal(read_whole(scratch_path("direct.json")), read_whole(scratch_path("room.json")));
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

// Tiled's own export is the reference for what the XML means.
TEST(a_tmx_with_every_kind_of_thing_is_the_same_as_its_export) {
    const outcome done = run_command("mkdir all && cp " SOURCE_DIR "/tests/maps/* all && cd all && " PROGRAM
                                     " import shapes.tmx -o direct.json && " PROGRAM " check direct.json");
    assert_string_equal(done.err, "");
    const char *level = read_whole(scratch_path("all/direct.json"));
    run_command("cd all && HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --export-map json --detach-templates "
                "--embed-tilesets shapes.tmx shapes.tmj && " PROGRAM " import shapes.tmj -o exported.json");
    assert_string_equal(read_whole(scratch_path("all/exported.json")), level);
    assert_has(
        level,
        "'name': 'Shapes',\n  'palette': 'night',\n  'lanes': [0, 3],\n  'camera': {'distance': 15, 'mode': 'follow'}");
    assert_has(level, "'#   <#>    #',\n        '############'\n      ],");
    assert_has(level, "'#   <#>/*  #',\n        '############'\n      ]\n");
    assert_has(level, "'/': {'material': 'ice', 'shape': 'rise'}");
    assert_has(level, "{'min': [-1.5, 1, 4], 'max': [4.5, 3, 4.5], 'material': 'ice'}");
    assert_has(level,
               "{'points': [[-1.5, 8, 1], [-1.5, 10, 1], [-1.5, 10, 2], [1.5, 8, 1], [1.5, 10, 1], [1.5, 10, 2]]");
    assert_has(level, "{'type': 'sign', 'position': [4.5, 6, 4.5], 'text': 'Mind\\nthe gap', 'height': 0.5}");
    assert_has(level, "{'type': 'door', 'id': 'gate', 'position': [1.5, 10.25, 3.5], 'size': [5.9, 0.5, 3]");
    assert_has(level, "{'type': 'exit', 'position': [3, 10, 2]");
}

#define XML_MAP(inside)                                                                                                \
    "<map orientation='orthogonal' width='3' height='2' tilewidth='10' tileheight='10'>\n" inside "</map>"
#define XML_LAYER(data) "<layer name='a' width='3' height='2'>" data "</layer>\n"
#define XML_FLOOR XML_LAYER("<data encoding='csv'>0,0,0,\n1,1,1</data>")

TEST(xml_has_every_encoding_and_its_mistakes_have_places) {
    const char *level = imported(XML_MAP(XML_FLOOR), "", 3);
    assert_string_equal(
        imported(XML_MAP(XML_LAYER(
                     "<data><tile/><tile/><tile gid='0'/><tile gid='1'/><tile gid='1'/><tile gid='1'/></data>")),
                 "", 3),
        level);
    assert_string_equal(
        imported(XML_MAP(XML_LAYER("<data encoding='base64'>\n AAAAAAAAAAAAAAAAAQAAAAEAAAABAAAA\n</data>")), "", 3),
        level);
    assert_has(
        imported("<map infinite='1' tilewidth='8' tileheight='8'><layer name='ice'><data encoding='csv'/></layer>"
                 "<layer name='metal'><data encoding='csv'><chunk x='-2' y='0' width='2' height='1'>1,1</chunk>"
                 "<chunk x='0' y='1' width='2' height='1'>0,1</chunk></data></layer></map>",
                 "", 3),
        "'##  ',\n      '   #'");
    refused(XML_MAP(XML_FLOOR "<group>"), "", "map.json:4:10: error: cannot read this XML: mismatched tag");
    refused(XML_MAP(XML_LAYER("<data encoding='csv'>0,0,0,1,x,1</data>")), "", "map.json:2:1: error: a tile must be");
    refused(XML_MAP(XML_LAYER("<data encoding='hex'>00</data>")), "", "the encoding 'hex' is unknown");
    const char *said =
        import(XML_MAP(XML_FLOOR
                       "<objectgroup name='o' glow='2'><object type='cube'>\n<star/>words</object></objectgroup>"),
               "")
            .err;
    assert_has(said, "map.json:4:1: warning: skipped 'glow' in 'o'");
    assert_has(said, "map.json:5:1: warning: skipped 'star' in 'o'");
    assert_has(said, "skipped 'text' in 'o'");
}

TEST(properties_may_be_lists_classes_or_in_the_old_form) {
    const char *level = imported(
        XML_MAP("<properties><property name='needs' value='gun, b'/><property name='gravity' "
                "value='-5'/></properties>" XML_FLOOR
                "<objectgroup><object id='1' name='a' type='button'/><object id='2' name='b' type='button'/>"
                "<object type='jump_pad'><properties><property name='when' type='list'><item type='object' value='1'/>"
                "<item value='b'/></property><property name='launch' type='class'><properties><property name='z' "
                "type='float' value='17'/></properties></property><property name='collision' type='list'><item "
                "value='none'/><item value='block_all'/></property></properties></object></objectgroup>"),
        "", 3);
    assert_has(level, "'needs': ['gun', 'b']");
    assert_has(level, "'when': {'all': ['a', 'b']}, 'launch': [0, 0, 17]}");
    const char *said = run_command(PROGRAM " import map.json -o level.json").err;
    assert_has(said, "skipped the property 'gravity' of the map: 'gravity' must be from 0 to 200");
    assert_has(said, "skipped the property 'collision' of this jump_pad: that key takes one value, not a list");
    assert_has(
        imported(XML_MAP("<properties><property name='hints' value='Up, then left'/></properties>" XML_FLOOR), "", 3),
        "'hints': ['Up, then left']");
    assert_has(imported(MAP(FLOOR "," OBJECTS("{'type': 'light', 'properties': {'range': '4', 'color': '#ff102030'}, "
                                              "'propertytypes': {'color': 'color'}}")),
                        "", 3),
               "'color': '#102030', 'range': 4}");
}

TEST(classes_and_enums_come_from_the_project_and_files_are_found_from_the_map) {
    run_command("mkdir -p game/maps game/levels/art && printf 'v 0 0 0\\nv 1 0 0\\nv 0 1 0\\nf 1 2 3\\n' "
                ">game/levels/art/t.obj");
    write_scratch(
        "game/a.tiled-project",
        "{'objectTypesFile': 'old.xml', 'propertyTypes': [{'name': 'Side', 'storageType': 'int', 'values': "
        "['left', 'right']}, {'name': 'sentry', 'members': [{'name': 'range', 'type': 'float', 'value': 9}, "
        "{'name': 'seconds', 'value': 2}, {'name': 'facing', 'type': 'int', 'propertyType': 'Side', 'value': 1}]}]}");
    write_scratch("game/old.xml", "<objecttypes><objecttype name='walker'><property name='speed' type='int' "
                                  "default='5'/></objecttype></objecttypes>");
    write_scratch(
        "game/maps/m.tmj",
        MAP(FLOOR "," OBJECTS("{'type': 'sentry', 'properties': [{'name': 'seconds', 'value': 3}]}, {'type': "
                              "'walker'}, {'type': 'prop', 'width': 20, 'height': 10, 'rotation': 90, 'properties': "
                              "[{'name': 'mesh', 'type': 'file', 'value': '../levels/art/t.obj'}]}")));
    assert_int_equal(run_command(PROGRAM " import game/maps/m.tmj -o game/levels/l.json").status, 0);
    const char *level = read_whole(scratch_path("game/levels/l.json"));
    assert_has(level, "'facing': 'right', 'range': 9, 'seconds': 3}");
    assert_has(level, "'speed': 5}");
    assert_has(level, "'position': [0, -1, 1], 'rotation': [0, 0, 90], 'mesh': 'art/t.obj'}");
    assert_has(run_command(PROGRAM " import game/maps/m.tmj -o elsewhere.json && mkdir far && " PROGRAM
                                   " import game/maps/m.tmj -o far/l.json")
                   .err,
               "is outside the level");
}

TEST(a_map_may_use_the_materials_and_files_of_the_pack_that_it_goes_into) {
    run_command("mkdir -p pack/levels && printf 'v 0 0 0\\nv 1 0 0\\nv 0 1 0\\nf 1 2 3\\n' >pack/t.obj");
    write_scratch("pack/pack.json", "{'version': 1, 'title': 'P', 'chapters': [], 'materials': {'wet_brick': {}}}");
    write_scratch("m.tmj",
                  MAP(TILES("Wet bricks", "'data': [0, 0, 0, 1, 1, 1]") "," OBJECTS(
                      "{'type': 'prop', 'properties': [{'name': 'mesh', 'type': 'file', 'value': 'pack/t.obj'}]},"
                      "{'type': 'block', 'properties': {'material': 'WetBrick'}}, {'type': 'door', 'properties': "
                      "{'material': 'cheese'}}")));
    assert_has(run_command(PROGRAM " import m.tmj -o pack/levels/l.json").err,
               "skipped the property 'material' of this door");
    const char *level = read_whole(scratch_path("pack/levels/l.json"));
    assert_has(level, "'legend': {'w': 'wet_brick'}");
    assert_has(level, "'mesh': 't.obj'");
    assert_has(level, "'material': 'wet_brick'");
    assert_has(level, "'door'");
    assert_has(run_command(PROGRAM " import m.tmj -o pack/t.obj").err, "would be overwritten");
    write_scratch("pack/pack.json", "{'version': 1, 'title': 'P', 'chapters': [], 'materials': {'a': {'grip': 'x'}}}");
    const outcome done = run_command(PROGRAM " import m.tmj -o pack/levels/l.json");
    assert_has(done.err, "pack/pack.json:1: ");
    assert_int_equal(done.status, 1);
}

TEST(references_serve_any_key_that_takes_ids) {
    const char *level =
        imported(MAP(FLOOR "," OBJECTS("{'id': 1, 'type': 'button'}, {'id': 2, 'type': 'switch'}, {'id': 3, 'type': "
                                       "'cube'}, {'type': 'relay', 'properties': "
                                       "[{'name': 'mode', 'value': 'order'}, {'name': 'reset', 'type': 'object', "
                                       "'value': 2}, {'name': 'order', 'type': "
                                       "'list', 'value': [{'type': 'object', 'value': 2}, {'type': 'object', 'value': "
                                       "1}]}]}, {'type': 'spotlight', "
                                       "'properties': [{'name': 'target', 'type': 'object', 'value': 3}]}")),
                 "", 3);
    assert_has(level, "'reset': 'switch', 'order': ['switch', 'button']}");
    assert_has(level, "'target': 'cube'}");
}

TEST(a_polygon_with_a_hollow_is_solid_just_where_it_is_drawn) {
    // A cup, 3 wide and 2 high, with its middle top cell open.
    imported(
        MAP(OBJECTS("{'type': 'ice', 'polygon': [{'x': 0, 'y': 0}, {'x': 10, 'y': 0}, {'x': 10, 'y': 10}, {'x': 20, "
                    "'y': 10}, {'x': 20, 'y': 0}, {'x': 30, 'y': 0}, {'x': 30, 'y': 20}, {'x': 0, 'y': 20}]}")),
        "", 0);
    for (int i = 0; i < 3; i++) {
        write_scratch("ask", text("{'op': 'trace', 'from': [0, %d.5, 5], 'to': [0, %d.5, -5]}\n", i, i));
        const json_t *hit = parse_json(run_command(PROGRAM " query level.json <ask").out);
        assert_near(vec3_in(hit, "position").z, i == 1 ? 1 : 2, 0.01);
    }
}

TEST(a_shape_that_an_entity_cannot_have_is_named) {
    const char *map = MAP(FLOOR "," OBJECTS(
        "{'type': 'hazard', 'width': 20, 'height': 10, 'ellipse': true}, {'type': 'door', 'width': 20, 'height': 10, "
        "'rotation': 30}, {'type': 'laser', 'rotation': 90}, {'type': 'walker', 'gid': 2147483649, 'visible': false},"
        "{'type': 'block', 'width': 10, 'height': 10, 'rotation': 45},"
        "{'type': 'mover', 'polygon': [{'x': 0, 'y': 0}, {'x': 10, 'y': 0}, {'x': 10, 'y': 10}]}"));
    const char *level = imported(map, "", 3), *said = import(map, "").err;
    assert_has(said, "this hazard cannot follow its ellipse");
    assert_has(said, "this door cannot follow its rotation");
    assert_has(said, "skipped the rotation of this laser");
    assert_has(said, "skipped the flip of this walker");
    assert_has(said, "this walker is hidden");
    assert_has(level, "{'points': [[-1.5, 0, 2], [-1.5, 0.7071, 1.2929], [-1.5, 0, 0.5858], [-1.5, -0.7071, 1.2929], ");
    assert_has(level, "'position': [0, 0, 2], 'path': [[0, 1, 2], [0, 1, 1], [0, 0, 2]]}");
}

#define WITH_TILESET(tileset, layers)                                                                                  \
    "{'width': 3, 'height': 2, 'tilewidth': 10, 'tileheight': 10, 'tilesets': [{'firstgid': 1, 'tilewidth': 10, "      \
    "'tileheight': 10, " tileset "}], 'layers': [" layers "]}"

TEST(a_tileset_moves_and_explains_its_tiles) {
    const char *level = imported(
        WITH_TILESET("'tileoffset': {'x': 10, 'y': 0}", TILES("a", "'data': [0, 0, 0, 1, 1, 0]") "," OBJECTS(
                                                            "{'type': 'hazard', 'gid': 1, 'width': 20, 'height': 10}")),
        "", 2);
    assert_has(level, "' ##'");
    assert_has(level, "'position': [0, 3, 2.5], 'size': [3, 2, 1]");
    // A rising slope, turned each way by the diagonal flip and the others.
    const char *map =
        WITH_TILESET("'tiles': [{'id': 0, 'type': 'rise'}, {'id': 1, 'type': 'ladder'}, {'id': 2, 'type': 'moss'}]",
                     TILES("a", "'data': [536870913, 2684354561, 1073741825, 2, 3, 0]"));
    assert_has(imported(map, "", 4), "'<>#',\n      ' # '");
    const char *said = import(map, "").err;
    assert_has(said, "is a slope upside down");
    assert_has(said, "skipped the tile 2 'ladder' of the layer 'a': it is no wall");
    assert_has(said, "the tile 3 'moss' of the layer 'a' is named for no material, and is taken as metal");
    assert_has(import(WITH_TILESET("'source': 'gone.tsx'", FLOOR), "").err, "cannot read the tileset 'gone.tsx'");
}

#define WITH(name, value) "'properties': [{'name': '" name "', 'value': " value "}]"

TEST(a_depth_gives_only_the_x_and_other_tries_are_told_of_it) {
    const char *map =
        MAP(FLOOR "," OBJECTS("{'type': 'light', 'x': 10, " WITH("depth", "1.25") "}, {'type': 'light', 'x': 20, " WITH(
            "x", "1") "},"
                      "{'type': 'light', 'x': 30, " WITH("depth", "'far'") "}, {'type': 'light', 'x': 40, " WITH(
                          "Depth",
                          "'9'") "},"
                                 "{'type': 'mover', 'y': -50, 'polyline': [{'x': 0, 'y': 0}, {'x': 20, 'y': 0}], " WITH(
                                     "depth", "1") "}"));
    const char *level = imported(map, "", 3), *said = import(map, "").err;
    assert_has(level, "[1.25, 1, 2]");
    assert_has(level, "[0, 2, 2]");
    assert_has(level, "[0, 3, 2]");
    assert_has(level, "[9, 4, 2]");
    assert_has(level, "'path': [[1, 2, 7]]");
    assert_has(said, "'x' of this light: to move it toward the back wall, give it the property 'depth'");
    assert_has(said, "'depth' of this light: it must be one number");
    assert_has(said, "a depth of 9 is behind the back wall, which is at 1.5");
    assert_lacks(said, "no such key");
}

TEST(a_text_object_with_no_class_is_a_sign) {
    const char *map = MAP(FLOOR "," OBJECTS("{'x': 10, 'width': 20, 'height': 10, 'text': {'text': 'Up'}}"));
    assert_has(imported(map, "", 3), "{'type': 'sign', 'position': [1.5, 2, 1.5], 'text': 'Up'}");
    assert_lacks(import(map, "").err, "skipped");
}

RUN_TESTS(T(a_depth_gives_only_the_x_and_other_tries_are_told_of_it), T(a_text_object_with_no_class_is_a_sign),
          T(a_room_exported_by_tiled_itself_is_won),
          T(every_packing_gives_the_same_cells_and_a_short_or_long_one_is_refused),
          T(layers_go_by_their_names_or_by_the_flags_and_doubt_is_an_error),
          T(a_place_that_is_no_number_is_pointed_out_but_a_property_may_hold_anything),
          T(an_infinite_map_is_as_large_as_its_chunks),
          T(objects_bring_their_properties_paths_and_links_and_a_bad_one_is_left_out),
          T(a_tmx_with_every_kind_of_thing_is_the_same_as_its_export),
          T(xml_has_every_encoding_and_its_mistakes_have_places), T(properties_may_be_lists_classes_or_in_the_old_form),
          T(classes_and_enums_come_from_the_project_and_files_are_found_from_the_map),
          T(a_map_may_use_the_materials_and_files_of_the_pack_that_it_goes_into),
          T(references_serve_any_key_that_takes_ids), T(a_polygon_with_a_hollow_is_solid_just_where_it_is_drawn),
          T(a_shape_that_an_entity_cannot_have_is_named), T(a_tileset_moves_and_explains_its_tiles))
