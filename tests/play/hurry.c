// A rail with "hurry".
#include "game/camera/rail_clock.h"
#include "game/hash.h"
#include "support/support.h"

#include <string.h>

// Each moves a metre a second. The frame is 11.2 m high in the lane, and 19.9 m wide.
#define RAIL(more, from, to)                                                                                           \
    "{'mode': 'rail', " more " 'keys': [{'time': 0, 'position': [-12, " from "], 'rotation': [0, 0, 0], 'fov': 50},"   \
    "{'time': 40, 'position': [-12, " to "]}]}"
#define RIGHTWARD(more) RAIL(more, "0, 3", "40, 3")
#define LIFT(more) RAIL("'bottom': 'hold', " more, "0, 5", "0, 45")
#define CAMERA(rig) "'camera': " rig ","
#define HURRY "'hurry': 4,"

static tl_game *street(const char *camera, float y) {
    return ROOM(.half_width = 60, .more = camera, .start = tl_v3(0, y, 0.854f));
}

static tl_vec3 eye(const tl_game *game) {
    return game->sim->camera.pose.position;
}

TEST(it_catches_up_with_a_player_who_is_ahead_smoothly_and_no_faster_than_it_may) {
    tl_game *game = street(CAMERA(RIGHTWARD(HURRY)), 8);
    float speed = 1, fastest = 0;
    for (int tick = 0; tick < 5 * TL_TICKS_PER_SECOND; tick++) {
        const float before = eye(game).y;
        play(game, "{'ticks': 1}");
        const float next = (eye(game).y - before) * TL_TICKS_PER_SECOND;
        assert_near(next, speed, 0.08);
        assert_true(next > 0.99f);
        speed = next;
        fastest = tl_max(fastest, speed);
    }
    assert_near(fastest, 4, 0.01);
    assert_near(speed, 1, 0.01);
    assert_true(eye(game).y > 8 && eye(game).y < 10.5f);
}

TEST(it_hurries_leftward_and_downward_too) {
    tl_game *left = street(CAMERA(RAIL(HURRY, "0, 3", "-40, 3")), -8);
    play(left, "{'ticks': 240}");
    assert_true(eye(left).y < -4);
    tl_game *down = street(CAMERA(RAIL(HURRY, "0, 5.5", "0, -34.5")), 0);
    play(down, "{'ticks': 120}");
    assert_true(eye(down).z < 3.5f);
}

TEST(it_keeps_its_pace_for_a_player_who_is_behind_and_without_the_key) {
    tl_game *plain = street(CAMERA(RIGHTWARD("")), -2);
    play(plain, "{'ticks': 1200}");
    tl_game *behind = street(CAMERA(RIGHTWARD(HURRY)), -2);
    play(behind, "{'ticks': 1200}");
    assert_true(tl_game_hash(behind) == tl_game_hash(plain));
    tl_game *ahead = street(CAMERA(RIGHTWARD("")), 8);
    play(ahead, "{'ticks': 240}");
    assert_near(eye(ahead).y, 2, 1e-4);
}

TEST(it_hurries_through_a_pause_toward_its_next_move) {
    tl_game *game = street("'camera': {'mode': 'rail', 'hurry': 4, 'keys': [{'time': 0, 'position': [-12, 0, 3]},"
                           "{'time': 8, 'position': [-12, 0, 3]}, {'time': 18, 'position': [-12, 30, 3]}]},",
                           8);
    play(game, "{'ticks': 360}");
    assert_true(eye(game).y > 1);
}

// In ticks: how long the whole ride takes, and how long it has been at its usual pace when it crushes the player.
static int ride(const char *camera, int *unhurried) {
    tl_game *game = ROOM(.height = 25, .more = camera, .start = tl_v3(0, 0, 0.854f));
    *unhurried = 0;
    while (game->sim->player.alive && game->world->tick < 60 * TL_TICKS_PER_SECOND) {
        play(game, "{'ticks': 1}");
        *unhurried = game->sim->camera.hurry > 0 ? 0 : *unhurried + 1;
    }
    assert_near(last_event(game, TL_EVENT_DIED, "player")->place.z, 25 - 0.85, 0.05);
    return game->world->tick;
}

