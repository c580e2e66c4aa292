// The editor's changes to a level's text.
#include "editor/arrange.h"
#include "editor/cells.h"
#include "editor/clip.h"
#include "editor/conditions.h"
#include "editor/create.h"
#include "editor/ids.h"
#include "editor/lanes.h"
#include "editor/reshape.h"
#include "editor/swatches.h"
#include "editor/values.h"
#include "editor/walls.h"
#include "game/entities/types.h"
#include "platform/image.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static document d;
static const tl_lanes ONE_LANE = {{0}, 1}, TWO_LANES = {{0, 3}, 2};

static void begin(const char *json) {
    document_free(&d);
    document_begin(&d, quoted(json));
}

#define assert_text(json) assert_string_equal(tl_text_string(&d.text), quoted(json))

static const tl_json *list(void) {
    return tl_json_get(document_root(&d), "a");
}

TEST(an_added_value_takes_the_layout_of_its_neighbours) {
    static const char *const CASES[][2] = {
        {"{'a': [1, 2]}", "{'a': [1, 2, {}]}"},
        {"{'a': [\n  1 // one\n]}", "{'a': [\n  1, // one\n  {}\n]}"},
        {"{'a': [\r\n\t1,\r\n]}", "{'a': [\r\n\t1,\r\n\t{},\r\n]}"},
        {"{'a': [\n  1]}", "{'a': [\n  1,\n  {}]}"},
        {"{\n  'a': []\n}", "{\n  'a': [\n    {}\n  ]\n}"},
        {"{'a': [\n  // none yet\n]}", "{'a': [\n  {}\n  // none yet\n]}"},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        begin(CASES[i][0]);
        patch_append(&d, list(), "{}");
        assert_text(CASES[i][1]);
    }
}

TEST(a_removed_value_takes_its_comma_and_its_line_but_no_comment) {
    static const char *const CASES[][2] = {
        {"{'a': [1, 2, 3]}", "{'a': [1, 3]}"},
        {"{'a': [1, 2]}", "{'a': [1]}"},
        {"{'a': [\r\n  1,\r\n  2,\r\n  3\r\n]}", "{'a': [\r\n  1,\r\n  3\r\n]}"},
        {"{'a': [\n  1, // one, or so\n  2\n]}", "{'a': [\n  1 // one, or so\n]}"},
        {"{'a': [\n  1,\n  2, // two\n  3\n]}", "{'a': [\n  1,\n  // two\n  3\n]}"},
        {"{'a': [\n  1,\n  2]}", "{'a': [\n  1]}"},
        {"{'a': [1, /* , */ 2 /* ] */]}", "{'a': [1 /* , */ /* ] */]}"},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        begin(CASES[i][0]);
        patch_remove(&d, list(), tl_json_item(list(), 1));
        assert_text(CASES[i][1]);
    }
}

TEST(moving_or_resizing_rewrites_only_the_numbers_that_change) {
    begin("{'solids': [{'MIN': [-1.50,  2, 0e0], /* ! */ 'max': [1.50,3.1,1]}, {'points': [[0, 0, 0], [0, 2, 1]]}]}");
    object_move(&d, (object_ref){OBJECT_SOLID, 0}, tl_v3(0, 0.1f, 0));
    object_resize(&d, (object_ref){OBJECT_SOLID, 1}, (tl_bounds){TL_ZERO, tl_v3(0, 2, 1)},
                  (tl_bounds){tl_v3(0, -1, 0), tl_v3(0, 2, 3)});
    assert_text(
        "{'solids': [{'MIN': [-1.50,  2.1, 0e0], /* ! */ 'max': [1.50,3.2,1]}, {'points': [[0, -1, 0], [0, 2, 3]]}]}");
}

static bool type_in(object_ref t, const char *name, const char *typed) {
    const tl_keys keys = object_keys(&d, t);
    int index = 0;
    while (strcmp(keys.items[index].field->name, name) != 0)
        index++;
    tl_text refusal = {0};
    const bool set = value_set(&d, t, keys.items[index].field, quoted(typed), &refusal);
    assert_int_equal(refusal.bytes.count > 0, !set);
    tl_text_free(&refusal);
    return set;
}

