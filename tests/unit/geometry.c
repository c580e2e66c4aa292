// What the public geometry refuses. The conformance cases cover what it answers.
#include "support/support.h"

static void assert_refused(tl_solid bad, const char *reason) {
    const tl_solid solids[] = {{.box = {TL_ZERO, tl_splat(1)}}, bad};
    tl_geometry_error error;
    assert_null(tl_geometry_create(solids, 2, &error));
    assert_contains(error.reason, reason);
    assert_int_equal(error.solid, 1);
    assert_null(tl_geometry_create(solids, 2, NULL));
}

TEST(a_bad_solid_is_named_with_its_cause) {
    const tl_vec3 flat[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{1, 1, 0}}},
                  far[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, INFINITY}}};
    assert_refused((tl_solid){.box = {tl_splat(1), TL_ZERO}}, "greater than its min");
    assert_refused((tl_solid){.box = {TL_ZERO, tl_v3(1, NAN, 1)}}, "not a number");
    assert_refused((tl_solid){.points = far, .point_count = 4}, "4,096 m");
    assert_refused((tl_solid){.points = flat, .point_count = 4}, "one plane");
    assert_refused((tl_solid){.points = flat, .point_count = 3}, "from 4 to 256");
    assert_null(tl_geometry_create(NULL, -1, NULL));
}

TEST(an_empty_geometry_is_missed) {
    tl_geometry *geometry = tl_geometry_create(NULL, 0, NULL);
    const tl_geometry_hit hit = tl_geometry_ray(geometry, (tl_portals){0}, TL_ZERO, TL_UP);
    assert_true(!hit.hit && hit.t == 1 && hit.solid == -1);
    tl_geometry_free(geometry);
}

TEST(an_up_along_the_normal_means_the_usual_one) {
    assert_at(tl_portal_make(TL_ZERO, TL_UP, TL_UP, 1, 2).up, 0, 1, 0, 0);
}

RUN_TESTS(T(a_bad_solid_is_named_with_its_cause), T(an_empty_geometry_is_missed),
          T(an_up_along_the_normal_means_the_usual_one))
