#include "game/camera/camera.h"
#include "core/trig.h"
#include "game/camera/frame.h"
#include "replay/interpolate.h"
#include "support/support.h"

#define FIXED(more) "'camera': {'mode': 'fixed', 'position': [-11, 0, 4], 'rotation': [-14, 6, 0], " more "},"
#define RAIL                                                                                                           \
    "'camera': {'mode': 'rail', 'keys': [{'time': 0, 'position': [-11, 0, 4]}, {'time': 10, 'position': [-11, 40, "    \
    "4]}]},"

// The largest screen coordinate of a corner of the player's box, across or up.
static float reach_of(const tl_view *view, tl_vec3 position) {
    float reach = 0;
    for (int corner = 0; corner < 8; corner++) {
        const tl_vec3 point = tl_bounds_corner(tl_bounds_around(position, tl_v3(0.3f, 0.3f, 0.85f)), corner);
        const tl_vec2 screen = tl_view_to_screen(view, tl_world_to_view(view, point));
        reach = tl_max(reach, tl_max(fabsf(screen.x), fabsf(screen.y)));
    }
    return reach;
}

static float reach(const tl_game *game) {
    return reach_of(&game->sim->camera.view, position_of(game, "player"));
}

static void play_on_screen(tl_game *game, const char *input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        play(game, text("{'ticks': 1, %s}", input));
        const tl_view between = tl_interpolate_view(game, 0.4f);
        const tl_interpolated seen = tl_interpolate_actor(game, TL_PLAYER, 0.4f);
        assert_true(reach(game) < 1.001f &&
                    (seen.portal != TL_NO_PORTAL || reach_of(&between, seen.position) < 1.001f));
    }
    assert_int_equal(game->world->deaths, 0);
}

TEST(the_edge_holds_the_whole_player_in_its_lane_at_any_aspect) {
    static const float ASPECTS[] = {4.0f / 3, 16.0f / 9, 21.0f / 9};
    for (int i = 0; i < 3; i++) {
        tl_game *game = ROOM(.half_width = 60, .more = FIXED(""));
        play_on_screen(game, text("'move': 1, 'aspect': %g", ASPECTS[i]), 600);
        assert_near(reach(game), 1, 0.001);
        assert_true(position_of(game, "player").x == 0 && body_of(game, "player")->grounded);
    }
}

TEST(a_wider_frame_sees_more_to_the_sides_and_a_narrower_more_above) {
    const tl_game *game = ROOM(.more = FIXED("'fov': 60"));
    const float half = tl_tan(30);
    assert_near(tl_camera_view_for(game, 2).half_height, half, 1e-6);
    assert_near(tl_camera_view_for(game, 1.5f).half_width, half * 16 / 9, 1e-6);
    assert_near(tl_camera_view_for(game, 5).half_width, half * 21 / 9, 1e-6);
    assert_near(tl_camera_view_for(game, 0.5f).half_height, half * 4 / 3, 1e-6);
    assert_near(tl_camera_view_for(ROOM(.more = "'aspect': 2," FIXED("'fov': 60")), 1.4f).half_width, half * 2, 1e-6);
}

TEST(a_rail_pushes_the_player_and_a_cube_and_crushes_against_a_wall) {
    tl_game *game = ROOM(.more = RAIL, .entities = "{'type': 'cube', 'id': 'c', 'position': [0, 0, 0.41]}");
    play_on_screen(game, "", 400);
    assert_true(position_of(game, "player").y > 1 && position_of(game, "c").y > 1.7f);
    assert_near(play_until(game, "", TL_EVENT_DIED, "player")->place.y, 8 - 0.8 - 0.3, 0.02);
}

TEST(a_rail_passes_through_its_keys_without_overshooting_and_stays_at_the_last) {
    const tl_rig *rig =
        &level_of(room_json((setup){.more = "'camera': {'mode': 'rail', 'keys': [{'time': 1, 'position': [-9, 0, 4]},"
                                            "{'time': 2, 'position': [-9, 10, 4], 'fov': 70}, {'time': 9, 'position': "
                                            "[-9, 11, 4], 'rotation': [0, 10, 20]}]},"}))
             ->rig;
    assert_at(tl_rail_at(rig, 0).position, -9, 0, 4, 0);
    assert_true(tl_rail_at(rig, 2).position.y == 10 && tl_rail_at(rig, 2).fov == 70);
    assert_true(tl_rail_at(rig, 99).position.y == 11 && tl_rail_at(rig, 99).rotation.roll == 20);
    for (int i = 0; i < 1000; i++)
        assert_true(tl_rail_at(rig, (float)i / 100).position.y <=
                    tl_rail_at(rig, (float)(i + 1) / 100).position.y + 1e-5f);
}

