// Lists in the commands and the interface either take any number of things, or say what they leave out.
#include "client/screens/menu_screen.h"
#include "editor/editor.h"
#include "render/renderer.h"
#include "support/support.h"
#include "ui/menu.h"
#include "ui/plot.h"

// Copies of a piece of JSON, each with its number between `before` and `after`.
static const char *numbered(int count, const char *before, const char *after) {
    const char *all = "";
    for (int i = 0; i < count; i++)
        all = text("%s%s%d%s", all, before, i, after);
    return all;
}

TEST(a_trace_lists_everything_that_it_touches) {
    const char *repeated = numbered(300, "{'type': 'hazard', 'id': 'h",
                                    "', 'position': [0, 3, 2], 'size': [1, 1, 1], 'collision': 'touch_all'},");
    write_scratch("level.json", room_json((setup){.entities = repeated}));
    write_scratch("question", "{'op': 'trace', 'from': [0, 0, 2], 'to': [0, 6, 2]}\n");
    const json_t *answer = parse_json(run_command(PROGRAM " query level.json <question").out);
    assert_int_equal(json_array_size(json_object_get(answer, "touched")), 300);
}

TEST(a_menu_has_every_row_and_cuts_long_text_between_characters) {
    static const menu_action NOTHING = {0};
    menu m = {0};
    const char *label = "";
    for (int i = 0; i < 200; i++) {
        label = text("%s\xC3\xA9", label);
        menu_add(&m, label, "", &NOTHING, i);
    }
    menu_step(&m, -1);
    assert_int_equal(m.rows.items[m.selected].argument, 199);
    assert_contains(m.rows.items[m.selected].label, "\xC3\xA9\xE2\x80\xA6");
    menu_free(&m);
}

TEST(high_ldtk_values_keep_their_own_materials) {
    write_scratch("map.ldtk",
                  "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'uid': 1, 'intGridValues': [{'value': 300, "
                  "'identifier': 'metal'}, {'value': 70000, 'identifier': 'panel'}]}]}, 'levels': [{'identifier': 'A', "
                  "'pxWid': 24, 'pxHei': 16, 'layerInstances': [{'__identifier': 'ground', '__type': 'IntGrid', "
                  "'layerDefUid': 1, '__cWid': 3, '__cHei': 2, '__gridSize': 8, 'intGridCsv': [0, 0, 0, 300, 70000, "
                  "300]}]}]}");
    assert_int_equal(run_command(PROGRAM " import map.ldtk -o imported.json").status, 0);
    assert_contains(read_whole(scratch_path("imported.json")), "#=#");
}

TEST(an_import_names_the_properties_that_it_has_no_room_for) {
    const char *repeated = numbered(300, "{'name': 'p", "', 'value': ''},");
    write_scratch("map.tmj", text("{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 8, "
                                  "'tileheight': 8, 'layers': [{'type': 'tilelayer', 'name': 'a', 'width': 1, "
                                  "'height': 1, 'data': [1]}, {'type': 'objectgroup', 'objects': [{'type': 'exit', "
                                  "'properties': [%s]}]}]}",
                                  repeated));
    assert_contains(run_command(PROGRAM " import map.tmj -o imported.json").err, "after the first 256");
}

TEST(a_plot_with_no_room_for_a_label_is_marked_as_crowded) {
    window *context = window_open_offscreen();
    renderer *r = renderer_create(RENDER_LIT);
    const tl_game *game = ROOM();
    anim_state animation;
    plot p = {.view = plot_view(TL_ZERO, 20, 1), .unit = 1};
    assert_true(r && renderer_set_level(r, game->level) && anim_state_init(&animation, game));
    assert_true(renderer_draw(r, &(render_frame){.game = game, .anim = &animation, .camera = p.view},
                              &(frame_options){.width = 64, .height = 64}));
    p.canvas = renderer_canvas(r);
    for (int i = 0; i <= TL_COUNT(p.labels); i++) {
        assert_false(p.crowded);
        plot_label(&p, TL_ZERO, "a", 0);
    }
    assert_true(p.crowded);
    anim_state_free(&animation);
    renderer_free(r);
    window_close(context);
}

TEST(a_stroke_too_far_from_the_grid_is_refused) {
    document d = {0};
    document_begin(&d, quoted("{'grid': {'rows': ['#']}}"));
    const tl_vec3 far = tl_v3(0, -900, 0);
    assert_false(
        cells_paint(&d, &(tl_lanes){.count = 1}, LAYER_ALL_LANES, cells_between(cells_grid(&d), far, far), '#'));
    document_free(&d);
}

RUN_TESTS(T(a_trace_lists_everything_that_it_touches), T(a_menu_has_every_row_and_cuts_long_text_between_characters),
          T(high_ldtk_values_keep_their_own_materials), T(an_import_names_the_properties_that_it_has_no_room_for),
          T(a_plot_with_no_room_for_a_label_is_marked_as_crowded), T(a_stroke_too_far_from_the_grid_is_refused))
