// The renderer, against picking and against itself.
#include "render/faces.h"
#include "render/views.h"
#include "shell/studio.h"
#include "ui/markers.h"

#include <stdlib.h>

static uint32_t picked_color(const tl_game *game, const tl_view *view, float x, float y, int *portals) {
    const tl_pick pick = tl_pick_along(game->scene, tl_game_portals(game), view->eye,
                                       tl_cursor_ray(view, (tl_vec2){{x / WIDTH, y / HEIGHT}}), TL_NO_PORTAL);
    *portals = pick.portals;
    return pick.hit.hit ? game->level->solid_info[pick.hit.item].color : 0;
}

// Every pixel must show what is picked at its centre, or within a tenth of a pixel of it. Returns how many showed
// something at least `depth` portals deep.
static int compare_with_picks(studio *s, tl_camera camera, int depth) {
    const tl_view view = view_of(camera);
    int deep = 0, wrong = 0;
    draw(s, &view, 1, TL_PORTAL_DEPTH);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int x = i % WIDTH, y = i / WIDTH;
        int portals = 0;
        bool agrees = false;
        for (int k = 0; k < 9 && !agrees; k++) {
            const int dx = (k + 1) % 3 - 1, dy = (k / 3 + 1) % 3 - 1;
            agrees = pixel(&s->picture, x, y) == picked_color(s->game, &view, (float)x + 0.5f + 0.1f * (float)dx,
                                                              (float)y + 0.5f + 0.1f * (float)dy, &portals);
        }
        wrong += !agrees;
        deep += portals >= depth;
    }
    if (wrong > 2) // a sliver thinner than the search
        fail_msg("%d pixels differ from their picks, with the camera at (%g, %g, %g)", wrong, camera.position.x,
                 camera.position.y, camera.position.z);
    return deep;
}

// A room with clutter in it, some flush with its walls and with each other, and more outside that views must cut away.
static tl_game *gallery(tl_random *random, const char *portals) {
    const char *solids = "{'min': [3, -8, 0], 'max': [4, 8, 8], 'color': '#100000'}, {'min': [-2, -11, 0], 'max': [2, "
                         "-10, 8], 'color': '#200000'},"
                         "{'min': [-2, -8, -3], 'max': [2, 8, -2], 'color': '#300000'}, {'min': [-2.5, -8, 0], 'max': "
                         "[-1.5, 0, 8], 'color': '#400000', 'cutaway': true},"
                         "{'points': [[-1,5,0], [1,5,0], [-1,7,0], [1,7,0], [-1,7,2], [1,7,1]], 'color': '#500000'},";
    for (int i = 0; i < 30; i++) {
        const tl_vec3 low = random_vec3(random, 0, 1);
        const double x = i % 2 ? 1.5 : -1.3, y = 14 * low.y - 7.5, z = i % 5 ? 4.6 + 2 * low.z : -1;
        solids = text("%s{'min': [%g, %g, %g], 'max': [%g, %g, %g], 'color': '#00%02x80'},", solids, x, y, z,
                      x + 0.3 + low.x, y + 1.2, z + 1, 8 * i);
    }
    return ROOM(.solids = solids, .entities = portals);
}

TEST(the_flat_picture_is_what_is_picked) {
    static const char *const PAIRS[] = {
        PAIR("1.5, -2, 1.5", OUT, "1.5, 3, 2", OUT),
        PAIR("1.5, 1, 1.5", OUT, "0, -8, 1.5", RIGHT),
        PAIR("1.5, -1, 3", OUT, "0, 3, 0", UP),
        PAIR("0.5, 0, 3", "-1, 0.3, 0.2", "0, -4, 3", "0.2, 0.6, -0.7"),
    };
    tl_random random = {1};
    for (int i = 0; i < TL_COUNT(PAIRS); i++) {
        studio s = open_studio(RENDER_FLAT, gallery(&random, PAIRS[i]));
        for (int k = 0; k < 2; k++) {
            const tl_vec3 turn = random_vec3(&random, -9, 9);
            assert_true(
                compare_with_picks(&s, (tl_camera){tl_v3(-6 - 6 * (float)k, 0.3f, 3.2f), {turn.x, turn.y, turn.z}, 60},
                                   1) > 100);
        }
        close_studio(&s);
    }
}