TEST(wires_follow_a_renamed_id_and_go_with_a_deleted_entity) {
    begin("{'entities': [{'type': 'button'}, {'type': 'switch'}, {'type': 'door'}]}");
    entities_connect(&d, 0, 2);
    entities_connect(&d, 2, 1);
    assert_true(type_in(entity_object(0), "id", "ключ"));
    assert_text("{'entities': [{'type': 'button', 'id': 'ключ'}, {'type': 'switch', 'id': 'switch1'}, {'type': 'door', "
                "'when': {'all': ['ключ', 'switch1']}}]}");
    assert_true(type_in(entity_object(2), "when", "{'any': ['switch1', {'not': 'ключ'}]}"));
    objects_delete(&d, (object_ref[]){entity_object(0)}, 1);
    assert_contains(tl_text_string(&d.text), quoted("'when': 'switch1'"));
    assert_string_equal(entities_connect(&d, 0, 1), "Wire removed");
    assert_text("{'entities': [{'type': 'switch', 'id': 'switch1'}, {'type': 'door'}]}");
}

TEST(a_typed_value_is_checked_as_the_loader_would_and_text_stays_text) {
    begin("{'entities': [{'type': 'sign', 'position': [0, 0, 0], 'height': 1}]}");
    assert_false(type_in(entity_object(0), "height", "900"));
    assert_false(type_in(entity_object(0), "position", "0, 1,5, 2"));
    assert_false(type_in(entity_object(0), "position", ""));
    assert_false(type_in(entity_object(0), "height", "1, 'text': 'x'"));
    assert_true(type_in(entity_object(0), "position", "1 2.5 -3") && type_in(entity_object(0), "height", " ") &&
                type_in(entity_object(0), "text", "'}\\n2"));
    assert_text("{'entities': [{'type': 'sign', 'position': [1, 2.5, -3], 'text': '\\'}\\n2'}]}");
}

static void paint(const tl_lanes *lanes, int layer, float y, float z, uint32_t character) {
    cells_paint(&d, lanes, layer, cells_between(cells_grid(&d), tl_v3(0, y, z), tl_v3(0, y, z)), character);
}

TEST(the_grid_grows_in_every_layer_and_splits_into_lanes) {
    begin("{'grid': {'rows': ['é#'], 'back': ['=']}}");
    paint(&ONE_LANE, LAYER_ALL_LANES, -0.5f, 1.5f, '<');
    paint(&ONE_LANE, LAYER_ALL_LANES, 1.5f, 0.5f, 0);
    paint(&ONE_LANE, LAYER_ALL_LANES, 9, 9, 0);
    assert_text("{'grid': {'rows': ['<', ' é '], 'back': ['', '.='], 'origin': [-1, 0]}}");
    paint(&TWO_LANES, 1, 0.5f, 1.5f, '=');
    paint(&TWO_LANES, LAYER_ALL_LANES, -0.5f, 0.5f, '#');
    assert_text("{'grid': {'lanes': [['<', '#é '], ['<=', '#é ']], 'back': ['', '.='], 'origin': [-1, 0]}}");
}

TEST(a_lane_keeps_its_cells_when_others_come_and_go_and_toggling_fills_no_empty_one) {
    const object_ref level = {OBJECT_LEVEL};
    tl_text remark = {0};
    begin("{'lanes': [0, 3], 'grid': {'lanes': [['#~'], [' ']]}}");
    assert_true(cells_toggle_portalable(&d, &TWO_LANES, LAYER_ALL_LANES, tl_v3(0, 0.5f, 0.5f)));
    assert_false(cells_toggle_portalable(&d, &TWO_LANES, LAYER_ALL_LANES, tl_v3(0, 1.5f, 0.5f)));
    assert_true(type_in(level, "lanes", "3, -3, 0"));
    assert_text("{'lanes': [3, -3, 0], 'grid': {'lanes': [['=~'], ['=~'], [' ']]}}");
    const tl_keys keys = tl_level_keys();
    for (int i = 0; i < keys.count; i++)
        if (strcmp(keys.items[i].field->name, "lanes") == 0)
            assert_true(value_set(&d, level, keys.items[i].field, "3", &remark));
    assert_text("{'lanes': [3], 'grid': {'rows': [' ']}}");
    assert_contains(tl_text_string(&remark), "Undo brings them back");
    tl_text_free(&remark);
}

// ---- Selections

static selection chosen;

