// What the public headers promise at each edge: NULL, nothing, too much, and what never happens.
#include "support/support.h"

#include <string.h>
#include <throughline/throughline.h>

static const tl_portals NONE = {0};
static const tl_vec3 BODY = {{0.3f, 0.3f, 0.85f}};
// The right wall is 6 m from MIDDLE, two thirds of the way to BEYOND.
static const tl_vec3 MIDDLE = {{0, 0, 2}}, BEYOND = {{0, 9, 2}}, IN_FLOOR = {{0, 0, -0.25f}};
static const tl_rect FRAME = {{{-1, -1}}, {{1, 1}}};

enum { FLOOR, RIGHT_WALL, LEFT_WALL };

// A portal in the right wall leads to one 3 m higher in the left wall.
typedef struct hall {
    tl_geometry *geometry;
    tl_portal pair[2];
    tl_portals portals;
} hall;

static int make_hall(void **state) {
    const tl_solid solids[] = {{.box = {{{-2, -7, -1}}, {{2, 7, 0}}}},
                               {.box = {{{-2, 6, 0}}, {{2, 7, 8}}}, .portalable = true},
                               {.box = {{{-2, -7, 0}}, {{2, -6, 8}}}, .portalable = true}};
    hall *h = TL_NEW(test_arena(), hall, 1);
    h->geometry = tl_geometry_create(solids, TL_COUNT(solids), NULL);
    h->pair[0] = tl_portal_make(tl_v3(0, 6, 2), tl_v3(0, -1, 0), TL_ZERO, 2, 2.5f);
    h->pair[1] = tl_portal_make(tl_v3(0, -6, 5), tl_v3(0, 1, 0), TL_ZERO, 2, 2.5f);
    h->pair[0].link = 1;
    h->pair[1].link = 0;
    h->portals = (tl_portals){h->pair, 2};
    *state = h;
    return 0;
}

static int free_hall(void **state) {
    tl_geometry_free(((hall *)*state)->geometry);
    return 0;
}

#define IN_HALL(name) cmocka_unit_test_setup_teardown(name, make_hall, free_hall)

static bool is_miss(tl_geometry_hit hit) {
    return !hit.hit && !hit.start_solid && hit.t == 1 && hit.solid == -1 && tl_is_zero(hit.normal);
}

static tl_placement place(const hall *h, tl_portal_id replaced, tl_vec3 from, tl_vec3 to) {
    return tl_geometry_place(h->geometry, h->portals, replaced, NULL, 0, from, to);
}

// At the origin, along +X. At depth d its frame reaches 2 d to each side, and d up and down.
static tl_view plain_view(void) {
    return tl_view_from_camera(&(tl_camera){.fov = 90}, 2);
}

static float depth_ahead(tl_matrix view_to_clip, float distance) {
    return (view_to_clip.raw[2][2] * distance + view_to_clip.raw[3][2]) / distance;
}

// ---- camera.h

TEST(angles_are_not_clamped) {
    assert_at(tl_axes_from_rotation((tl_rotation){.pitch = 180}).up, 0, 0, -1, 1e-6);
    assert_at(tl_axes_from_rotation((tl_rotation){.yaw = 90 - 720}).forward, 0, 1, 0, 1e-6);
}

TEST(a_frame_or_a_viewport_with_no_size_gives_what_is_not_finite) {
    const tl_view no_fov = tl_view_from_camera(&(tl_camera){0}, 1);
    const tl_view no_aspect = tl_view_from_camera(&(tl_camera){.fov = 90}, 0), view = plain_view();
    assert_true(isinf(tl_view_to_screen(&no_fov, tl_splat(1)).x));
    assert_true(isinf(tl_view_to_screen(&no_aspect, tl_splat(1)).x));
    assert_true(isinf(tl_lens_make(&view, (tl_vec2){{100, 0}}).step));
    assert_near(tl_lens_make(&view, (tl_vec2){{0, 100}}).step, 0.02, 1e-8);
}

