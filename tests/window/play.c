// The game in a real window, driven by real key and mouse events. It waits on what the game does, never on a clock:
// a slow machine runs fewer ticks in a second, and must still pass.
#include "game/player/aim.h"
#include "support/support.h"

// `until_title` repeats a command until the window's title matches.
#define SCRIPT(arguments, body)                                                                                        \
    "env -u WAYLAND_DISPLAY XDG_DATA_HOME=$PWD SDL_VIDEODRIVER=x11 timeout "                                           \
    "120 " PROGRAM " --size 640x480 --record recording.json " arguments " & game=$!; "                                 \
    "until_title() { for i in $(seq 300); do w=$(xdotool search --name \"$1\") && return; $2; sleep 0.2; done; kill "  \
    "$game; exit 9; }; " body "; kill -TERM $game; wait $game"

static const char *pointer_at(const tl_game *game, tl_vec3 point) {
    const tl_vec2 cursor = tl_cursor_at(&game->sim->camera.view, point);
    return text("xdotool mousemove --window $w %d %d", (int)(cursor.x * 640), (int)(cursor.y * 480));
}

TEST(a_level_is_won_with_the_keys_and_mouse_and_its_recording_wins_again) {
    // Whenever the presses land, the player ends up against the bars before portal a, steps through, and runs to the
    // exit. The steps are a second apart, or the next could take the player straight back.
    const char *json =
        room_json((setup){.start = tl_v3(0, -7.69f, 0.854f),
                          .more = "'name': 'Window', 'camera': {'mode': 'fixed', 'position': [-12, 0, 4]},",
                          .entities = "{'type': 'grating', 'position': [0, -5.5, 4], 'size': [3, 0.2, 8]}, {'type': "
                                      "'exit', 'position': [0, 7, 1.25]}"});
    tl_game *game = tl_game_create(level_of(json), 4.0f / 3);
    write_scratch("level.json", json);
    const outcome done =
        run_command(SCRIPT("level.json", "until_title ': Window$' true; xdotool windowfocus --sync $w; %s click 1; %s "
                                         "click 3; xdotool key space keydown d; "
                                         "until_title 'Window .complete' 'xdotool key w sleep 1'; xdotool keyup d"),
                    pointer_at(game, tl_v3(1.5f, -6.2f, 1)), pointer_at(game, tl_v3(1.5f, 3, 1.5f)));
    tl_game_free(game);
    assert_string_equal(done.err, "");
    assert_int_equal(done.status, 0);
    assert_contains(read_whole(scratch_path("recording.json")), "\"jump\": true");
    const json_t *last = parse_json(run_command(PROGRAM " run level.json recording.json").out);
    assert_string_equal(json_string_value(json_object_get(last, "status")), "won");
    assert_at(vec3_in(json_object_get(json_object_get(last, "portals"), "b"), "position"), 1.5f, 3, 1.3f, 0.05);
}

TEST(show_me_plays_the_solution_and_rewind_undoes_the_win) {
    write_scratch("shown.json", room_json((setup){.more = "'name': 'Shown',",
                                                  .entities = "{'type': 'exit', 'position': [0, 0, 1.25]}"}));
    write_scratch("shown.solution.json", "{'version': 1, 'steps': [{'ticks': 300, 'move': 1}]}");
    const outcome done = run_command("export SDL_AUDIODRIVER=none; " SCRIPT(
        "shown.json", "until_title ': Shown$' true; xdotool windowfocus --sync $w key h h; "
                      "until_title 'Shown .complete' true; xdotool keydown q; until_title ': "
                      "Shown$' true") "; s=$?; xdotool keyup q; exit $s");
    assert_string_equal(done.err, ""); // there was no audio device, either
    assert_int_equal(done.status, 0);
    assert_contains(run_command(PROGRAM " run shown.json recording.json").out, "\"status\": \"playing\"");
}

TEST(winning_leads_to_the_next_level) {
    const outcome done = run_command(SCRIPT("--replay '" SOURCE_DIR "/assets/levels/01-first-steps.solution.json'",
                                            "until_title 'The Long Way Down' true"));
    assert_int_equal(done.status, 0);
    assert_contains(run_command(PROGRAM " run '" SOURCE_DIR "/assets/levels/01-first-steps.json' recording.json").out,
                    "\"status\": \"won\"");
}

RUN_TESTS(T(a_level_is_won_with_the_keys_and_mouse_and_its_recording_wins_again),
          T(show_me_plays_the_solution_and_rewind_undoes_the_win), T(winning_leads_to_the_next_level))
