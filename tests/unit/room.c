// The library's room, through its public header alone: the sweep through portals, and the mover.
#include "support/support.h"

#include <throughline/throughline.h>

static const float SKIN = 1.0f / 256, STANDING = 0.85f + 1.0f / 256;
static const tl_vec3 CRATE = {{0.4f, 0.4f, 0.4f}};

// The same hall as ROOM makes, and one more solid.
typedef struct hall {
    tl_geometry *geometry;
    tl_portal portals[2];
    tl_room *room;
} hall;

static tl_portal end_at(tl_vec3 position, tl_vec3 normal, tl_portal_id link) {
    tl_portal portal = tl_portal_make(position, normal, TL_ZERO, TL_PORTAL_WIDTH, TL_PORTAL_LENGTH);
    portal.link = link;
    return portal;
}

static hall hall_with(tl_portal first, tl_portal second, const tl_solid *extra, tl_room_desc desc) {
    tl_solid solids[7] = {{.box = {{{-2, -9, -1}}, {{2, 9, 0}}}},  {.box = {{{-2, -9, 8}}, {{2, 9, 9}}}},
                          {.box = {{{-2, -9, 0}}, {{2, -8, 8}}}},  {.box = {{{-2, 8, 0}}, {{2, 9, 8}}}},
                          {.box = {{{1.5f, -8, 0}}, {{2, 8, 8}}}}, {.box = {{{-2, -8, 0}}, {{-1.5f, 8, 8}}}}};
    if (extra)
        solids[6] = *extra;
    hall h = {.geometry = tl_geometry_create(solids, extra ? 7 : 6, NULL), .portals = {first, second}};
    desc.geometry = h.geometry;
    desc.portals = (tl_portals){h.portals, 2};
    h.room = tl_room_create(&desc, NULL);
    assert_non_null(h.room);
    return h;
}

// With a doorway in the wall at each end.
static hall corridor(const tl_solid *extra) {
    return hall_with(end_at(tl_v3(0, 8, 1.3f), tl_v3(0, -1, 0), 1), end_at(tl_v3(0, -8, 1.3f), tl_v3(0, 1, 0), 0),
                     extra, (tl_room_desc){0});
}

static void leave(hall h) {
    tl_room_free(h.room);
    tl_geometry_free(h.geometry);
}

static tl_box_id stand(hall h, float y) {
    return tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, y, STANDING)});
}

static tl_box_state run(hall h, tl_box_id body, float x, float y, int ticks) {
    for (int i = 0; i < ticks; i++) {
        tl_room_set_velocity(h.room, body, tl_v3(x, y, tl_room_box(h.room, body).velocity.z));
        tl_room_tick(h.room);
    }
    return tl_room_box(h.room, body);
}

static tl_room_hit sweep(hall h, tl_vec3 from, tl_vec3 to) {
    return tl_room_sweep(h.room, &(tl_sweep_desc){.from = from, .to = to});
}

TEST(a_sweep_goes_through_a_portal_and_stops_at_what_stands_beyond) {
    const hall h = corridor(NULL);
    tl_room_hit hit = sweep(h, tl_v3(0, 6, 1), tl_v3(0, 11, 1));
    assert_false(hit.swept.hit);
    assert_true(hit.swept.portals == 1 && hit.swept.t == 1 && hit.straddled == TL_NO_PORTAL);
    assert_at(hit.swept.position, 0, -5, 1, 1e-5);

    const tl_box_id crate = tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, -6, 0.41f), .extent = CRATE});
    hit = sweep(h, tl_v3(0, 6, 1), tl_v3(0, 11, 1));
    assert_true(hit.swept.hit && hit.box == crate && hit.swept.solid == -1 && !hit.beyond);
    assert_at(hit.swept.position, 0, -6.7f - SKIN, 1, 1e-5);
    assert_at(hit.swept.normal, 0, -1, 0, 0);
    assert_near(hit.swept.t, (3.3 - SKIN) / 5, 1e-5);
    const tl_sweep_desc past = {.from = tl_v3(0, 6, 1), .to = tl_v3(0, 11, 1), .ignored = crate};
    assert_false(tl_room_sweep(h.room, &past).swept.hit);
    leave(h);
}

