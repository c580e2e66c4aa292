// The spotlight mark, and what counts as seen.
#include "game/camera/sight.h"
#include "game/player/aim.h"
#include "support/support.h"

// With a 90 degree view at 16:9, the frame at X 0 reaches 6 m up and down and 10.67 m to each side.
#define CAMERA "'camera': {'mode': 'fixed', 'position': [-6, 0, 4], 'rotation': [0, 0, 0], 'fov': 90},"
#define STAGE(...) ROOM(.more = CAMERA, .half_width = 30, __VA_ARGS__)
#define MARK(place) "{'type': 'spotlight', 'id': 'm', 'position': [" place "]},"
#define WATCH(id) "{'type': 'spotlight', 'id': 'm', 'position': [1.5, 25, 6], 'target': '" id "'},"

static bool is_lit(const tl_game *game) {
    return wiring_of(game, "m")->signal;
}

TEST(the_edge_of_the_frame_is_exact_in_any_window) {
    assert_true(is_lit(STAGE(.entities = MARK("0, 10.66, 4"))));
    tl_game *game = STAGE(.entities = MARK("0, 10.68, 4"));
    assert_false(is_lit(game));
    tl_input wide = tl_input_idle();
    wide.aspect = 2;
    tl_game_tick(game, &wide);
    assert_true(is_lit(game));
    assert_false(is_lit(STAGE(.entities = MARK("-9, 0, 4"))));
    assert_true(is_lit(STAGE(.entities = MARK("1.5, 3, 4")))); // on the back wall
}

TEST(what_is_drawn_solid_hides_it_and_what_is_clear_does_not) {
    static const struct {
        const char *screen;
        bool hides;
    } CASES[] = {
        {"'block'", true},
        {"'block', 'collision': 'none'", true},
        {"'door', 'when': 'm'", true},
        {"'curtain'", true},
        {"'sensor'", true},
        {"'cube'", true},
        {"'glass'", false},
        {"'grating'", false},
        {"'field'", false},
        {"'trigger'", false},
        {"'bridge'", false},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        const char *screen = text("{'position': [-0.5, 0, 4], 'type': %s}", CASES[i].screen);
        if (is_lit(STAGE(.entities = text(MARK("1.4, 0, 4") "%s", screen))) == CASES[i].hides)
            fail_msg("wrong behind %s", CASES[i].screen);
    }
    assert_false(is_lit(STAGE(.entities = MARK("1.4, 0, 4"), .start = tl_v3(0, 0, 4))));
}

TEST(a_body_is_seen_while_part_of_it_is_and_not_once_it_is_gone) {
    tl_game *game =
        STAGE(.entities = WATCH("lift") "{'type': 'mover', 'id': 'lift', 'position': [0, 8, 3], 'size': [2, 2, 0.4],"
                                        "'path': [[0, 20, 3]], 'when': 'm', 'repeat': true}");
    play(game, "{'ticks': 600}");
    assert_false(is_lit(game));
    // Its far left edge, 6.95 m from the eye, has left the frame.
    assert_near(position_of(game, "lift").y, 6.95 * 16 / 9 + 0.95, 0.04);

    game = STAGE(.entities = WATCH("cube") "{'type': 'cube', 'id': 'cube', 'position': [0, 2, 5]}, {'type': 'hazard', "
                                           "'position': [0, 2, 0.25]}");
    assert_true(is_lit(game));
    play_until(game, "", TL_EVENT_DESTROYED, "cube");
    assert_false(is_lit(game));
}

TEST(a_window_shows_what_the_frame_leaves_out_until_it_closes) {
    tl_game *game =
        STAGE(.entities =
                  MARK("0, 24, 4") "{'type': 'switch', 'id': 's', 'position': [0, -5.5, 0.6]},"
                                   "{'type': 'portal', 'id': 'p', 'link': 'q', 'position': [1.5, 0, 4], 'normal': [" OUT
                                   "], 'when': {'not': 's'}},"
                                   "{'type': 'portal', 'id': 'q', 'link': 'p', 'position': [0, 30, 4], 'normal': [" LEFT
                                   "]}");
    assert_true(is_lit(game));
    play(game, "{'ticks': 3, 'use': true}");
    assert_false(is_lit(game));
}

TEST(the_cutaway_wall_hides_it_only_in_a_window) {
    const char *window = PAIR("1.5, 0, 4", OUT, "1.5, 24, 4", OUT);
    assert_true(is_lit(STAGE(.entities = text(MARK("-1.4, 24, 4") "%s", window))));
    assert_false(is_lit(STAGE(.entities = text(MARK("-1.7, 24, 4") "%s", window))));
}

// Each window leads further to the right, and looks into the next.
static bool is_lit_through(int windows) {
    const char *chain = "";
    for (int i = 0; i < windows; i++)
        chain = text("%s{'type': 'portal', 'id': 'p%d', 'link': 'q%d', 'position': [1, %d, 4], 'normal': [" OUT "]},"
                     "{'type': 'portal', 'id': 'q%d', 'link': 'p%d', 'position': [-1, %d, 4], 'normal': [1, 0, 0]},",
                     chain, i, i, i ? 10 + 10 * i : 0, i, i, 20 + 10 * i);
    return is_lit(
        ROOM(.more = CAMERA, .half_width = 120, .entities = text(MARK("0, %d, 4") "%s", 10 + 10 * windows, chain)));
}

TEST(it_is_seen_through_eight_portals_and_not_nine) {
    assert_true(is_lit_through(8));
    assert_false(is_lit_through(9));
}

// Picking follows a ray out from the screen, and sight works back from the point.
TEST(whatever_can_be_picked_is_seen) {
    tl_random random = {1};
    int deep = 0;
    for (int i = 0; i < 20; i++) {
        const float y = tl_random_between(&random, -1.5f, 1.5f);
        const tl_game *game =
            STAGE(.start = tl_v3(0, -9, 0.86f),
                  .entities = text(PAIR("1.4, %g, 4", "-1, %g, 0", "-1.5, 20, 4",
                                        "1, 0, 0") "{'type': 'portal', 'id': 'r', 'link': 's', 'position': [1.5, 20.5, "
                                                   "4.3], 'normal': [" OUT "]},"
                                                   "{'type': 'portal', 'id': 's', 'link': 'r', 'position': [0, -20, "
                                                   "8], 'normal': [" DOWN "]}",
                                   y, y / 20));
        for (int k = 0; k < 100; k++) {
            const tl_vec2 cursor = {
                {tl_random_between(&random, 0.42f, 0.58f), tl_random_between(&random, 0.35f, 0.65f)}};
            const tl_pick pick = tl_pick_at(game, &game->sim->camera.view, cursor, TL_NO_PORTAL);
            assert_true(tl_point_is_seen(game, &(tl_windows){0}, pick.hit.position));
            assert_false(tl_point_is_seen(game, &(tl_windows){0}, tl_along(pick.hit.position, pick.hit.normal, -0.1f)));
            deep += pick.portals > 1;
        }
    }
    assert_true(deep > 100);
}

RUN_TESTS(T(the_edge_of_the_frame_is_exact_in_any_window), T(what_is_drawn_solid_hides_it_and_what_is_clear_does_not),
          T(a_body_is_seen_while_part_of_it_is_and_not_once_it_is_gone),
          T(a_window_shows_what_the_frame_leaves_out_until_it_closes), T(the_cutaway_wall_hides_it_only_in_a_window),
          T(it_is_seen_through_eight_portals_and_not_nine), T(whatever_can_be_picked_is_seen))