TEST(the_divide_flips_a_point_behind_the_eye_and_nothing_clamps) {
    const tl_view view = plain_view();
    assert_near(tl_view_to_screen(&view, tl_v3(1, 0, -1)).x, -0.5, 1e-6);
    assert_false(isfinite(tl_view_to_screen(&view, tl_v3(1, 0, 0)).x));
    assert_near(tl_screen_to_cursor((tl_vec2){{3, 0}}).x, 2, 0);
    assert_near(tl_cursor_to_screen((tl_vec2){{2, 0}}).x, 3, 0);
    assert_at(tl_cursor_ray(&view, (tl_vec2){{2, 0.5f}}), 1, 6, 0, 1e-5);
    assert_near(depth_ahead(tl_view_to_clip(&view, 0), 7), 1, 0);
}

TEST(the_snap_has_a_place_for_every_point) {
    const tl_view view = plain_view();
    assert_true(tl_snap_point(&view, tl_v3(3, 6, 0)).on_screen);
    assert_false(tl_snap_point(&view, TL_ZERO).on_screen);
    assert_at(tl_snap_point(&view, TL_ZERO).point, 0.1f, 0, -0.1f, 1e-6);
    assert_at(tl_snap_point(&view, tl_v3(-3, 0, 0)).point, 3, 0, -3, 1e-6);
    assert_at(tl_snap_point(&view, tl_v3(0, 5, 0)).point, 0.1f, 0.2f, 0, 1e-6);
}

TEST(a_box_that_cannot_be_framed_gets_a_finite_move) {
    const tl_view view = plain_view();
    assert_at(tl_snap_box(&view, tl_v3(5, 0, 0), BODY, TL_BOTTOM_HOLD), 0, 0, 0, 0);
    assert_true(tl_length(tl_snap_box(&view, tl_v3(1, 0, 0), tl_v3(0, 5, 5), TL_BOTTOM_HOLD)) < 20);
    assert_true(tl_length(tl_snap_box(&view, tl_v3(-5, 0, 0), BODY, TL_BOTTOM_HOLD)) < 20);
}

TEST(a_camera_that_looks_straight_down_has_no_lowest_edge) {
    const tl_view down = tl_view_from_camera(&(tl_camera){.rotation.pitch = -90, .fov = 90}, 1);
    const tl_view rolled = tl_view_from_camera(&(tl_camera){.rotation.roll = 90, .fov = 90}, 1);
    assert_false(tl_box_is_below_frame(&down, tl_v3(-999, 0, -9), BODY));
    assert_true(tl_box_is_below_frame(&rolled, tl_v3(5, 0, -9), BODY));
}

// ---- portal.h

TEST(a_normal_may_have_any_length_but_zero) {
    assert_at(tl_portal_make(TL_ZERO, tl_v3(0, 0, 5), TL_ZERO, 1, 2).normal, 0, 0, 1, 0);
    tl_portal broken = tl_portal_make(TL_ZERO, TL_ZERO, TL_UP, 1, 2);
    assert_true(tl_is_zero(broken.normal) && tl_is_zero(broken.right) && tl_is_zero(broken.up));
    assert_false(tl_portal_crossed(&broken, tl_splat(1), tl_splat(-1), NULL));
    broken.link = 0;
    assert_int_equal(tl_geometry_ray(NULL, (tl_portals){&broken, 1}, tl_splat(1), tl_splat(-1)).portals, 0);
}

TEST(a_box_is_centred_along_an_axis_that_it_does_not_fit) {
    const hall *h = *state;
    assert_at(tl_entry_to_exit_box(&h->pair[0], &h->pair[1], tl_v3(0.5f, 6, 2.5f), tl_v3(2, 0.1f, 0.1f)), 0, -6, 5.5f,
              1e-6);
}

