// The bridge of light, and everything that meets it.
#include "game/entities/bridge.h"
#include "game/hash.h"
#include "support/support.h"

// From the left wall, with its top 0.05 above the height given.
#define BRIDGE(z, keys) "{'type': 'bridge', 'id': 'b', 'position': [0, -8, " z "], " keys "},"
#define LATER "{'type': 'relay', 'id': 'later', 'mode': 'delay', 'seconds': 0.5, 'position': [1.5, 0, 6]},"
#define CUBE(place) "{'type': 'cube', 'id': 'cube', 'position': [" place "]},"
#define ON_BRIDGE(y) .start = tl_v3(0, y, 3.91f)

static const tl_bridge_state *bridge_of(const tl_game *game) {
    return game->states[actor_named(game, "b")];
}

static tl_vec3 end_of(const tl_game *game) {
    const tl_turned_box *last = &bridge_of(game)->spans[bridge_of(game)->span_count - 1];
    return tl_along(last->centre, last->axes.forward, last->half.x);
}

static bool stands_on_it(const tl_game *game, const char *id) {
    return body_of(game, id)->base == actor_named(game, "b");
}

TEST(bodies_stand_on_it_and_fall_when_it_goes_out) {
    tl_game *game = ROOM(ON_BRIDGE(-6), .entities = BRIDGE("3", "'when': {'not': 'later'}") LATER CUBE(
                                            "0, 4, 3.5") "{'type': 'walker', 'id': 'walker', 'position': [0, 1, 3.5]}");
    play(game, "{'ticks': 50}");
    assert_true(stands_on_it(game, "player") && stands_on_it(game, "cube") && stands_on_it(game, "walker"));
    assert_near(position_of(game, "cube").z, 3.45, 0.01);
    play(game, "{'ticks': 100}");
    assert_near(position_of(game, "player").z, 0.85, 0.01);
    assert_near(position_of(game, "cube").z, 0.4, 0.01);
}

TEST(the_player_carries_a_cube_along_it_through_a_portal_with_no_drop) {
    tl_game *game = ROOM(ON_BRIDGE(4), .height = 12,
                         .entities = BRIDGE("3", "") CUBE("0, 4.9, 3.46") PAIR("0, 8, 4", LEFT, "0, -8, 8", RIGHT));
    assert_at(end_of(game), 0, 8, 7, 0.001);
    play(game, "{'ticks': 10}, {'ticks': 5, 'use': true}");
    forget_events();
    play(game, "{'ticks': 150, 'move': 1}");
    assert_int_equal(count_events(game, TL_EVENT_BASE_CHANGE, "player"), 0);
    play(game, "{'ticks': 20}, {'ticks': 40, 'use': true}");
    assert_near(position_of(game, "player").z, 7.9, 0.01);
    assert_near(position_of(game, "cube").z, 7.45, 0.01);
}

TEST(out_of_the_back_wall_it_crosses_the_lanes) {
    tl_game *game = ROOM(ON_BRIDGE(6), .back = 7.5f, .more = "'lanes': [0, 3, 6],",
                         .entities = BRIDGE("3", "") PAIR("0, 8, 4", LEFT, "7.5, 0, 6", OUT));
    assert_at(end_of(game), -1.5f, 0, 5, 0.001);
    play_until(game, "'move': 1", TL_EVENT_TELEPORT, "player");
    play(game, "{'ticks': 60}");
    for (int lane = 6; lane >= 0; lane -= 3) {
        assert_near(position_of(game, "player").x, lane, 0.001);
        assert_near(position_of(game, "player").z, 5.9, 0.01);
        play(game, "{'ticks': 1, 'depth': -1}, {'ticks': 60}");
    }
}