// The game of the document as it is, and its objects.
static const tl_game *load(object_list *objects) {
    const char *messages;
    const tl_level *level = try_level(d.text.bytes.items, (size_t)d.text.bytes.count, &messages);
    if (!level)
        fail_msg("%s", messages);
    const tl_game *game = start_level(level);
    objects_find(&d, game, objects);
    return game;
}

static const tl_game *begin_level(const char *members, object_list *objects) {
    begin(text("{'version': 1, 'player': {'position': [0, 2, 0.86]}, %s}", members));
    return load(objects);
}

static void select_box(const object_list *objects, const tl_lanes *lanes, float y, float z, float to_y, float to_z) {
    const tl_bounds box = {tl_v3(0, y, z), tl_v3(0, to_y, to_z)};
    selection_clear(&chosen);
    selection_add_objects(&chosen, objects, lanes, LAYER_ALL_LANES, box);
    selection_add_cells(&chosen, &d, LAYER_ALL_LANES, box);
}

static const char *copy_chosen(const tl_lanes *lanes) {
    tl_text copied = {0};
    clip_write(&d, lanes, LAYER_ALL_LANES, &chosen, &copied);
    const char *kept = text("%s", tl_text_string(&copied));
    tl_text_free(&copied);
    return kept;
}

// Returns the remark or the refusal.
static const char *paste_text(const tl_game *game, const char *pasted, tl_vec3 by) {
    clip c = {0};
    tl_text remark = {0};
    if (clip_read(&c, pasted, game, &remark)) {
        if (!clip_paste(&c, &d, (paste){&game->level->lanes, LAYER_ALL_LANES, by}, &chosen, &remark))
            document_rollback(&d);
    }
    const char *kept = text("%s", tl_text_string(&remark));
    clip_free(&c);
    tl_text_free(&remark);
    return kept;
}

#define assert_has(json) assert_contains(tl_text_string(&d.text), quoted(json))

TEST(a_copy_is_wired_to_itself_and_keeps_only_the_outside_wires_that_the_level_has) {
    object_list objects = {0};
    const tl_game *game = begin_level("'entities': [{'type': 'switch', 'id': 'far', 'position': [0, -9, 1]},\n"
                                      "{'type': 'button', 'id': 'b1', 'position': [0, 5, 0]},\n"
                                      "{'type': 'door', /* latch */ 'id': 'd', 'position': [0, 7, 1], 'when': {'any': "
                                      "['b1', 'd', {'not': 'far'}]}},\n"
                                      "{'type': 'dispenser', 'cube': 'c', 'position': [0, 6, 4]}, {'type': 'cube', "
                                      "'id': 'c', 'position': [0, 20, 1]}]",
                                      &objects);
    select_box(&objects, &ONE_LANE, 4, -1, 8, 6);
    const char *copied = copy_chosen(&ONE_LANE);
    assert_string_equal(paste_text(game, copied, tl_v3(0, 10, 0)), "");
    assert_has("/* latch */ 'id': 'd1', 'position': [0, 17, 1], 'when': {'any': ['b2', 'd1', {'not': 'far'}]}}");
    assert_has("'cube': 'c1', 'position': [0, 16, 4]}, {'type': 'cube', 'id': 'c1', 'position': [0, 30, 1]}]");
    assert_has("'when': {'any': ['b1', 'd', {'not': 'far'}]}");
    assert_int_equal(chosen.objects.count, 4);

    game = begin_level("'solids': [{'id': 'far', 'min': [0, 0, 0], 'max': [1, 1, 1]}]", &objects);
    assert_contains(paste_text(game, copied, TL_ZERO), "wires from \"far\" were left out");
    assert_has("'id': 'd', 'position': [0, 7, 1], 'when': {'any': ['b1', 'd']}}");
    load(&objects);
    free(objects.items);
}