TEST(the_crossing_test_sets_t_only_when_the_plane_is_passed) {
    const tl_portal *portal = &((const hall *)*state)->pair[0];
    assert_true(tl_portal_crossed(portal, MIDDLE, BEYOND, NULL));
    float t = -1;
    assert_false(tl_portal_crossed(portal, MIDDLE, MIDDLE, &t));
    assert_false(tl_portal_crossed(portal, BEYOND, MIDDLE, &t));
    assert_false(tl_portal_crossed(portal, MIDDLE, tl_v3(0, 6.0004f, 2), &t));
    assert_false(tl_portal_crossed(portal, tl_v3(0, 6.005f, 2), BEYOND, &t));
    assert_near(t, -1, 0);
    assert_true(tl_portal_crossed(portal, tl_v3(0, 6.003f, 2), BEYOND, &t));
    assert_near(t, 0, 0);
    assert_false(tl_portal_crossed(portal, tl_v3(5, 0, 2), tl_v3(5, 12, 2), &t));
    assert_near(t, 0.5, 0);
    assert_true(tl_portal_crossed(portal, MIDDLE, tl_v3(0, 6.0006f, 2), NULL));
    assert_true(tl_portal_crossed(portal, tl_v3(1, 0, 3.25f), tl_v3(1, 12, 3.25f), NULL));
}

// `speed` and `pull` are toward a plane that is 6 m away.
static float arrival(const hall *h, float speed, float pull, float seconds) {
    return tl_crossing_time(&h->pair[0], MIDDLE, tl_v3(1, speed, 0), tl_v3(0, pull, -24), seconds);
}

TEST(a_plane_that_is_never_reached_still_has_a_time_in_range) {
    const hall *h = *state;
    assert_near(arrival(h, 1, 0, 5), 5, 0);
    assert_near(arrival(h, -1, 0, 5), 5, 0);
    assert_near(arrival(h, -1, -1, 5), 5, 0);
    assert_near(arrival(h, 0, 0, 5), 0, 0);
    assert_near(arrival(h, 0, -1, 5), 0, 0);
    assert_near(arrival(h, 4, -24, 5), 3, 0);
    assert_near(arrival(h, 4, -24, 1), 1, 0);
    assert_near(tl_crossing_time(&h->pair[0], BEYOND, tl_v3(0, 1, 0), TL_ZERO, 5), 0, 0);
}

TEST(only_an_exit_that_gravity_pulls_into_has_a_least_speed) {
    const tl_portal floor = tl_portal_make(TL_ZERO, TL_UP, TL_ZERO, 1, 2);
    const tl_portal ceiling = tl_portal_make(TL_ZERO, tl_negate(TL_UP), TL_ZERO, 1, 2);
    assert_near(tl_least_exit_speed(&floor, TL_ZERO, 5), 2, 1e-6); // 2 m/s rises 0.4 m
    assert_near(tl_least_exit_speed(&floor, BODY, 0), 0, 0);
    assert_near(tl_least_exit_speed(&floor, BODY, -5), 0, 0);
    assert_near(tl_least_exit_speed(&ceiling, BODY, 5), 0, 0);
}

TEST(an_oblique_plane_on_the_wrong_side_gives_a_finite_matrix) {
    const tl_view view = plain_view();
    const tl_matrix on = tl_oblique_view_to_clip(&view, (tl_plane){tl_v3(1, 0, 0), 0}, FRAME);
    assert_near(depth_ahead(on, 1), depth_ahead(on, 50), 0);
    const tl_matrix in_front = tl_oblique_view_to_clip(&view, (tl_plane){tl_v3(1, 0, 0), -2}, FRAME);
    assert_true(depth_ahead(in_front, 1) > depth_ahead(in_front, 50));
    const float hidden = depth_ahead(tl_oblique_view_to_clip(&view, (tl_plane){tl_v3(-1, 0, 0), 2}, FRAME), 1);
    assert_true(isfinite(hidden) && hidden < 0);
}

// ---- geometry.h

TEST(null_solids_are_refused_and_success_leaves_the_error_alone) {
    tl_geometry_error error = {"untouched", 7};
    tl_geometry_free(tl_geometry_create(NULL, 0, &error));
    assert_string_equal(error.reason, "untouched");
    assert_null(tl_geometry_create(NULL, 2, &error));
    assert_contains(error.reason, "NULL");
    assert_int_equal(error.solid, -1);
    assert_null(tl_geometry_create(&(tl_solid){0}, 200001, &error));
    assert_contains(error.reason, "200,000");
}

