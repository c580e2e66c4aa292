// Rest, and the indexes that keep a large level's tick short. Each is compared with doing all of the work.
#include "physics/rest.h"
#include "game/camera/sight.h"
#include "game/entities/laser.h"
#include "physics/unstick.h"
#include "portal/ray.h"
#include "support/support.h"

#include <string.h>

// ---- Levels

enum { PER_FLOOR = 24 };

typedef const char *thing_at(tl_random *random, int i, float y, float z);

// Floors 4 m apart, with a thing every 3 m along each. The player starts at the left of the lowest.
static const tl_level *rows_of(int count, thing_at *thing, uint64_t seed) {
    tl_random random = {seed};
    tl_text json = {0};
    tl_text_add(&json, "{'version': 1, 'player': {'position': [0, 0, 0.86]}, 'solids': [");
    for (int floor = 0; floor <= count / PER_FLOOR; floor++)
        tl_text_format(&json, "{'min': [-1.5, -9, %g], 'max': [1.5, 80, %d]},", 4 * floor - 0.5, 4 * floor);
    tl_text_add(&json, "], 'entities': [");
    for (int i = 0; i < count; i++) {
        const int floor = i / PER_FLOOR;
        tl_text_format(&json, "{'id': 'e%d', %s},", i,
                       thing(&random, i, (float)(4 + i % PER_FLOOR * 3), (float)(4 * floor)));
    }
    tl_text_add(&json, "]}");
    const tl_level *level = level_of(tl_text_string(&json));
    tl_text_free(&json);
    return level;
}

static const char *placed(const char *type, float y, float z, const char *more) {
    return text("'type': '%s', 'position': [0, %g, %g], %s", type, (double)y, (double)z, more);
}

static const char *portal_at(tl_random *random, int i, float y, float z) {
    static const char *const NORMALS[] = {UP, UP, LEFT, RIGHT, OUT, "0, 1, 2"};
    const int which = tl_random_below(random, TL_COUNT(NORMALS));
    return placed("portal", y, which < 2 ? z : z + 1.4f, text("'link': 'e%d', 'normal': [%s]", i ^ 1, NORMALS[which]));
}

// In each eight: a pair of portals, a signal, two things that it may switch, and three bodies.
static const char *anything(tl_random *random, int i, float y, float z) {
    static const char *const SIGNALS[][2] = {{"button", ""},
                                             {"receiver", ""},
                                             {"spotlight", ""},
                                             {"trigger", "'by': 'cube', 'size': [3, 14, 3]"},
                                             {"trigger", "'by': 'any'"}};
    static const char *const WIRED[][2] = {{"laser", "'deadly': false, 'direction': [0, -1, 0]"},
                                           {"laser", "'deadly': false, 'direction': [0, -3, -1]"},
                                           {"bridge", "'direction': [0, -1, 0], 'length': 30"},
                                           {"volume", "'wind': [0, 30, 0]"},
                                           {"jump_pad", ""},
                                           {"sentry", ""}};
    const char *when = tl_random_below(random, 2) ? text("'when': {'not': 'e%d'},", i / 8 * 8 + 2) : "";
    if (i % 8 < 2)
        return text("%s %s", when, portal_at(random, i, y, z));
    if (i % 8 == 2) {
        const int which = tl_random_below(random, TL_COUNT(SIGNALS));
        return placed(SIGNALS[which][0], y, z + (which ? 0.6f : 0.08f), SIGNALS[which][1]);
    }
    if (i % 8 < 5) {
        const int which = tl_random_below(random, TL_COUNT(WIRED));
        return text("%s %s", when, placed(WIRED[which][0], y, z + 0.6f, WIRED[which][1]));
    }
    const float back = (float)(3 * tl_random_below(random, 6));
    return placed("cube", y - back, z + (float)(i % 8 - 4), text("'velocity': [0, %d, 0]", tl_random_below(random, 7)));
}