TEST(text_from_a_text_editor_is_pasted_and_anything_else_is_refused_with_its_cause) {
    object_list objects = {0};
    const tl_game *game = begin_level("\r\n'entities': []", &objects);
    assert_contains(paste_text(game, "\nDear Sir", TL_ZERO), "Line 2:");
    assert_contains(paste_text(game, "[1, 2]", TL_ZERO), "no entities");
    assert_contains(paste_text(game, "", TL_ZERO), "no entities");
    assert_contains(paste_text(game, quoted("{'grid': {'rows': ['?']}}"), TL_ZERO), "not in a legend");
    assert_true(tl_text_equals(&d.text, &d.committed));
    paste_text(game, quoted("{'type': 'cube',\n 'position': [0, 1, 1]}, // one\n{'min': [0, 0, 0], 'max': [1, 1, 1]},"),
               tl_v3(0, 1, 0));
    assert_has("{'type': 'cube',\r\n 'position': [0, 2, 1]}");
    assert_has("{'min': [0, 1, 0], 'max': [1, 2, 1]}");
    free(objects.items);
}

TEST(pasted_cells_keep_their_meaning_under_another_legend) {
    object_list objects = {0};
    begin_level("'grid': {'legend': {'é': 'ice', '+': 'stripes'}, 'rows': ['é+', '# '], 'back': ['', '.=']}", &objects);
    select_box(&objects, &ONE_LANE, 0, 0, 1.9f, 1.2f);
    assert_int_equal(chosen.cells.count, 2);
    select_box(&objects, &ONE_LANE, 0, 0, 2, 1.6f);
    const char *copied = copy_chosen(&ONE_LANE);
    const tl_game *game = begin_level("'grid': {'legend': {'é': 'wall', 's': 'stripes'}, 'rows': ['éé']}", &objects);
    paste_text(game, copied, TL_ZERO);
    assert_has("{'é': 'wall', 's': 'stripes', '%': 'ice'}, 'rows': ['%s', '#é']");
    assert_int_equal(cells_character_at(&d, LAYER_BACK, tl_v3(0, 1.5f, 0.5f)), '=');
    game = begin_level("'grid': {'cell': 0.5, 'rows': ['#']}", &objects);
    assert_contains(paste_text(game, copied, TL_ZERO), "this level's are 0.5 m");
    free(objects.items);
}

TEST(copied_cells_stay_in_their_lanes_and_shared_rows_go_to_every_lane) {
    object_list objects = {0};
    const tl_game *game = begin_level("'lanes': [0, 3], 'grid': {'lanes': [[' '], ['=']]}", &objects);
    select_box(&objects, &TWO_LANES, 0, 0, 1, 1);
    const char *copied = copy_chosen(&TWO_LANES);
    paste_text(game, copied, tl_v3(0, 1, 0));
    paste_text(game, quoted("{'grid': {'rows': ['#']}}"), tl_v3(0, 2, 0));
    assert_has("'lanes': [['  #'], ['==#']]");
    selection_prune(&chosen, &d);
    assert_int_equal(chosen.cells.count, 2);
    game = begin_level("'grid': {'rows': ['#']}", &objects);
    assert_contains(paste_text(game, copied, TL_ZERO), "lanes that this level lacks");
    free(objects.items);
}

TEST(every_key_that_names_an_id_follows_a_copy_a_new_name_and_a_deletion) {
    object_list objects = {0};
    const tl_game *game = begin_level(
        "'needs': ['a', 'gun'], 'entities': [{'type': 'walker', 'id': 'a', 'position': [0, 5, 0]}, "
        "{'type': 'relay', 'position': [0, 6, 1], 'mode': 'order', 'order': ['a', 'a'], 'reset': {'not': 'a'}}, "
        "{'type': 'spotlight', 'position': [0, 7, 1], 'target': 'a'}]",
        &objects);
    select_box(&objects, &ONE_LANE, 4, -2, 9, 4);
    paste_text(game, copy_chosen(&ONE_LANE), tl_v3(0, 0, 5));
    assert_has(
        "'order': ['a1', 'a1'], 'reset': {'not': 'a1'}}, {'type': 'spotlight', 'position': [0, 7, 6], 'target': 'a1'");
    assert_true(type_in(entity_object(0), "id", "b"));
    assert_has("'needs': ['b', 'gun']");
    objects_delete(&d, (object_ref[]){entity_object(0)}, 1);
    assert_has("'needs': ['gun'], 'entities': [{'type': 'relay', 'position': [0, 6, 1], 'mode': 'order'}, "
               "{'type': 'spotlight', 'position': [0, 7, 1]},");
    free(objects.items);
}