// Of the faces that are built for the plane at `x`.
static double area_facing_the_camera(const tl_level *level, float x) {
    face_set set;
    double area = 0;
    assert_true(faces_build(&set, level, sector_of_whole_level(level)));
    for (const face *f = set.faces.items; f < set.faces.items + set.faces.count; f++) {
        const tl_vec3 *c = &set.corners.items[f->first_corner];
        for (int i = 2; i < f->corner_count && f->normal.x < 0 && c[0].x == x; i++)
            area += tl_length(tl_cross(tl_sub(c[i - 1], c[0]), tl_sub(c[i], c[0]))) / 2;
    }
    faces_free(&set);
    return area;
}

TEST(a_crowd_of_solids_shows_each_place_once) {
    tl_random random = {5};
    tl_text solids = {0};
    for (int i = 0; i < 1500; i++) {
        const tl_vec3 low = random_vec3(&random, 1, 2);
        tl_text_format(&solids, "{'min': [-1, %g, %g], 'max': [1, %g, %g], 'color': '#%06x'},", low.y, low.z, low.y + 3,
                       low.z + 3, 1000 * i + 1);
    }
    studio s = open_studio(RENDER_FLAT, ROOM(.solids = tl_text_string(&solids)));
    tl_text_free(&solids);
    compare_with_picks(&s, (tl_camera){tl_v3(-8, -1, 7), {-20, 30, 0}, 50}, 0);

    // Their fronts share a plane, and together fill most of a square 4 m on a side.
    assert_near(area_facing_the_camera(s.game->level, -1), 15.9, 0.1);
    close_studio(&s);
}

TEST(one_sees_eight_portals_deep) {
    tl_random random = {2};
    studio s = open_studio(RENDER_FLAT, gallery(&random, PAIR("1.5, 0, 3", OUT, "-1.5, 0.05, 3.05", "1, 0, 0")));
    assert_true(compare_with_picks(&s, (tl_camera){tl_v3(-5, 0, 3), {0, 0, 4}, 50}, 8) > 20);
    close_studio(&s);
}

TEST(the_view_is_whole_as_the_camera_comes_up_to_a_portals_plane) {
    static const float GAPS[] = {1, 0.26f, 0.24f, 0.09f, 0.01f, 0.001f, 0.0001f};
    tl_random random = {3};
    studio s = open_studio(RENDER_FLAT, gallery(&random, PAIR("1.5, 1, 1.5", OUT, "0, -8, 1.5", RIGHT)));
    for (int i = 0; i < TL_COUNT(GAPS); i++)
        for (int yaw = 0; yaw <= 80; yaw += 80)
            assert_true(compare_with_picks(&s, (tl_camera){tl_v3(1.5f - GAPS[i], 1.2f, 1.4f), {7, (float)yaw, 3}, 70},
                                           1) > 3000);
    close_studio(&s);
}

TEST(a_camera_inside_a_solid_sees_out_of_it) {
    tl_random random = {4};
    studio s = open_studio(RENDER_FLAT, gallery(&random, ""));
    compare_with_picks(&s, (tl_camera){tl_v3(0, -8.5f, 2), {-35, 60, 0}, 90}, 0);
    close_studio(&s);
}

TEST(the_picture_is_as_exact_four_kilometres_from_the_origin) {
    studio s = open_studio(
        RENDER_FLAT, start_level(level_of(
                         "{'version': 1, 'player': {'position': [0, 0, 0]}, 'solids': ["
                         "{'min': [1.5, 3990, 3990], 'max': [2, 4010, 4010], 'color': '#f00'}, {'min': [-3, 3990, "
                         "3990], 'max': [2, 4010, 3999], 'color': '#0f0'},"
                         "{'min': [1.5, 4001, 4001], 'max': [1.6, 4002, 4002], 'color': '#00f'}], 'entities': [" PAIR(
                             "1.5, 3998, 4000.5", OUT, "1.5, 4005, 4000.5", OUT) "]}")));
    assert_true(compare_with_picks(&s, (tl_camera){tl_v3(-9, 4000, 4003), {-12, 0, 0}, 55}, 1) > 500);
    close_studio(&s);
}