// Things that all come to rest: stacks of two cubes on buttons, and beams, zones and portals over them.
static const char *something_still(tl_random *random, int i, float y, float z) {
    switch (i % 8) {
    case 0:
    case 1: return placed("portal", y, z + 2, text("'link': 'e%d', 'normal': [" OUT "]", i ^ 1));
    case 2: return placed("button", y, z + 0.08f, "");
    case 3: return placed("cube", y - 3, z + 0.6f, "");
    case 4: return placed("cube", y - 6, z + 1.5f, "");
    case 5: return placed("laser", y, z + 2.5f, text("'when': 'e%d'", i - 3));
    case 6: return placed("bridge", y, z + 3, "'length': 2");
    default: return placed("trigger", y, z + 1, "'by': 'cube', 'size': [3, 30, 2]");
    }
}

// ---- Play

static void play_at_random(tl_random *random, int tick, tl_input *input) {
    if (tick % 20)
        return;
    input->move = tl_random_below(random, 4) ? 1 : -1;
    input->jump = tl_random_below(random, 3) == 0;
    input->use = tl_random_below(random, 4) == 0;
    input->fire = tl_random_below(random, 3);
    input->cursor = (tl_vec2){{tl_random_between(random, 0.3f, 0.7f), tl_random_between(random, 0.3f, 0.8f)}};
}

static void tick_with_no_rest(tl_game *twin, const tl_input *input) {
    for (tl_actor_id id = TL_PLAYER; id < twin->level->actor_count; id++)
        twin->physics.rests[id] = (tl_rest){.ever_ridden = true};
    tl_wake_all(&twin->physics);
    tl_game_tick(twin, input);
}

static int count_awake(const tl_game *game) {
    int count = 0;
    for (tl_actor_id id = TL_NOBODY; tl_next_awake(&game->physics, &id);)
        count++;
    return count;
}

// On the way both go back to an earlier copy of the resting game, and the player dies and returns to the start.
TEST(a_large_level_plays_as_it_would_with_no_rest_and_no_index) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const tl_level *level = rows_of(144, anything, seed);
        tl_game *game = start_level(level), *twin = start_level(level);
        assert_non_null(game->scene->portal_index);
        twin->physics.scene.portal_index = NULL;
        void *copy = tl_arena_take(test_arena(), 1, game->world_size);
        tl_random random = {seed};
        tl_input input = tl_input_idle();
        int fewest_awake = level->actor_count;
        for (int tick = 0; tick < 700; tick++) {
            if (tick == 200)
                memcpy(copy, game->world, game->world_size);
            for (int i = 0; i < 2 && tick == 350; i++)
                tl_game_restore(i ? twin : game, copy);
            for (int i = 0; i < 2 && tick == 500; i++)
                tl_actor_destroy(i ? twin : game, TL_PLAYER, TL_NOBODY);
            play_at_random(&random, tick, &input);
            tl_game_tick(game, &input);
            tick_with_no_rest(twin, &input);
            assert_int_equal(game->events.count, twin->events.count);
            if (tick % 10 == 0)
                assert_int_equal(tl_game_hash(game), tl_game_hash(twin));
            fewest_awake = tl_min_int(fewest_awake, count_awake(game));
        }
        assert_true(fewest_awake < level->actor_count / 2);
    }
}

TEST(a_tick_visits_only_the_player_when_all_else_rests) {
    tl_game *game = start_level(rows_of(960, something_still, 1));
    play(game, "{'ticks': 60}");
    for (int i = 0; i < 60; i++) {
        play(game, "{'ticks': 1, 'move': -1}");
        assert_int_equal(count_awake(game), 1);
    }
    assert_true(wiring_of(game, "e957")->powered && wiring_of(game, "e959")->signal);
}

