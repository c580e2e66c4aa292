// The aids to play: aim assist, the steady picture, toggles, and a gamepad's own bindings.
#include "client/playthrough.h"
#include "client/profile.h"
#include "client/steady_view.h"
#include "platform/pads.h"
#include "platform/sdl/saves.h"
#include "support/support.h"

static const tl_replay NO_REPLAY = {0};
static const float ASPECT = 16.0f / 9;

// A metal wall with one panel, from 0 to 3 in Y and 2 to 5 in Z.
static const tl_level *one_panel_level(float roll) {
    return level_of(text("{'version': 1, 'player': {'position': [0, -3, 0.9]}, 'solids': ["
                         "{'min': [-2, -20, -1], 'max': [2, 20, 0], 'material': 'metal'},"
                         "{'min': [2, -20, 0], 'max': [3, 0, 20], 'material': 'metal'},"
                         "{'min': [2, 3, 0], 'max': [3, 20, 20], 'material': 'metal'},"
                         "{'min': [2, 0, 0], 'max': [3, 3, 2], 'material': 'metal'},"
                         "{'min': [2, 0, 5], 'max': [3, 3, 20], 'material': 'metal'},"
                         "{'min': [2, 0, 2], 'max': [3, 3, 5], 'material': 'panel'}],"
                         "'camera': {'mode': 'fixed', 'position': [-10, 0, 3], 'rotation': [0, 0, %d], 'fov': 50}}",
                         (int)roll));
}

// Clicks where a point of the wall is drawn. The shot must be the same when the recording is played with no aids.
static tl_portal shoot_at(const tl_level *level, aim_aids aids, float y, float z) {
    playthrough p, again;
    controls c = {0};
    assert_true(playthrough_begin(&p, level, &NO_REPLAY, ASPECT));
    p.aids = aids;
    playthrough_advance(&p, 0.2, &c, ASPECT);
    const tl_view drawn = playthrough_frame(&p).camera;
    c.cursor = tl_cursor_at(&drawn, tl_v3(2, y, z));
    controls_key(&c, KEY_MOUSE_LEFT, true);
    playthrough_advance(&p, 0.25, &c, ASPECT);
    const tl_portal portal = p.game->portals[TL_PORTAL_A];
    assert_true(playthrough_begin(&again, level, &p.rewind.inputs, ASPECT));
    playthrough_skip_to(&again, p.game->world->tick, ASPECT);
    assert_true(tl_game_hash(again.game) == tl_game_hash(p.game));
    playthrough_free(&again);
    playthrough_free(&p);
    controls_release_all(&c);
    return portal;
}

// The frame is 11.2 m high at the wall, so light assist reaches 0.45 m and strong 1.1 m.
TEST(aim_assist_saves_a_near_miss_and_leaves_other_shots_alone) {
    const tl_level *level = one_panel_level(0);
    const aim_aids light = {.assist = ASSIST_LIGHT}, strong = {.assist = ASSIST_STRONG};
    assert_false(shoot_at(level, (aim_aids){0}, 3.3f, 3.5f).present);
    assert_true(shoot_at(level, light, 3.3f, 3.5f).present);
    assert_false(shoot_at(level, light, 3.9f, 3.5f).present);
    assert_true(shoot_at(level, strong, 3.9f, 3.5f).present);
    assert_true(shoot_at(level, strong, -0.5f, 5.5f).present);
    assert_false(shoot_at(level, strong, 4.4f, 3.5f).present);
    assert_at(shoot_at(level, strong, 1.2f, 3.5f).position, 2, 1.2f, 3.5f, 0.02);
}

TEST(a_steadied_picture_is_level_and_a_click_lands_on_what_it_shows) {
    const tl_level *level = one_panel_level(25);
    assert_near(steady_max_roll(level), 25, 0);
    assert_at(shoot_at(level, (aim_aids){.max_roll = 25}, 1.9f, 3.6f).position, 2, 1.9f, 3.6f, 0.02);
    playthrough p;
    assert_true(playthrough_begin(&p, level, &NO_REPLAY, ASPECT));
    p.aids.max_roll = 25;
    assert_at(playthrough_frame(&p).camera.axes.up, 0, 0, 1, 1e-5);
    assert_near(playthrough_crosshair(&p, (tl_vec2){{0.6f, 0.4f}}).x, 0.6, 1e-5);
    playthrough_free(&p);
}

