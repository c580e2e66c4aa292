#include "support/support.h"

static const tl_vec3 EXTENTS[] = {{{0, 0, 0}}, {{0.5f, 0.5f, 0.5f}}, {{0, 0, 0}}, {{0.3f, 0.3f, 0.85f}}};

// Half metres, some of them nudged by up to a skin, so that ties, seams and near misses are common.
static tl_vec3 lattice_point(tl_random *random, int depth, int width) {
    tl_vec3 v;
    for (int axis = 0; axis < 3; axis++) {
        const int metres = axis == TL_X ? depth : width;
        v.raw[axis] = (float)(tl_random_below(random, 4 * metres + 1) - 2 * metres) / 2;
        if (tl_random_below(random, 4) == 0)
            v.raw[axis] += (float)(tl_random_below(random, 17) - 8) * TL_SKIN / 8;
    }
    return v;
}

// Boxes, with a few ramps and cutaways among them.
static tl_solids random_level(tl_random *random, int count, tl_vec3 centre) {
    tl_convex *shapes = TL_NEW(test_arena(), tl_convex, count);
    bool *cutaway = TL_NEW(test_arena(), bool, count);
    for (int i = 0; i < count; i++) {
        const tl_vec3 min = tl_add(centre, lattice_point(random, 2, 24));
        const tl_bounds box = {min, tl_add(tl_add(min, tl_splat(0.5f)), tl_abs(lattice_point(random, 3, 4)))};
        tl_vec3 corners[6];
        for (int k = 0; k < TL_COUNT(corners); k++)
            corners[k] = tl_bounds_corner(box, k);
        shapes[i] = tl_convex_box(box);
        if (i % 8 == 7)
            assert_int_equal(tl_convex_hull(test_arena(), corners, TL_COUNT(corners), &shapes[i]), TL_HULL_BUILT);
        cutaway[i] = i % 9 == 8;
    }
    tl_solids solids = {.shapes = shapes, .count = count};
    assert_true(tl_solids_build_trees(&solids, test_arena(), cutaway));
    assert_non_null(solids.sieve);
    return solids;
}

// Some start outside the level, and some do not move along one axis or any.
static tl_sweep random_sweep(tl_random *random, tl_vec3 centre) {
    const tl_vec3 from = tl_add(centre, lattice_point(random, 4, 30));
    static const int REACHES[] = {3, 3, 40, 40, 490};
    tl_vec3 move = lattice_point(random, 3, REACHES[tl_random_below(random, TL_COUNT(REACHES))]);
    for (int axis = 0; axis < 3; axis++)
        if (tl_random_below(random, 4) == 0)
            move.raw[axis] = 0;
    return tl_sweep_make(from, tl_add(from, move), EXTENTS[tl_random_below(random, TL_COUNT(EXTENTS))]);
}

// Every other level is at the edge of the world, where floats are coarsest.
static const int COUNTS[] = {1, 63, 64, 65, 129, TL_SIEVE_MAX_SHAPES};
static tl_vec3 centre_of_level(int level) {
    return level % 2 ? tl_v3(4000, -4000, 4000) : TL_ZERO;
}

TEST(brute_force_meets_no_other_shape_before_the_runner_up) {
    tl_random random = {1};
    int hits = 0, alone = 0;
    for (int level = 0; level < TL_COUNT(COUNTS); level++) {
        const tl_solids solids = random_level(&random, COUNTS[level], centre_of_level(level));
        for (int i = 0; i < 3000; i++) {
            const tl_sweep sweep = random_sweep(&random, centre_of_level(level));
            const tl_sifted sifted = tl_sieve_sift(solids.sieve, &sweep);
            assert_int_not_equal(sifted.nearest, TL_SIEVE_TOO_LONG);
            for (int k = 0; k < solids.count; k++) {
                tl_contact contact;
                if (!tl_sweep_convex(&sweep, &solids.shapes[k], &contact))
                    continue;
                assert_true(k == sifted.nearest || tl_max(contact.enter, 0) >= sifted.runner_up);
                hits++;
                alone += sifted.runner_up == FLT_MAX;
            }
        }
    }
    assert_true(hits > 5000 && alone > 1000);
}