TEST(mirroring_turns_slopes_and_directions_and_twice_gives_the_first_text) {
    object_list objects = {0};
    begin_level("'grid': {'origin': [10, 0], 'rows': ['<#  ', '###=']}, "
                "'solids': [{'min': [0, 10, 2], 'max': [1, 11, 3]}], 'entities': ["
                "{'type': 'laser', 'position': [0, 11, 4]}, {'type': 'sentry', 'position': [0, 11, 5]}, "
                "{'type': 'walker', 'position': [0, 11, 6], 'speed': 3}, "
                "{'type': 'mover', 'position': [0, 11, 7], 'path': [[0, 13.5, 7]]}]",
                &objects);
    select_box(&objects, &ONE_LANE, 9, 0, 15, 9);
    const tl_bounds bounds = selection_bounds(&chosen, &d, &objects);
    assert_true(arrange_mirror(&d, &ONE_LANE, &chosen, bounds));
    assert_has("'rows': ['  #>', '=###']}, 'solids': [{'min': [0, 13, 2], 'max': [1, 14, 3]}], 'entities': ["
               "{'type': 'laser', 'position': [0, 13, 4], 'direction': [0, -1, 0]}, "
               "{'type': 'sentry', 'position': [0, 13, 5], 'facing': 'right'}, "
               "{'type': 'walker', 'position': [0, 13, 6], 'speed': -3}, "
               "{'type': 'mover', 'position': [0, 13, 7], 'path': [[0, 10.5, 7]]}]");
    assert_true(arrange_mirror(&d, &ONE_LANE, &chosen, bounds));
    assert_string_equal(tl_text_string(&d.text), tl_text_string(&d.committed));
    free(objects.items);
}

static void drag_wall(float y, float z, int forward) {
    object_list objects = {0};
    const tl_game *game = load(&objects);
    wall held;
    assert_true(wall_at(&d, &game->level->lanes, LAYER_ALL_LANES, tl_v3(0, y, z), &held));
    assert_true(wall_move(&d, &game->level->lanes, &held, forward, &objects));
    free(objects.items);
}

TEST(a_dragged_wall_keeps_the_room_closed_and_takes_along_what_touches_it) {
    object_list objects = {0};
    begin_level("'grid': {'origin': [-1, -1], 'rows': ['######', '#    =', '#    #', '######']}, 'entities': ["
                "{'type': 'light', 'position': [0, 1, 1.85]}, "
                "{'type': 'grating', 'position': [0, 1, 1], 'size': [3, 0.2, 2]}]",
                &objects);
    drag_wall(4.9f, 0.5f, -2);
    drag_wall(2.5f, 2.5f, -1);
    assert_has("'rows': ['########', '#      =', '#      =', '#      #', '########']");
    assert_has("[0, 1, 2.85]}, {'type': 'grating', 'position': [0, 1, 1.5], 'size': [3, 0.2, 3]}");
    drag_wall(2.5f, 3.5f, 1);
    drag_wall(6.5f, 0.5f, 2);
    assert_string_equal(tl_text_string(&d.text), tl_text_string(&d.committed));
    drag_wall(-0.5f, 0.5f, 2);
    assert_has("'origin': [1, -1], 'rows': ['####', '#  =', '#  #', '####']");
    assert_has("'player': {'position': [0, 2.3, 0.86]}");

    // A wall between two rooms moves without cutting their floor, and a thick one is built up.
    begin_level("'grid': {'rows': ['########', '#   # ##', '########']}", &objects);
    drag_wall(4.1f, 1.5f, 1);
    drag_wall(6.1f, 1.5f, 1);
    assert_has("'rows': ['########', '#  # ###', '########']");
    free(objects.items);
}

static term term_at(int index) {
    term_list terms = {0};
    condition_terms(tl_json_get(object_json(&d, entity_object(0)), "when"), &terms);
    assert_true(index < terms.count);
    const term found = terms.items[index];
    free(terms.items);
    return found;
}

TEST(a_term_is_negated_and_a_group_switched_in_place) {
    begin("{'entities': [{'when': {'all': ['a', /* why */ {'NOT': 'b'}]}}]}");
    term_negate(&d, term_at(1));
    term_negate(&d, term_at(2));
    term_switch_group(&d, term_at(0));
    term_negate(&d, term_at(0));
    assert_has("'when': {'not': {'any': [{'not': 'a'}, /* why */ 'b']}}");
}