TEST(out_of_a_floor_it_is_a_wall_and_out_of_a_slope_a_ramp) {
    tl_game *game = ROOM(.entities = BRIDGE("5", "") PAIR("0, 8, 6", LEFT, "0, 2, 0", UP));
    assert_at(end_of(game), 0, 1, 8, 0.001);
    play(game, "{'ticks': 200, 'move': 1}");
    assert_near(position_of(game, "player").y, 0.65, 0.01);

    game = ROOM(.start = tl_v3(0, -3, 4), .height = 12,
                .entities = BRIDGE("10", "") PAIR("0, 8, 10", LEFT, "0, -6, 1", "0, 2, 1"));
    play_until(game, "", TL_EVENT_LANDED, "player");
    play(game, "{'ticks': 120, 'move': 1}");
    const tl_vec3 player = position_of(game, "player");
    assert_true(stands_on_it(game, "player") && player.y > 2);
    assert_near(player.z - 0.85, 1 + (player.y + 0.3 + 6) / 2 + 0.056, 0.01);
}

TEST(it_lifts_or_shoves_what_it_appears_in) {
    tl_game *game = ROOM(.entities = BRIDGE("0.7", "'when': 'later'") LATER CUBE("0, 2, 0.41"));
    play(game, "{'ticks': 70}");
    assert_true(stands_on_it(game, "player") && stands_on_it(game, "cube"));
    assert_near(end_of(game).y, 8, 0.001);

    game = ROOM(.entities = LATER "{'type': 'bridge', 'id': 'b', 'position': [0, -5.9, 8], 'direction': [" DOWN
                                  "], 'when': 'later'}");
    play(game, "{'ticks': 70}");
    assert_at(position_of(game, "player"), 0, -6.25f, 0.85f, 0.01);
    assert_near(end_of(game).z, 0, 0.001);
}

TEST(a_body_with_no_room_stops_the_light_until_it_moves) {
    tl_game *game = ROOM(.entities = BRIDGE("1.5", "'when': 'later'") LATER);
    play(game, "{'ticks': 70}");
    assert_at(position_of(game, "player"), 0, -6, 0.85f, 0.01);
    assert_near(end_of(game).y, -6.3, 0.01);
    play(game, "{'ticks': 90, 'jump': true}");
    assert_true(stands_on_it(game, "player"));
    assert_near(end_of(game).y, 8, 0.001);

    game = ROOM(.entities = BRIDGE("0.4", "'when': 'later'") LATER,
                .solids = "{'min': [-1.5, -8, 1.8], 'max': [1.5, 0, 2]}");
    play(game, "{'ticks': 70}");
    assert_near(end_of(game).y, -6.3, 0.01);
    assert_int_equal(game->world->deaths, 0);
}

TEST(doors_and_lifts_cut_it_and_glass_and_bars_do_not) {
    tl_game *game = ROOM(.entities = BRIDGE("2.5", "'length': 15") LATER
                         "{'type': 'door', 'position': [0, 3, 1.5], 'when': 'later'},"
                         "{'type': 'glass', 'position': [0, -2, 1.5]}, {'type': 'grating', 'position': [0, 0, 1.5]}");
    assert_near(end_of(game).y, 2.8, 0.001);
    play(game, "{'ticks': 130}");
    assert_near(end_of(game).y, 7, 0.001);

    game = ROOM(
        ON_BRIDGE(5),
        .entities = BRIDGE(
            "3", "") "{'type': 'mover', 'position': [0, 0, 5], 'size': [2, 2, 2], 'path': [[0, 0, 3]], 'pause': 9}");
    play(game, "{'ticks': 200}");
    assert_near(end_of(game).y, -1, 0.001);
    assert_near(position_of(game, "player").z, 0.85, 0.01);
}