TEST(a_null_geometry_is_empty_space) {
    const hall *h = *state;
    assert_true(is_miss(tl_geometry_ray(NULL, NONE, MIDDLE, BEYOND)));
    assert_true(is_miss(tl_geometry_sweep(NULL, MIDDLE, BEYOND, BODY)));
    assert_at(tl_geometry_ray(NULL, h->portals, MIDDLE, BEYOND).position, 0, -3, 5, 1e-5);
    assert_true(is_miss(tl_geometry_pick(NULL, h->portals, MIDDLE, tl_v3(0, 1, 0))));
    assert_int_equal(tl_geometry_place(NULL, h->portals, 0, NULL, 0, MIDDLE, BEYOND).result, TL_PLACE_MISSED);
}

static void assert_stops_at_the_right_wall(const hall *h, tl_portals portals) {
    const tl_geometry_hit ray = tl_geometry_ray(h->geometry, portals, MIDDLE, BEYOND);
    const tl_geometry_hit pick = tl_geometry_pick(h->geometry, portals, MIDDLE, tl_v3(0, 1, 0));
    assert_true(ray.solid == RIGHT_WALL && ray.portals == 0 && pick.solid == RIGHT_WALL && pick.portals == 0);
}

TEST(a_list_that_is_null_or_has_a_negative_count_is_empty) {
    const hall *h = *state;
    const tl_portals lists[] = {{NULL, 2}, {h->pair, -2}};
    for (int i = 0; i < TL_COUNT(lists); i++) {
        assert_stops_at_the_right_wall(h, lists[i]);
        const tl_placement placed = tl_geometry_place(h->geometry, lists[i], TL_NO_PORTAL, NULL, 2, MIDDLE, BEYOND);
        assert_at(placed.portal.position, 0, 6, 2, 1e-5);
    }
}

TEST(a_link_out_of_range_is_no_link) {
    hall *h = *state;
    const tl_portal_id links[] = {2, -2, INT32_MAX, INT32_MIN};
    for (int i = 0; i < TL_COUNT(links); i++) {
        h->pair[0].link = links[i];
        assert_stops_at_the_right_wall(h, h->portals);
        assert_int_equal(place(h, TL_NO_PORTAL, MIDDLE, BEYOND).result, TL_PLACE_NO_ROOM);
    }
}

TEST(a_ray_follows_any_link_in_range_from_the_front) {
    hall *h = *state;
    h->pair[0].present = false;
    h->pair[1].link = TL_NO_PORTAL;
    assert_at(tl_geometry_ray(h->geometry, h->portals, MIDDLE, BEYOND).position, 0, -3, 5, 1e-5);
    assert_int_equal(tl_geometry_ray(NULL, h->portals, BEYOND, MIDDLE).portals, 0);
    h->pair[0].link = 0;
    assert_at(tl_geometry_ray(h->geometry, h->portals, MIDDLE, BEYOND).position, 0, 3, 2, 1e-5);
}

TEST(an_endless_loop_of_portals_ends_at_a_wall) {
    hall *h = *state;
    h->pair[1].position.z = 2;
    const tl_geometry_hit ray = tl_geometry_ray(h->geometry, h->portals, MIDDLE, tl_v3(0, 1000, 2));
    assert_true(ray.portals == 64 && ray.solid == RIGHT_WALL);
    assert_near(ray.t, (6 + 64 * 12) / 1000.0, 1e-5);
    const tl_geometry_hit pick = tl_geometry_pick(h->geometry, h->portals, MIDDLE, tl_v3(0, 1, 0));
    assert_true(pick.portals == 8 && pick.solid == RIGHT_WALL);
    assert_int_equal(place(h, TL_NO_PORTAL, MIDDLE, tl_v3(0, 5 + 8 * 12, 2)).result, TL_PLACE_MISSED);
    assert_int_equal(place(h, TL_NO_PORTAL, MIDDLE, tl_v3(0, 7 + 8 * 12, 2)).result, TL_PLACE_NO_ROOM);
}