TEST(a_steadied_picture_holds_the_whole_frame_at_any_roll) {
    tl_random random = {7};
    for (int i = 0; i < 500; i++) {
        const tl_camera camera = random_camera(&random);
        const tl_view frame = tl_view_from_camera(&camera, tl_random_between(&random, 1, 4));
        const tl_view steady = steady_view(&frame, tl_random_between(&random, 1, 180));
        assert_near(steady.axes.right.z, 0, 1e-5);
        for (int corner = 0; corner < 4; corner++) {
            const tl_vec2 cursor = {{corner % 2 ? 0.999f : 0.001f, corner < 2 ? 0.999f : 0.001f}};
            assert_true(tl_snap_point(&steady, tl_along(frame.eye, tl_cursor_ray(&frame, cursor), 50)).on_screen);
        }
    }
}

static void tap(controls *c, key k) {
    controls_key(c, k, true);
    controls_key(c, k, false);
}

TEST(a_toggle_lasts_until_the_next_press_and_any_action_ends_a_rewind) {
    settings chosen = settings_default();
    chosen.toggle_look = true;
    chosen.toggle_rewind = true;
    controls c = {.chosen = settings_control_choices(&chosen)};
    tap(&c, KEY_LEFT_SHIFT);
    tap(&c, KEY_SPACE);
    for (int i = 0; i < 5; i++)
        assert_true(controls_next_input(&c).look);
    tap(&c, KEY_PAD_RIGHT_SHOULDER);
    assert_false(controls_next_input(&c).look);
    tap(&c, KEY_Q);
    assert_true(controls_held(&c, ACTION_REWIND));
    tap(&c, KEY_D);
    assert_false(controls_held(&c, ACTION_REWIND));
    controls_release_all(&c);
}

TEST(a_rebound_button_swaps_is_saved_and_a_bad_one_costs_only_itself) {
    run_command("mkdir buttons");
    saves_use_folder(scratch_path("buttons/"));
    write_scratch("buttons/settings.json", "{'version': 1, 'buttons': {'use': 'start', 'restart': 'ls'}}");
    profile p;
    profile_load(&p);
    assert_contains(tl_text_string(&p.warnings), "settings.json is damaged");
    settings_bind_button(&p.settings, ACTION_JUMP, KEY_PAD_LEFT_TRIGGER);
    assert_true(profile_save_settings(&p));
    profile_free(&p);
    profile_load(&p);
    controls c = {.chosen = settings_control_choices(&p.settings)};
    assert_int_equal(controls_key(&c, KEY_PAD_LEFT_TRIGGER, true), ACTION_JUMP);
    assert_int_equal(controls_key(&c, KEY_PAD_A, true), ACTION_FIRE_A);
    assert_int_equal(controls_key(&c, KEY_PAD_X, true), ACTION_USE);
    assert_int_equal(controls_key(&c, KEY_PAD_LEFT_STICK, true), ACTION_RESTART);
    controls_release_all(&c);
    profile_free(&p);
}

TEST(swapped_sticks_change_jobs_and_leave_nothing_held) {
    pads all = {0};
    window_event event;
    assert_true(pads_add(&all, 1, PAD_XBOX));
    pads_set_axis(&all, 1, PAD_LEFT_X, 1);
    assert_true(pads_next_key(&all, &event));
    pads_swap_sticks(&all, true);
    assert_true(pads_next_key(&all, &event) && event.type == WINDOW_KEY_UP);
    pads_set_axis(&all, 1, PAD_RIGHT_X, -1);
    pads_set_axis(&all, 1, PAD_LEFT_Y, 1);
    assert_true(pads_sticks(&all).run == -1 && pads_sticks(&all).aim.y == 1);
    pads_free(&all);
}

RUN_TESTS(T(aim_assist_saves_a_near_miss_and_leaves_other_shots_alone),
          T(a_steadied_picture_is_level_and_a_click_lands_on_what_it_shows),
          T(a_steadied_picture_holds_the_whole_frame_at_any_roll),
          T(a_toggle_lasts_until_the_next_press_and_any_action_ends_a_rewind),
          T(a_rebound_button_swaps_is_saved_and_a_bad_one_costs_only_itself),
          T(swapped_sticks_change_jobs_and_leave_nothing_held))
