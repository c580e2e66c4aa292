// No rule depends on how many things there are, and bodies never stay inside each other.
#include "support/support.h"

#include <string.h>

// `count` copies of an entity in a row or a column, `step` apart, with their type and number as their id.
static const char *many(int count, float first, float step, const char *type, const char *position, const char *more) {
    tl_text list = {0};
    for (int i = 0; i < count; i++) {
        tl_text_format(&list, "{'type': '%s', 'id': '%s%d', %s 'position': [0, ", type, type, i, more);
        const double place = first + (float)i * step;
        if (position[0] == 'y')
            tl_text_format(&list, "%g, %s]},", place, position + 1);
        else
            tl_text_format(&list, "%s, %g]},", position + 1, place);
    }
    const char *all = text("%s", tl_text_string(&list));
    tl_text_free(&list);
    return all;
}

// A row at some height, and a column at some Y.
#define ROW(z) "y" #z
#define COLUMN(y) "z" #y

static float overlap(const tl_game *game, tl_actor_id a, tl_actor_id b) {
    const tl_actor *first = &game->actors[a], *second = &game->actors[b];
    return tl_min_component(
        tl_sub(tl_add(first->extent, second->extent), tl_abs(tl_sub(first->position, second->position))));
}

static void assert_bodies_are_apart(const tl_game *game) {
    for (tl_actor_id a = TL_PLAYER; a < game->level->actor_count; a++)
        for (tl_actor_id b = TL_PLAYER; b < a; b++)
            if (tl_has_trait(game, a, TL_TRAIT_FREE_BODY) && tl_has_trait(game, b, TL_TRAIT_FREE_BODY) &&
                game->actors[a].present && game->actors[b].present && overlap(game, a, b) > 0.001f)
                fail_msg("%s is inside %s", tl_game_id_of(game, a, NULL), tl_game_id_of(game, b, NULL));
}

TEST(a_hazard_among_a_hundred_triggers_still_kills) {
    const char *triggers = many(100, -3, 0, "block", ROW(1), "'size': [3, 6, 2], 'collision': 'touch_all',");
    tl_game *game = ROOM(.entities = text("%s {'type': 'hazard', 'position': [0, -2, 0.25]}", triggers));
    play_until(game, "'move': 1", TL_EVENT_DIED, "player");
    assert_int_equal(count_events(game, TL_EVENT_TOUCH, "player"), 101);
}

TEST(every_pair_of_a_crowd_is_told_of_its_touch) {
    const char *triggers = many(80, 0, 0, "block", ROW(1), "'size': [3, 100, 2], 'collision': 'touch_all',");
    tl_game *game =
        ROOM(.entities = text("%s%s", triggers, many(80, -4, 0.5f, "debris", ROW(0.16), "")), .half_width = 50);
    play(game, "{'ticks': 1}");
    assert_int_equal(count_events(game, TL_EVENT_TOUCH, "block79"), 81);
    assert_int_equal(count_events(game, TL_EVENT_TOUCH, "debris79"), 80);
}

TEST(scraps_do_not_hide_a_cube_from_its_button) {
    const char *scraps = many(300, 0.5f, 0, "debris", ROW(0.32), "");
    tl_game *game = ROOM(.entities = text("%s {'type': 'button', 'id': 'b', 'position': [0, 0, 0.08]},"
                                          "{'type': 'cube', 'position': [0, -0.3, 0.6]}",
                                          scraps));
    play(game, "{'ticks': 30}");
    assert_true(wiring_of(game, "b")->signal);
}

TEST(a_lift_raises_and_carries_a_tall_stack) {
    tl_game *game =
        ROOM(.entities = text("%s {'type': 'mover', 'position': [0, 0, 0.2], 'path': [[0, 0, 2.2], [0, 4, 2.2]],"
                              "'pause': 99}",
                              many(60, 0.805f, 0.805f, "cube", COLUMN(0), "")),
             .height = 60);
    play(game, "{'ticks': 400}");
    assert_at(position_of(game, "cube59"), 0, 4, 2.4f + 59.5f * 0.8f + 60 * TL_SKIN, 0.1);
}

