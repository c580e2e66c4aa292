#include "support/support.h"

static tl_convex random_shape(tl_random *random, tl_vec3 centre) {
    const tl_vec3 size = random_vec3(random, 0.1f, 3);
    if (tl_random_below(random, 2))
        return tl_convex_box(tl_bounds_around(centre, size));
    tl_vec3 points[10];
    tl_convex hull;
    for (int i = 0; i < TL_COUNT(points); i++)
        points[i] = tl_add(centre, tl_mul(size, random_vec3(random, -1, 1)));
    assert_int_equal(tl_convex_hull(test_arena(), points, TL_COUNT(points), &hull), TL_HULL_BUILT);
    return hull;
}

static tl_solids solids_of(const tl_convex *shapes, int count) {
    int32_t *items = TL_NEW(test_arena(), int32_t, count);
    for (int i = 0; i < count; i++)
        items[i] = i;
    tl_solids solids = {shapes, TL_NEW(test_arena(), tl_surface, count), count};
    assert_true(tl_bsp_build(test_arena(), shapes, items, count, true, &solids.trees[TL_TREE_DRAWN]));
    return solids;
}

static void compare_with_brute_force(const tl_solids *solids, tl_random *random, int tries) {
    int hits = 0;
    for (int i = 0; i < tries; i++) {
        tl_query query = {.from = tl_mul(random_vec3(random, -1, 1), tl_v3(4, 40, 40))};
        query.to = tl_add(query.from, tl_mul(random_vec3(random, -20, 20), tl_v3(0.2f, i % 7 != 0, i % 5 != 0)));
        query.extent = i % 2 ? random_vec3(random, 0.1f, 1) : TL_ZERO;
        const tl_sweep sweep = tl_sweep_make(query.from, query.to, query.extent);
        tl_contact best = {.enter = FLT_MAX, .stop = 1}, contact;
        for (int k = 0; k < solids->count; k++)
            if (tl_sweep_convex(&sweep, &solids->shapes[k], &contact) && contact.enter < best.enter)
                best = contact;
        const tl_hit hit = tl_trace(&(tl_scene){.solids = solids}, &query);
        assert_int_equal(hit.hit, best.enter < FLT_MAX);
        assert_int_equal(tl_trace_clear(&(tl_scene){.solids = solids}, &query), !hit.hit);
        assert_int_equal(hit.start_solid, best.start_solid);
        assert_near(hit.t, best.stop, 1e-4);
        hits += hit.hit && !hit.start_solid;
    }
    assert_true(hits > tries / 20);
}

// Two far-off shapes make the grid coarse, and leave the work to the cuts.
TEST(the_bsp_finds_what_brute_force_does) {
    tl_random random = {1};
    tl_convex shapes[400];
    for (int coarse = 0; coarse < 2; coarse++) {
        for (int i = 0; i < TL_COUNT(shapes); i++)
            shapes[i] = random_shape(&random, tl_mul(random_vec3(&random, -1, 1), tl_v3(3, 40, 40)));
        for (int i = 0; i < 2 * coarse; i++)
            shapes[i] = tl_convex_box(tl_bounds_around(tl_splat(i ? 3000 : -3000), tl_splat(1)));
        const tl_solids solids = solids_of(shapes, TL_COUNT(shapes));
        const int roots = solids.trees[0].grid.columns * solids.trees[0].grid.rows;
        assert_true(coarse ? solids.trees[0].node_count > roots + 50 : solids.trees[0].grid.size < 12);
        compare_with_brute_force(&solids, &random, 8000);
    }
}

TEST(long_diagonals_are_parted_by_slanted_cuts) {
    tl_random random = {2};
    tl_convex shapes[40];
    for (int i = 0; i < TL_COUNT(shapes); i++) {
        tl_vec3 points[8];
        for (int k = 0; k < 8; k++)
            points[k] = tl_v3(k & 1 ? 3 : -3, (float)(2 * i - 40) + (k & 2 ? 0.2f : 0) + (k & 4 ? 30.0f : -30.0f),
                              k & 4 ? 40 : -40);
        assert_int_equal(tl_convex_hull(test_arena(), points, 8, &shapes[i]), TL_HULL_BUILT);
    }
    const tl_solids solids = solids_of(shapes, TL_COUNT(shapes));
    int slanted = 0;
    for (int i = 0; i < solids.trees[0].node_count; i++)
        slanted += solids.trees[0].nodes[i].cut >= TL_BSP_FIRST_SLANT;
    assert_true(slanted > 5);
    compare_with_brute_force(&solids, &random, 3000);
}

