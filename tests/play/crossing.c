// Bodies in portals, and each of the glitches that portal games are known for.
#include "game/entities/laser.h"
#include "portal/portal.h"
#include "replay/interpolate.h"
#include "support/support.h"

#define SIDE_WALLS PAIR("0, -8, 1.3", RIGHT, "0, 8, 1.3", LEFT)
#define CUBE(y, z) "{'type': 'cube', 'id': 'c', 'position': [0, " #y ", " #z "]},"

static tl_vec3 at(const tl_game *game) {
    return position_of(game, "player");
}

static int crossings(const tl_game *game, const char *id) {
    return count_events(game, TL_EVENT_TELEPORT, id);
}

TEST(a_fall_becomes_a_fling_at_the_same_speed) {
    tl_game *game = ROOM(.half_width = 30, .height = 30, .start = tl_v3(0, 20, 18.75f),
                         .entities = PAIR("0, 20, 0", UP, "0, -30, 12", RIGHT));
    play_until(game, "", TL_EVENT_TELEPORT, "player");
    play(game, "{'ticks': 60}");
    assert_near(velocity_of(game, "player").y, 30, 0.001);
}

TEST(every_kind_of_body_crosses) {
    static const char *const TYPES[] = {"cube", "debris", "sentry", "walker"};
    for (int i = 0; i < TL_COUNT(TYPES); i++) {
        tl_game *game =
            ROOM(.entities =
                     text("{'type': '%s', 'id': 'it', 'position': [0, 0, 3]}," PAIR("0, 0, 0", UP, "0, 5, 8", DOWN),
                          TYPES[i]));
        play_until(game, "", TL_EVENT_TELEPORT, "it");
        assert_at(position_of(game, "it"), 0, 5, 8, 0.11);
    }
}

TEST(a_body_can_stand_partly_through_and_back_out) {
    tl_game *game = ROOM(.entities = SIDE_WALLS, .start = tl_v3(0, -7.5f, 0.854f));
    play(game, "{'ticks': 74, 'move': -0.1}, {'ticks': 100}");
    assert_near(at(game).y, -7.9, 0.01);
    assert_true(body_of(game, "player")->grounded);
    const tl_hit image = tl_trace(game->scene, &(tl_query){.from = tl_v3(0, 5, 1), .to = tl_v3(0, 9, 1)});
    assert_true(image.actor == TL_PLAYER && image.image && fabsf(image.position.y - 7.8f) < 0.01f);
    const float y = at(game).y;
    play(game, "{'ticks': 60, 'jump': true}");
    assert_at(last_event(game, TL_EVENT_HIT_WALL, "player")->place, 0, y, 2.6f - 0.85f, 0.005);
    play(game, "{'ticks': 60, 'move': 1}");
    assert_true(at(game).y > -6 && !crossings(game, "player"));
}

TEST(what_stands_at_the_far_end_is_solid_and_can_be_pushed) {
    tl_game *walled = ROOM(.entities = SIDE_WALLS, .solids = "{'min': [-1, 7, 0], 'max': [1, 7.85, 3]}");
    play(walled, "{'ticks': 120, 'move': -1}");
    assert_near(at(walled).y, -7.85 + TL_SKIN, 0.002);
    tl_game *pushing = ROOM(.entities = SIDE_WALLS CUBE(7.5, 0.41));
    play(pushing, "{'ticks': 150, 'move': -1}");
    assert_true(crossings(pushing, "player") == 1 && position_of(pushing, "c").y < at(pushing).y - 0.7f);
}

TEST(an_exit_with_no_room_acts_as_a_wall) {
    tl_game *game = ROOM(.entities = PAIR("0, -8, 1.3", RIGHT, "0, 4, 0", UP),
                         .solids = "{'min': [-1.5, 2, 0.5], 'max': [1.5, 6, 1]}");
    play(game, "{'ticks': 120, 'move': -1}");
    assert_near(at(game).y, -7.7, 0.01);
}