TEST(a_mover_pushes_a_long_row) {
    tl_game *game = ROOM(.entities = text("%s {'type': 'mover', 'id': 'm', 'position': [0, -2, 0.5], 'size': [2, 2, 1],"
                                          "'path': [[0, 1, 0.5]], 'pause': 99}",
                                          many(300, 0, 0.805f, "cube", ROW(0.404), "")),
                         .half_width = 300);
    play(game, "{'ticks': 200}");
    assert_near(position_of(game, "m").y, 1, 1e-4);
    assert_near(position_of(game, "cube299").y, 2 + 299.5f * 0.8f + 300 * TL_SKIN, 0.3);
}

TEST(a_shot_trips_every_sensor_on_its_way) {
    tl_game *game = ROOM(.entities = many(40, 0, 0.002f, "sensor", ROW(1.15), ""));
    shoot(game, 'a', 0, 0, 1.15f);
    for (int i = 0; i < 40; i++)
        assert_true(wiring_of(game, text("sensor%d", i))->signal);
}

TEST(a_blast_reaches_every_body_near_it) {
    tl_game *game = ROOM(.entities = text("%s {'type': 'sentry', 'id': 's', 'facing': 'right', 'position': [0, 2, 6]}",
                                          many(100, 3, 0, "debris", ROW(0.16), "'collision': 'touch_weapons',")));
    play_until(game, "", TL_EVENT_EXPLODED, "s");
    assert_int_equal(count_events(game, TL_EVENT_BLASTED, "debris99"), 1);
}

TEST(a_sentry_sees_through_the_last_of_many_portals) {
    tl_text decoys = {0};
    for (int i = 0; i < 60; i++)
        tl_text_format(
            &decoys, "{'type': 'portal', 'id': 'd%d', 'link': 'd%d', 'position': [0, %g, 6.5], 'normal': [0, -1, 0]},",
            i, i ^ 1, -5 + 0.05 * i);
    tl_game *game =
        ROOM(.solids = "{'min': [-1.5, 0, 0], 'max': [1.5, 1, 8]}",
             .entities = text("%s" PAIR("0, -8, 1.3", RIGHT, "0, 8, 1.3",
                                        LEFT) "{'type': 'sentry', 'facing': 'right', 'position': [0, 2, 0.56]}",
                              tl_text_string(&decoys)));
    tl_text_free(&decoys);
    play_until(game, "", TL_EVENT_DIED, "player");
}

// ---- Bodies inside each other

TEST(a_cube_put_down_anywhere_in_a_crowd_ends_clear_of_it) {
    for (int walked = 0; walked < 60; walked += 3) {
        tl_game *game = ROOM(.entities = "{'type': 'cube', 'id': 'held', 'position': [0, -6.9, 0.41]},"
                                         "{'type': 'cube', 'id': 'low', 'position': [0, -4, 0.41]},"
                                         "{'type': 'cube', 'id': 'high', 'position': [0, -4, 1.22]}",
                             .height = walked % 2 ? 2 : 8);
        play(game, text("{'ticks': 5}, {'ticks': 1, 'use': true}, {'ticks': %d, 'move': 1}, {'ticks': 1, 'use': true},"
                        "{'ticks': 2}",
                        walked + 1));
        assert_int_equal(count_events(game, TL_EVENT_DROPPED, "held"), 1);
        assert_true(is_present(game, "held"));
        assert_bodies_are_apart(game);
    }
}

TEST(a_cube_is_not_put_down_where_there_is_no_room_for_it) {
    // Two walls close in on the player, and leave a shaft 1 m wide and 2 m high.
    tl_game *game =
        ROOM(.start = {{0, 0, 0.854f}}, .height = 2, .back = 0.5f,
             .solids = "{'min': [-1.5, -8, 0], 'max': [-0.5, 8, 2]}",
             .entities =
                 "{'type': 'cube', 'id': 'held', 'position': [0, 0.8, 0.41]},"
                 "{'type': 'mover', 'position': [0, 5, 1], 'size': [1, 4, 2], 'path': [[0, 2.5, 1]], 'pause': 99},"
                 "{'type': 'mover', 'position': [0, -5, 1], 'size': [1, 4, 2], 'path': [[0, -2.5, 1]], 'pause': 99}");
    play(game, "{'ticks': 5}, {'ticks': 1, 'use': true}, {'ticks': 200}, {'ticks': 1, 'use': true}, {'ticks': 5}");
    assert_int_equal(game->sim->player.carried, actor_named(game, "held"));
}