// The separating-axis distance from a box to a tetrahedron, from the corners alone.
static float distance_apart(const tl_vec3 corners[4], tl_vec3 centre, tl_vec3 extent) {
    tl_vec3 directions[9] = {tl_v3(1, 0, 0), tl_v3(0, 1, 0), tl_v3(0, 0, 1)};
    for (int i = 0, count = 3; i < 4; i++)
        for (int k = 0; k < i; k++)
            directions[count++] = tl_sub(corners[i], corners[k]);
    float apart = -FLT_MAX;
    for (int pair = 0; pair < 81; pair++) {
        const tl_vec3 axis = tl_unit(tl_cross(directions[pair / 9], directions[pair % 9]));
        float high = -FLT_MAX;
        for (int i = 0; i < 4; i++)
            high = tl_max(high, tl_dot(axis, corners[i]));
        if (!tl_is_zero(axis))
            apart = tl_max(apart, tl_dot(axis, centre) - tl_reach(extent, axis) - high);
    }
    return apart;
}

TEST(a_box_stops_one_skin_from_a_hull_even_at_its_edges_and_points) {
    tl_random random = {3};
    int hits = 0;
    for (int i = 0; i < 1500; i++) {
        tl_vec3 corners[4];
        tl_convex hull;
        for (int k = 0; k < 4; k++)
            corners[k] = random_vec3(&random, -2, 2);
        if (tl_convex_hull(test_arena(), corners, 4, &hull) != TL_HULL_BUILT)
            continue;
        const tl_vec3 from = tl_scale(tl_unit(random_vec3(&random, -1, 1)), 7), to = random_vec3(&random, -2, 2),
                      extent = random_vec3(&random, 0.1f, 1);
        const tl_sweep sweep = tl_sweep_make(from, to, extent);
        tl_contact contact;
        if (tl_sweep_convex(&sweep, &hull, &contact)) {
            assert_near(distance_apart(corners, tl_lerp(from, to, contact.stop), extent), TL_SKIN, 0.001);
            hits++;
        } else {
            for (int k = 0; k <= 50; k++)
                assert_true(distance_apart(corners, tl_lerp(from, to, (float)k / 50), extent) > 0);
        }
    }
    assert_true(hits > 300);
}

TEST(a_hull_of_a_lattice_has_six_faces_and_a_flat_one_is_refused) {
    tl_vec3 points[125];
    tl_convex hull;
    for (int i = 0; i < 125; i++) {
        const int x = i % 5, y = i / 5 % 5, z = i / 25;
        points[i] = tl_v3((float)x * 0.1f + 4000, (float)y * 0.3f, (float)z * 0.7f);
    }
    assert_int_equal(tl_convex_hull(test_arena(), points, 125, &hull), TL_HULL_BUILT);
    assert_int_equal(hull.face_count, 6);
    assert_int_equal(tl_convex_hull(test_arena(), points, 25, &hull), TL_HULL_FLAT);
    const tl_vec3 slanted[] = {{{0, 0, 0}}, {{1, 0, 1}}, {{0, 1, 1}}, {{1, 1, 2}}};
    assert_int_equal(tl_convex_hull(test_arena(), slanted, 4, &hull), TL_HULL_FLAT);
}

