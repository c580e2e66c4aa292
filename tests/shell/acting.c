// What is drawn for show, checked with no OpenGL: the robot's poses, contact shadows, the film camera and the timeline.
#include "client/playthrough.h"
#include "render/contact_shadows.h"
#include "render/film_camera.h"
#include "support/support.h"

static const tl_replay NO_REPLAY = {0};
static const float ASPECT = 16.0f / 9;

static playthrough p;
static controls c;

static void begin(const char *json) {
    c = (controls){.cursor = {{0.5f, 0.5f}}};
    assert_true(playthrough_begin(&p, level_of(json), &NO_REPLAY, ASPECT));
}

static void pass(int ticks) {
    for (int i = 0; i < ticks; i++) {
        playthrough_advance(&p, 1.0 / TL_TICKS_PER_SECOND, &c, ASPECT);
        playthrough_frame(&p);
    }
}

static void end(void) {
    playthrough_free(&p);
    controls_release_all(&c);
}

static tl_vec3 gaze_in_world(void) {
    const tl_axes axes = posture_axes(&p.anim.postures[TL_PLAYER], 1);
    return tl_axes_to_world(&axes, p.anim.gait.gaze);
}

TEST(the_robot_leans_into_a_start_and_back_from_a_stop_and_looks_at_the_cursor) {
    begin(room_json((setup){0}));
    controls_key(&c, KEY_D, true);
    pass(15);
    assert_true(p.anim.gait.lean > 0.2f);
    pass(100);
    controls_key(&c, KEY_D, false);
    pass(15);
    assert_true(p.anim.gait.lean < -0.2f);
    pass(120);
    for (int side = -1; side <= 1; side += 2) {
        const tl_vec3 target = tl_add(position_of(p.game, "player"), tl_v3(1.5f, 3 * (float)side, 3));
        c.cursor = tl_cursor_at(&p.game->sim->camera.view, target);
        pass(60);
        assert_true(gaze_in_world().y * (float)side > 0.3f && gaze_in_world().z > 0.3f);
    }
    end();
}

TEST(the_robot_lands_and_stands_on_the_bottom_of_a_frame_that_holds) {
    begin(room_json((setup){.height = 60,
                            .start = tl_v3(0, 0, 50),
                            .more = "'camera': {'mode': 'fixed', 'position': [-10, 0, 50], 'rotation': [0, 0, 0], "
                                    "'fov': 90, 'bottom': 'hold'},"}));
    pass(60);
    assert_true(p.anim.gait.air > 0.9f);
    float squash = 0;
    for (int i = 0; i < 240; i++) {
        pass(1);
        squash = tl_max(squash, p.anim.gait.squash);
    }
    assert_true(squash > 0.5f && p.anim.gait.air < 0.01f && !body_of(p.game, "player")->grounded);
    end();
}

// The shadow of an actor that lies flat along an axis, or one with no cover.
static translucent_quad shadow_of(const tl_game *game, const char *id, tl_vec3 normal) {
    draw_list list = {0};
    translucent_quad found = {0};
    contact_shadows_add(&list, game, actor_named(game, id), position_of(game, id));
    for (int i = 0; i < list.translucent.count; i++) {
        const translucent_quad quad = list.translucent.items[i];
        if (fabsf(tl_dot(tl_unit(tl_cross(quad.u, quad.v)), normal)) > 0.99f)
            found = quad;
    }
    draw_list_free(&list);
    return found;
}