TEST(a_sweep_is_stopped_by_its_image_and_by_the_rim_and_can_go_on_from_there) {
    const hall h = corridor(&(tl_solid){.box = {{{-1, -7.8f, 0}}, {{1, -7, 1}}}});
    const tl_room_hit hit = sweep(h, tl_v3(0, 6, 1), tl_v3(0, 11, 1));
    assert_true(hit.beyond && hit.swept.solid == 6 && hit.swept.portals == 0 && hit.straddled == 0);
    assert_at(hit.swept.position, 0, 7.9f - SKIN, 1, 1e-5);
    const tl_room_hit rim = sweep(h, hit.swept.position, tl_along(hit.swept.position, TL_UP, 3));
    assert_true(rim.swept.hit && !rim.swept.start_solid && rim.swept.solid == -1);
    assert_near(rim.swept.position.z, 2.6 - 0.85 - SKIN, 1e-5);
    assert_int_equal(sweep(h, tl_v3(0, 6, 2.5f), tl_v3(0, 11, 2.5f)).swept.solid, 3); // it overhangs the opening
    leave(h);
}

TEST(an_endless_sweep_ends_at_the_65th_portal) {
    const hall h = corridor(NULL);
    const tl_room_hit hit = sweep(h, tl_v3(0, 0, 1), tl_v3(0, 2000, 1));
    assert_true(hit.swept.hit && hit.swept.portals == 64);
    assert_near(hit.swept.t, (8 + 64 * 16) / 2000.0, 1e-4);
    assert_at(hit.swept.position, 0, 8, 1, 1e-3);
    leave(h);
}

TEST(a_body_steps_jumps_lands_and_slides) {
    const hall h = corridor(&(tl_solid){.box = {{{-1.5f, 1.02f, 0}}, {{1.5f, 7, 0.3f}}}});
    const tl_box_id body = stand(h, 0);
    tl_box_state box = run(h, body, 0, 4, 60);
    assert_true(box.grounded && !box.blocked);
    assert_at(box.position, 0, 2, 0.3f + STANDING, 1e-4);
    tl_room_set_velocity(h.room, body, tl_v3(0, 0, 6));
    assert_near(run(h, body, 0, 0, 30).position.z, 0.3 + STANDING + 6 * 6 / (2 * 24.0), 1e-4);
    assert_true(run(h, body, 0, 0, 31).grounded);
    box = run(h, body, 4, 4, 60);
    assert_true(box.blocked && box.bumped == TL_NO_BOX);
    assert_at(box.position, 1.2f - SKIN, 4, 0.3f + STANDING, 1e-4);
    leave(h);
}

TEST(a_body_waits_in_the_doorway_for_a_crate_at_the_far_end) {
    const hall h = corridor(NULL);
    const tl_box_id body = stand(h, 7);
    const tl_box_id crate = tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, -7.4f, 0.41f), .extent = CRATE});
    tl_box_state box = run(h, body, 0, 4, 60);
    assert_true(box.blocked && box.bumped == crate && box.straddled == 0);
    assert_false(tl_room_box(h.room, crate).blocked);
    assert_near(box.position.y, 7.9 - SKIN, 1e-4);
    tl_room_remove(h.room, crate);
    box = run(h, body, 0, 4, 4);
    assert_true(box.entered == 0 && box.straddled == 1);
    assert_near(box.position.y - box.previous.y, 4.0 / TL_TICKS_PER_SECOND, 1e-5);
    assert_int_equal(run(h, body, 0, 4, 1).entered, TL_NO_PORTAL);
    leave(h);
}

