// A pack's last level in a real session: its reel, the credits and the totals.
#include "client/screens/table.h"
#include "ui/credits_roll.h"
#include "window/driver.h"

#include <stdlib.h>

#define CREDITS "'credits': [{'heading': 'Cast'}, {'role': 'Robot', 'name': 'Itself'}, {'heading': 'End'}],"

static void open_last_level(const char *folder, const char *credits) {
    run_command("mkdir %s", folder);
    write_scratch(text("%s/pack.json", folder),
                  text("{'version': 1, 'title': 'T', %s 'chapters': [{'levels': ['a.json', 'b.json']}]}", credits));
    const char *room = room_json((setup){.more = "'par': {'seconds': 5},",
                                         .entities = "{'type': 'reel', 'position': [0, -4, 1]},"
                                                     "{'type': 'exit', 'position': [0, -1, 1.25]}"});
    write_scratch(text("%s/a.json", folder), room);
    write_scratch(text("%s/b.solution.json", folder), "{'version': 1, 'steps': [{'ticks': 200, 'move': 1}]}");
    const char *path = write_scratch(text("%s/b.json", folder), room);
    setenv("XDG_DATA_HOME", scratch_path(text("%s-data", folder)), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    assert_true(client_open(&s, &(client_options){.level_path = path, .width = 480, .height = 270}));
    session_go_to(&s, SCREEN_PLAY);
}

static void press(key k) {
    screen_event(&s, &(window_event){.type = WINDOW_KEY_DOWN, .key = k});
}

static void pass(float seconds) {
    for (int i = 0; i < (int)(seconds * 20); i++)
        screen_update(&s, 0.05);
}

static void leave_exit_card(void) {
    pass(2);
    assert_true(s.playthrough.game->world->won && screen_draw(&s, 0));
    press(KEY_ENTER);
}

static void assert_row(int index, const char *label, const char *value) {
    assert_true(screen_draw(&s, 0));
    assert_string_equal(s.menu.rows.items[index].label, label);
    assert_string_equal(s.menu.rows.items[index].value, value);
}

TEST(a_win_keeps_the_reel_and_the_credits_roll_to_their_end_and_then_the_totals) {
    open_last_level("whole", CREDITS);
    press(KEY_D);
    leave_exit_card();
    assert_contains(read_whole(scratch_path("whole-data/throughline/progress.json")), "\"reel\": true");
    const int tick = s.playthrough.game->world->tick;
    pass(credits_roll_seconds(s.pack.credits) - 0.2f);
    s.unfocused = true;
    pass(5);
    assert_true(s.screen == SCREEN_CREDITS && screen_draw(&s, 0));
    s.unfocused = false;
    pass(0.4f);
    assert_true(s.screen == SCREEN_ENDING && s.playthrough.game->world->tick == tick);
    assert_row(0, "Levels won", "1 of 2");
    assert_row(1, "Pars met", "1 of 2");
    assert_row(2, "Reels found", "1 of 2");
    assert_row(3, "Credits", "");
    client_close(&s);
}

TEST(a_key_a_gamepad_and_a_finger_each_skip_the_credits_but_a_double_press_does_not) {
    open_last_level("skip", CREDITS);
    press(KEY_D);
    leave_exit_card();
    press(KEY_ENTER);
    assert_int_equal(s.screen, SCREEN_CREDITS);
    const window_event ways[] = {{.type = WINDOW_KEY_DOWN, .key = KEY_ESCAPE},
                                 {.type = WINDOW_KEY_DOWN, .key = KEY_PAD_A},
                                 {.type = WINDOW_FINGER_UP}};
    s.profile.settings.reduced_motion = true;
    s.profile.settings.text_size = TEXT_LARGEST;
    for (int i = 0; i < TL_COUNT(ways); i++) {
        session_go_to(&s, SCREEN_CREDITS);
        pass(1);
        assert_true(screen_draw(&s, 0));
        screen_event(&s, &ways[i]);
        assert_int_equal(s.screen, SCREEN_ENDING);
    }
    client_close(&s);
}

TEST(a_pack_with_no_credits_goes_to_its_totals_and_a_watched_win_keeps_no_reel) {
    open_last_level("plain", "");
    session_show_solution(&s);
    leave_exit_card();
    assert_int_equal(s.screen, SCREEN_ENDING);
    assert_row(2, "Reels found", "0 of 2");
    assert_row(3, "Levels", "");
    client_close(&s);
}

RUN_TESTS(T(a_win_keeps_the_reel_and_the_credits_roll_to_their_end_and_then_the_totals),
          T(a_key_a_gamepad_and_a_finger_each_skip_the_credits_but_a_double_press_does_not),
          T(a_pack_with_no_credits_goes_to_its_totals_and_a_watched_win_keeps_no_reel))
