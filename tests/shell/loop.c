// Real time: frames, presses, the window's shape, and recording.
#include "client/letterbox.h"
#include "client/playthrough.h"
#include "support/support.h"

static const tl_replay NO_REPLAY = {0};

// Keys change every sixth of a second, which is a whole number of frames at each rate.
static uint64_t hash_after_playing_at(const tl_level *level, int frames_per_second, tl_text *recording) {
    static const key KEYS[] = {KEY_D, KEY_SPACE, KEY_A, KEY_W, KEY_D, KEY_E};
    tl_random random = {1};
    controls c = {0};
    playthrough a;
    assert_true(playthrough_begin(&a, level, &NO_REPLAY, 1.5f));
    for (int i = 0; i < 10 * frames_per_second; i++) {
        if (i % (frames_per_second / 6) == 0) {
            const key k = KEYS[tl_random_below(&random, TL_COUNT(KEYS))];
            c.cursor = (tl_vec2){{tl_random_between(&random, 0, 1), 0.3f}};
            controls_key(&c, k, tl_random_below(&random, 2));
            if (recording && i % 3 == 0)
                controls_key(&c, i % 2 ? KEY_MOUSE_LEFT : KEY_MOUSE_RIGHT, true);
        }
        playthrough_advance(&a, 1.0 / frames_per_second, &c, i < 5 * frames_per_second ? 1.5f : 2.1f);
        playthrough_frame(&a);
    }
    assert_int_equal(a.game->world->tick, 1200);
    const uint64_t hash = tl_game_hash(a.game);
    if (recording)
        tl_replay_write(&a.rewind.inputs, recording);
    playthrough_free(&a);
    controls_release_all(&c);
    return hash;
}

TEST(it_plays_the_same_at_30_60_and_144_frames_a_second) {
    const tl_level *level = level_of(room_json((setup){0}));
    const uint64_t hash = hash_after_playing_at(level, 30, NULL);
    assert_true(hash == hash_after_playing_at(level, 60, NULL) && hash == hash_after_playing_at(level, 144, NULL));
}

TEST(a_recording_replays_to_the_same_state) {
    const char *level = room_json((setup){0});
    tl_text recording = {0};
    const uint64_t hash = hash_after_playing_at(level_of(level), 66, &recording);
    const outcome done = run_command(PROGRAM " run %s %s", write_scratch("level.json", level),
                                     write_scratch("replay.json", tl_text_string(&recording)));
    assert_contains(tl_text_string(&recording), "\"fire\": \"a\"");
    assert_contains(done.out, text("%016llx", (unsigned long long)hash));
    tl_text_free(&recording);
}

TEST(a_long_stall_drops_time) {
    tl_fixed_timestep p = {0};
    assert_int_equal(tl_fixed_timestep_advance(&p, 60), 30);
    assert_int_equal(tl_fixed_timestep_advance(&p, 0.0125), 1);
    assert_near(tl_fixed_timestep_alpha(&p), 0.5, 1e-6);
}

TEST(presses_shorter_than_a_tick_are_each_seen) {
    enum { PRESSES = 50 };
    controls c = {0};
    for (int i = 0; i < 2 * PRESSES; i++) {
        controls_key(&c, KEY_SPACE, i % 2 == 0);
        controls_key(&c, KEY_MOUSE_LEFT, i % 2 == 0);
    }
    for (int i = 0; i < 2 * PRESSES + 2; i++) {
        const tl_input input = controls_next_input(&c);
        assert_true(input.jump == (i % 2 == 0 && i < 2 * PRESSES) && input.jump == (input.fire == TL_FIRE_A));
    }
    controls_release_all(&c);
}

TEST(of_two_opposite_keys_the_later_wins) {
    controls c = {0};
    controls_key(&c, KEY_D, true);
    controls_key(&c, KEY_LEFT, true);
    assert_true(controls_next_input(&c).move == -1);
    controls_key(&c, KEY_LEFT, false);
    assert_true(controls_next_input(&c).move == 1);
}

TEST(a_click_hits_what_was_on_screen_while_the_camera_moves) {
    controls c = {0};
    playthrough a;
    assert_true(playthrough_begin(&a, level_of(room_json((setup){.half_width = 60})), &NO_REPLAY, TL_DEFAULT_ASPECT));
    controls_key(&c, KEY_D, true);
    for (int i = 0; i < 10; i++)
        playthrough_advance(&a, 0.2001, &c, TL_DEFAULT_ASPECT);
    const render_frame shown = playthrough_frame(&a);
    assert_true(tl_distance(shown.camera.eye, a.game->sim->camera.view.eye) > 0.04f);
    c.cursor = tl_cursor_at(&shown.camera, tl_v3(1.5f, 10, 4));
    controls_key(&c, KEY_MOUSE_LEFT, true);
    playthrough_advance(&a, 0.25, &c, TL_DEFAULT_ASPECT);
    assert_at(a.game->portals[TL_PORTAL_A].position, 1.5f, 10, 4, 0.001);
    playthrough_free(&a);
    controls_release_all(&c);
}