TEST(a_beam_rests_until_the_tick_in_which_its_path_is_entered) {
    tl_game *game = ROOM(.entities = "{'type': 'laser', 'id': 'l', 'position': [0, 0, 7], 'direction': [0, 0, -1]}");
    const tl_actor_id laser = actor_named(game, "l");
    play(game, "{'ticks': 2}");
    while (game->actors[TL_PLAYER].position.y < -1) {
        assert_false(game->physics.rests[laser].awake);
        play(game, "{'ticks': 1, 'move': 1}");
    }
    for (int tick = 0; tick < 60 && game->sim->player.alive; tick++) {
        assert_int_not_equal(tl_laser_beam(game, laser).end.actor, TL_PLAYER);
        play(game, "{'ticks': 1, 'move': 1}");
    }
    assert_false(game->sim->player.alive);
}

TEST(walking_on_a_bridge_wakes_neither_it_nor_a_cube_on_it) {
    tl_game *game = ROOM(.start = tl_v3(0, -6, 3), .entities = "{'type': 'bridge', 'position': [0, -7.9, 2]},"
                                                               "{'type': 'cube', 'position': [0, 6, 2.5]}");
    play(game, "{'ticks': 60}, {'ticks': 60, 'move': 1}");
    assert_int_equal(game->bodies[TL_PLAYER].base, TL_FIRST_ENTITY);
    assert_int_equal(count_awake(game), 1);
}

// The wind is too weak to move it on the floor. The mover's last step, of 0.09 m, puts its edge 0.01 m over the ice.
TEST(a_cube_that_is_left_just_on_ice_is_blown_away) {
    tl_game *game =
        ROOM(.solids = "{'min': [-1.5, 2, -1], 'max': [1.5, 8, 0], 'material': 'ice'}",
             .entities = "{'type': 'volume', 'position': [0, 4, 1], 'size': [3, 8, 4], 'wind': [0, 10, 0]},"
                         "{'type': 'cube', 'id': 'c', 'position': [0, 1, 0.41]},"
                         "{'type': 'mover', 'position': [0, -0.98, 0.5], 'path': [[0, 0.21, 0.5]], 'speed': 12,"
                         " 'pause': 100}");
    play(game, "{'ticks': 120}");
    assert_true(game->actors[actor_named(game, "c")].position.y > 4);
}

// ---- Queries

static tl_vec3 place_in_rows(tl_random *random) {
    return tl_v3(tl_random_between(random, -0.5f, 0.5f), tl_random_between(random, 0, 75),
                 tl_random_between(random, 0, 16));
}

TEST(the_index_of_portals_changes_no_ray_sweep_or_view) {
    tl_game *game = start_level(rows_of(96, portal_at, 1));
    tl_game *plain = start_level(game->level);
    plain->physics.scene.portal_index = NULL;
    tl_windows views = {0}, plain_views = {0};
    tl_random random = {1};
    int crossings = 0, straddlings = 0;
    for (int i = 0; i < 3000; i++) {
        const tl_vec3 from = place_in_rows(&random), move = tl_mul(random_vec3(&random, -1, 1), tl_v3(0.2f, 30, 3));
        tl_query query = {.from = from, .to = tl_add(from, move)};
        const tl_ray ray = tl_ray_trace(game->scene, tl_game_portals(game), query, 8);
        const tl_ray plain_ray = tl_ray_trace(plain->scene, tl_game_portals(plain), query, 8);
        assert_int_equal(ray.portals, plain_ray.portals);
        assert_same_place(ray.hit.position, plain_ray.hit.position, 0);
        crossings += ray.portals;

        query.extent = random_vec3(&random, 0.05f, 0.5f);
        const tl_portal_id in = tl_find_straddled_portal(game->scene, tl_game_portals(game), from, query.extent);
        assert_int_equal(in, tl_find_straddled_portal(plain->scene, tl_game_portals(plain), from, query.extent));
        const tl_portal_sweep swept = tl_sweep_through_portals(game->scene, tl_game_portals(game), &query, in);
        const tl_portal_sweep plain_swept = tl_sweep_through_portals(plain->scene, tl_game_portals(plain), &query, in);
        assert_int_equal(swept.straddled_portal, plain_swept.straddled_portal);
        assert_same_place(swept.hit.position, plain_swept.hit.position, 0);
        straddlings += swept.straddled_portal != TL_NO_PORTAL;
        assert_int_equal(tl_point_is_seen(game, &views, from), tl_point_is_seen(plain, &plain_views, from));
    }
    assert_true(crossings > 100 && straddlings > 100 && views.count > 1);
    assert_int_equal(views.count, plain_views.count);
}