TEST(a_portal_that_closes_pushes_a_body_out) {
    hall h = corridor(NULL);
    const tl_box_id body = stand(h, 7.9f);
    assert_true(tl_room_set_portals(h.room, (tl_portals){h.portals, 2}));
    assert_int_equal(run(h, body, 0, 0, 2).straddled, 0);
    h.portals[1].present = false;
    assert_false(tl_room_set_portals(h.room, (tl_portals){h.portals, 2}));
    h.portals[1] = end_at(tl_v3(NAN, 0, 0), TL_UP, 0);
    assert_false(tl_room_set_portals(h.room, (tl_portals){h.portals, 2}));
    h.portals[1].link = TL_NO_PORTAL;
    assert_false(tl_room_set_portals(h.room, (tl_portals){h.portals, 2}));
    h.portals[0].link = TL_NO_PORTAL;
    assert_false(tl_room_set_portals(h.room, (tl_portals){h.portals, 1}));
    assert_true(tl_room_set_portals(h.room, (tl_portals){h.portals, 2}));
    const tl_box_state box = run(h, body, 0, 4, 10);
    assert_int_equal(box.straddled, TL_NO_PORTAL);
    assert_near(box.position.y, 7.7 - SKIN, 1e-4);
    leave(h);
}

TEST(a_platform_carries_a_rider_and_waits_rather_than_crush_it) {
    const hall h = corridor(NULL);
    const tl_box_id body = tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, 0, 1.2f + STANDING)});
    const tl_box_id lift =
        tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, 0, 1), .extent = tl_v3(1, 1, 0.2f), .platform = true});
    assert_int_equal(run(h, body, 0, 0, 2).base, lift);
    for (int i = 1; i <= 400; i++) {
        tl_room_move_platform(h.room, lift, tl_add(tl_room_box(h.room, lift).position, tl_v3(0, 0.01f, 0.02f)));
        tl_room_tick(h.room);
        if (i == 100)
            assert_at(tl_room_box(h.room, body).position, 0, 1, 3.2f + STANDING, 1e-3);
    }
    assert_true(tl_room_box(h.room, lift).blocked);
    assert_near(tl_room_box(h.room, body).position.z, 8 - 0.85, 0.03);
    leave(h);
}

TEST(with_no_lanes_a_body_keeps_its_speed_along_x) {
    const float lane = 0;
    for (int lanes = 0; lanes < 2; lanes++) {
        const hall h =
            hall_with(end_at(tl_v3(0, 8, 1.3f), tl_v3(0, -1, 0), 1), end_at(tl_v3(1.5f, 0, 1.3f), tl_v3(-1, 0, 0), 0),
                      NULL, (tl_room_desc){.lanes = &lane, .lane_count = lanes});
        const tl_box_id walker = stand(h, 7.5f);
        const tl_box_id jumper =
            tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, -4, 1), .velocity = tl_v3(1, 1, 0)});
        while (run(h, walker, 0, 4, 1).entered == TL_NO_PORTAL)
            continue;
        assert_at(tl_room_box(h.room, walker).velocity, lanes ? 0 : -4, 0, 0, 0);
        assert_at(tl_room_box(h.room, jumper).velocity, lanes ? 0 : 1, 1, 0, 0);
        assert_at(tl_room_box(h.room, jumper).ground_normal, 0, 0, 1, 0);
        leave(h);
    }
}

TEST(a_bump_through_a_portal_says_which_way_to_push) {
    const hall h = hall_with(end_at(tl_v3(0, 8, 1.3f), tl_v3(0, -1, 0), 1),
                             end_at(tl_v3(1.5f, 0, 1.3f), tl_v3(-1, 0, 0), 0), NULL, (tl_room_desc){0});
    const tl_box_id body = stand(h, 7);
    const tl_box_id crate = tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0.9f, 0, 0.41f), .extent = CRATE});
    const tl_box_state box = run(h, body, 0, 4, 60);
    assert_int_equal(box.bumped, crate);
    assert_at(box.bump_direction, -1, 0, 0, 0);
    leave(h);
}