TEST(a_new_lane_widens_only_what_spanned_the_room) {
    object_list objects = {0};
    begin_level("'solids': [{'min': [-1.5, 0, 0], 'max': [1.5, 1, 1]}, {'min': [1.5, 0, 0], 'max': [2, 1, 1]}], "
                "'entities': [{'type': 'door', 'position': [0, 5, 1.5]}, {'type': 'button', 'position': [0, 7, 0]}]",
                &objects);
    assert_true(lanes_add(&d));
    lanes_select_narrow(&objects, &d, &ONE_LANE, &chosen);
    lanes_widen(&objects, &d, &ONE_LANE, &chosen);
    assert_has(
        "'lanes': [0, 3], 'solids': [{'min': [-1.5, 0, 0], 'max': [4.5, 1, 1]}, {'min': [1.5, 0, 0], 'max': [2, 1, "
        "1]}], 'entities': [{'type': 'door', 'position': [1.5, 5, 1.5], 'size': [5.9, 0.4, 3]}, {'type': 'button', "
        "'position': [0, 7, 0]}]");
    free(objects.items);
}

// ---- Everything together

static void edit_selection(const tl_game *game, const object_list *objects, tl_vec3 at, int round) {
    const tl_lanes *lanes = &game->level->lanes;
    wall held;
    select_box(objects, lanes, at.y - 2, at.z - 2, at.y + 2, at.z + 2);
    if (round % 5 == 0)
        arrange_move(&d, lanes, &chosen, tl_v3(0, -2, 1));
    else if (round % 5 == 1 && !selection_is_empty(&chosen))
        arrange_mirror(&d, lanes, &chosen, selection_bounds(&chosen, &d, objects));
    else if (round % 5 == 2)
        paste_text(game, copy_chosen(lanes), tl_v3(0, 3, -1));
    else if (round % 5 == 3)
        arrange_delete(&d, lanes, &chosen);
    else if (chosen.cells.count && wall_at(&d, lanes, LAYER_ALL_LANES, chosen.cells.items->centre, &held))
        wall_move(&d, lanes, &held, tl_min_int(round % 7 - 3, held.clearance), objects);
}

static void edit_at_random(tl_random *random, const tl_game *game, const object_list *objects, int round) {
    const placed_object *t = &objects->items[tl_random_below(random, objects->count)];
    const tl_vec3 at = tl_v3(0, (float)tl_random_below(random, 30) - 5, (float)tl_random_below(random, 20) - 6);
    const int entities = tl_json_get(document_root(&d), "entities")->count;
    switch (round < TL_ENTITY_TABLE.count ? 0 : tl_random_below(random, 16)) {
    case 0: create_entity(&d, TL_ENTITY_TABLE.types[round % TL_ENTITY_TABLE.count], at, TL_ZERO); break;
    case 1: create_solid(&d, tl_bounds_around(at, tl_splat(1)), "panel", round % 2); break;
    case 2: object_move(&d, t->ref, tl_scale(at, 0.1f)); break;
    case 3:
        selection_set(&chosen, t->ref);
        paste_text(game, copy_chosen(&ONE_LANE), tl_v3(0, 1, 0));
        break;
    case 4: objects_delete(&d, (object_ref[]){t->ref}, 1); break;
    case 5: object_toggle_portalable(&d, &game->level->catalog, t->ref); break;
    case 6:
        paint(&game->level->lanes, round % 3 ? LAYER_BACK + round % 2 : LAYER_ALL_LANES, at.y, at.z,
              round % 5 ? '=' : 0);
        break;
    case 7: camera_set_mode(&d, NO_OWNER, (tl_rig_mode)(round % 3), at); break;
    case 8: camera_add_rail_key(&d, game->level, NO_OWNER, at); break;
    case 9:
    case 10: entities_connect(&d, tl_random_below(random, entities), tl_random_below(random, entities)); break;
    default: edit_selection(game, objects, at, round);
    }
}

TEST(a_rail_keeps_its_hurry_with_a_new_key_and_loses_it_with_another_mode) {
    const char *room = room_json(
        (setup){.more = "'camera': {'mode': 'rail', 'hurry': 3, 'keys': [{'time': 0, 'position': [-9, 0, 3]}]},"});
    begin(room);
    camera_add_rail_key(&d, level_of(room), NO_OWNER, tl_v3(0, 5, 2));
    document_commit(&d);
    const tl_rig *rig = &level_of(tl_text_string(&d.text))->rig;
    assert_true(rig->hurry == 3 && rig->key_count == 2);
    camera_set_mode(&d, NO_OWNER, TL_RIG_FIXED, tl_v3(0, 5, 2));
    document_commit(&d);
    assert_int_equal(level_of(tl_text_string(&d.text))->rig.mode, TL_RIG_FIXED);
}