TEST(fixed_portals_of_any_size_and_slope_work_free_standing_and_one_sided) {
    const char *pair =
        "{'type': 'portal', 'id': 'p', 'link': 'q', 'position': [0, 0, 3], 'normal': [0, 0, 1], 'size': [1.5, 1.5]},"
        "{'type': 'portal', 'id': 'q', 'link': 'p', 'position': [0, -4, 4], 'normal': [0, -0.6, 0.8], 'size': [1.5, "
        "1.5]},";
    tl_game *game = ROOM(.start = tl_v3(0, 0, 0.854f), .entities = text("%s" CUBE(0, 6), pair));
    const tl_event *crossing = play_until(game, "", TL_EVENT_TELEPORT, "c");
    assert_at(velocity_of(game, "c"), 0, -0.6f * 12, 0.8f * 12, 0.21);
    assert_at(crossing->place, 0, -4, 4, 1e-4);
    play(game, "{'ticks': 120, 'jump': true}"); // its head goes up through the back of the portal
    assert_true(!crossings(game, "player") && !count_events(game, TL_EVENT_HIT_WALL, "player"));
    tl_game *too_big = ROOM(.start = tl_v3(0, 0, 6), .entities = pair); // it fits the level end but not the slanted one
    play(too_big, "{'ticks': 200}");
    assert_near(at(too_big).z, 3.85, 0.01);
}

TEST(a_portal_at_the_foot_of_a_slope_works_although_the_floor_runs_on_behind_it) {
    tl_game *game = ROOM(.start = tl_v3(0, -4, 5),
                         .solids = "{'points': [[-1.5,2,0], [1.5,2,0], [-1.5,6,0], [1.5,6,0], [-1.5,6,3], [1.5,6,3]]}",
                         .entities = PAIR("0, -4, 0", UP, "0, 3.04, 0.78", "0, -0.6, 0.8"));
    play_until(game, "", TL_EVENT_TELEPORT, "player");
    play(game, "{'ticks': 30}");
    assert_true(at(game).z > 2.5f);
}

TEST(a_step_goes_into_a_wall_portal_in_mid_air_too) {
    tl_game *game = ROOM(.entities = PAIR("1.5, -6.7, 2.4", OUT, "1.5, 4, 1.3", OUT));
    play(game, "{'ticks': 5}, {'ticks': 30, 'depth': 1}");
    assert_true(at(game).x == 0);
    play(game, "{'ticks': 38, 'jump': true}, {'ticks': 1, 'depth': 1}, {'ticks': 150}");
    assert_true(crossings(game, "player") == 1 && at(game).x == 0);
}

TEST(a_near_miss_is_funnelled_in_unless_the_player_steers) {
    for (int steers = 0; steers < 2; steers++) {
        tl_game *game = ROOM(.start = tl_v3(0, 1.4f, 7), .entities = PAIR("0, 0, 0", UP, "0, -8, 5", RIGHT));
        play(game, text("{'ticks': 100, 'move': %g}", steers * 0.001));
        assert_int_equal(crossings(game, "player"), !steers);
    }
}

TEST(a_drop_on_the_middle_of_a_slanted_portal_goes_in) {
    static const char *const pairs[] = {
        PAIR("0, 0, 2", "0, -0.5, 0.866", "0, -8, 1.3", RIGHT),
        PAIR("0, 0, 2", "0, -0.7071, 0.7071", "0, -8, 1.3", RIGHT),
        PAIR("0, 0, 2", "0, 0.7071, 0.7071", "0, -8, 1.3", RIGHT),
    };
    for (int i = 0; i < 3; i++) {
        tl_game *game = ROOM(.start = tl_v3(0, 0, 6.5f), .entities = pairs[i]);
        play(game, "{'ticks': 100}");
        assert_int_equal(crossings(game, "player"), 1);
    }
}

TEST(a_portal_on_a_mover_closes_when_it_moves) {
    tl_game *game = ROOM(.entities = "{'type': 'switch', 'id': 's', 'position': [0, -6, 0.6]},"
                                     "{'type': 'mover', 'position': [0, 0, 2], 'size': [2.8, 1, 4], 'path': [[0, 0, "
                                     "5]], 'material': 'panel', 'when': 's'}");
    shoot(game, 'a', 0, -0.5f, 2.5f);
    assert_at(game->portals[TL_PORTAL_A].position, 0, -0.5f, 2.5f, 0.001);
    play(game, "{'ticks': 2, 'use': true}");
    assert_false(game->portals[TL_PORTAL_A].present);
}