TEST(shadows_lie_under_what_moves_fade_with_height_and_stop_at_a_ledge) {
    const tl_game *game =
        ROOM(.solids = "{'min': [-1.5, 2, 0], 'max': [1.5, 4, 1]}",
             .entities = "{'type': 'cube', 'id': 'low', 'position': [0, -4, 0.5]},"
                         "{'type': 'cube', 'id': 'high', 'position': [0, -2, 5]},"
                         "{'type': 'door', 'id': 'over', 'position': [0, 3.5, 2], 'size': [1, 2, 1]},"
                         "{'type': 'door', 'id': 'far', 'position': [0, 0, 6], 'size': [1, 1, 1]},"
                         "{'type': 'glass', 'id': 'still', 'position': [0, 6, 1], 'size': [1, 1, 2]},");
    assert_at(shadow_of(game, "player", TL_UP).centre, 0, -6, 0, 0.02);
    assert_at(shadow_of(game, "high", TL_UP).centre, 0, -2, 0, 0.02);
    assert_true(shadow_of(game, "low", TL_UP).cover > 2 * shadow_of(game, "high", TL_UP).cover);
    const translucent_quad ledge = shadow_of(game, "over", TL_UP);
    assert_near(ledge.centre.z, 1, 0.02);
    assert_near(ledge.centre.y + fabsf(ledge.u.y) + fabsf(ledge.v.y), 4, 0.05);
    assert_at(shadow_of(game, "far", tl_v3(1, 0, 0)).centre, 1.5f, 0, 6, 0.02);
    assert_true(shadow_of(game, "far", TL_UP).cover == 0 && shadow_of(game, "still", TL_UP).cover == 0);
}

static viewing_port port_in_wall_of(const char *material, const char *entities) {
    begin(text("{'version': 1, 'player': {'position': [0, 0, 0.86]}, 'solids': ["
               "{'min': [-2, -20, -1], 'max': [2, 20, 0]}, {'min': [2, -20, 0], 'max': [3, 20, 9]},"
               "{'min': [-3, -20, 0], 'max': [-2, 20, 9], 'cutaway': true, 'material': '%s'}],"
               "'camera': {'mode': 'fixed', 'position': [-10, 0, 3], 'rotation': [0, 0, 0]}, 'entities': [%s]}",
               material, entities));
    const render_frame frame = playthrough_frame(&p);
    const viewing_port port = film_camera_port(&frame);
    end();
    return port;
}

TEST(the_cameras_port_is_on_its_line_to_the_robot_and_never_on_a_panel) {
    const viewing_port port = port_in_wall_of("metal", "");
    assert_at(port.centre, -2, 0, 0.86f + 0.2f * (3 - 0.86f), 0.02);
    assert_true(port.half.x > 0.5f);
    assert_true(port_in_wall_of("panel", "").half.x == 0);
}

// The ray into p goes 6 m to the right in 12 m. It leaves q going left at the same slope, for the 4 m to the wall.
TEST(the_cameras_port_slides_into_the_view_out_of_the_portal_by_the_robot) {
    const viewing_port port = port_in_wall_of("metal", PAIR("2, 6, 1.5", OUT, "2, 0, 1.5", OUT));
    assert_near(port.centre.y, -2, 0.05);
}

static void fire(key button) {
    controls_key(&c, button, true);
    pass(1);
    controls_key(&c, button, false);
}

TEST(the_timeline_keeps_what_was_rewound_until_play_goes_on) {
    begin(room_json((setup){0}));
    fire(KEY_MOUSE_LEFT);
    pass(200);
    fire(KEY_MOUSE_RIGHT);
    pass(10);
    assert_true(p.timeline.count == 2 && p.timeline.moments[1].kind == TL_MOMENT_SHOT_B);
    assert_near(p.timeline.moments[1].tick, 202, 1);
    controls_key(&c, KEY_Q, true);
    pass(30);
    assert_true(p.game->world->tick < 200 && p.timeline.count == 2 && p.timeline.ticks > 210);
    controls_key(&c, KEY_Q, false);
    pass(2);
    assert_true(p.timeline.count == 1 && p.timeline.ticks == p.game->world->tick);
    end();
}

RUN_TESTS(T(the_robot_leans_into_a_start_and_back_from_a_stop_and_looks_at_the_cursor),
          T(the_robot_lands_and_stands_on_the_bottom_of_a_frame_that_holds),
          T(shadows_lie_under_what_moves_fade_with_height_and_stop_at_a_ledge),
          T(the_cameras_port_is_on_its_line_to_the_robot_and_never_on_a_panel),
          T(the_cameras_port_slides_into_the_view_out_of_the_portal_by_the_robot),
          T(the_timeline_keeps_what_was_rewound_until_play_goes_on))