TEST(a_level_gives_the_same_bits_with_its_sieve_as_without) {
    tl_random random = {2};
    int hits = 0;
    for (int level = 0; level < TL_COUNT(COUNTS); level++) {
        const tl_solids solids = random_level(&random, COUNTS[level], centre_of_level(level));
        tl_solids trees_alone = solids;
        trees_alone.sieve = NULL;
        for (int i = 0; i < 30000; i++) {
            const tl_sweep sweep = random_sweep(&random, centre_of_level(level));
            const tl_solid_filter filter = {.skip_cutaway = i % 7 == 0, .leave = i % 3 == 0, .any_will_do = i % 5 == 0};
            tl_solid_contact sifted, walked;
            tl_solids_sweep(&solids, &sweep, &filter, &sifted);
            tl_solids_sweep(&trees_alone, &sweep, &filter, &walked);
            assert_int_equal(sifted.solid < 0, walked.solid < 0);
            if (walked.solid < 0 || filter.any_will_do)
                continue;
            assert_int_equal(sifted.solid, walked.solid);
            assert_int_equal(sifted.tree, walked.tree);
            assert_memory_equal(&sifted.contact, &walked.contact, offsetof(tl_contact, start_solid) + sizeof(bool));
            hits++;
        }
    }
    assert_true(hits > 20000);
}

// The later floor is 0.5 mm lower, so the two coincide, although the ray hits the earlier 5 cm before the later begins.
TEST(a_grazing_ray_still_gives_a_tie_to_the_later_solid) {
    const tl_convex shapes[] = {
        tl_convex_box((tl_bounds){tl_v3(-1, 0, -1), tl_v3(1, 10, 0)}),
        tl_convex_box((tl_bounds){tl_v3(-1, 5.05f, -1), tl_v3(1, 10, -0.0005f)}),
    };
    tl_solids solids = {.shapes = shapes, .count = 2};
    assert_true(tl_solids_build_trees(&solids, test_arena(), (bool[2]){0}));
    const tl_sweep ray = tl_sweep_make(tl_v3(0, 1, 0.02f), tl_v3(0, 9, -0.02f), TL_ZERO);
    tl_solid_contact first;
    tl_solids_sweep(&solids, &ray, &(tl_solid_filter){0}, &first);
    assert_int_equal(first.solid, 1);
}

TEST(a_body_on_a_floor_leaves_nothing_to_test_and_a_wild_sweep_is_refused) {
    const tl_convex floor = tl_convex_box((tl_bounds){tl_v3(-1, 0, -1), tl_v3(1, 10, 0)});
    const tl_sieve *sieve = tl_sieve_build(test_arena(), &floor, 1);
    const tl_vec3 from = tl_v3(0, 1, 0.5f + TL_SKIN);
    const tl_sweep step = tl_sweep_make(from, tl_add(from, tl_v3(0, 1, 0)), tl_splat(0.5f));
    assert_int_equal(tl_sieve_sift(sieve, &step).nearest, TL_SIEVE_NOTHING);
    const float wild[] = {NAN, INFINITY, -INFINITY, 1e30f, -600};
    for (int i = 0; i < 3 * TL_COUNT(wild); i++) {
        const tl_vec3 point = tl_axis(i % 3, wild[i / 3]);
        const tl_sweep out = tl_sweep_make(from, point, TL_ZERO), back = tl_sweep_make(point, from, TL_ZERO);
        assert_int_equal(tl_sieve_sift(sieve, &out).nearest, TL_SIEVE_TOO_LONG);
        assert_int_equal(tl_sieve_sift(sieve, &back).nearest, TL_SIEVE_TOO_LONG);
    }
}

RUN_TESTS(T(brute_force_meets_no_other_shape_before_the_runner_up),
          T(a_level_gives_the_same_bits_with_its_sieve_as_without),
          T(a_grazing_ray_still_gives_a_tie_to_the_later_solid),
          T(a_body_on_a_floor_leaves_nothing_to_test_and_a_wild_sweep_is_refused))
