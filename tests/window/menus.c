// A real session in a real window. Keys and the mouse come from the X server, and the gamepad is one of SDL's virtual
// devices.
#include "client/prompts.h"
#include "client/screens/table.h"
#include "ui/menu_layout.h"
#include "window/driver.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static void open_game(const char *data_folder) {
    setenv("XDG_DATA_HOME", scratch_path(data_folder), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    assert_true(client_open(&s, &(client_options){.width = 480, .height = 270}));
    send("mousemove 0 0 search --name ^Throughline windowfocus --sync");
    frames(3);
}

TEST(keys_and_the_mouse_work_the_menus_and_a_rebound_key_is_kept) {
    open_game("keys");
    assert_int_equal(s.screen, SCREEN_TITLE);
    send("key Down Down Return Down Return Down Left");
    EVENTUALLY(s.profile.settings.music_volume == 5);
    send("key Escape Down Return Return Down Return l Escape Escape Escape"); // Settings remembers that it was at Sound
    EVENTUALLY(s.screen == SCREEN_TITLE && s.profile.settings.keys[ACTION_RIGHT] != KEY_D);
    client_close(&s);

    open_game("keys");
    send("search --name ^Throughline mousemove --window %1 100 95 click 1");
    EVENTUALLY(s.screen == SCREEN_PLAY);
    assert_int_equal(prompt_needed(s.playthrough.game, s.profile.progress.learned), ACTION_RIGHT);
    send("keydown l");
    EVENTUALLY(velocity_of(s.playthrough.game, "player").y > 6);
    assert_int_equal(prompt_needed(s.playthrough.game, s.profile.progress.learned), ACTION_FIRE_A);

    send("windowfocus $(xdotool search --maxdepth 0 --name '')"); // to the root window
    EVENTUALLY(s.screen == SCREEN_PAUSE);
    const int tick = s.playthrough.game->world->tick;
    frames(3);
    assert_true(s.playthrough.game->world->tick == tick && !controls_held(&s.controls, ACTION_RIGHT));
    send("keyup l search --name ^Throughline windowfocus --sync key Escape x");
    EVENTUALLY(s.screen == SCREEN_PLAY && s.xray);

    send("key F3");
    EVENTUALLY(s.meter.shown && strstr(s.meter.words, "frames a second"));

    send("key x search --name ^Throughline windowsize --sync %1 900 300 mousemove --window %1 275 150");
    EVENTUALLY(s.width == 900 && fabsf(s.controls.cursor.x - 0.25f) < 0.002f); // a 21:9 frame, 700 wide, between bars
    client_close(&s);
}

TEST(the_aim_stays_under_a_resting_mouse_when_the_window_moves_and_grows) {
    open_game("resting");
    send("search --name ^Throughline windowmove --sync %1 400 300 mousemove 480 360");
    EVENTUALLY(fabsf(s.controls.cursor.x - 80.5f / 480) < 1e-4f);
    send("search --name ^Throughline windowsize --sync %1 960 540 windowmove --sync %1 0 0");
    EVENTUALLY(fabsf(s.controls.cursor.x - 480.5f / 960) < 1e-4f && fabsf(s.controls.cursor.y - 360.5f / 540) < 1e-4f);
    client_close(&s);
}

static SDL_Joystick *pad;

static void tap(SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        frames(2);
    }
}

static void tilt(SDL_GameControllerAxis axis, float amount) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(amount * SDL_JOYSTICK_AXIS_MAX));
}

static void run_to(float y) {
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    EVENTUALLY(position_of(s.playthrough.game, "player").y > y - 0.5f || s.playthrough.game->world->won);
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
    frames(20);
}

static void shoot_with(SDL_GameControllerAxis trigger, tl_vec3 point) {
    for (int i = 0; i < 30; i++) {
        const tl_vec2 goal = tl_cursor_at(&s.playthrough.game->sim->camera.view, point);
        const tl_vec3 error = tl_v3(goal.x - s.controls.cursor.x, goal.y - s.controls.cursor.y, 0),
                      push = tl_limit(tl_along(tl_scale(error, 9), tl_unit(error), 0.3f), 1);
        tilt(SDL_CONTROLLER_AXIS_RIGHTX, i < 29 ? push.x : 0);
        tilt(SDL_CONTROLLER_AXIS_RIGHTY, i < 29 ? push.y : 0);
        frames(1);
    }
    tilt(trigger, 1);
    frames(2);
    tilt(trigger, -1);
    frames(8);
}