TEST(a_mover_that_starts_with_a_body_in_its_portal_pushes_it_out_unharmed) {
    tl_game *game = ROOM(.start = tl_v3(0, -1, 0.854f),
                         .entities = "{'type': 'switch', 'id': 's', 'position': [0, -1, 0.6]},"
                                     "{'type': 'mover', 'position': [0, 0, 2], 'size': [2.8, 1, 4], 'path': [[0, -3, "
                                     "2]], 'material': 'panel', 'crush': true, 'when': 's'}");
    shoot(game, 'a', -1.4f, -0.45f, 1.3f);
    shoot(game, 'b', 1.5f, -5, 1.3f);
    play(game, "{'ticks': 74, 'move': 0.1}, {'ticks': 10}");
    assert_true(game->actors[TL_PLAYER].split);
    play(game, "{'ticks': 30, 'use': true}");
    shoot(game, 'b', -1.4f, position_of(game, "player").y + 0.4f, 2);
    assert_true(game->sim->player.alive && at(game).y < -1.5f);
    assert_at(game->portals[TL_PORTAL_B].position, 1.5f, -5, 1.3f, 0.001); // the moving panel took no portal
    assert_true(game->portals[TL_PORTAL_B].present);
}

// Whether a point of the player's box that shows in front of the portal they are in is inside an actor.
static bool shows_inside(const tl_game *game, const tl_actor *actor) {
    const tl_actor *player = &game->actors[TL_PLAYER];
    const tl_portal *portal = &game->portals[game->bodies[TL_PLAYER].straddled_portal];
    const tl_bounds inside = tl_bounds_around(actor->position, tl_sub(actor->extent, tl_splat(0.002f)));
    for (int i = 0; i < 9; i++) {
        const int y = i % 3 - 1, z = i / 3 - 1;
        const tl_vec3 point = tl_add(player->position, tl_mul(player->extent, tl_v3(0, (float)y, (float)z)));
        if (tl_portal_point_to_local(portal, point).x > 0.002f && tl_bounds_hold(inside, point))
            return true;
    }
    return false;
}

TEST(a_mover_that_comes_out_from_behind_a_slanted_portal_pushes_what_is_in_it) {
    int ticks_in_portal = 0;
    for (int i = 0; i < 60; i++) {
        tl_game *game = ROOM(.start = tl_v3(0, -0.8f + 0.1f * (float)(i % 6), 4.9f + 0.03f * (float)i),
                             .entities = "{'type': 'mover', 'position': [0, 1.9, 2.7], 'size': [1.9, 3, 0.5],"
                                         " 'path': [[0, -1, 6]], 'speed': 5, 'pause': 0},"
                                         "{'type': 'portal', 'id': 'p', 'link': 'q', 'size': [2.7, 2.9],"
                                         " 'position': [0, 0, 4], 'normal': [0, -0.627, 0.779]},"
                                         "{'type': 'portal', 'id': 'q', 'link': 'p', 'size': [2.7, 2.9],"
                                         " 'position': [0, -5, 4], 'normal': [0, 0, 1]}");
        for (int tick = 0; tick < 120; tick++) {
            play(game, "{'ticks': 1}");
            if (game->bodies[TL_PLAYER].straddled_portal == TL_NO_PORTAL)
                continue;
            ticks_in_portal++;
            assert_false(shows_inside(game, &game->actors[TL_FIRST_ENTITY]));
        }
    }
    assert_true(ticks_in_portal > 100);
}

TEST(a_fixed_portal_that_is_switched_off_keeps_its_place) {
    tl_game *game =
        ROOM(.entities = "{'type': 'switch', 'id': 's', 'position': [0, 0, 0.6]},"
                         "{'type': 'portal', 'id': 'p', 'link': 'q', 'position': [1.5, -3, 4], 'normal': [-1, 0, 0], "
                         "'when': 's'},"
                         "{'type': 'portal', 'id': 'q', 'link': 'p', 'position': [1.5, 5, 4], 'normal': [-1, 0, 0]}");
    shoot(game, 'a', 1.5f, -4, 4);
    assert_at(game->portals[TL_PORTAL_A].position, 1.5f, -4.8f, 4, 0.002);
}

TEST(a_centre_that_came_from_behind_crosses_when_it_turns_back) {
    tl_game *game = ROOM(.start = tl_v3(0, -0.5f, 0.854f), .entities = PAIR("0, 0, 1.3", RIGHT, "0, -8, 1.3", RIGHT));
    play(game, "{'ticks': 120, 'move': 0.1}");
    assert_true(at(game).y > 0 && at(game).y < 0.3f && !crossings(game, "player"));
    play(game, "{'ticks': 40, 'move': -0.1}");
    assert_int_equal(crossings(game, "player"), 1);
}