TEST(a_prism_of_the_most_points_has_a_face_for_each_side_and_every_plane_touches_it) {
    enum { SIDES = TL_MAX_HULL_POINTS / 2 };
    tl_vec3 points[TL_MAX_HULL_POINTS];
    for (int i = 0; i < TL_COUNT(points); i++) {
        const float angle = 6.2831853f * (float)(i % SIDES) / SIDES, end = i < SIDES ? 0 : 3;
        points[i] = tl_v3(end, end + 5 * cosf(angle), end + 5 * sinf(angle)); // it leans, so it needs bevels
    }
    tl_convex hull;
    assert_int_equal(tl_convex_hull(test_arena(), points, TL_COUNT(points), &hull), TL_HULL_BUILT);
    assert_int_equal(hull.face_count, SIDES + 2);
    assert_true(hull.plane_count > hull.face_count);
    for (int i = 0; i < hull.plane_count; i++)
        assert_true(hull.planes[i].distance == tl_convex_support(&hull, hull.planes[i].normal));
}

TEST(a_ray_does_not_slip_down_a_seam_and_the_later_solid_covers_the_earlier) {
    const tl_convex shapes[] = {
        tl_convex_box((tl_bounds){tl_v3(0, -1, 0), tl_v3(1, 0, 1)}),
        tl_convex_box((tl_bounds){tl_v3(0, 0, 0), tl_v3(1, 4, 1)}),
        tl_convex_box((tl_bounds){tl_v3(0, 2, 0), tl_v3(0.1f, 3, 1)}),
    };
    const tl_solids solids = solids_of(shapes, 3);
    const tl_scene scene = {.solids = &solids};
    assert_near(tl_trace(&scene, &(tl_query){.from = tl_v3(-1, 0, 0.5f), .to = tl_v3(3, 0, 0.5f)}).t, 0.25, 1e-6);
    assert_int_equal(tl_trace(&scene, &(tl_query){.from = tl_v3(-1, 2.5f, 0.5f), .to = tl_v3(3, 2.5f, 0.5f)}).item, 2);
    const tl_hit inside = tl_trace(&scene, &(tl_query){.from = tl_v3(0.5f, 1, 0.5f), .to = tl_v3(9, 1, 0.5f)});
    assert_true(inside.hit && inside.start_solid && inside.t == 0);
}

static tl_broadphase *scattered_boxes(tl_random *random, int count, float spread, float largest) {
    tl_broadphase *grid = tl_arena_take(test_arena(), 1, tl_broadphase_size(count));
    tl_broadphase_init(grid, count);
    for (int i = 0; i < 3 * count; i++) {
        const tl_vec3 centre = tl_mul(random_vec3(random, -spread, spread), tl_v3(0, 1, 1));
        tl_broadphase_place(grid, i % count, tl_bounds_around(centre, random_vec3(random, 0.1f, i % 20 ? 1 : largest)));
        if (i % 11 == 0)
            tl_broadphase_remove(grid, tl_random_below(random, count));
    }
    return grid;
}

TEST(the_broad_phase_finds_each_box_on_the_way_once) {
    enum { COUNT = 12000 };
    tl_random random = {4};
    const tl_broadphase *grids[] = {scattered_boxes(&random, COUNT, 100, 30), scattered_boxes(&random, 99, 100, 90)};
    for (int i = 0; i < 800; i++) {
        const tl_broadphase *grid = grids[i / 400];
        const tl_vec3 from = tl_mul(random_vec3(&random, -100, 100), tl_v3(0, 1, 1));
        const tl_vec3 move =
            tl_mul(random_vec3(&random, -1, 1), tl_v3(0, i % 3 ? (i % 5 ? 50 : 300) : 1, i % 4 ? 50 : 0));
        const tl_sweep sweep = tl_sweep_make(from, tl_add(from, move), tl_splat(i % 2 ? 0.8f : 0));
        int found[COUNT] = {0};
        tl_broadphase_search search = tl_broadphase_find(grid, &sweep);
        for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;)
            assert_int_equal(found[proxy]++, 0);
        for (int k = 0; k < grid->count; k++) {
            const tl_convex box = tl_convex_box(grid->proxies[k].bounds);
            tl_contact contact;
            assert_true(found[k] || grid->proxies[k].tier < 0 || !tl_sweep_convex(&sweep, &box, &contact));
        }
    }
}