TEST(any_run_of_edits_leaves_a_sound_level_with_its_comments_and_can_be_undone_and_redone) {
    test_mesh = read_whole(SOURCE_DIR "/assets/meshes/stairs.obj");
    const char *original = read_whole(SOURCE_DIR "/assets/template.json");
    tl_random random = {1};
    begin("");
    document_begin(&d, original);
    const tl_game *game = start_level(try_level(original, strlen(original), &(const char *){0}));
    object_list objects = {0};
    for (int round = 0; round < 300; round++) {
        objects_find(&d, game, &objects);
        edit_at_random(&random, game, &objects, round);
        document_commit(&d);
        const char *messages;
        if (!try_level(d.text.bytes.items, (size_t)d.text.bytes.count, &messages))
            fail_msg("round %d: %s", round, messages);
    }
    free(objects.items);
    const char *edited = text("%s", tl_text_string(&d.text));
    for (const char *comment = original; (comment = strstr(comment, "//")); comment += 2)
        assert_contains(edited, text("%.*s", (int)strcspn(comment, "\n"), comment));
    assert_true(d.done > 150);
    while (document_undo(&d))
        continue;
    assert_string_equal(tl_text_string(&d.text), original);
    while (document_redo(&d))
        continue;
    assert_string_equal(tl_text_string(&d.text), edited);
    document_free(&d);
    selection_free(&chosen);
}

TEST(a_swatch_is_the_mean_of_the_texture_times_the_colour) {
    uint8_t texels[] = {200, 0, 40, 255, 100, 100, 40, 255};
    const char *path = scratch_path("two.png");
    assert_true(image_save_png(&(image){.width = 2, .height = 1, .pixels = texels}, path));
    swatches known = {0};
    assert_int_equal(swatches_color(&known, 0xffffff, path), 150 << 16 | 50 << 8 | 40);
    assert_int_equal(swatches_color(&known, 0x33ff00, path), 30 << 16 | 50 << 8);
    assert_int_equal(swatches_color(&known, 0x123456, NULL), 0x123456);
    run_command("rm two.png");
    swatches_refresh(&known);
    assert_int_equal(swatches_color(&known, 0x123456, path), 0x123456);
    swatches_free(&known);
}

RUN_TESTS(T(a_swatch_is_the_mean_of_the_texture_times_the_colour), T(an_added_value_takes_the_layout_of_its_neighbours),
          T(a_removed_value_takes_its_comma_and_its_line_but_no_comment),
          T(moving_or_resizing_rewrites_only_the_numbers_that_change),
          T(wires_follow_a_renamed_id_and_go_with_a_deleted_entity),
          T(a_typed_value_is_checked_as_the_loader_would_and_text_stays_text),
          T(the_grid_grows_in_every_layer_and_splits_into_lanes),
          T(a_lane_keeps_its_cells_when_others_come_and_go_and_toggling_fills_no_empty_one),
          T(a_copy_is_wired_to_itself_and_keeps_only_the_outside_wires_that_the_level_has),
          T(text_from_a_text_editor_is_pasted_and_anything_else_is_refused_with_its_cause),
          T(pasted_cells_keep_their_meaning_under_another_legend),
          T(copied_cells_stay_in_their_lanes_and_shared_rows_go_to_every_lane),
          T(every_key_that_names_an_id_follows_a_copy_a_new_name_and_a_deletion),
          T(mirroring_turns_slopes_and_directions_and_twice_gives_the_first_text),
          T(a_dragged_wall_keeps_the_room_closed_and_takes_along_what_touches_it),
          T(a_term_is_negated_and_a_group_switched_in_place), T(a_new_lane_widens_only_what_spanned_the_room),
          T(a_rail_keeps_its_hurry_with_a_new_key_and_loses_it_with_another_mode),
          T(any_run_of_edits_leaves_a_sound_level_with_its_comments_and_can_be_undone_and_redone))