// ---- The known glitches

TEST(a_floor_to_floor_loop_keeps_its_height) {
    tl_game *game = ROOM(.start = tl_v3(0, -3, 5.2f), .entities = PAIR("0, -3, 0", UP, "0, 3, 0", UP));
    play(game, "{'ticks': 40000}");
    float apex = 0;
    for (int i = 0; i < 170; i++) {
        play(game, "{'ticks': 1}");
        apex = tl_max(apex, at(game).z);
    }
    assert_true(crossings(game, "player") > 250);
    assert_near(apex, 5.2, 0.005);
}

// Each pass may add only the height between the two portals' centres, and the lift out of the floor.
TEST(portals_that_share_a_corner_keep_the_player_in_and_the_speed_down) {
    tl_random random = {1};
    tl_game *game = ROOM(.start = tl_v3(0, -6.7f, 4), .entities = PAIR("0, -6.7, 0", UP, "0, -8, 1.3", RIGHT));
    for (int i = 0; i < 1500; i++) {
        play(game, text("{'ticks': %d, 'move': %d, 'jump': %s}", 1 + tl_random_below(&random, 12),
                        tl_random_below(&random, 4) ? -1 : 1, i % 3 ? "false" : "true"));
        assert_true(tl_bounds_hold((tl_bounds){tl_v3(-1.5f, -8.001f, -0.001f), tl_v3(1.5f, 8, 8)}, at(game)));
        assert_true(tl_length(velocity_of(game, "player")) < 20);
    }
    assert_true(crossings(game, "player") > 30 && !game->world->deaths);
}

TEST(creeping_into_a_wall_portal_leaves_time_to_get_out_of_the_floor_one) {
    for (int way = -1; way <= 1; way += 2) {
        tl_game *game = ROOM(.start = tl_v3(0, -7.6f, 0.854f), .entities = PAIR("0, -8, 1.3", RIGHT, "0, 3, 0", UP));
        assert_near(play_until(game, "'move': -0.03", TL_EVENT_TELEPORT, "player")->velocity.z, sqrt(2 * 24 * 1.25),
                    0.001);
        play_until(game, text("'move': %d", way), TL_EVENT_LANDED, "player");
        assert_true(crossings(game, "player") == 1 && at(game).z > 0.85f);
    }
}

TEST(half_sunk_in_a_floor_portal_the_rim_holds) {
    tl_game *game = ROOM(.start = tl_v3(0, -4, 0.5f), .entities = PAIR("0, -4, 0", UP, "0, 4, 8", DOWN),
                         .solids = "{'min': [-1.5, 2, 7], 'max': [1.5, 6, 7.5]}");
    for (int way = -1; way <= 1; way += 2) {
        play(game, text("{'ticks': 120, 'move': %d}", way));
        assert_at(at(game), 0, -4 + (float)way * (1 - TL_SKIN), 0.35f + TL_SKIN, 0.003);
    }
}

TEST(a_held_key_is_turned_round_until_it_is_released) {
    tl_game *game = ROOM(.start = tl_v3(0, 5, 0.854f), .entities = PAIR("0, 8, 1.3", LEFT, "0, 8, 5.3", LEFT),
                         .solids = "{'min': [-1.5, -8, 3.5], 'max': [1.5, 8, 4]}");
    play(game, "{'ticks': 200, 'move': 1}");
    assert_true(crossings(game, "player") == 1 && velocity_of(game, "player").y == -6.5f);
    play(game, "{'ticks': 1}, {'ticks': 30, 'move': 1}");
    assert_true(velocity_of(game, "player").y == 6.5f);
}

TEST(the_funnel_does_not_trap_the_player_in_an_endless_fall) {
    for (int taps = 0; taps < 2; taps++) {
        tl_game *game = ROOM(.start = tl_v3(0, 0.4f, 4), .entities = PAIR("0, 0, 0", UP, "0, 0, 8", DOWN));
        play(game, "{'ticks': 600}");
        assert_at(velocity_of(game, "player"), 0, 0, -50, 0);
        for (int i = 0; i < 8; i++)
            play(game, taps ? "{'ticks': 12, 'move': 1}, {'ticks': 24}" : "{'ticks': 12, 'move': 1}");
        play(game, "{'ticks': 60}");
        assert_true(body_of(game, "player")->grounded);
    }
}