TEST(portals_that_all_see_each_other_get_a_bounded_number_of_views) {
    const char *portals = "";
    for (int i = 0; i < 12; i++) {
        const int place = i / 2 * 2 - 5;
        portals = text("%s{'type': 'portal', 'id': '%d', 'link': '%d', 'position': [%g, %d, 3], 'normal': [%d, 0, 0]},",
                       portals, i, i ^ 1, i % 2 ? -1.5 : 1.5, place, i % 2 ? 1 : -1);
    }
    const tl_view view = view_of((tl_camera){tl_v3(-1, 0, 3), {0, 0, 0}, 140});
    view_plan plan = {0};
    views_plan(&plan, &view, 0, (tl_rect){{{-1, -1}}, {{1, 1}}}, tl_game_portals(ROOM(.entities = portals)), 64,
               (tl_vec2){{WIDTH, HEIGHT}});
    assert_int_equal(plan.views.count, MAX_VIEWS);
    assert_int_equal(plan.views.items[0].child_count, 6);
    for (int i = 1; i <= 6; i++)
        assert_true((plan.views.items[i].rect.max.x - plan.views.items[i].rect.min.x) *
                        (plan.views.items[i].rect.max.y - plan.views.items[i].rect.min.y) <
                    0.4f);
    views_free(&plan);
}

TEST(every_portal_in_plain_sight_has_a_view) {
    enum { PORTALS = 120 };
    const char *portals = "";
    for (int i = 0; i < PORTALS; i++)
        portals =
            text("%s{'type': 'portal', 'id': '%d', 'link': '%d', 'position': [1.5, %d, %d], 'normal': [" OUT "]},",
                 portals, i, i ^ 1, i % 15 * 2 - 14, i / 15 * 3 + 2);
    const tl_view view = view_of((tl_camera){tl_v3(-25, 0, 13), {0, 0, 0}, 55});
    const tl_game *game = ROOM(.entities = portals, .half_width = 16, .height = 26);
    view_plan plan = {0};
    assert_true(views_plan(&plan, &view, 0, (tl_rect){{{-1, -1}}, {{1, 1}}}, tl_game_portals(game), TL_PORTAL_DEPTH,
                           (tl_vec2){{WIDTH, HEIGHT}}));
    assert_int_equal(plan.views.items[0].child_count, PORTALS);
    views_free(&plan);
}

// Where a wall is not cut away from under a flush panel, the two flicker.
TEST(a_wall_gives_way_to_thousands_of_panels) {
    enum { COLUMNS = 100, PANELS = 2000 };
    tl_text solids = {0};
    for (int i = 0; i < PANELS; i++) {
        const int y = i % COLUMNS * 2 - COLUMNS, z = i / COLUMNS * 2;
        tl_text_format(&solids, "{'min': [1.5, %d, %d], 'max': [1.6, %d, %d]},", y, z, y + 1, z + 1);
    }
    const tl_game *game = ROOM(.solids = tl_text_string(&solids), .half_width = COLUMNS, .height = 40);
    const tl_game *bare = ROOM(.half_width = COLUMNS, .height = 40);
    tl_text_free(&solids);
    assert_near(area_facing_the_camera(game->level, 1.5f), area_facing_the_camera(bare->level, 1.5f), 1);
}

enum { FIELD_COLUMNS = 200, FIELD_ROWS = 60 };

// A wall with too many boxes on it for one sector. Some borders between sectors cut boxes, and some lie on their faces.
static tl_game *field_of_solids(void) {
    tl_text solids = {0};
    tl_text_format(&solids, "{'min': [2, 20, 0], 'max': [3, %d, %d], 'color': '#ffffff'},", 20 + 2 * FIELD_COLUMNS,
                   2 * FIELD_ROWS);
    for (int i = 0; i < FIELD_COLUMNS * FIELD_ROWS; i++) {
        const int y = 20 + i % FIELD_COLUMNS * 2, z = i / FIELD_COLUMNS * 2;
        tl_text_format(&solids, "{'min': [1, %d, %d], 'max': [2, %d, %d], 'color': '#%06x'},", y, z, y + 1, z + 1,
                       i + 1);
    }
    tl_game *game = ROOM(.solids = tl_text_string(&solids));
    tl_text_free(&solids);
    return game;
}

static double area_of_group(const face_set *set, face_group group) {
    double area = 0;
    for (const face *f = set->faces.items; f < set->faces.items + set->faces.count; f++) {
        const tl_vec3 *c = &set->corners.items[f->first_corner];
        for (int i = 2; i < f->corner_count && f->group == group; i++)
            area += tl_length(tl_cross(tl_sub(c[i - 1], c[0]), tl_sub(c[i], c[0]))) / 2;
    }
    return area;
}

