// The editor in a real window, with keys and the mouse from the X server.
#include "editor/editor.h"
#include "editor/edit_command.h"
#include "editor/fields.h"
#include "editor/select_tool.h"
#include "game/entities/types.h"
#include "ui/plot.h"
#include "window/driver.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static void open_editor(const char *name) {
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    assert_true(client_open(
        &s, &(client_options){.level_path = scratch_path(name), .width = 800, .height = 450, .edit = true}));
    send("search --name ^Throughline windowmove --sync %1 0 0 windowfocus --sync %1 mousemove 400 225");
    frames(3);
}

static void point_at_pixel(tl_vec2 pixel) {
    send(text("mousemove %d %d", (int)pixel.x, (int)pixel.y));
    EVENTUALLY(fabsf(s.pointer.x - pixel.x) < 1 && fabsf(s.pointer.y - pixel.y) < 1);
}

// A wiggle of the mouse afterwards shows when it has all been taken in.
static void press(const char *what) {

    send(what);
    const tl_vec2 pointer = s.pointer;
    point_at_pixel((tl_vec2){{pointer.x + 2, pointer.y}});
    point_at_pixel(pointer);
}

static void point_at(float y, float z) {
    const tl_view view = editor_view(s.editor);
    point_at_pixel(
        plot_pixel(&view, s.editor->size, tl_v3(s.editor->tool == TOOL_PLACE ? 0 : viewport_layer_x(s.editor), y, z)));
}

static void click_at(float y, float z) {
    point_at(y, z);
    press("click 1");
}

static void drag_between(float y, float z, float to_y, float to_z) {
    point_at(y, z);
    press("mousedown 1");
    point_at(to_y, to_z);
    press("mouseup 1");
}

static void point_at_button(edit_command order, int argument) {
    const widgets *w = &s.editor->widgets;
    for (const hot_spot *spot = w->spots; spot < w->spots + w->spot_count; spot++) {
        if (spot->command == (int)order && spot->argument == argument) {
            point_at_pixel(
                (tl_vec2){{(spot->place.left + 10) * w->unit, (spot->place.top + spot->place.height / 2) * w->unit}});
            return;
        }
    }
    fail_msg("there is no button for order %d, %d", order, argument);
}

static void click_button(edit_command order, int argument) {
    point_at_button(order, argument);
    press("click 1");
}

static void place(const tl_entity_type *type, float y, float z) {
    int index = 0;
    while (TL_ENTITY_TABLE.types[index] != type)
        index++;
    click_button(COMMAND_TYPE, index);
    click_at(y, z);
}

static int key_index(const char *name) {
    const tl_keys keys = fields_keys(s.editor);
    int index = 0;
    while (strcmp(keys.items[index].field->name, name) != 0)
        index++;
    return index;
}

static void type_in(const char *name, const char *typed) {
    click_button(COMMAND_FIELD, key_index(name));
    press(text("type '%s'; xdotool key Return", typed));
}

static const char *edited(void) {
    return text("%s", tl_text_string(&s.editor->document.text));
}

static void run_to(float y) {
    send("keydown d");
    for (int i = 0; i < 3000 && s.screen == SCREEN_PLAY && position_of(s.playthrough.game, "player").y < y; i++)
        client_frame(&s, y > 18 ? 0.05 : 0.02);
    press("keyup d");
    frames(s.screen == SCREEN_PLAY ? 20 : 0);
}

static void shoot_at(int button, float y, float z) {
    const tl_vec2 cursor = tl_cursor_at(&s.playthrough.game->sim->camera.view, tl_v3(1.5f, y, z));
    point_at_pixel((tl_vec2){{cursor.x * 800, cursor.y * 450}});
    press(text("click %d", button));
    frames(8);
}