TEST(a_portal_fired_beside_the_other_is_moved_clear_of_it) {
    tl_game *game = ROOM();
    shoot(game, 'a', 1.5f, -3, 4);
    shoot(game, 'b', 1.5f, -2.5f, 4.2f); // on it, while it is still unlinked
    assert_false(game->portals[TL_PORTAL_B].present);
    shoot(game, 'b', 1.5f, -1.9f, 4.2f);
    assert_at(game->portals[TL_PORTAL_B].position, 1.5f, -1.2f, 4.2f, 0.002);
    shoot(game, 'a', 1.5f, -2.4f, 4);
    assert_at(game->portals[TL_PORTAL_A].position, 1.5f, -3, 4, 0.002);
}

TEST(nothing_between_the_portals_or_behind_the_wall_is_touched) {
    tl_game *game = ROOM(.entities = SIDE_WALLS "{'type': 'hazard', 'position': [0, 0, 4], 'size': [3, 1, 8]},"
                                                "{'type': 'hazard', 'position': [0, -8.6, 4], 'size': [3, 1, 8]}, "
                                                "{'type': 'hazard', 'position': [0, 8.6, 4], 'size': [3, 1, 8]}");
    play(game, "{'ticks': 80, 'move': -1}");
    assert_true(crossings(game, "player") == 1 && !count_events(game, TL_EVENT_TOUCH, "player"));
}

TEST(a_carried_cube_comes_through_every_kind_of_portal) {
    static const char *const CASES[][2] = {
        {SIDE_WALLS, "'move': -1"},
        {PAIR("1.5, -6, 1.3", OUT, "1.5, 4, 1.3", OUT), "'depth': 1"},
        {PAIR("0, -3, 0", UP, "0, 8, 4", LEFT), "'move': 0.4"},
        {PAIR("0, -8, 1.3", RIGHT, "0, 4, 8", DOWN), "'move': -1"},
        {PAIR("0, -8, 1.3", RIGHT, "1.5, 4, 1.3", OUT), "'move': -1"},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        tl_game *game = ROOM(.entities = text("%s" CUBE(-5, 0.41), CASES[i][0]));
        play(game, "{'ticks': 30, 'use': true}");
        play_until(game, CASES[i][1], TL_EVENT_TELEPORT, "player");
        play(game, "{'ticks': 150}");
        assert_int_equal(game->sim->player.carried, actor_named(game, "c"));
        assert_near(tl_distance(position_of(game, "c"), at(game)), 0.805, 0.01);
        assert_int_equal(crossings(game, "c") % 2, 1);
    }
}

TEST(a_portal_that_moves_or_closes_pushes_out_what_is_in_it) {
    static const char *const CHANGES[] = {"{'ticks': 1, 'fire': 'a', 'aim': [1.5, -3, 5]}",
                                          "{'ticks': 1, 'fire': 'b', 'aim': [1.5, -3, 5]}",
                                          "{'ticks': 1, 'use': true}"};
    for (int i = 0; i < TL_COUNT(CHANGES); i++) {
        tl_game *game = ROOM(.start = tl_v3(0, -7.5f, 0.854f),
                             .entities = "{'type': 'switch', 'id': 's', 'position': [0, -7.2, 0.6]}, {'type': 'field', "
                                         "'position': [0, -7.7, 1.5], 'when': 's'}");
        shoot(game, 'a', 0, -8, 1.3f);
        shoot(game, 'b', 1.5f, 0, 1.3f);
        play(game, "{'ticks': 74, 'move': -0.1}, {'ticks': 10}");
        assert_near(at(game).y, -7.9, 0.01);
        play(game, text("%s, {'ticks': 30}", CHANGES[i]));
        assert_at(at(game), 0, -7.7f + TL_SKIN, 0.85f + TL_SKIN, 0.002);
    }
}