TEST(the_rewind_key_goes_back_to_the_start_and_a_touch_takes_over_from_a_replay) {
    tl_replay replay = {0};
    tl_input running = tl_input_idle();
    running.move = 1;
    for (int i = 0; i < 600; i++)
        tl_replay_record(&replay, &running);
    controls c = {0};
    playthrough a;
    assert_true(playthrough_begin(&a, level_of(room_json((setup){0})), &replay, TL_DEFAULT_ASPECT));
    const uint64_t start = tl_game_hash(a.game);
    playthrough_advance(&a, 0.25, &c, TL_DEFAULT_ASPECT);
    assert_true(velocity_of(a.game, "player").y > 6);
    controls_key(&c, KEY_A, true);
    playthrough_advance(&a, 0.25, &c, TL_DEFAULT_ASPECT);
    assert_true(velocity_of(a.game, "player").y < -6);
    controls_key(&c, KEY_Q, true);
    playthrough_advance(&a, 0.1, &c, TL_DEFAULT_ASPECT);
    assert_int_equal(a.game->world->tick, 48);
    playthrough_advance(&a, 0.25, &c, TL_DEFAULT_ASPECT);
    playthrough_advance(&a, 0.25, &c, TL_DEFAULT_ASPECT);
    assert_true(tl_game_hash(a.game) == start && a.rewind.inputs.ticks == 0);
    playthrough_free(&a);
    tl_replay_free(&replay);
}

// Holds a key for two seconds, a tick at a time, and returns the hash from one tick before the end.
static uint64_t hold_key(playthrough *a, key k) {
    controls c = {0};
    uint64_t hash = 0;
    controls_key(&c, k, true);
    for (int i = 0; i < 2 * TL_TICKS_PER_SECOND; i++) {
        hash = tl_game_hash(a->game);
        playthrough_advance(a, 1.0 / TL_TICKS_PER_SECOND, &c, TL_DEFAULT_ASPECT);
    }
    return hash;
}

static void rewind_past_a_restart(playthrough *a) {
    controls c = {0};
    controls_key(&c, KEY_Q, true);
    const int restarts = a->earlier.count;
    for (int i = 0; i < 1000 && a->earlier.count == restarts; i++)
        playthrough_advance(a, 1.0 / TL_TICKS_PER_SECOND, &c, TL_DEFAULT_ASPECT);
}

TEST(rewind_undoes_each_restart_and_a_shown_solution) {
    tl_replay solution = {0};
    const tl_input idle = tl_input_idle();
    for (int i = 0; i < 600; i++)
        tl_replay_record(&solution, &idle);
    playthrough a;
    assert_true(playthrough_begin(&a, level_of(room_json((setup){0})), &NO_REPLAY, TL_DEFAULT_ASPECT));
    const uint64_t first = hold_key(&a, KEY_D);
    assert_true(playthrough_restart(&a, &NO_REPLAY, TL_DEFAULT_ASPECT) && a.game->world->tick == 0);
    const uint64_t second = hold_key(&a, KEY_A);
    assert_true(playthrough_restart(&a, &NO_REPLAY, TL_DEFAULT_ASPECT)); // an attempt of no ticks is not kept
    assert_true(playthrough_restart(&a, &solution, TL_DEFAULT_ASPECT) && a.assisted);
    hold_key(&a, KEY_NONE);
    rewind_past_a_restart(&a);
    assert_true(tl_game_hash(a.game) == second && !a.assisted && tl_playback_done(&a.playback));
    rewind_past_a_restart(&a);
    assert_true(tl_game_hash(a.game) == first && a.rewind.inputs.ticks == 2 * TL_TICKS_PER_SECOND - 1);
    assert_int_equal(a.rewind.ticks_replayed, 0); // it had kept its keyframes
    playthrough_free(&a);
    tl_replay_free(&solution);
}

TEST(the_frame_gets_bars_and_the_cursor_stops_at_its_edge) {
    const letterbox f = letterbox_fit(3000, 900, 21.0f / 9);
    assert_true(f.left == 450 && f.top == 0 && f.width == 2100 && f.height == 900);
    assert_true(letterbox_cursor(&f, (tl_vec2){{975, 0}}).x == 0.25f &&
                letterbox_cursor(&f, (tl_vec2){{10, 0}}).x == 0);
}

TEST(a_copy_of_the_world_plays_on_as_the_original_does) {
    const tl_level *level = level_of(room_json((setup){.entities = "{'type': 'cube', 'position': [0, -4, 3]}"}));
    tl_game *first = start_level(level), *second = start_level(level);
    play(first, "{'ticks': 50, 'move': 1, 'fire': 'a'}");
    assert_true(tl_game_hash(first) != tl_game_hash(second));
    tl_game_restore(second, first->world);
    play(first, "{'ticks': 200, 'move': 1, 'use': true}");
    play(second, "{'ticks': 200, 'move': 1, 'use': true}");
    assert_true(tl_game_hash(first) == tl_game_hash(second));
}

RUN_TESTS(T(it_plays_the_same_at_30_60_and_144_frames_a_second), T(a_recording_replays_to_the_same_state),
          T(a_long_stall_drops_time), T(presses_shorter_than_a_tick_are_each_seen),
          T(of_two_opposite_keys_the_later_wins), T(a_click_hits_what_was_on_screen_while_the_camera_moves),
          T(the_rewind_key_goes_back_to_the_start_and_a_touch_takes_over_from_a_replay),
          T(rewind_undoes_each_restart_and_a_shown_solution), T(the_frame_gets_bars_and_the_cursor_stops_at_its_edge),
          T(a_copy_of_the_world_plays_on_as_the_original_does))