TEST(a_level_is_built_with_the_mouse_and_keys_saved_and_won) {
    open_editor("built.json");
    type_in("name", "Built");
    press("key 2");
    drag_between(8, 0, 9, 2);
    press("key 1");
    const placed_object *wall = objects_get(&s.editor->objects, editor_focus(s.editor));
    point_at_pixel(select_tool_handle(s.editor, wall->box, 6));
    press("mousedown 1");
    point_at(8.5f, 3.2f);
    press("mouseup 1");
    drag_between(8.5f, 1, 7.5f, 1);
    assert_contains(edited(), quoted("{'min': [-1.5, 7, 0], 'max': [1.5, 8, 3], 'material': 'metal'}"));

    press("key 3 Tab");
    click_button(COMMAND_MATERIAL, TL_MATERIAL_PANEL);
    drag_between(9.5f, 3.5f, 11.5f, 5.5f);
    press("key Tab Tab 4");
    place(&tl_type_sensor, 12.5f, 4);
    place(&tl_type_door, 15, 1);
    press("key 5");
    drag_between(12.5f, 4, 15, 1.5f);
    assert_contains(edited(), quoted("{'type': 'door', 'position': [0, 15, 1.5], 'when': 'sensor1'}"));

    point_at(17, 2);
    press("key space");
    assert_true(s.screen == SCREEN_PLAY && fabsf(position_of(s.playthrough.game, "player").y - 17) < 0.2f);
    run_to(99);
    assert_true(s.screen == SCREEN_EDIT && !s.editor->dialog); // a win from the cursor is no solution
    press("key ctrl+z");
    assert_null(strstr(edited(), "when"));
    press("key ctrl+shift+z Return");

    frames(10);
    shoot_at(3, 10.5f, 5);
    shoot_at(1, 4.5f, 1.5f);
    run_to(3.9f);
    press("key w");
    EVENTUALLY(position_of(s.playthrough.game, "player").y > 9);
    frames(40);
    const tl_vec2 sensor =
        tl_cursor_at(&s.playthrough.game->sim->camera.view, position_of(s.playthrough.game, "sensor1"));
    point_at_pixel((tl_vec2){{sensor.x * 800, sensor.y * 450}});
    press("click 1");
    run_to(99);
    assert_int_equal(s.editor->dialog, DIALOG_STORE_SOLUTION);
    press("key Return");
    send("key ctrl+w");
    EVENTUALLY(s.quit);
    client_close(&s);
    assert_contains(run_command(PROGRAM " run built.json built.solution.json").out, "\"status\": \"won\"");
    assert_contains(read_whole(scratch_path("built.json")), "\"name\": \"Built\"");
    assert_string_equal(run_command(PROGRAM " check built.json; ls data/throughline | grep unsaved >&2").err, "");
}

static const char SMALL[] = "{'version': 1, // 🙂\r\n'player': {'position': [0, 0, 0.86]},\r\n'solids': [\r\n{'min': "
                            "[-1, -9, -1], 'max': [1, 9, 0]},\r\n{'min': [-1, 2, 0], 'max': [1, 4, 2]}],\r\n"
                            "'entities': [{'type': 'exit', 'position': [0, 7, 1.25]}]}";

TEST(saving_keeps_the_encoding_and_moving_a_box_changes_one_line) {
    write_scratch("plain.json", SMALL);
    run_command("iconv -f UTF-8 -t UTF-16 plain.json >wide.json; cp wide.json original");
    open_editor("wide.json");
    click_at(3, 1);
    press("key Right ctrl+s");
    assert_string_equal(run_command("iconv -f UTF-16 -t UTF-8 wide.json | diff plain.json - | grep '^>'").out,
                        quoted("> {'min': [-1, 2.5, 0], 'max': [1, 4.5, 2]}],\r\n"));
    press("key ctrl+z ctrl+s");
    assert_int_equal(run_command("cmp wide.json original").status, 0);
    client_close(&s);
}

TEST(a_change_from_outside_is_loaded_or_asked_about_and_never_lost) {
    write_scratch("shared.json", SMALL);
    open_editor("shared.json");
    run_command("sed -i 's/7, 1.25/6, 1.25/' shared.json");
    EVENTUALLY(s.level->entities[TL_FIRST_ENTITY].actor.position.y == 6);
    click_at(3, 1);
    press("key Delete");
    run_command("sed -i 's/6, 1.25/5, 1.25/' shared.json");
    press("key ctrl+s");
    assert_true(s.editor->dialog == DIALOG_OVERWRITE && strstr(read_whole(scratch_path("shared.json")), "5, 1.25"));
    press("key l");
    assert_true(s.level->solids.count == 2 && s.level->entities[TL_FIRST_ENTITY].actor.position.y == 5);
    press("key ctrl+z");
    assert_int_equal(s.level->solids.count, 1);
    press("key ctrl+z ctrl+z");
    assert_string_equal(edited(), quoted(SMALL));
    client_close(&s);
}