TEST(a_trace_of_no_length_tests_a_place) {
    const hall *h = *state;
    assert_true(is_miss(tl_geometry_ray(h->geometry, h->portals, MIDDLE, MIDDLE)));
    assert_true(is_miss(tl_geometry_sweep(h->geometry, MIDDLE, MIDDLE, BODY)));
    const tl_geometry_hit inside[] = {tl_geometry_ray(h->geometry, h->portals, IN_FLOOR, IN_FLOOR),
                                      tl_geometry_sweep(h->geometry, IN_FLOOR, IN_FLOOR, BODY)};
    for (int i = 0; i < TL_COUNT(inside); i++) {
        assert_true(inside[i].hit && inside[i].start_solid && inside[i].t == 0 && inside[i].solid == FLOOR);
        assert_at(inside[i].normal, 0, 0, 1, 0);
    }
    const tl_geometry_hit pick = tl_geometry_pick(h->geometry, h->portals, IN_FLOOR, TL_ZERO);
    assert_true(is_miss(pick));
    assert_same_place(pick.position, IN_FLOOR, 0);
}

TEST(a_surface_is_outside_for_a_box_and_inside_for_a_ray_along_it) {
    const hall *h = *state;
    assert_true(is_miss(tl_geometry_ray(h->geometry, NONE, TL_ZERO, MIDDLE)));
    assert_true(tl_geometry_ray(h->geometry, NONE, TL_ZERO, tl_v3(0, 1, 0)).start_solid);
    assert_true(is_miss(tl_geometry_sweep(h->geometry, tl_v3(0, 0, BODY.z), tl_v3(0, 1, BODY.z), BODY)));
    const tl_geometry_hit ended = tl_geometry_ray(h->geometry, h->portals, MIDDLE, TL_ZERO);
    assert_true(ended.hit && ended.t == 1);
    assert_near(tl_geometry_sweep(h->geometry, MIDDLE, BEYOND, TL_ZERO).position.y, 6, 1e-6);
    assert_near(tl_geometry_sweep(h->geometry, MIDDLE, BEYOND, BODY).position.y, 6 - 0.3 - 1.0 / 256, 1e-6);
}

TEST(a_trace_with_a_number_out_of_range_misses) {
    const hall *h = *state;
    const float numbers[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -2e30f};
    for (int i = 0; i < 3 * TL_COUNT(numbers); i++) {
        tl_vec3 bad = MIDDLE;
        bad.raw[i % 3] = numbers[i / 3];
        assert_true(is_miss(tl_geometry_ray(h->geometry, h->portals, bad, BEYOND)));
        assert_true(is_miss(tl_geometry_ray(h->geometry, h->portals, MIDDLE, bad)));
        assert_true(is_miss(tl_geometry_sweep(h->geometry, bad, BEYOND, BODY)));
        assert_true(is_miss(tl_geometry_sweep(h->geometry, MIDDLE, bad, BODY)));
        assert_true(is_miss(tl_geometry_sweep(h->geometry, MIDDLE, BEYOND, bad)));
        assert_true(is_miss(tl_geometry_pick(h->geometry, h->portals, bad, TL_UP)));
        assert_true(is_miss(tl_geometry_pick(h->geometry, h->portals, MIDDLE, bad)));
        assert_int_equal(place(h, 0, bad, BEYOND).result, TL_PLACE_MISSED);
        assert_int_equal(place(h, 0, MIDDLE, bad).result, TL_PLACE_MISSED);
    }
    assert_near(tl_geometry_ray(h->geometry, NONE, MIDDLE, tl_v3(0, 1e20f, 2)).position.y, 6, 1e-5);
}

TEST(a_lane_or_an_exit_that_is_not_a_number_is_survived) {
    hall *h = *state;
    const float lanes[] = {NAN, INFINITY, 0.5f};
    const tl_placement placed = tl_geometry_place(h->geometry, NONE, TL_NO_PORTAL, lanes, 3, MIDDLE, BEYOND);
    assert_at(placed.portal.position, 0.5f, 6, 2, 1e-5);
    h->pair[1].position.z = NAN;
    assert_true(is_miss(tl_geometry_ray(h->geometry, h->portals, MIDDLE, BEYOND)));
}

