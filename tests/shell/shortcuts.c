// The work that the renderer skips: backdrop that walls hide, and the choice of a mipmap for each pixel of a wall.
#include "render/gaps.h"
#include "render/gl.h"
#include "render/textures.h"
#include "shell/studio.h"

static const char *random_boxes(tl_random *random, int count) {
    const char *list = "";
    for (int i = 0; i < count; i++) {
        const tl_vec3 low = random_vec3(random, -9, 6), high = tl_add(low, random_vec3(random, 0.5f, 4));
        list = text("%s{'min': [%g, %g, %g], 'max': [%g, %g, %g]},", list, (double)low.x, (double)low.y, (double)low.z,
                    (double)high.x, (double)high.y, (double)high.z);
    }
    return list;
}

// A pixel that the gaps wrongly leave out keeps the colour that the frame was cleared to.
TEST(the_backdrop_fills_every_pixel_that_nothing_else_does) {
    enum { MAGENTA = 0xff00ff };
    tl_random random = {7};
    studio s = open_studio(RENDER_LIT, ROOM(.solids = random_boxes(&random, 40)));
    glClearColor(1, 0, 1, 1);
    for (int i = 0; i < 40; i++) {
        const tl_vec3 turn = random_vec3(&random, -40, 40), eye = random_vec3(&random, -8, 8);
        const tl_view camera = view_of((tl_camera){tl_v3(2 * eye.x - 14, eye.y, eye.z), {turn.x, turn.y, turn.z}, 50});
        draw(&s, &camera, 1, 0);
        for (int k = 0; k < WIDTH * HEIGHT; k++)
            assert_int_not_equal(pixel(&s.picture, k % WIDTH, k / WIDTH), MAGENTA);
    }
    close_studio(&s);
}

static int gaps_seen_from(tl_vec3 eye, gap gaps[MAX_GAPS]) {
    const tl_game *game = ROOM();
    const tl_view camera = view_of((tl_camera){eye, {0, 0, 0}, 20});
    view_plan plan = {0};
    assert_true(views_plan(&plan, &camera, 0, (tl_rect){{{-1, -1}}, {{1, 1}}}, tl_game_portals(game), 0,
                           (tl_vec2){{WIDTH, HEIGHT}}));
    const int count = gaps_find(game->level, &plan.views.items[0], plan.pixels_per_metre, gaps);
    views_free(&plan);
    return count;
}

TEST(a_wall_leaves_no_gap_where_it_fills_the_view) {
    gap gaps[MAX_GAPS];
    assert_int_equal(gaps_seen_from(tl_v3(-6, 0, 4), gaps), 0);
    assert_int_equal(gaps_seen_from(tl_v3(-6, 0, 9), gaps), 1);
    assert_true(gaps[0].centre.z > 0); // over the roof
}

TEST(a_wall_gets_the_mipmap_whose_texels_are_nearest_to_the_size_of_a_pixel) {
    const texture t = {.name = 1, .size = {{256, 256}}, .lone_mipmaps = {10, 11, 12}};
    const tl_vec2 repeats = {{0.5f, 0.5f}};
    const float texel = 2.0f / 256;
    assert_int_equal(texture_for_wall(&t, repeats, 0.1f * texel), 10);
    assert_int_equal(texture_for_wall(&t, repeats, 1.3f * texel), 10);
    assert_int_equal(texture_for_wall(&t, repeats, 1.5f * texel), 11);
    assert_int_equal(texture_for_wall(&t, repeats, 4 * texel), 12);
    assert_int_equal(texture_for_wall(&t, repeats, 8 * texel), 1);
    assert_int_equal(texture_for_wall(&t, repeats, 1000 * texel), 1);
    assert_int_equal(texture_for_wall(&t, repeats, 0), 1);
}

RUN_TESTS(T(the_backdrop_fills_every_pixel_that_nothing_else_does), T(a_wall_leaves_no_gap_where_it_fills_the_view),
          T(a_wall_gets_the_mipmap_whose_texels_are_nearest_to_the_size_of_a_pixel))