TEST(quitting_asks_first_and_unsaved_work_outlives_a_kill) {
    write_scratch("kept.json", SMALL);
    setenv("XDG_DATA_HOME", scratch_path("crash"), 1);
    const outcome killed =
        run_command("SDL_VIDEODRIVER=x11 " PROGRAM " edit kept.json --size 640x360 & "
                    "timeout 60 xdotool search --sync --name 'Throughline .editing' windowfocus --sync key k; "
                    "for i in $(seq 300); do ls crash/throughline/unsaved*.json && break; sleep 0.1; done; kill -KILL "
                    "$!; wait; rm -rf data; cp -r crash data");
    assert_contains(killed.out, "unsaved");
    open_editor("kept.json");
    assert_int_equal(s.editor->dialog, DIALOG_RECOVER);
    press("key Return ctrl+q");
    assert_true(s.level->rig.mode == TL_RIG_RAIL && s.editor->dialog == DIALOG_SAVE_FIRST && !s.quit);
    send("key n");
    EVENTUALLY(s.quit);
    client_close(&s);
    assert_string_equal(read_whole(scratch_path("kept.json")), quoted(SMALL));
    assert_null(strstr(run_command("ls data/throughline").out, "unsaved"));
}

TEST(a_level_with_errors_opens_and_a_click_on_one_selects_its_cause) {
    write_scratch("wrong.json", room_json((setup){.entities = "{'type': 'exit', 'position': [0, 7, 1.25]}, {'type': "
                                                              "'door', 'position': [0, 3, 1.5], 'when': 'nobody'}"}));
    open_editor("wrong.json");
    press("key Return");
    assert_true(s.screen == SCREEN_EDIT && s.reload.report.errors == 1);
    click_button(COMMAND_FINDING, 0);
    assert_true(same_object(editor_focus(s.editor), entity_object(1)) && fabsf(s.editor->centre.y - 3) < 2);
    type_in("when", " ");
    assert_true(!s.reload.report.findings.count && s.level->actor_count == TL_FIRST_ENTITY + 2);
    client_close(&s);
}

static const char LATCH[] =
    "{'version': 1, 'player': {'position': [0, 1, 0.86]}, // kept\n"
    "'grid': {'origin': [-1, -1], 'rows': ['################', '#              #', '#              #', "
    "'#              #', '#              #', '#              #', '################']},\n"
    "'entities': [{'type': 'switch', 'id': 's', 'position': [0, 3, 0.6]},\n"
    "{'type': 'door', 'id': 'd', 'position': [0, 5, 1.5], 'when': {'all': ['s', 'd']}}]}";

static void assert_one_step(const char *before) {
    const char *after = edited();
    press("key ctrl+z");
    assert_string_equal(edited(), before);
    press("key ctrl+y");
    assert_string_equal(edited(), after);
}

TEST(a_selection_goes_through_the_clipboard_and_a_snippet_and_a_wall_is_dragged) {
    write_scratch("latch.json", LATCH);
    open_editor("latch.json");
    drag_between(2, 4, 4, -0.2f);
    point_at(5, 2);
    press("keydown shift click 1 keyup shift key ctrl+c");
    char *copied = SDL_GetClipboardText();
    assert_contains(copied, quoted("{'type': 'switch', 'id': 's', 'position': [0, 3, 0.6]},"));
    SDL_free(copied);
    point_at(9, 1.5f);
    press("key ctrl+v");
    assert_contains(edited(), quoted("'id': 'd1', 'position': [0, 10, 1.5], 'when': {'all': ['s1', 'd1']}"));
    assert_one_step(quoted(LATCH));

    const char *before = edited();
    drag_between(14.5f, 2.5f, 16.5f, 2.5f);
    assert_contains(edited(), quoted("'rows': ['##################', '#                #',"));
    assert_one_step(before);

    drag_between(2, 4, 6, -0.9f);
    press("key n");
    press("type 'My latch'; xdotool key Return");
    assert_true(file_exists(scratch_path("data/throughline/snippets/My latch.json")));
    client_close(&s);
    open_editor("other.json");
    before = edited();
    press("key 6");
    click_at(10, 3);
    assert_contains(edited(), quoted("'id': 'd', 'position': [0, 11, 3.5], 'when': {'all': ['s', 'd']}"));
    assert_contains(edited(), "#        ####        #");
    assert_one_step(before);
    client_close(&s);
}

static int offset_of(const char *json) {
    const char *whole = edited();
    return (int)(strstr(whole, quoted(json)) - whole);
}