static const char *cube_in_the_air(tl_random *random, int i, float y, float z) {
    return placed("cube", y, z + tl_random_between(random, 0.5f, 3), "");
}

TEST(a_long_ray_among_many_actors_meets_the_nearest) {
    const tl_game *game = start_level(rows_of(TL_FEW_PROXIES, cube_in_the_air, 1));
    tl_random random = {1};
    int far_hits = 0;
    for (int i = 0; i < 1000; i++) {
        const tl_vec3 from = place_in_rows(&random);
        tl_query ray = {.from = from, .to = tl_add(from, tl_v3(0, i % 2 ? 300 : -300, 1))};
        const tl_hit hit = tl_trace(game->scene, &ray);
        ray.options = TL_TRACE_WORLD_ONLY;
        tl_hit nearest = tl_trace(game->scene, &ray);
        for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++) {
            const tl_hit own = tl_trace_component(game->scene, &ray, id, 0);
            if (own.hit && own.t < nearest.t)
                nearest = own;
        }
        assert_int_equal(hit.actor, nearest.actor);
        far_hits += hit.actor && tl_distance(hit.position, from) > 10;
    }
    assert_true(far_hits > 100);
}

static const char *cube_in_a_heap(tl_random *random, int i, float y, float z) {
    return placed("cube", tl_random_between(random, 9, 11), tl_random_between(random, 49, 51), "");
}

// The places that tl_body_find_room tries, in its order, each with a trace.
static bool first_free_place(const tl_game *game, tl_actor_id id, tl_vec3 *place) {
    static const tl_vec3 WAYS[] = {{{0, 0, 1}},  {{0, 1, 0}},  {{0, -1, 0}},  {{0, 1, 1}},  {{0, -1, 1}},
                                   {{0, 0, -1}}, {{0, 1, -1}}, {{0, -1, -1}}, {{-1, 0, 0}}, {{1, 0, 0}}};
    float distance = 0;
    for (int ring = 0; ring < 17; ring++) {
        for (int i = 0; i < TL_COUNT(WAYS); i++) {
            *place = tl_along(game->actors[id].position, WAYS[i], distance);
            if (tl_body_fits(&game->physics, id, (tl_spot){*place, TL_NO_PORTAL}, 0))
                return true;
        }
        distance = distance * 1.4f + TL_SKIN;
    }
    return false;
}

TEST(a_body_in_a_heap_finds_the_first_free_place) {
    const tl_game *game = start_level(rows_of(40, cube_in_a_heap, 1));
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        tl_vec3 place = TL_ZERO, wanted = TL_ZERO;
        assert_true(tl_body_find_room(&game->physics, id, &place) && first_free_place(game, id, &wanted));
        assert_same_place(place, wanted, 0);
    }
}

RUN_TESTS(T(a_large_level_plays_as_it_would_with_no_rest_and_no_index),
          T(a_tick_visits_only_the_player_when_all_else_rests),
          T(a_beam_rests_until_the_tick_in_which_its_path_is_entered),
          T(walking_on_a_bridge_wakes_neither_it_nor_a_cube_on_it), T(a_cube_that_is_left_just_on_ice_is_blown_away),
          T(the_index_of_portals_changes_no_ray_sweep_or_view), T(a_long_ray_among_many_actors_meets_the_nearest),
          T(a_body_in_a_heap_finds_the_first_free_place))