TEST(the_bottom_edge_is_no_floor_unless_it_holds) {
    tl_game *open =
        ROOM(.height = 60, .start = tl_v3(0, 0, 50),
             .more = "'camera': {'mode': 'fixed', 'position': [-10, 0, 50], 'rotation': [0, 0, 0], 'fov': 90},");
    assert_near(play_until(open, "", TL_EVENT_DIED, "player")->place.z, 50 - 10.3 - 0.85, 0.25);
    tl_game *held = ROOM(.height = 60, .start = tl_v3(0, 0, 50),
                         .more = "'camera': {'mode': 'fixed', 'position': [-10, 0, 50], 'rotation': [0, 0, 0], 'fov': "
                                 "90, 'bottom': 'hold'},");
    play_on_screen(held, "", 300);
    assert_near(position_of(held, "player").z, 50 - 9.7 + 0.85, 0.005);
}

TEST(resizing_never_kills) {
    tl_game *game = ROOM(.half_width = 60, .more = FIXED(""), .start = tl_v3(0, 9, 0.854f),
                         .solids = "{'min': [-1, 13, 0], 'max': [1, 13.5, 0.9]}");
    play(game, "{'ticks': 45, 'move': 1, 'aspect': 2.3333}, {'ticks': 120, 'move': 1, 'jump': true}, {'ticks': 20}");
    const tl_vec3 before = position_of(game, "player");
    assert_true(before.y > 13.5f);
    play_on_screen(game, "'aspect': 1.3333", 240);
    assert_same_place(position_of(game, "player"), before, 0.01);
}

TEST(no_camera_slows_a_fling) {
    static const char *const CAMERAS[] = {"", "'camera': {'mode': 'fixed', 'position': [-12, -55, 33]},"};
    for (int i = 0; i < 2; i++) {
        tl_game *game = ROOM(.half_width = 60, .height = 40, .more = CAMERAS[i], .start = tl_v3(0, -55, 33),
                             .velocity = tl_v3(0, 50, 9));
        play_on_screen(game, "", 90);
        assert_near(position_of(game, "player").y, -55 + 37.5, 0.001);
    }
}

// The camera's largest move in any one tick around a crossing to a portal that is `y` along.
static float jolt(const char *camera, float y, tl_game **out) {
    tl_game *game = *out = ROOM(.half_width = 60, .more = camera, .start = tl_v3(0, 0, 0.854f),
                                .entities = text(PAIR("1.5, 0, 1.3", OUT, "1.5, %g, 1.3", OUT), y));
    float largest = 0;
    play(game, "{'ticks': 5}");
    for (int i = 0; i < 200; i++) {
        const tl_vec3 before = game->sim->camera.pose.position;
        play_on_screen(game, "'depth': 1", 1);
        largest = tl_max(largest, tl_distance(before, game->sim->camera.pose.position));
        assert_true(tl_distance(tl_interpolate_view(game, 0).eye, game->sim->camera.pose.position) <
                    1); // a cut is not blended
    }
    assert_near(position_of(game, "player").y, y, 0.001);
    return largest;
}

TEST(after_a_crossing_the_camera_glides_if_the_exit_is_in_view_and_cuts_if_not) {
    tl_game *game;
    assert_true(jolt("", 7, &game) < 0.35f);
    assert_true(jolt("", 40, &game) > 39);
    assert_true(jolt(FIXED(""), 7, &game) == 0);
}

TEST(a_fixed_camera_hands_over_and_takes_back) {
    tl_game *game;
    assert_true(jolt(FIXED(""), 20, &game) > 15);
    play_on_screen(game, "'move': -1", 400);
    assert_at(game->sim->camera.pose.position, -11, 0, 4, 0);
}

TEST(a_locked_camera_lets_the_player_walk_or_cross_out_of_the_picture) {
    tl_game *game = ROOM(.half_width = 60, .more = FIXED("'locked': true"), .start = tl_v3(0, 0, 0.854f),
                         .entities = PAIR("1.5, 0, 1.3", OUT, "1.5, 20, 1.3", OUT));
    play(game, "{'ticks': 5}, {'ticks': 10, 'depth': 1}, {'ticks': 100}");
    assert_near(position_of(game, "player").y, 20, 0.001);
    play(game, "{'ticks': 900, 'move': -1}");
    assert_true(game->sim->player.alive && position_of(game, "player").y < -25);
    assert_at(game->sim->camera.pose.position, -11, 0, 4, 0);
    assert_true(tl_interpolate_actor(game, TL_PLAYER, 1).position.y < -25);
}

TEST(under_a_rail_a_shot_portal_flickers_and_closes_as_it_scrolls_out) {
    tl_game *game = ROOM(.more = RAIL, .half_width = 60, .start = tl_v3(0, 0, 0.854f));
    shoot(game, 'a', 1.5f, -3, 2);
    assert_true(tl_portal_fading(game, TL_PORTAL_A) == 0);
    play(game, "{'ticks': 190}");
    assert_true(game->portals[TL_PORTAL_A].present && tl_portal_fading(game, TL_PORTAL_A) > 0);
    play_until(game, "", TL_EVENT_PORTAL_CLOSED, NULL);
    assert_near(tl_view_to_screen(&game->sim->camera.view,
                                  tl_world_to_view(&game->sim->camera.view, game->portals[TL_PORTAL_A].position))
                    .x,
                -1, 0.01);
}