TEST(a_newcomer_finds_its_own_place_and_disturbs_nobody) {
    const hall h = corridor(NULL);
    const tl_box_id body = stand(h, 0);
    run(h, body, 0, 0, 5);
    assert_int_equal(tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, 0, 4), .extent = tl_splat(5)}), TL_NO_BOX);
    const tl_box_id crate = tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, 0, 0.41f), .extent = CRATE});
    assert_true(tl_distance(tl_room_box(h.room, crate).position, tl_v3(0, 0, 0.41f)) > 0.7f);
    assert_at(run(h, body, 0, 0, 5).position, 0, 0, STANDING, 1e-5);
    assert_true(tl_room_set_position(h.room, body, tl_v3(0, 5, 0.5f)));
    assert_at(run(h, body, 0, 0, 30).position, 0, 5, STANDING, 1e-5);
    leave(h);

    const hall buried = corridor(&(tl_solid){.box = {{{10, -9, -9}}, {{30, 9, 9}}}});
    assert_false(tl_room_set_position(buried.room, stand(buried, 0), tl_v3(20, 0, 0)));
    assert_at(tl_room_box(buried.room, 1).position, 0, 0, STANDING, 0);
    leave(buried);
}

TEST(a_new_platform_does_not_inherit_the_riders_of_its_id) {
    const hall h = corridor(NULL);
    tl_box_desc lift = {.position = tl_v3(0, 0, 1), .extent = tl_v3(1, 0.5f, 0.2f), .platform = true};
    const tl_box_id first = tl_room_add(h.room, &lift);
    const tl_box_id body = tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, 0, 1.2f + STANDING)});
    assert_int_equal(run(h, body, 0, 0, 5).base, first);
    tl_room_remove(h.room, first);
    lift.position.y = 1;
    assert_int_equal(tl_room_add(h.room, &lift), first);
    tl_room_move_platform(h.room, first, tl_v3(0, 2, 1));
    assert_near(run(h, body, 0, 0, 1).position.y, 0, 0);
    leave(h);
}

TEST(a_body_moves_as_the_games_cube_does_to_the_bit) {
    tl_game *game =
        ROOM(.entities = PAIR("0, 4, 0", UP, "1.5, 4, 6", OUT) "{'type': 'cube', 'id': 'c', 'position': [0, 5.4, 6]}");
    const float lane = 0;
    const hall h = hall_with(end_at(tl_v3(0, 4, 0), TL_UP, 1), end_at(tl_v3(1.5f, 4, 6), tl_v3(-1, 0, 0), 0), NULL,
                             (tl_room_desc){.lanes = &lane, .lane_count = 1});
    const tl_box_id cube =
        tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, 5.4f, 6), .extent = CRATE, .funnelled = true});
    int crossings = 0;
    for (int i = 0; i < 600; i++) {
        play(game, "{'ticks': 1}");
        tl_room_tick(h.room);
        assert_same_place(tl_room_box(h.room, cube).position, position_of(game, "c"), 0);
        crossings += tl_room_box(h.room, cube).entered == 0;
    }
    assert_true(crossings >= 3);
    leave(h);
}

