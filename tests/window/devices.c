// Several gamepads, the window's title, and what a window costs while nothing happens in it.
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

RUN_TESTS(T(a_second_pad_that_drifts_or_is_unplugged_cancels_nothing), T(control_characters_stay_out_of_the_title),
          T(a_paused_or_hidden_game_and_an_idle_editor_use_under_a_tenth_of_a_core))