TEST(the_following_camera_has_a_dead_zone_looks_ahead_and_keeps_to_its_bounds) {
    tl_game *game = ROOM(.half_width = 60, .start = tl_v3(0, 0, 0.854f),
                         .more = "'camera': {'bounds': {'min': [0, -60, -20], 'max': [0, 60, 20]}},");
    play(game, "{'ticks': 5}, {'ticks': 60, 'move': 0.1, 'jump': true}, {'ticks': 60}");
    assert_near(game->sim->camera.pose.position.y, 0, 0);
    play(game, "{'ticks': 400, 'move': 1}, {'ticks': 200}");
    assert_true(game->sim->camera.pose.position.y > position_of(game, "player").y + 0.5f);
    play_on_screen(game, "'move': 1", 900);
    assert_near(game->sim->camera.pose.position.y, 60 - 12 * tl_tan(27.5f) * 16 / 9, 0.01);
}

TEST(it_leans_toward_a_side_portal_only_while_the_cursor_rests) {
    for (int aiming = 0; aiming < 2; aiming++) {
        tl_game *game = ROOM(.entities = PAIR("0, 8, 2.5", LEFT, "1.5, -6, 6", OUT));
        for (int i = 0; i < 25; i++)
            play(game, text("{'ticks': 10, 'move': 1, 'cursor': [%g, 0.5]}", 0.5 + aiming * i * 0.01));
        assert_true(aiming ? game->sim->camera.pose.rotation.yaw == 0 : game->sim->camera.pose.rotation.yaw > 4);
    }
}

TEST(the_look_key_pans_toward_the_cursor_or_magnifies_a_portal) {
    tl_game *game = ROOM(.entities = PAIR("1.5, -3, 2", OUT, "1.5, 3, 2", OUT));
    play(game, "{'ticks': 100, 'look': true, 'aim': [1.5, -3, 2]}");
    assert_true(game->sim->camera.magnifying && game->sim->camera.pose.position.y == -6);
    play(game, "{'ticks': 1}");
    play_on_screen(game, "'look': true, 'cursor': [1, 0.1]", 200);
    assert_true(!game->sim->camera.magnifying && game->sim->camera.pose.position.y > 1);
}

TEST(a_zone_blends_to_its_camera_and_back) {
    tl_game *game = ROOM(.entities = "{'type': 'camera_zone', 'position': [0, 4, 4], 'blend': 0.5, 'camera': {'mode': "
                                     "'fixed', 'position': [-20, 4, 4], 'fov': 40}}");
    play_until(game, "'move': 1", TL_EVENT_TOUCH, "player");
    play(game, "{'ticks': 29, 'move': 1}");
    assert_near(game->sim->camera.pose.fov, 47.5, 0.01);
    play(game, "{'ticks': 31}");
    assert_at(game->sim->camera.pose.position, -20, 4, 4, 0);
    play_on_screen(game, "'move': -1", 200);
    assert_near(game->sim->camera.pose.fov, 55, 0);
}

TEST(a_box_that_is_well_in_the_frame_needs_no_snap) {
    tl_random random = {9};
    int inside = 0;
    for (int i = 0; i < 20000; i++) {
        const tl_camera camera = random_camera(&random);
        const tl_view view = tl_view_from_camera(&camera, TL_DEFAULT_ASPECT);
        const tl_vec3 ahead = tl_along(view.eye, view.axes.forward, 10);
        const tl_vec3 centre = tl_add(ahead, random_vec3(&random, -12, 12)), extent = random_vec3(&random, 0, 2);
        if (!tl_is_well_in_frame(&view, centre, extent))
            continue;
        inside++;
        assert_true(tl_is_zero(tl_snap_box(&view, centre, extent, TL_BOTTOM_HOLD)));
        assert_false(tl_box_is_below_frame(&view, centre, extent));
    }
    assert_true(inside > 1000);
}

RUN_TESTS(T(a_box_that_is_well_in_the_frame_needs_no_snap),
          T(the_edge_holds_the_whole_player_in_its_lane_at_any_aspect),
          T(a_wider_frame_sees_more_to_the_sides_and_a_narrower_more_above),
          T(a_rail_pushes_the_player_and_a_cube_and_crushes_against_a_wall),
          T(a_rail_passes_through_its_keys_without_overshooting_and_stays_at_the_last),
          T(the_bottom_edge_is_no_floor_unless_it_holds), T(resizing_never_kills), T(no_camera_slows_a_fling),
          T(after_a_crossing_the_camera_glides_if_the_exit_is_in_view_and_cuts_if_not),
          T(a_fixed_camera_hands_over_and_takes_back),
          T(a_locked_camera_lets_the_player_walk_or_cross_out_of_the_picture),
          T(under_a_rail_a_shot_portal_flickers_and_closes_as_it_scrolls_out),
          T(the_following_camera_has_a_dead_zone_looks_ahead_and_keeps_to_its_bounds),
          T(it_leans_toward_a_side_portal_only_while_the_cursor_rests),
          T(the_look_key_pans_toward_the_cursor_or_magnifies_a_portal), T(a_zone_blends_to_its_camera_and_back))