TEST(a_gamepad_plugged_in_late_is_rebound_starts_and_wins_a_level) {
    open_game("pad");
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    pad = SDL_JoystickOpen(device);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    frames(2);
    session_go_to(&s, SCREEN_BUTTONS);
    s.menu.selected = ACTION_AWAY;
    tap(SDL_CONTROLLER_BUTTON_A);
    tap(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    for (int i = 0; i < 3; i++)
        tap(SDL_CONTROLLER_BUTTON_B);
    tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(s.screen, SCREEN_LEVELS);
    tap(SDL_CONTROLLER_BUTTON_A);
    static const float HOPS[2][3] = {{8.5f, 13.5f, 1.5f}, {21.5f, 26.5f, 5.2f}};
    for (int i = 0; i < 2; i++) {
        run_to(HOPS[i][0]);
        shoot_with(SDL_CONTROLLER_AXIS_TRIGGERLEFT, tl_v3(1.5f, HOPS[i][0], 1.5f));
        shoot_with(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, tl_v3(1.5f, HOPS[i][1], HOPS[i][2]));
        tap(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        frames(20);
    }
    run_to(31);
    EVENTUALLY(s.level_index == 1);
    assert_int_equal(progress_record(&s.profile.progress, "01-first-steps.json")->shots, 4);
    assert_contains(read_whole(scratch_path("pad/throughline/progress.json")), "01-first-steps.json");

    tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    frames(2);
    SDL_JoystickDetachVirtual(device);
    frames(3);
    assert_true(s.playthrough.game->world->input.move == 0);
    client_close(&s);
}

TEST(rewind_undoes_r_and_h_and_continue_goes_to_the_level_last_played) {
    open_game("continue");
    send("key Down Return Right Right Return keydown d");
    EVENTUALLY(s.level_index == 2 && s.playthrough.game->world->tick > 120);
    send("keyup d key r");
    EVENTUALLY(s.playthrough.earlier.count == 1);
    frames(1);
    send("key h h h h h h"); // three hints, a portal, the offer and the solution
    EVENTUALLY(s.playthrough.assisted);
    send("keydown q");
    EVENTUALLY(!s.playthrough.earlier.count && !s.playthrough.assisted && s.playthrough.game->world->tick > 100);
    send("keyup q");
    assert_contains(read_whole(scratch_path("continue/throughline/progress.json")), "\"last_played\": \"03-");
    client_close(&s);
    open_game("continue");
    send("key Return");
    EVENTUALLY(s.screen == SCREEN_PLAY);
    assert_int_equal(s.level_index, 2);
    client_close(&s);
}

TEST(the_last_level_leads_to_the_credits_and_a_shown_win_sets_no_record) {
    open_game("ending");
    send("key Down Return Left Left Return h h h h h h");
    EVENTUALLY(s.level_index == s.pack.count - 1 && s.replay.ticks);
    for (int left = s.replay.ticks / 30 + 100; left > 0 && s.screen == SCREEN_PLAY; left--)
        client_frame(&s, 0.25);
    assert_true(s.screen == SCREEN_CREDITS && !s.profile.progress.records.count);
    client_close(&s);
}

// In pixels: a place along a row's slider or choice.
static tl_vec2 on_control(int row, float along) {
    const area control = menu_control_area(&s.menu, row);
    const float unit = (float)s.height / 720;
    return (tl_vec2){{(control.left + along * control.width) * unit, (control.top + control.height / 2) * unit}};
}

static void mouse_at(tl_vec2 pixel, const char *then) {
    send(text("search --name ^Throughline mousemove --window %%1 %d %d %s", (int)pixel.x, (int)pixel.y, then));
}

// Only a browser has fingers, so these go straight to the screen.
static void swipe(tl_vec2 from, tl_vec2 to) {
    screen_event(&s, &(window_event){.type = WINDOW_FINGER_DOWN, .pointer = from});
    screen_event(&s, &(window_event){.type = WINDOW_FINGER_MOVED, .pointer = to});
    screen_event(&s, &(window_event){.type = WINDOW_FINGER_UP, .pointer = to});
}

TEST(a_volume_goes_down_and_up_by_mouse_and_by_finger) {
    open_game("sliders");
    session_go_to(&s, SCREEN_SOUND_SETTINGS);
    frames(1);
    mouse_at(on_control(0, 0.3f), "mousedown 1");
    EVENTUALLY(s.profile.settings.effects_volume == 3);
    mouse_at(on_control(1, 1.3f), "mouseup 1"); // the slider is held wherever the mouse strays
    EVENTUALLY(s.grip.kind == GRIP_NONE);
    assert_true(s.profile.settings.effects_volume == 10 && s.profile.settings.music_volume == 6);
    swipe(on_control(1, 0.6f), on_control(1, 0.1f));
    assert_int_equal(s.profile.settings.music_volume, 1);
    swipe(on_control(1, 0.9f), on_control(1, 0.9f));
    assert_int_equal(s.profile.settings.music_volume, 9);
    swipe(on_control(1, 0.2f), on_control(0, 0.2f)); // up the menu
    assert_true(s.profile.settings.effects_volume == 10 && s.profile.settings.music_volume == 9);
    client_close(&s);
}

TEST(at_the_largest_text_every_row_of_every_menu_can_be_brought_into_view_and_clicked) {
    static const float ASPECTS[] = {4.0f / 3, 16.0f / 9};
    open_game("largest");
    s.profile.settings.text_size = TEXT_LARGEST;
    for (screen_id id = SCREEN_TITLE; id < SCREEN_COUNT; id++) {
        session_go_to(&s, id);
        screen_event(&s, &(window_event){.type = WINDOW_EXPOSED});
        for (int i = 0; i < 2 * s.menu.rows.count; i++) {
            menu_step(&s.menu, 1);
            menu_lay_out(&s.menu, ASPECTS[i / s.menu.rows.count], settings_text_scale(&s.profile.settings));
            const area a = menu_row_area(&s.menu, s.menu.selected);
            const tl_vec2 frame = s.menu.frame, first = {{(a.left + 1) / frame.x, (a.top + 1) / frame.y}},
                          last = {{(a.left + a.width - 1) / frame.x, (a.top + a.height - 1) / frame.y}};
            assert_true(first.x > 0 && first.y > 0 && last.x < 1 && last.y < 1);
            assert_int_equal(menu_row_at(&s.menu, first), s.menu.selected);
            assert_int_equal(menu_row_at(&s.menu, last), s.menu.selected);
        }
    }
    client_close(&s);
}

TEST(the_level_menu_gets_its_pictures_and_half_speed_runs_half_the_ticks) {
    open_game("pictures");
    send("key Down Return");
    EVENTUALLY(s.thumbnails.of_level[0].picture.texture && s.thumbnails.of_level[1].picture.texture);
    assert_false(s.thumbnails.of_level[s.pack.count - 1].tried); // it is out of view
    assert_contains(tl_text_string(&s.menu.help), "Par ");
    send("key Right Down Up Return");
    EVENTUALLY(s.screen == SCREEN_PLAY);
    assert_int_equal(s.level_index, 1);
    s.profile.settings.game_speed = 50;
    const int before = s.playthrough.game->world->tick;
    frames(4);
    assert_int_equal(s.playthrough.game->world->tick - before, 12);
    client_close(&s);
}

RUN_TESTS(T(a_volume_goes_down_and_up_by_mouse_and_by_finger),
          T(at_the_largest_text_every_row_of_every_menu_can_be_brought_into_view_and_clicked),
          T(the_level_menu_gets_its_pictures_and_half_speed_runs_half_the_ticks),
          T(keys_and_the_mouse_work_the_menus_and_a_rebound_key_is_kept),
          T(the_aim_stays_under_a_resting_mouse_when_the_window_moves_and_grows),
          T(a_gamepad_plugged_in_late_is_rebound_starts_and_wins_a_level),
          T(rewind_undoes_r_and_h_and_continue_goes_to_the_level_last_played),
          T(the_last_level_leads_to_the_credits_and_a_shown_win_sets_no_record))