TEST(bodies_that_start_in_one_spot_are_moved_apart_and_check_says_so) {
    const char *json = quoted(room_json((setup){.entities = many(120, 0, 0, "cube", ROW(0.41), ""), .height = 200})),
               *messages;
    tl_game *game = start_level(try_level(json, strlen(json), &messages));
    assert_contains(messages, "starts inside another body");
    play(game, "{'ticks': 4}");
    assert_bodies_are_apart(game);
    for (int i = 0; i < 120; i++)
        assert_true(is_present(game, text("cube%d", i)));
}

// The cube starts sunk in a portal that stands free, and the player is just in front of the other end.
TEST(a_cube_whose_image_is_in_the_player_is_moved_out_of_the_opening) {
    const char *cube = "{'type': 'cube', 'id': 'c', 'position': [0, -4, 3.1]}";
    tl_game *game =
        ROOM(.start = {{0, 4.35f, 0.854f}}, .entities = text(PAIR("0, -4, 3", UP, "0, 4, 1.2", RIGHT) "%s", cube));
    play(game, "{'ticks': 30}");
    // It falls back in until its image meets the player, who is 5 cm from the portal.
    assert_near(position_of(game, "c").z, 3 + 0.4 - 0.05, 0.01);
    assert_near(position_of(game, "player").y, 4.35, 1e-4);
}

// ---- Held fast

#define RAM "{'type': 'mover', 'id': 'm', 'position': [0, -4, 1.5], 'size': [2.8, 2, 3], 'path': [[0, -9, 1.5]]"

TEST(a_mover_waits_for_an_idle_player_and_lets_go_of_a_struggling_one) {
    static const char *const PINNERS[] = {
        RAM "}",
        RAM ", 'when': 's'}",
        RAM "}, {'type': 'cube', 'position': [0, -5.5, 0.41]}",
        "{'type': 'door', 'id': 'm', 'position': [0, -4, 1.5], 'size': [2.8, 2, 3], 'travel': [0, -5, 0], 'when': 's'}",
    };
    for (int i = 0; i < TL_COUNT(PINNERS); i++) {
        tl_game *game =
            ROOM(.entities = text("%s, {'type': 'switch', 'id': 's', 'position': [0, -6.3, 0.6]}", PINNERS[i]),
                 .start = {{0, -6.5f, 0.854f}});
        play(game, "{'ticks': 1, 'use': true}, {'ticks': 900}");
        assert_near(position_of(game, "player").y, -7.7, 0.01);
        const float pinned_at = position_of(game, "m").y;
        play(game, "{'ticks': 420, 'move': 1}");
        assert_true(position_of(game, "m").y > pinned_at + 1);
        assert_true(position_of(game, "player").y > -6.7f);
    }
}

// ---- Hanging

TEST(catching_a_ledge_gathers_no_speed) {
    for (int i = 0; i < 40; i++) {
        // The player falls past the edge of a ledge, and steers for it more or less gently.
        const int row = i / 10;
        const float move = 0.05f + 0.1f * (float)(i % 10), height = 4 + (float)row;
        tl_game *game = ROOM(.start = {{0, -0.31f, height}}, .solids = "{'min': [-1.5, 0, 0], 'max': [1.5, 4, 2]}");
        for (int tick = 0; tick < 180; tick++) {
            play(game, text("{'ticks': 1, 'move': %g}", position_of(game, "player").z < 2.85f ? move : 0));
            const float fallen = height - position_of(game, "player").z + 0.25f;
            assert_true(-velocity_of(game, "player").z < sqrtf(2 * 24 * fallen) + 0.5f);
        }
    }
}

RUN_TESTS(T(a_hazard_among_a_hundred_triggers_still_kills), T(every_pair_of_a_crowd_is_told_of_its_touch),
          T(scraps_do_not_hide_a_cube_from_its_button), T(a_lift_raises_and_carries_a_tall_stack),
          T(a_mover_pushes_a_long_row), T(a_shot_trips_every_sensor_on_its_way), T(a_blast_reaches_every_body_near_it),
          T(a_sentry_sees_through_the_last_of_many_portals), T(a_cube_put_down_anywhere_in_a_crowd_ends_clear_of_it),
          T(a_cube_is_not_put_down_where_there_is_no_room_for_it),
          T(bodies_that_start_in_one_spot_are_moved_apart_and_check_says_so),
          T(a_cube_whose_image_is_in_the_player_is_moved_out_of_the_opening),
          T(a_mover_waits_for_an_idle_player_and_lets_go_of_a_struggling_one), T(catching_a_ledge_gathers_no_speed))