TEST(thrown_bodies_never_end_inside_anything) {
    tl_random random = {23};
    hall h = hall_with(end_at(tl_v3(0, 3, 0), TL_UP, 1), end_at(tl_v3(0, -8, 1.3f), tl_v3(0, 1, 0), 0), NULL,
                       (tl_room_desc){.max_boxes = 6});
    while (tl_room_add(h.room, &(tl_box_desc){.position = tl_v3(0, 0, 3), .extent = CRATE}))
        continue;
    int crossings = 0;
    for (int tick = 0; tick < 20000; tick++) {
        if (tick % 10 == 0)
            tl_room_set_velocity(h.room, 1 + tl_random_below(&random, 6), random_vec3(&random, -12, 12));
        if (tick % 500 == 499) {
            h.portals[0].position.y = tl_random_between(&random, -4, 6);
            assert_true(tl_room_set_portals(h.room, (tl_portals){h.portals, 2}));
        }
        tl_room_tick(h.room);
        for (tl_box_id id = 1; id <= 6 && tick > 5; id++) {
            const tl_box_state box = tl_room_box(h.room, id);
            const tl_sweep_desc here = {.from = box.position, .to = box.position, .extent = CRATE, .ignored = id};
            assert_true(box.present && !tl_room_sweep(h.room, &here).swept.start_solid);
            crossings += box.entered != TL_NO_PORTAL;
        }
    }
    assert_true(crossings > 30);
    leave(h);
}

TEST(zero_is_the_default_and_what_is_wrong_is_refused) {
    tl_room *room = tl_room_create(NULL, NULL);
    const tl_box_id body = tl_room_add(room, NULL);
    tl_room_set_velocity(room, body, tl_v3(NAN, 0, 0));
    tl_room_move_platform(room, body, tl_v3(1, 1, 1));
    tl_room_set_velocity(room, 9999, TL_UP);
    tl_room_tick(room);
    assert_at(tl_room_box(room, body).velocity, 0, 0, -0.2f, 1e-6);
    assert_true(tl_room_sweep(room, NULL).swept.start_solid);
    assert_int_equal(tl_room_add(room, &(tl_box_desc){.position = tl_v3(0, NAN, 0)}), TL_NO_BOX);
    assert_int_equal(tl_room_add(room, &(tl_box_desc){.extent = tl_v3(1, 0, 1)}), TL_NO_BOX);
    for (int i = 0; i < 100 * TL_TICKS_PER_SECOND; i++)
        tl_room_tick(room);
    assert_false(tl_room_box(room, body).present || tl_room_box(room, -1).present);
    assert_int_equal(tl_room_add(room, NULL), body);
    tl_room_free(room);

    room = tl_room_create(&(tl_room_desc){.weightless = true}, NULL);
    tl_room_add(room, &(tl_box_desc){.velocity = tl_v3(0, 1000, 0)});
    tl_room_tick(room);
    assert_at(tl_room_box(room, body).velocity, 0, 80, 0, 1e-4);
    tl_room_free(room);

    const char *reason = "";
    const tl_portal astray = end_at(TL_ZERO, TL_UP, 5);
    assert_null(tl_room_create(&(tl_room_desc){.portals = {&astray, 1}}, &reason));
    assert_contains(reason, "linked portal");
    assert_null(tl_room_create(&(tl_room_desc){.max_boxes = 10001}, NULL));
    assert_null(tl_room_create(&(tl_room_desc){.reserved = {1}}, NULL));
    tl_room_free(NULL);
}

RUN_TESTS(T(a_sweep_goes_through_a_portal_and_stops_at_what_stands_beyond),
          T(a_sweep_is_stopped_by_its_image_and_by_the_rim_and_can_go_on_from_there),
          T(an_endless_sweep_ends_at_the_65th_portal), T(a_body_steps_jumps_lands_and_slides),
          T(a_body_waits_in_the_doorway_for_a_crate_at_the_far_end), T(a_portal_that_closes_pushes_a_body_out),
          T(a_platform_carries_a_rider_and_waits_rather_than_crush_it),
          T(a_body_moves_as_the_games_cube_does_to_the_bit), T(with_no_lanes_a_body_keeps_its_speed_along_x),
          T(a_bump_through_a_portal_says_which_way_to_push), T(a_newcomer_finds_its_own_place_and_disturbs_nobody),
          T(a_new_platform_does_not_inherit_the_riders_of_its_id), T(thrown_bodies_never_end_inside_anything),
          T(zero_is_the_default_and_what_is_wrong_is_refused))
