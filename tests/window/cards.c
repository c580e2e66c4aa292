// The hint and exit cards in a real session, worked by a gamepad and by fingers.
#include "client/screens/table.h"
#include "window/driver.h"

#include <stdlib.h>

#define FIRST SOURCE_DIR "/assets/levels/01-first-steps"

static void open_level(const char *path, const char *data_folder) {
    setenv("XDG_DATA_HOME", scratch_path(data_folder), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    assert_true(client_open(&s, &(client_options){.level_path = path, .width = 480, .height = 270}));
    session_go_to(&s, SCREEN_PLAY);
}

static void press(key k) {
    screen_event(&s, &(window_event){.type = WINDOW_KEY_DOWN, .key = k});
    screen_event(&s, &(window_event){.type = WINDOW_KEY_UP, .key = k});
}

static void tap(float x, float y) {
    const tl_vec2 pixel = {{x * (float)s.width, y * (float)s.height}};
    screen_event(&s, &(window_event){.type = WINDOW_FINGER_DOWN, .pointer = pixel});
    screen_event(&s, &(window_event){.type = WINDOW_FINGER_UP, .pointer = pixel});
}

static void pass(double seconds) {
    for (int i = 0; i < (int)(seconds * 20); i++)
        screen_update(&s, 0.05);
}

// The solution plays, and counts as the player's own win.
static void win(void) {
    session_show_solution(&s);
    for (int i = 0; i < 400 && !s.playthrough.game->world->won; i++) {
        screen_update(&s, 0.05);
        s.playthrough.assisted = false;
    }
    assert_true(s.playthrough.game->world->won);
}

TEST(a_gamepad_and_a_finger_each_ask_for_hints_and_only_the_last_plays_the_solution) {
    open_level(FIRST ".json", "hints");
    for (int i = 0; i < 3; i++)
        press(KEY_PAD_Y);
    assert_true(s.hints.step == HINT_WORDS && s.hints.words_given == 3);
    tap(1 - 172.0f / 1280, 58.0f / 720);
    pass(0.5);
    assert_true(screen_draw(&s, 0));
    assert_non_null(hints_ghost(&s.hints));
    assert_int_equal(s.playthrough.game->world->shots_fired, 0);
    press(KEY_PAD_Y);
    assert_false(s.playthrough.assisted);
    press(KEY_PAD_Y);
    pass(0.1);
    assert_true(s.playthrough.assisted);
    client_close(&s);
}

TEST(a_level_that_loses_its_hints_in_a_reload_drops_the_one_that_is_shown) {
    open_level(write_scratch("level.json", room_json((setup){.more = "'hints': ['One', 'Two'],"})), "reload");
    press(KEY_H);
    press(KEY_H);
    assert_int_equal(s.hints.words_given, 2);
    write_scratch("level.json", room_json((setup){0}));
    EVENTUALLY(s.level->hint_count == 0);
    assert_int_equal(s.hints.step, HINT_NONE);
    client_close(&s);
}

TEST(the_exit_card_ignores_a_late_jump_and_then_retakes_or_goes_on) {
    open_level(FIRST ".json", "exit");
    pass(0.1);
    win();
    press(KEY_PAD_A);
    assert_true(s.level_index == 0 && s.profile.progress.records.count == 1 && !s.exit.best_time);
    pass(0.5);
    press(KEY_PAD_B);
    assert_true(!s.playthrough.game->world->won && playthrough_take(&s.playthrough) == 3);

    s.profile.progress.records.items[0].ticks++;
    win();
    assert_true(s.exit.best_time && !s.exit.best_shots);
    s.profile.settings.text_size = TEXT_LARGEST;
    pass(5);
    assert_true(screen_draw(&s, 0));
    const tl_rect button = s.exit.buttons.rects[EXIT_CHOICE_GO_ON];
    assert_true(s.level_index == 0 && button.max.x < 1 && button.max.y < 1);
    tap((button.min.x + button.max.x) / 2, (button.min.y + button.max.y) / 2);
    assert_int_equal(s.level_index, 1);
    client_close(&s);
}

RUN_TESTS(T(a_gamepad_and_a_finger_each_ask_for_hints_and_only_the_last_plays_the_solution),
          T(a_level_that_loses_its_hints_in_a_reload_drops_the_one_that_is_shown),
          T(the_exit_card_ignores_a_late_jump_and_then_retakes_or_goes_on))