static double area_in_sectors(const tl_level *level, int *count) {
    sector_list sectors;
    double area = 0;
    assert_true(sectors_divide(&sectors, level));
    for (int i = 0; i < sectors.count; i++) {
        face_set set;
        assert_true(faces_build(&set, level, sectors.items[i]));
        area += area_of_group(&set, FACES_DRAWN);
        faces_free(&set);
    }
    free(sectors.items);
    *count = sectors.count;
    return area;
}

TEST(the_sectors_of_a_huge_level_have_each_face_once) {
    int count;
    const double room = area_in_sectors(ROOM()->level, &count);
    assert_int_equal(count, 1);
    const double width = 2 * FIELD_COLUMNS, height = 2 * FIELD_ROWS, wall = 2 * (width * height + width + height);
    const double box_sides = 4 * FIELD_COLUMNS * FIELD_ROWS; // each front stands for the patch of wall that it hides
    assert_near(area_in_sectors(field_of_solids()->level, &count), room + wall + box_sides, 0.1);
    assert_true(count > 10);
}

TEST(a_huge_level_shows_what_is_picked_wherever_the_camera_goes) {
    studio s = open_studio(RENDER_FLAT, field_of_solids());
    compare_with_picks(&s, (tl_camera){tl_v3(-30, 220, 60), {5, -10, 0}, 60}, 0);
    compare_with_picks(&s, (tl_camera){tl_v3(-20, 120, 30), {-8, 20, 0}, 60}, 0);
    close_studio(&s);
}

static int count_bars(float length) {
    const char *grating = text("{'type': 'grating', 'position': [0, 0, 3], 'size': [0.2, %g, 4]}", length);
    studio s = open_studio(RENDER_LIT, ROOM(.entities = grating));
    const tl_view view = view_of((tl_camera){tl_v3(-3, 0, 3), {0, 0, 0}, 55});
    draw(&s, &view, 1, 0);
    image with_bars = s.picture;
    s.picture = (image){0};
    s.game->actors[TL_FIRST_ENTITY].present = false;
    draw(&s, &view, 1, 0);
    int bars = 0;
    bool was_bar = false;
    for (int x = 0; x < WIDTH; x++) {
        const bool is_bar = pixel(&with_bars, x, HEIGHT / 2) != pixel(&s.picture, x, HEIGHT / 2);
        if (is_bar && !was_bar)
            bars++;
        was_bar = is_bar;
    }
    image_free(&with_bars);
    close_studio(&s);
    return bars;
}

// The frame is 5.55 m wide there, and bars are 0.3 m apart.
TEST(a_gratings_bars_are_as_close_however_long_it_is) {
    assert_in_range(count_bars(12), 18, 19);
    assert_in_range(count_bars(3000), 18, 19);
}

// ---- Bodies in portals

static int pixels_that_differ(const image *a, const image *b) {
    int count = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++)
        count += abs(a->pixels[4 * i] - b->pixels[4 * i]) + abs(a->pixels[4 * i + 2] - b->pixels[4 * i + 2]) > 110;
    return count;
}

static void tick(studio *s, const char *input) {
    play(s->game, text("{'ticks': 1, %s}", input));
    anim_state_tick(&s->anim, s->game);
}

// The end of one tick and the start of the next are the same moment, so a pop or a stale view shows as a difference.
TEST(nothing_pops_on_the_frame_of_a_crossing) {
    static const char *const CASES[][2] = {
        {PAIR("0, -3, 0", UP, "0, 4, 2", LEFT), ""},
        {PAIR("0, -3, 0", UP, "1.5, 0, 1.3", OUT), ""},
        {PAIR("0, -1.5, 1.3", LEFT, "0, 2, 0", UP), "'move': 1"},
    };
    const tl_view view = view_of((tl_camera){tl_v3(-6, 0.5f, 3.5f), {-20, 0, 0}, 55});
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        studio s = open_studio(RENDER_LIT, ROOM(.start = tl_v3(0, -3, 1), .entities = CASES[i][0]));
        int compared = 0;
        while (!count_events(s.game, TL_EVENT_TELEPORT, "player")) {
            const bool near = s.game->actors[TL_PLAYER].split;
            if (near)
                draw(&s, &view, 1, 2);
            image before = s.picture;
            s.picture = (image){0};
            tick(&s, CASES[i][1]);
            if (near) {
                draw(&s, &view, 0, 2);
                assert_in_range(pixels_that_differ(&before, &s.picture), 0, 25);
                compared++;
            }
            image_free(&before);
            image_free(&s.picture);
        }
        assert_true(compared > 2);
        for (int k = 0; k < 100; k++) {
            const tl_vec3 up = posture_axes(&s.anim.postures[TL_PLAYER], 1).up;
            tick(&s, CASES[i][1]);
            assert_true(tl_distance(up, posture_axes(&s.anim.postures[TL_PLAYER], 1).up) < 0.2f ||
                        count_events(s.game, TL_EVENT_TELEPORT, "player") > 1);
        }
        assert_true(posture_axes(&s.anim.postures[TL_PLAYER], 1).up.z > 0.99f ||
                    count_events(s.game, TL_EVENT_TELEPORT, "player") > 1);
        close_studio(&s);
    }
}

