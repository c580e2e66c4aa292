// Several gamepads, the window's title, and what a window costs while nothing happens in it.
#include "camera/space.h"
#include "client/screens/screens.h"
#include "platform/clock.h"
#include "window/driver.h"

#include <SDL.h>
#include <stdlib.h>
#include <time.h>

static void open_level(const char *name, bool edit) {
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    const char *json =
        room_json((setup){.more = text("'name': '%s',", name), .entities = "{'type': 'exit', 'position': [0, 7, 6]}"});
    const char *path = write_scratch("level.json", json);
    assert_true(client_open(&s, &(client_options){.level_path = path, .width = 480, .height = 270, .edit = edit}));
    send("mousemove 0 0 search --name ^Throughline windowfocus --sync");
    frames(3);
}

static SDL_Joystick *plug_in(Uint16 vendor, Uint16 product) {
    const SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                 .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                 .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                 .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                 .vendor_id = vendor,
                                                 .product_id = product};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    frames(2);
    return pad;
}

static void unplug(SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(i);
    frames(2);
}

static void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    frames(2);
}

static const char *prompt_for(action a) {
    return pad_button_name(s.profile.settings.buttons[a], window_pad_layout(s.window));
}

TEST(a_second_pad_that_drifts_or_is_unplugged_cancels_nothing) {
    open_level("Pads", false);
    SDL_Joystick *idle = plug_in(0x057e, 0x2009), *used = plug_in(0x054c, 0x0ce6); // a Switch Pro and a DualSense
    set_button(idle, SDL_CONTROLLER_BUTTON_A, true);
    assert_string_equal(prompt_for(ACTION_FIRE_A), "ZL");
    SDL_JoystickSetVirtualAxis(used, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    set_button(used, SDL_CONTROLLER_BUTTON_A, true);
    SDL_JoystickSetVirtualAxis(idle, SDL_CONTROLLER_AXIS_LEFTX, 900);
    set_button(idle, SDL_CONTROLLER_BUTTON_A, false);
    assert_true(s.playthrough.game->world->input.move == -1 && s.playthrough.game->world->input.jump);
    assert_string_equal(prompt_for(ACTION_JUMP), "Cross");
    unplug(idle);
    assert_true(s.playthrough.game->world->input.move == -1 && s.playthrough.game->world->input.jump);
    unplug(used);
    assert_true(s.playthrough.game->world->input.move == 0 && !s.playthrough.game->world->input.jump);
    client_close(&s);
}

TEST(control_characters_stay_out_of_the_title) {
    open_level("a\\u001b[2J\\nb\\u009b\\u202ec\\u00e9", false);
    assert_string_equal(SDL_GetWindowTitle(SDL_GL_GetCurrentWindow()), "Throughline: a [2J b  c\xC3\xA9");
    client_close(&s);
}

// The processor time of all threads, as a share of one core. The best of a few tries leaves out the settling down.
static double idle_share(void) {
    double best = HUGE_VAL;
    for (int i = 0; i < 10 && best >= 0.1; i++) {
        const double began = clock_seconds();
        const clock_t used_before = clock();
        frames(25);
        best = fmin(best, (double)(clock() - used_before) / CLOCKS_PER_SEC / (clock_seconds() - began));
    }
    return best;
}

TEST(a_paused_or_hidden_game_and_an_idle_editor_use_under_a_tenth_of_a_core) {
    open_level("Idle", false);
    send("key Escape");
    EVENTUALLY(s.screen == SCREEN_PAUSE);
    assert_true(idle_share() < 0.1);
    send("key Escape");
    EVENTUALLY(s.screen == SCREEN_PLAY);
    SDL_HideWindow(SDL_GL_GetCurrentWindow());
    assert_true(idle_share() < 0.1 && s.screen == SCREEN_PAUSE);
    client_close(&s);
    open_level("Idle", true);
    EVENTUALLY(!renderer_is_refining(s.renderer));
    assert_true(idle_share() < 0.1);
    run_command("sed -i s/Idle/Changed/ level.json"); // with no event at all, the window still follows
    EVENTUALLY(SDL_strstr(SDL_GetWindowTitle(SDL_GL_GetCurrentWindow()), "Changed"));
    run_command("rm level.json");
    EVENTUALLY(SDL_strstr(SDL_GetWindowTitle(SDL_GL_GetCurrentWindow()), "unsaved"));
    client_close(&s);
}

static tl_vec2 middle_of(tl_rect rect) {
    return (tl_vec2){{(rect.min.x + rect.max.x) / 2, (rect.min.y + rect.max.y) / 2}};
}

static tl_vec2 cursor_on(tl_vec3 point) {
    const tl_view drawn = playthrough_frame(&s.playthrough).camera;
    return tl_cursor_at(&drawn, point);
}

static void finger_at(window_event_type type, tl_vec2 cursor) {
    s.using_touch = true;
    play_screen_event(&s, &(window_event){.type = type, .pointer = {{cursor.x * 480, cursor.y * 270}}});
    frames(1);
}

// The second portal's view is of the front wall, so a shot through it opens the first portal there.
static void open_two_portals(void) {
    open_level("Monitor", false);
    shoot(s.playthrough.game, 'b', 1.5f, -3, 2);
    shoot(s.playthrough.game, 'a', 1.5f, 3, 2);
    frames(1);
    assert_false(inset_is_shown(&s.controls.inset));
}

TEST(a_stick_opens_the_monitor_and_shoots_in_it) {
    open_two_portals();
    SDL_Joystick *pad = plug_in(0x054c, 0x0ce6);
    set_button(pad, SDL_CONTROLLER_BUTTON_B, true);
    s.controls.cursor = cursor_on(s.playthrough.game->portals[TL_PORTAL_B].position);
    EVENTUALLY(inset_is_shown(&s.controls.inset));
    for (int i = 0; i < 12; i++) {
        const tl_vec2 goal = middle_of(s.controls.inset.picture), at = s.controls.cursor;
        const tl_vec3 tilt = tl_limit(tl_v3((goal.x - at.x) * 16, (goal.y - at.y) * 9, 0), 1);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, (Sint16)(tilt.x * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, (Sint16)(tilt.y * SDL_JOYSTICK_AXIS_MAX));
        frames(1);
    }
    assert_true(rect_holds(s.controls.inset.picture, s.controls.cursor));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
    frames(12);
    assert_near(s.playthrough.game->portals[TL_PORTAL_A].normal.x, 1, 1e-5);
    unplug(pad);
    client_close(&s);
}

TEST(a_finger_rests_on_a_portal_and_lifts_in_the_monitor) {
    open_two_portals();
    finger_at(WINDOW_FINGER_DOWN, cursor_on(s.playthrough.game->portals[TL_PORTAL_B].position));
    EVENTUALLY(inset_is_shown(&s.controls.inset));
    finger_at(WINDOW_FINGER_MOVED, middle_of(s.controls.inset.picture));
    finger_at(WINDOW_FINGER_UP, middle_of(s.controls.inset.picture));
    frames(12);
    assert_near(s.playthrough.game->portals[TL_PORTAL_A].normal.x, 1, 1e-5);
    client_close(&s);
}

RUN_TESTS(T(a_stick_opens_the_monitor_and_shoots_in_it), T(a_finger_rests_on_a_portal_and_lifts_in_the_monitor),
          T(a_second_pad_that_drifts_or_is_unplugged_cancels_nothing), T(control_characters_stay_out_of_the_title),
          T(a_paused_or_hidden_game_and_an_idle_editor_use_under_a_tenth_of_a_core))
