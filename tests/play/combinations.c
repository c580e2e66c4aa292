// Pieces that each work alone, tried together.
#include "replay/playback.h"
#include "support/support.h"

#include <string.h>

#define CUBE(id, y, z) "{'type': 'cube', 'id': '" id "', 'position': [0, " #y ", " #z "]},"

// The least and the greatest of an actor's Y, less another's, and its greatest Z.
typedef struct travels {
    float left, right, top;
} travels;

static travels watch(tl_game *game, const char *id, const char *from, int ticks) {
    travels t = {FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (int i = 0; i < ticks; i++) {
        play(game, "{'ticks': 1}");
        const float y = position_of(game, id).y - position_of(game, from).y;
        t = (travels){tl_min(t.left, y), tl_max(t.right, y), tl_max(t.top, position_of(game, id).z)};
    }
    return t;
}

TEST(a_pad_throws_a_whole_stack) {
    // The pad comes on under a stack at rest, or a falling stack lands on it.
    static const char *const PADS[] = {"'when': 's',", ""};
    for (int i = 0; i < TL_COUNT(PADS); i++) {
        tl_game *game =
            ROOM(.height = 12,
                 .entities = text(CUBE("a", 0, 1) CUBE("c", 0, 2.62)
                                      CUBE("b", 0.2, 1.81) "{'type': 'jump_pad', %s 'position': [0, 0, 0.06]},"
                                                           "{'type': 'switch', 'id': 's', 'position': [0, -6, 0.6]}",
                                  PADS[i]));
        play(game, "{'ticks': 50}, {'ticks': 1, 'use': true}");
        assert_near(watch(game, "a", NULL, 90).top, 0.45 + 15.0 * 15 / 48, 0.45);
    }
}

TEST(a_pad_throws_what_rests_on_it_once_the_way_is_clear) {
    tl_game *game =
        ROOM(.entities = CUBE(
                 "c", 0,
                 0.41) "{'type': 'jump_pad', 'position': [0, 0, 0.06]},"
                       "{'type': 'mover', 'position': [0, 0, 1.05], 'path': [[0, 4, 1.05]], 'speed': 1, 'pause': 99}");
    play(game, "{'ticks': 120}");
    assert_int_equal(count_events(game, TL_EVENT_LAUNCHED, "c"), 1);
    assert_true(watch(game, "c", NULL, 180).top > 4);
}

TEST(a_walker_patrols_a_lift_from_edge_to_edge) {
    static const char *const PATHS[] = {"[0, 0, 3]], 'speed': 0", "[0, 4, 3]]", "[0, 0, 6]]",
                                        "[0, -3, 5]], 'speed': 5"};
    for (int i = 0; i < TL_COUNT(PATHS); i++) {
        tl_game *game =
            ROOM(.entities =
                     text("{'type': 'walker', 'id': 'w', 'position': [0, 0, 3.56]},"
                          "{'type': 'mover', 'id': 'm', 'position': [0, 0, 3], 'size': [2, 4, 0.4], 'path': [%s}",
                          PATHS[i]));
        const travels t = watch(game, "w", "m", 900);
        assert_near(t.left, -1.45, 0.15);
        assert_near(t.right, 1.45, 0.15);
    }
}

TEST(a_portal_is_not_nudged_past_what_stops_shots) {
    static const char *const SCREENS[] = {"field", "curtain"};
    for (int i = 0; i < TL_COUNT(SCREENS); i++) {
        tl_game *game = ROOM(.entities = text("{'type': '%s', 'position': [0, -2, 1.5]}", SCREENS[i]));
        shoot(game, 'a', 0, -2.4f, 0);
        assert_at(game->portals[TL_PORTAL_A].position, 0, -2.05f - 1.3f, 0, 0.002);
    }
}

TEST(a_portal_is_not_centred_on_a_lane_behind_a_screen) {
    tl_game *game = ROOM(.more = "'lanes': [0, 4],", .back = 5.5f,
                         .entities = "{'type': 'field', 'position': [2.9, -3, 1.5], 'size': [0.1, 8, 3]}");
    shoot(game, 'a', 2.6f, -3, 0);
    assert_near(game->portals[TL_PORTAL_A].position.x, 0, 1e-4);
}

TEST(the_funnel_heeds_a_volumes_gravity) {
    // Falling at a steady 4 m/s, it is over the portal when it arrives. At the level's gravity it would fall far short.
    tl_game *game =
        ROOM(.entities = PAIR("0, 0, 0", UP, "0, -8, 6",
                              RIGHT) "{'type': 'volume', 'position': [0, 0, 4], 'size': [3, 16, 8], 'gravity': 0},"
                                     "{'type': 'cube', 'id': 'c', 'position': [0, -3, 4], 'velocity': [0, 4.5, -4]}");
    play_until(game, "", TL_EVENT_TELEPORT, "c");
    assert_int_equal(count_events(game, TL_EVENT_LANDED, "c"), 0);
}

TEST(a_signal_never_changes_without_its_event) {
    // A walker signals while it is gone, and a dispenser brings it back.
    tl_game *game =
        ROOM(.entities =
                 "{'type': 'walker', 'id': 'w', 'position': [0, 4, 1]}, {'type': 'hazard', 'position': [0, 4, 0.25]},"
                 "{'type': 'dispenser', 'cube': 'w', 'position': [0, 0, 3]}");
    play_until(game, "", TL_EVENT_SPAWNED, "w");
    assert_int_equal(count_events(game, TL_EVENT_SIGNAL_CHANGED, "w"), 2);

    game = ROOM(.entities = "{'type': 'switch', 'id': 's', 'position': [0, -6, 0.6]}, {'type': 'hazard', 'position': "
                            "[0, -2, 0.25]}");
    play_until(game, "'use': true, 'move': 1", TL_EVENT_SPAWNED, "player");
    assert_false(wiring_of(game, "s")->signal);
    assert_int_equal(count_events(game, TL_EVENT_SIGNAL_CHANGED, "s"), 2);
}

// ---- Checkpoints

static int ticks_of_next_life(tl_game *game) {
    play_until(game, "", TL_EVENT_SPAWNED, "player");
    const int born = game->world->tick;
    play_until(game, "", TL_EVENT_DIED, "player");
    return game->world->tick - born;
}

TEST(a_sentry_aims_afresh_after_a_return) {
    // The checkpoint is reached under fire, and there is a pit to hide in.
    tl_game *game =
        ROOM(.start = {{0, -1, 2.854f}}, .solids = "{'min': [-1.5, -5, 0], 'max': [1.5, 8, 2]}",
             .entities =
                 "{'type': 'sentry', 'position': [0, 2, 2.56], 'seconds': 1.5}, {'type': 'checkpoint', 'id': 'k', "
                 "'position': [0, -4, 3.5]}");
    play(game, "{'ticks': 70}");
    play_until(game, "'move': -1", TL_EVENT_SIGNAL_CHANGED, "k");
    assert_in_range(ticks_of_next_life(game), 178, 182);
}

TEST(no_checkpoint_is_saved_where_the_player_cannot_get_away) {
    static const char *const THREATS[] = {
        "{'type': 'sentry', 'position': [0, 0, 0.56], 'seconds': 0.3}",
        "{'type': 'hazard', 'position': [0, 0, 1], 'size': [3, 16, 2], 'when': 'k'}",
        "{'type': 'mover', 'position': [0, 0, 3], 'size': [3, 16, 1], 'path': [[0, 0, 0.5]], 'speed': 1, 'crush': "
        "true}",
    };
    for (int i = 0; i < TL_COUNT(THREATS); i++) {
        tl_game *game =
            ROOM(.entities = text("%s, {'type': 'checkpoint', 'id': 'k', 'position': [0, -6, 1.5]}", THREATS[i]));
        play(game, "{'ticks': 1200}");
        assert_int_equal(count_events(game, TL_EVENT_SIGNAL_CHANGED, "k"), 0);
    }
}

TEST(a_rail_is_wound_back_to_a_player_who_returns) {
    // The frame's left edge shoves the player through a checkpoint and on into a wall.
    tl_game *game =
        ROOM(.half_width = 40, .start = {{0, 0, 0.854f}}, .solids = "{'min': [-1.5, 3, 0], 'max': [1.5, 4, 8]}",
             .more = "'camera': {'mode': 'rail', 'keys': [{'time': 0, 'position': [-11, 0, 2]}, {'time': 10, "
                     "'position': [-11, 30, 2]}]},",
             .entities = "{'type': 'checkpoint', 'id': 'k', 'position': [0, 3, 1.5]}");
    play_until(game, "", TL_EVENT_SPAWNED, "player");
    assert_true(wiring_of(game, "k")->signal);
    assert_near(game->sim->camera.pose.position.y, position_of(game, "player").y, 0.3);
    play_until(game, "", TL_EVENT_DIED, "player");
    assert_true(ticks_of_next_life(game) > 3 * TL_TICKS_PER_SECOND);
}

TEST(a_rail_comes_back_for_a_player_whom_a_portal_left_behind) {
    tl_game *game =
        ROOM(.half_width = 40, .start = {{0, 28, 0.854f}},
             .more = "'camera': {'mode': 'rail', 'keys': [{'time': 0, 'position': [-11, 0, 2]}, {'time': 6, "
                     "'position': [-11, 30, 2]}]},",
             .entities = PAIR("1.5, 28, 1.3", OUT, "1.5, 0, 1.3",
                              OUT) "{'type': 'checkpoint', 'position': [0, -3, 1.5]},"
                                   "{'type': 'hazard', 'position': [0, -8, 1], 'size': [3, 1, 2]}");
    play(game, "{'ticks': 840}, {'ticks': 10, 'depth': 1}, {'ticks': 120}");
    assert_true(game->sim->camera.handed_over);
    play_until(game, "'move': -1", TL_EVENT_DIED, "player");
    play_until(game, "", TL_EVENT_SPAWNED, "player");
    assert_false(game->sim->camera.handed_over);
    assert_near(position_of(game, "player").y, -2, 0.5);
    assert_near(game->sim->camera.pose.position.y, 0, 0.5);
}

// ---- Rooms and replays that the soak generated

static tl_game *play_found(const char *name) {
    const char *steps = read_whole(text(SOURCE_DIR "/tests/play/found/%s.replay.json", name));
    tl_game *game = start_level(level_of(read_whole(text(SOURCE_DIR "/tests/play/found/%s.json", name))));
    tl_replay replay;
    tl_report report = {0};
    assert_true(tl_replay_read(&(tl_file){name, steps, strlen(steps)}, &report, &replay));
    for (tl_playback playback = tl_playback_begin(&replay); !tl_playback_done(&playback);) {
        const tl_input input = tl_playback_next(&playback, game);
        tl_game_tick(game, &input);
    }
    tl_replay_free(&replay);
    return game;
}

TEST(a_body_that_is_held_up_gathers_no_speed) {
    assert_true(velocity_of(play_found("stalled-mover"), "e13").z > -1.5f);
    assert_true(velocity_of(play_found("frame-wedge"), "player").z > -1.5f);
    assert_true(velocity_of(play_found("ledge-beside-mover"), "player").z > -1.5f);
}

// The two are side by side in a portal in the ceiling, whose other end is on a slope.
TEST(a_dropped_cube_does_not_overlap_the_player_at_the_other_end_of_a_portal) {
    const tl_game *game = play_found("images-overlap");
    const tl_proxy *proxies = game->physics.broadphase->proxies;
    assert_true(game->actors[TL_PLAYER].split && is_present(game, "e8"));
    assert_false(tl_bounds_meet(proxies[tl_image_proxy(TL_PLAYER)].bounds,
                                proxies[tl_image_proxy(actor_named(game, "e8"))].bounds));
}

// The cube is dropped between a wall and a bridge of light, while the player's head is at the top of the frame.
TEST(a_player_who_is_moved_aside_by_a_dropped_cube_stays_in_the_frame) {
    const tl_game *game = play_found("cube-in-a-slot");
    const tl_actor *player = &game->actors[TL_PLAYER];
    const tl_view *view = &game->sim->camera.view;
    assert_true(player->position.x < -0.5f);
    const tl_vec3 head = tl_add(player->position, tl_v3(-player->extent.x, 0, player->extent.z));
    assert_true(tl_view_to_screen(view, tl_world_to_view(view, head)).y < 1.002f);
}

TEST(a_dispenser_waits_for_a_mover_to_leave_its_outlet) {
    tl_game *game = ROOM(.entities = "{'type': 'cube', 'id': 'c', 'position': [0, 5, 0.41]}, {'type': 'hazard', "
                                     "'position': [0, 5, 0.25]}, {'type': 'dispenser', 'cube': 'c', 'position': [0, "
                                     "0, 3]}, {'type': 'mover', 'id': 'm', 'position': [0, 0, 3], 'size': [2, 2, 1], "
                                     "'path': [[0, -4, 3]], 'speed': 1}");
    play_until(game, "", TL_EVENT_SPAWNED, "c");
    assert_near(position_of(game, "m").y, -1.4, 0.02); // half of each one's width
}

RUN_TESTS(T(a_body_that_is_held_up_gathers_no_speed),
          T(a_dropped_cube_does_not_overlap_the_player_at_the_other_end_of_a_portal),
          T(a_player_who_is_moved_aside_by_a_dropped_cube_stays_in_the_frame),
          T(a_dispenser_waits_for_a_mover_to_leave_its_outlet), T(a_pad_throws_a_whole_stack),
          T(a_pad_throws_what_rests_on_it_once_the_way_is_clear), T(a_walker_patrols_a_lift_from_edge_to_edge),
          T(a_portal_is_not_nudged_past_what_stops_shots), T(a_portal_is_not_centred_on_a_lane_behind_a_screen),
          T(the_funnel_heeds_a_volumes_gravity), T(a_signal_never_changes_without_its_event),
          T(a_sentry_aims_afresh_after_a_return), T(no_checkpoint_is_saved_where_the_player_cannot_get_away),
          T(a_rail_is_wound_back_to_a_player_who_returns), T(a_rail_comes_back_for_a_player_whom_a_portal_left_behind))