TEST(shots_and_lasers_pass_it_and_a_portal_opens_at_its_end) {
    tl_game *game =
        ROOM(.start = tl_v3(0, 3, 0.86f),
             .entities = BRIDGE("3", "") "{'type': 'receiver', 'id': 'eye', 'position': [0, 0, 0.5]},"
                                         "{'type': 'laser', 'position': [0, 0, 7], 'direction': [" DOWN "]}");
    shoot(game, 'a', 0, 8, 3.8f);
    shoot(game, 'b', 1.5f, 4, 5.5f);
    assert_at(game->portals[TL_PORTAL_A].position, 0, 8, 3.8f, 0.01);
    assert_at(end_of(game), -1.5f, 4, 4.7f, 0.01);
    assert_true(wiring_of(game, "eye")->signal);
}

TEST(a_portal_that_is_shot_just_above_it_slides_down_to_take_it_in) {
    for (int high = 0; high < 2; high++) {
        tl_game *game = ROOM(.start = tl_v3(0, 3, 1.1f), .entities = high ? BRIDGE("3", "") : BRIDGE("0.12", ""));
        shoot(game, 'a', 0, 8, high ? 4.7f : 1.7f);
        shoot(game, 'b', 1.5f, 4, 5.5f);
        assert_near(game->portals[TL_PORTAL_A].position.z, high ? 4.2 : 1.3, 0.01);
        assert_int_equal(bridge_of(game)->span_count, 2);
    }
}

TEST(between_facing_portals_it_ends_after_eight) {
    tl_game *game = ROOM(.entities = "{'type': 'bridge', 'id': 'b', 'position': [0, 0, 4]}," PAIR("0, 8, 5", LEFT,
                                                                                                  "0, -8, 5.2", RIGHT));
    assert_int_equal(bridge_of(game)->span_count, 9);
    assert_at(end_of(game), 0, 8, 4 + 8 * 0.2f, 0.001);
}

TEST(a_saved_world_and_a_checkpoint_bring_it_back) {
    tl_game *game = ROOM(
        ON_BRIDGE(-6),
        .entities = BRIDGE(
            "3", "'when': {'not': 'off'}") "{'type': 'checkpoint', 'id': 'saved', 'position': [0, -3, 4.5]},"
                                           "{'type': 'trigger', 'id': 'off', 'position': [0, 3, 3], 'size': [3, 8, "
                                           "6]}, {'type': 'hazard', 'position': [0, 0, 0.25], 'size': [3, 16, 0.5]}");
    play_until(game, "'move': 1", TL_EVENT_SIGNAL_CHANGED, "saved");
    tl_game *copy = start_level(game->level);
    void *saved = tl_arena_copy(test_arena(), game->world, 1, game->world_size);
    play_until(copy, "'move': 1", TL_EVENT_DIED, "player");
    assert_int_equal(bridge_of(copy)->span_count, 0);
    play(copy, "{'ticks': 150}");
    assert_true(stands_on_it(copy, "player"));
    assert_true(position_of(copy, "player").y > -4.1f);

    tl_game_restore(copy, saved);
    play(game, "{'ticks': 30, 'move': -1}");
    play(copy, "{'ticks': 30, 'move': -1}");
    assert_true(stands_on_it(copy, "player"));
    assert_int_equal(tl_game_hash(copy), tl_game_hash(game));
}

RUN_TESTS(T(bodies_stand_on_it_and_fall_when_it_goes_out),
          T(the_player_carries_a_cube_along_it_through_a_portal_with_no_drop),
          T(out_of_the_back_wall_it_crosses_the_lanes), T(out_of_a_floor_it_is_a_wall_and_out_of_a_slope_a_ramp),
          T(it_lifts_or_shoves_what_it_appears_in), T(a_body_with_no_room_stops_the_light_until_it_moves),
          T(doors_and_lifts_cut_it_and_glass_and_bars_do_not),
          T(shots_and_lasers_pass_it_and_a_portal_opens_at_its_end),
          T(a_portal_that_is_shot_just_above_it_slides_down_to_take_it_in),
          T(between_facing_portals_it_ends_after_eight), T(a_saved_world_and_a_checkpoint_bring_it_back))