TEST(conditions_materials_and_lanes_are_changed_by_clicking) {
    write_scratch("clicked.json", LATCH);
    open_editor("clicked.json");
    click_at(5, 2);
    click_button(COMMAND_SWITCH_GROUP, offset_of("{'all'"));
    click_button(COMMAND_NEGATE_TERM, offset_of("'d']"));
    click_button(COMMAND_REMOVE_TERM, offset_of("'s', {"));
    click_button(COMMAND_WIRE_INTO, key_index("when"));
    click_at(3, 0.6f);
    assert_contains(edited(), quoted("'when': {'any': [{'not': 'd'}, 's']}"));

    const char *before = edited();
    click_button(COMMAND_FIELD, key_index("material"));
    point_at_button(COMMAND_CHOICE, 1 + TL_MATERIAL_ICE);
    assert_contains(edited(), "ice");
    press("key Escape");
    assert_string_equal(edited(), before);
    click_button(COMMAND_FIELD, key_index("material"));
    click_button(COMMAND_CHOICE, 1 + TL_MATERIAL_STRIPES);
    assert_contains(edited(), quoted("'material': 'stripes'"));
    assert_one_step(before);

    press("key Escape");
    click_button(COMMAND_ADD_LANE, 0);
    press("key Return");
    assert_contains(edited(), quoted("'size': [5.9, 0.4, 3]"));
    client_close(&s);
}

TEST(the_inspector_shows_palette_in_place_of_theme_only_in_a_level_that_uses_it) {
    const char *const given[] = {"", "'theme': 'night',", "'palette': 'night',"};
    for (int i = 0; i < TL_COUNT(given); i++) {
        write_scratch("themed.json", room_json((setup){.more = given[i]}));
        open_editor("themed.json");
        const tl_keys keys = fields_keys(s.editor);
        const bool uses_palette = strstr(given[i], "palette") != NULL;
        assert_int_equal(keys_find(&keys, "palette") != NULL, uses_palette);
        assert_int_equal(keys_find(&keys, "theme") != NULL, !uses_palette);
        client_close(&s);
    }
}

TEST(a_prop_starts_as_scenery_is_given_a_mesh_by_typing_and_is_pasted_onto_the_floor) {
    write_scratch("props.json", LATCH);
    open_editor("props.json");
    press("key 4");
    place(&tl_type_prop, 7, 0.6f);
    assert_contains(edited(), quoted("'position': [1.5, 7, 0], 'mesh': 'meshes/fern.obj', 'collision': 'none'"));
    click_button(COMMAND_FIELD, key_index("collision"));
    for (int i = 0; i < s.editor->choices.items.count; i++)
        assert_string_not_equal(s.editor->choices.items.items[i].value, "default");
    press("key Escape");
    click_button(COMMAND_FIELD, key_index("mesh"));
    press("type 'prickly_px'; xdotool key BackSpace Return ctrl+c");
    point_at(9, 0.6f);
    press("key ctrl+v");
    assert_contains(edited(), quoted("'position': [1.5, 9, 0], 'mesh': 'sets/desert/prickly_pear.obj'"));
    client_close(&s);
}

TEST(a_link_that_cannot_be_made_is_explained_in_the_editors_own_panel) {
    run_command("cp -r '" SOURCE_DIR "/examples/pack' pack");
    open_editor("pack/quay.json");
    click_button(COMMAND_REQUEST, REQUEST_SHARE);
    assert_contains(tl_text_string(&s.editor->notice), "zip the pack");
    assert_int_equal(s.profile.warnings.bytes.count, 0);
    client_close(&s);
}

RUN_TESTS(T(the_inspector_shows_palette_in_place_of_theme_only_in_a_level_that_uses_it),
          T(a_level_is_built_with_the_mouse_and_keys_saved_and_won),
          T(saving_keeps_the_encoding_and_moving_a_box_changes_one_line),
          T(a_change_from_outside_is_loaded_or_asked_about_and_never_lost),
          T(quitting_asks_first_and_unsaved_work_outlives_a_kill),
          T(a_level_with_errors_opens_and_a_click_on_one_selects_its_cause),
          T(a_selection_goes_through_the_clipboard_and_a_snippet_and_a_wall_is_dragged),
          T(conditions_materials_and_lanes_are_changed_by_clicking),
          T(a_prop_starts_as_scenery_is_given_a_mesh_by_typing_and_is_pasted_onto_the_floor),
          T(a_link_that_cannot_be_made_is_explained_in_the_editors_own_panel))