TEST(a_lift_hurries_under_open_air_and_never_into_a_ceiling) {
    int unhurried;
    const int slow = ride(CAMERA(LIFT("")), &unhurried);
    assert_true(ride(CAMERA(LIFT(HURRY)), &unhurried) < slow / 2);
    assert_true(unhurried > 3 * TL_TICKS_PER_SECOND);
    ride(CAMERA(RAIL("'bottom': 'hold', 'hurry': 8,", "0, 5", "0, 125")), &unhurried);
    assert_true(unhurried > 2.9f * TL_TICKS_PER_SECOND);
}

TEST(a_zones_rail_hurries_by_itself_and_starts_afresh_each_time) {
    tl_game *game = ROOM(.half_width = 60, .start = tl_v3(0, 8, 0.854f), .more = CAMERA(RIGHTWARD("")),
                         .entities = "{'type': 'camera_zone', 'position': [0, 12, 4], 'size': [3, 10, 8], 'blend': 0,"
                                     "'camera': " RIGHTWARD(HURRY) "}");
    play(game, "{'ticks': 180}");
    assert_true(eye(game).y > 4);
    play_until(game, "'move': -1", TL_EVENT_UNTOUCH, "player");
    play(game, "{'ticks': 10}");
    assert_near(eye(game).y, (float)game->world->tick / TL_TICKS_PER_SECOND, 1e-3);
    play_until(game, "'move': 1", TL_EVENT_TOUCH, "player");
    assert_true(tl_rail_seconds(game) < 0.02f);
}

TEST(a_player_who_returns_to_a_checkpoint_finds_it_wound_back_and_at_its_usual_pace) {
    tl_game *game = ROOM(.half_width = 60, .start = tl_v3(0, 8, 0.854f), .more = CAMERA(RIGHTWARD(HURRY)),
                         .entities = "{'type': 'checkpoint', 'id': 'k', 'position': [0, 5, 1.5]},"
                                     "{'type': 'hazard', 'position': [0, 12, 1], 'size': [3, 1, 2]}");
    play(game, "{'ticks': 600}");
    play_until(game, "'move': -1", TL_EVENT_SIGNAL_CHANGED, "k");
    play_until(game, "'move': 1", TL_EVENT_DIED, "player");
    play_until(game, "", TL_EVENT_SPAWNED, "player");
    assert_near(eye(game).y, position_of(game, "player").y, 0.15);
    assert_true(game->sim->camera.hurry == 0);
}

TEST(a_copy_of_the_world_plays_on_alike_from_the_middle_of_a_hurry) {
    tl_game *game = street(CAMERA(RIGHTWARD(HURRY)), 8);
    play(game, "{'ticks': 37}");
    tl_game *copy = start_level(game->level);
    tl_game_restore(copy, game->world);
    play(game, "{'ticks': 200, 'move': 1}");
    play(copy, "{'ticks': 200, 'move': 1}");
    assert_true(tl_game_hash(game) == tl_game_hash(copy));
}

TEST(the_key_is_refused_below_one_and_on_other_cameras) {
    static const char *const WRONG[] = {CAMERA(RIGHTWARD("'hurry': 0.5,")), CAMERA("{'mode': 'follow', 'hurry': 2}")};
    for (int i = 0; i < TL_COUNT(WRONG); i++) {
        const char *messages, *json = quoted(room_json((setup){.more = WRONG[i]}));
        assert_null(try_level(json, strlen(json), &messages));
        assert_contains(messages, "hurry");
    }
}

RUN_TESTS(T(it_catches_up_with_a_player_who_is_ahead_smoothly_and_no_faster_than_it_may),
          T(it_hurries_leftward_and_downward_too), T(it_keeps_its_pace_for_a_player_who_is_behind_and_without_the_key),
          T(it_hurries_through_a_pause_toward_its_next_move), T(a_lift_hurries_under_open_air_and_never_into_a_ceiling),
          T(a_zones_rail_hurries_by_itself_and_starts_afresh_each_time),
          T(a_player_who_returns_to_a_checkpoint_finds_it_wound_back_and_at_its_usual_pace),
          T(a_copy_of_the_world_plays_on_alike_from_the_middle_of_a_hurry),
          T(the_key_is_refused_below_one_and_on_other_cameras))