TEST(a_room_refuses_a_portal_whose_normal_is_not_a_number) {
    hall *h = *state;
    h->pair[0].normal.y = NAN;
    assert_null(tl_room_create(&(tl_room_desc){.geometry = h->geometry, .portals = h->portals}, NULL));
}

TEST(a_shot_goes_through_a_linked_portal_unless_it_replaces_it) {
    const hall *h = *state;
    const tl_vec3 far = {{0, 20, 2}};
    assert_int_equal(place(h, TL_NO_PORTAL, MIDDLE, BEYOND).result, TL_PLACE_MISSED);
    assert_at(place(h, TL_NO_PORTAL, MIDDLE, far).portal.position, 0, 6, 5, 1e-5);
    assert_at(place(h, 1, MIDDLE, far).portal.position, 0, 6, 5, 1e-5);
    assert_at(place(h, 7, MIDDLE, far).portal.position, 0, 6, 5, 1e-5);
    assert_at(place(h, 0, MIDDLE, far).portal.position, 0, 6, 2, 1e-5);
    assert_int_equal(place(h, 0, MIDDLE, far).portal.link, TL_NO_PORTAL);
}

TEST(a_shot_that_lands_nowhere_says_why) {
    const hall *h = *state;
    assert_int_equal(place(h, 0, MIDDLE, tl_v3(0, 6, 2)).result, TL_PLACED);
    assert_int_equal(place(h, 0, MIDDLE, tl_v3(0, 5.99f, 2)).result, TL_PLACE_MISSED);
    assert_int_equal(place(h, 0, tl_v3(0, 6.5f, 2), MIDDLE).result, TL_PLACE_NOT_PORTALABLE);
    const tl_placement still = place(h, 0, MIDDLE, MIDDLE);
    assert_int_equal(still.result, TL_PLACE_MISSED);
    assert_true(!still.portal.present && still.portal.link == 0 && tl_is_zero(still.portal.normal));
    for (int number = -1; number < 8; number++)
        assert_true(strlen(tl_place_reason((tl_place_result)number)) > 10);
}

RUN_TESTS(T(angles_are_not_clamped), T(a_frame_or_a_viewport_with_no_size_gives_what_is_not_finite),
          T(the_divide_flips_a_point_behind_the_eye_and_nothing_clamps), T(the_snap_has_a_place_for_every_point),
          T(a_box_that_cannot_be_framed_gets_a_finite_move), T(a_camera_that_looks_straight_down_has_no_lowest_edge),
          T(a_normal_may_have_any_length_but_zero), IN_HALL(a_box_is_centred_along_an_axis_that_it_does_not_fit),
          IN_HALL(the_crossing_test_sets_t_only_when_the_plane_is_passed),
          IN_HALL(a_plane_that_is_never_reached_still_has_a_time_in_range),
          T(only_an_exit_that_gravity_pulls_into_has_a_least_speed),
          T(an_oblique_plane_on_the_wrong_side_gives_a_finite_matrix),
          T(null_solids_are_refused_and_success_leaves_the_error_alone), IN_HALL(a_null_geometry_is_empty_space),
          IN_HALL(a_list_that_is_null_or_has_a_negative_count_is_empty), IN_HALL(a_link_out_of_range_is_no_link),
          IN_HALL(a_ray_follows_any_link_in_range_from_the_front), IN_HALL(an_endless_loop_of_portals_ends_at_a_wall),
          IN_HALL(a_trace_of_no_length_tests_a_place),
          IN_HALL(a_surface_is_outside_for_a_box_and_inside_for_a_ray_along_it),
          IN_HALL(a_trace_with_a_number_out_of_range_misses),
          IN_HALL(a_lane_or_an_exit_that_is_not_a_number_is_survived),
          IN_HALL(a_room_refuses_a_portal_whose_normal_is_not_a_number),
          IN_HALL(a_shot_goes_through_a_linked_portal_unless_it_replaces_it),
          IN_HALL(a_shot_that_lands_nowhere_says_why))