// What a search costs is the length of the lists that it walks. It counts work rather than time.
static double mean_list_length(const tl_broadphase *grid) {
    double walked = 0;
    for (int head = 0; head < grid->count; head++) {
        if (grid->proxies[head].tier < 0 || grid->proxies[head].previous >= 0)
            continue;
        for (int proxy = head; proxy >= 0; proxy = grid->proxies[proxy].next)
            for (int other = head; other >= 0; other = grid->proxies[other].next)
                walked++;
    }
    assert_false(tl_broadphase_find(grid, &(tl_sweep){.move = tl_v3(0, 0.1f, 0), .extent = tl_splat(0.85f)}).scan);
    return walked / grid->count;
}

TEST(a_search_is_no_more_work_among_a_hundred_times_the_boxes) {
    const double few = mean_list_length(scattered_boxes(&(tl_random){5}, 1000, sqrtf(1000), 1));
    assert_true(mean_list_length(scattered_boxes(&(tl_random){5}, 100000, sqrtf(100000), 1)) < 1.3 * few);
}

// Levels are built in rows and columns, which a poor hash would pile up. Here each box has a cell to itself.
TEST(boxes_in_rows_of_any_length_seldom_share_a_list) {
    enum { COUNT = 4096 };
    tl_broadphase *grid = tl_arena_take(test_arena(), 1, tl_broadphase_size(COUNT));
    for (int in_a_row = 1; in_a_row <= COUNT; in_a_row *= 2) {
        for (int spacing = 2; spacing <= 8; spacing += 2) {
            tl_broadphase_init(grid, COUNT);
            for (int i = 0; i < COUNT; i++) {
                const int y = i % in_a_row * spacing, z = i / in_a_row * spacing;
                tl_broadphase_place(grid, i, tl_bounds_around(tl_v3(0, (float)y, (float)z), tl_splat(0.4f)));
            }
            assert_true(mean_list_length(grid) <= 2); // by chance it would be 1.5
        }
    }
}

static tl_vec3 on_lattice(tl_random *random, int steps) {
    tl_vec3 v;
    for (int axis = 0; axis < 3; axis++)
        v.raw[axis] = (float)(tl_random_below(random, 2 * steps + 1) - steps) / 2 +
                      (float)tl_random_below(random, 4) / 3 * (tl_random_below(random, 3) ? 0 : TL_SKIN);
    return v;
}

// A plane that is nowhere near makes a box go the way of a hull. The lattice makes ties and touches common.
TEST(a_box_gives_the_same_bits_as_its_six_planes) {
    tl_random random = {5};
    const tl_plane far = {{{0, 0, 1}}, 1000};
    const tl_convex box = tl_convex_box(tl_bounds_around(TL_ZERO, tl_splat(0.5f))),
                    planes = {box.bounds, &far, .plane_count = 1};
    int hits = 0;
    for (int i = 0; i < 200000; i++) {
        const tl_vec3 from = on_lattice(&random, 3), to = on_lattice(&random, 3);
        const tl_sweep sweep = tl_sweep_make(from, to, tl_splat(i % 2 ? 0.5f : 0));
        tl_contact quick, plain;
        const bool hit = tl_sweep_convex(&sweep, &planes, &plain);
        assert_int_equal(tl_sweep_convex(&sweep, &box, &quick), hit);
        hits += hit;
        assert_true(!hit || (quick.enter == plain.enter && quick.stop == plain.stop && quick.gap == plain.gap &&
                             quick.start_solid == plain.start_solid && tl_dot(quick.normal, plain.normal) == 1));
    }
    assert_true(hits > 20000);
}

RUN_TESTS(T(the_bsp_finds_what_brute_force_does), T(long_diagonals_are_parted_by_slanted_cuts),
          T(a_box_stops_one_skin_from_a_hull_even_at_its_edges_and_points),
          T(a_hull_of_a_lattice_has_six_faces_and_a_flat_one_is_refused),
          T(a_prism_of_the_most_points_has_a_face_for_each_side_and_every_plane_touches_it),
          T(a_ray_does_not_slip_down_a_seam_and_the_later_solid_covers_the_earlier),
          T(the_broad_phase_finds_each_box_on_the_way_once),
          T(a_search_is_no_more_work_among_a_hundred_times_the_boxes),
          T(boxes_in_rows_of_any_length_seldom_share_a_list), T(a_box_gives_the_same_bits_as_its_six_planes))
