// The baked light, the shadows of props, and the bloom.
#include "shell/studio.h"

// The red of the back wall, straight behind a place.
static int red_behind(tl_game *game, float y, float z) {
    studio s = open_studio(RENDER_LIT, game);
    const tl_view view = view_of((tl_camera){tl_v3(-1, y, z), {0, 0, 0}, 20});
    draw(&s, &view, 1, 0);
    const int red = (int)(pixel(&s.picture, WIDTH / 2, HEIGHT / 2) >> 16);
    close_studio(&s);
    return red;
}

// Red lamps in one place, which share a strength equally.
static const char *lamps(int count, double strength) {
    const char *list = "";
    for (int i = 0; i < count; i++)
        list = text("%s{'type': 'light', 'position': [0, 0, 4], 'range': 4, 'color': '#f00', 'strength': %g, "
                    "'fixture': false},",
                    list, strength / count);
    return list;
}

TEST(a_hundred_faint_lamps_give_the_light_of_one_bright_one) {
    const int dark = red_behind(ROOM(), 0, 4), lit = red_behind(ROOM(.entities = lamps(1, 1)), 0, 4);
    assert_true(lit > dark + 20);
    assert_near(red_behind(ROOM(.entities = lamps(100, 1)), 0, 4), lit, 3);
}

TEST(a_lamp_shines_in_a_level_with_more_faces_than_can_have_shadows) {
    enum { COLUMNS = 150, BOXES = 15000 };
    tl_text boxes = {0};
    for (int i = 0; i < BOXES; i++) {
        const int column = i % COLUMNS, row = i / COLUMNS;
        const double y = 20 + column * 0.3, z = row * 0.3;
        tl_text_format(&boxes, "{'min': [0, %g, %g], 'max': [0.2, %g, %g]},", y, z, y + 0.2, z + 0.2);
    }
    const int alone = red_behind(ROOM(.entities = lamps(1, 1)), 0, 4);
    assert_near(red_behind(ROOM(.entities = lamps(1, 1), .solids = tl_text_string(&boxes)), 0, 4), alone, 3);
    tl_text_free(&boxes);
}

// The editor and `shot --camera` draw from such cameras.
TEST(the_robot_is_not_drawn_into_the_frame_of_a_camera_that_looks_elsewhere) {
    assert_near(red_behind(ROOM(), 0, 1.5f), red_behind(ROOM(.start = tl_v3(0, 6, 0.854f)), 0, 1.5f), 1);
    assert_true(red_behind(ROOM(), 0, 1.5f) < red_behind(ROOM(.start = tl_v3(0, 0, 0.854f)), 0, 1.5f) - 20);
}

#define LAMP "{'type': 'light', 'position': [0, 0, 4], 'range': 6, 'color': '#f00', 'fixture': false"

// The wall is 1.5 m from the lamp, so a cone of 30 degrees to each side lights it to 0.87 m from the middle.
TEST(a_spot_lamp_lights_only_its_cone) {
    const char *spot = LAMP ", 'direction': [1, 0, 0], 'cone': 60}";
    const int dark = red_behind(ROOM(), 2, 4);
    assert_true(red_behind(ROOM(.entities = LAMP "}"), 2, 4) > dark + 5);
    assert_near(red_behind(ROOM(.entities = spot), 2, 4), dark, 1);
    assert_true(red_behind(ROOM(.entities = spot), 0, 4) > dark + 20);
}

// The sheet lies level, a metre under the lamp and out of the camera's sight, between the lamp and the wall at Z 1.5.
TEST(a_prop_that_does_not_collide_still_casts_a_shadow) {
    test_mesh = "v -3 0 -1.5\nv 3 0 -1.5\nv 3 0 1\nv -3 0 1\nf 1 2 3 4\n";
    const char *sheet = "{'type': 'prop', 'position': [0, 0, 3], 'mesh': 'sheet.obj', 'collision': 'none'},";
    const char *lamp = LAMP "}";
    assert_true(red_behind(ROOM(.entities = lamp), 0, 1.5f) > red_behind(ROOM(), 0, 1.5f) + 5);
    assert_near(red_behind(ROOM(.entities = text("%s%s", sheet, lamp)), 0, 1.5f),
                red_behind(ROOM(.entities = sheet), 0, 1.5f), 1);
}

#define DARK_WALL "{'min': [1, -3, 2], 'max': [1.5, 3, 6], 'color': '#222'}"

// How much redder than green the wall is, a little below the middle of the picture.
static int halo(const char *entities, bool high) {
    studio s = open_studio(RENDER_LIT, ROOM(.entities = entities, .solids = DARK_WALL));
    const tl_view view = view_of((tl_camera){tl_v3(-8, 0, 4), {0, 0, 0}, 10});
    assert_true(
        renderer_draw(s.renderer, &(render_frame){s.game, &s.anim, 1, view}, &(frame_options){WIDTH, HEIGHT, 0, high}));
    assert_true(renderer_read(s.renderer, &s.picture));
    const uint32_t color = pixel(&s.picture, WIDTH / 2, HEIGHT / 2 + 14);
    close_studio(&s);
    return (int)(color >> 16) - (int)(color >> 8 & 255);
}

TEST(only_what_glows_blooms_and_only_at_high_quality) {
    const char *fixture = "{'type': 'light', 'position': [0, 0, 4], 'color': '#f00', 'strength': 0}";
    const char *block = "{'type': 'block', 'position': [0, 0, 4], 'size': [0.3, 1.4, 0.14], 'color': '#f00'}";
    assert_true(halo(fixture, true) > halo(fixture, false) + 5);
    assert_near(halo(block, true), halo(block, false), 2);
}

RUN_TESTS(T(the_robot_is_not_drawn_into_the_frame_of_a_camera_that_looks_elsewhere),
          T(a_spot_lamp_lights_only_its_cone), T(a_prop_that_does_not_collide_still_casts_a_shadow),
          T(only_what_glows_blooms_and_only_at_high_quality), T(a_hundred_faint_lamps_give_the_light_of_one_bright_one),
          T(a_lamp_shines_in_a_level_with_more_faces_than_can_have_shadows))