TEST(a_beam_and_a_shot_between_facing_portals_come_to_an_end) {
    tl_game *game =
        ROOM(.entities = PAIR("0, -2, 5", RIGHT, "0, 2, 5",
                              LEFT) "{'type': 'laser', 'id': 'l', 'position': [0, 0, 5], 'collision': 'none'}");
    assert_int_equal(tl_laser_beam(game, actor_named(game, "l")).leg_count, 1 + TL_BEAM_PORTALS);
    game->world->shots_fired = 1;
    game->sim->shots[0] =
        (tl_shot){.flying = true, .position = tl_v3(0, 0, 5), .direction = tl_v3(0, 1, 0), .bend_portal = TL_NO_PORTAL};
    play(game, "{'ticks': 400}");
    assert_true(game->sim->shots[0].flying && fabsf(game->sim->shots[0].position.y) <= 2.01f);
    play(game, "{'ticks': 100}");
    assert_false(game->sim->shots[0].flying);
}

TEST(a_laser_reaches_its_receiver_through_portals) {
    tl_game *game =
        ROOM(.entities =
                 PAIR("0, 0, 0", UP, "0, 8, 5",
                      LEFT) "{'type': 'laser', 'position': [0, 0.5, 3], 'direction': [0, 0, -1]},"
                            "{'type': 'receiver', 'id': 'r', 'position': [0, 3, 5.5], 'size': [0.2, 0.2, 0.2]}");
    play(game, "{'ticks': 1}");
    assert_true(wiring_of(game, "r")->signal);
}

TEST(a_frame_within_the_crossing_tick_is_on_the_true_path) {
    tl_game *game = ROOM(.start = tl_v3(0, -3, 7), .entities = PAIR("0, -3, 0", UP, "0, 8, 4", LEFT));
    tl_vec3 before = at(game);
    while (!crossings(game, "player")) {
        before = at(game);
        play(game, "{'ticks': 1}");
    }
    const tl_portal *entry = &game->portals[TL_FIRST_FIXED_PORTAL], *exit = entry + 1;
    for (int i = 0; i <= 10; i++) {
        const tl_interpolated seen = tl_interpolate_actor(game, TL_PLAYER, (float)i / 10);
        assert_int_equal(seen.portal, entry->link);
        assert_at(tl_entry_to_exit_point(exit, entry, seen.position), 0, -3,
                  before.z - sqrtf(2 * 24 * 7) * (float)i / 1200, 0.003);
    }
}

RUN_TESTS(T(a_fall_becomes_a_fling_at_the_same_speed), T(every_kind_of_body_crosses),
          T(a_body_can_stand_partly_through_and_back_out), T(what_stands_at_the_far_end_is_solid_and_can_be_pushed),
          T(an_exit_with_no_room_acts_as_a_wall),
          T(fixed_portals_of_any_size_and_slope_work_free_standing_and_one_sided),
          T(a_portal_at_the_foot_of_a_slope_works_although_the_floor_runs_on_behind_it),
          T(a_step_goes_into_a_wall_portal_in_mid_air_too), T(a_near_miss_is_funnelled_in_unless_the_player_steers),
          T(a_drop_on_the_middle_of_a_slanted_portal_goes_in), T(a_portal_on_a_mover_closes_when_it_moves),
          T(a_mover_that_starts_with_a_body_in_its_portal_pushes_it_out_unharmed),
          T(a_mover_that_comes_out_from_behind_a_slanted_portal_pushes_what_is_in_it),
          T(a_fixed_portal_that_is_switched_off_keeps_its_place),
          T(a_centre_that_came_from_behind_crosses_when_it_turns_back), T(a_floor_to_floor_loop_keeps_its_height),
          T(portals_that_share_a_corner_keep_the_player_in_and_the_speed_down),
          T(creeping_into_a_wall_portal_leaves_time_to_get_out_of_the_floor_one),
          T(half_sunk_in_a_floor_portal_the_rim_holds), T(a_held_key_is_turned_round_until_it_is_released),
          T(the_funnel_does_not_trap_the_player_in_an_endless_fall),
          T(a_portal_fired_beside_the_other_is_moved_clear_of_it),
          T(nothing_between_the_portals_or_behind_the_wall_is_touched),
          T(a_carried_cube_comes_through_every_kind_of_portal),
          T(a_portal_that_moves_or_closes_pushes_out_what_is_in_it),
          T(a_beam_and_a_shot_between_facing_portals_come_to_an_end), T(a_laser_reaches_its_receiver_through_portals),
          T(a_frame_within_the_crossing_tick_is_on_the_true_path))
