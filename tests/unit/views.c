// A portal's rectangle on screen, and the list of views.
#include "support/support.h"

#include <throughline/views.h>

// At the origin and looking along X. The frame is as wide and high as it is deep.
static tl_view square_view(void) {
    return tl_view_from_camera(&(tl_camera){.fov = 90}, 1);
}

static void assert_rect(tl_rect rect, float left, float bottom, float right, float top) {
    assert_at(tl_v3(rect.min.x, rect.min.y, 0), left, bottom, 0, 1e-5);
    assert_at(tl_v3(rect.max.x, rect.max.y, 0), right, top, 0, 1e-5);
}

TEST(a_rectangle_holds_what_is_in_front_of_the_eye) {
    const tl_view view = square_view();
    const tl_portal ahead = tl_portal_make(tl_v3(10, 2, 0), tl_v3(-1, 0, 0), TL_UP, 2, 4);
    const tl_portal alongside = tl_portal_make(tl_v3(0, 1, 0), tl_v3(0, -1, 0), TL_UP, 8, 1);
    const tl_portal facing_away = tl_portal_make(tl_v3(10, 2, 0), tl_v3(1, 0, 0), TL_UP, 2, 4);
    const tl_portal behind = tl_portal_make(tl_v3(-10, 0, 0), tl_v3(1, 0, 0), TL_UP, 2, 4);
    tl_rect rect;
    assert_true(tl_portal_rect(&view, &ahead, NULL) && tl_portal_rect(&view, &ahead, &rect));
    assert_rect(rect, 0.1f, -0.2f, 0.3f, 0.2f);
    assert_true(tl_portal_rect(&view, &alongside, &rect));
    assert_false(tl_portal_rect(&view, &facing_away, &rect) || tl_portal_rect(&view, &behind, &rect));
    assert_rect(rect, 0.25f, -0.5f, 1, 0.5f);
}

TEST(facing_portals_nest_as_deep_as_asked) {
    tl_portal pair[] = {tl_portal_make(tl_v3(4, 0, 0), tl_v3(-1, 0, 0), TL_UP, 2, 2),
                        tl_portal_make(tl_v3(-2, 0, 0), tl_v3(1, 0, 0), TL_UP, 2, 2)};
    pair[0].link = 1;
    pair[1].link = 0;
    tl_views_desc desc = {.camera = square_view(), .portals = {pair, 2}};
    tl_portal_view views[16];
    assert_int_equal(tl_list_views(&desc, views, 16), 9);
    for (int i = 1; i < 9; i++) {
        const float half = 1 / (float)(6 * i - 2);
        assert_true(views[i].depth == i && views[i].parent == i - 1 && views[i].entry == 0);
        assert_true(views[i - 1].first_child == i && views[i - 1].child_count == 1 && !views[i].cuts_in_shader);
        assert_rect(views[i].rect, -half, -half, half, half);
        assert_at(views[i].camera.eye, (float)(-6 * i), 0, 0, 1e-5);
    }
    assert_int_equal(tl_list_views(&desc, views, 3), 3);
    assert_int_equal(views[2].child_count, 0);
    assert_int_equal(tl_list_views(&desc, NULL, 0), 0);

    desc.depth = 2;
    desc.camera.eye.x = 3.8f;
    assert_int_equal(tl_list_views(&desc, views, 16), 3);
    assert_true(views[1].cuts_in_shader && !views[2].cuts_in_shader);
    assert_rect(views[1].rect, -1, -1, 1, 1);
    pair[0].link = 7;
    assert_int_equal(tl_list_views(&desc, views, 16), 1);
}

RUN_TESTS(T(a_rectangle_holds_what_is_in_front_of_the_eye), T(facing_portals_nest_as_deep_as_asked))