TEST(a_body_in_a_portal_is_drawn_at_both_ends_and_sliced_at_each) {
    studio s = open_studio(RENDER_LIT, ROOM(.start = tl_v3(0, -7.5f, 0.854f),
                                            .entities = PAIR("0, -2, 3", RIGHT, "0, 2, 3",
                                                             LEFT) "{'type': 'cube', 'position': [0, -1.99, 3]}"));
    const tl_view view = view_of((tl_camera){tl_v3(-12, 0, 3), {0, 0, 0}, 20});
    draw(&s, &view, 1, 0);
    image with_cube = s.picture;
    s.picture = (image){0};
    s.game->actors[TL_FIRST_ENTITY + 2].present = false;
    draw(&s, &view, 1, 0);
    int inside[2] = {0}, beyond = 0;
    const float plane =
        2 / (12 - 0.4f) / view.half_width * WIDTH / 2; // of the cube's near side, in pixels from the middle
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const float x = (float)(i % WIDTH) + 0.5f - WIDTH / 2.0f;
        if (pixel(&s.picture, i % WIDTH, i / WIDTH) != pixel(&with_cube, i % WIDTH, i / WIDTH))
            ++*(fabsf(x) > plane + 1 ? &beyond : &inside[x > 0]);
    }
    assert_true(inside[0] > 150 && inside[1] > 150);
    assert_int_equal(beyond, 0);
    image_free(&with_cube);
    close_studio(&s);
}

TEST(a_marker_sits_on_the_edge_toward_what_is_off_screen) {
    const tl_view view = view_of((tl_camera){tl_v3(-10, 0, 0), {0, 0, 0}, 90});
    assert_false(marker_for(&view, tl_v3(0, 17, 9)).shown);
    const marker right = marker_for(&view, tl_v3(0, 40, 5)), below = marker_for(&view, tl_v3(0, 0, -30));
    assert_at(tl_v3(right.cursor.x, right.cursor.y, right.direction.x), 1, 0.25f, 1, 1e-5);
    assert_at(tl_v3(below.cursor.x, below.cursor.y, below.direction.y), 0.5f, 1, 1, 1e-5);
    const marker behind = marker_for(&view, tl_v3(-15, -8, 9));
    assert_true(behind.shown && behind.behind && !right.behind);
    assert_at(tl_v3(behind.cursor.x, behind.cursor.y, behind.direction.y), 0.25f, 1, 1, 1e-5);
}

RUN_TESTS(T(the_flat_picture_is_what_is_picked), T(a_crowd_of_solids_shows_each_place_once),
          T(one_sees_eight_portals_deep), T(the_view_is_whole_as_the_camera_comes_up_to_a_portals_plane),
          T(a_camera_inside_a_solid_sees_out_of_it), T(the_picture_is_as_exact_four_kilometres_from_the_origin),
          T(portals_that_all_see_each_other_get_a_bounded_number_of_views), T(every_portal_in_plain_sight_has_a_view),
          T(a_wall_gives_way_to_thousands_of_panels), T(the_sectors_of_a_huge_level_have_each_face_once),
          T(a_huge_level_shows_what_is_picked_wherever_the_camera_goes),
          T(a_gratings_bars_are_as_close_however_long_it_is), T(nothing_pops_on_the_frame_of_a_crossing),
          T(a_body_in_a_portal_is_drawn_at_both_ends_and_sliced_at_each),
          T(a_marker_sits_on_the_edge_toward_what_is_off_screen))
