// Levels and packs that come in while the game runs: pasted links, dropped files, and the list of the player's own.
#include "platform/paths.h"
#include "window/driver.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static void open_game(const char *data_folder) {
    setenv("XDG_DATA_HOME", scratch_path(data_folder), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    assert_true(client_open(&s, &(client_options){.width = 480, .height = 270}));
    send("mousemove 0 0 search --name ^Throughline windowfocus --sync");
    frames(3);
}

static void drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    frames(2); // NOLINT(clang-analyzer-unix.Malloc): the game frees the name, as SDL asks
}

static const char *open_file_name(void) {
    return path_file_name(tl_text_string(&s.path));
}

TEST(a_dropped_level_is_played_in_place_shared_and_pasted_back) {
    open_game("dropping");
    const char *path = write_scratch("mine.json", room_json((setup){.more = "'name': 'Sent Over',"}));
    drop(path);
    assert_true(s.screen == SCREEN_PLAY && s.level_index < 0);
    assert_string_equal(tl_text_string(&s.path), path);

    send("key Escape Down Down Down Down Return");
    EVENTUALLY(SDL_HasClipboardText());
    send("key ctrl+v");
    EVENTUALLY(strcmp(open_file_name(), "sent-over.json") == 0);
    assert_int_equal(s.screen, SCREEN_PLAY);
    assert_string_equal(read_whole(scratch_path("dropping/throughline/levels/sent-over.json")), read_whole(path));

    SDL_SetClipboardText("https://example.org/#level=02-the-long-way-down&tick=200&xray");
    send("key ctrl+v");
    EVENTUALLY(s.level_index == 1);
    assert_true(s.xray && s.playthrough.assisted && s.playthrough.game->world->tick >= 200);
    client_close(&s);
}

TEST(a_file_that_is_no_level_leaves_the_game_as_it_was) {
    open_game("refusing");
    drop(write_scratch("notes.json", "{'version': 1,\n oops}"));
    assert_int_equal(s.screen, SCREEN_TITLE);
    assert_contains(tl_text_string(&s.profile.warnings), "notes.json:2:2:");
    drop(write_scratch("typo.json", "{'version': 1, 'playr': {}}"));
    assert_true(s.screen == SCREEN_EDIT && s.reload.report.errors);
    send("key ctrl+w");
    EVENTUALLY(s.screen == SCREEN_USER_LEVELS);
    client_close(&s);
}

TEST(a_new_level_is_listed_and_only_a_second_delete_removes_it) {
    const char *path = scratch_path("making/throughline/levels/new-level.json");
    open_game("making");
    send("key Down Down Down Return Return");
    EVENTUALLY(s.screen == SCREEN_EDIT);
    assert_string_equal(tl_text_string(&s.path), path);
    send("key ctrl+w Down Delete Down Up Delete");
    EVENTUALLY(s.screen == SCREEN_USER_LEVELS && s.removing);
    frames(10);
    assert_true(file_exists(path));
    send("key Delete");
    EVENTUALLY(!file_exists(path));
    client_close(&s);
}

// Wins the level as a player would, with no help.
static void win_by_walking(void) {
    const int index = s.level_index;
    send("keydown d");
    EVENTUALLY(s.level_index != index || s.screen != SCREEN_PLAY);
    send("keyup d");
}

TEST(a_dropped_zip_is_kept_listed_and_played_through_with_its_own_progress) {
    run_command("mkdir p && cp '" SOURCE_DIR "/examples/pack/harbour.ogg' p");
    write_scratch(
        "p/pack.json",
        "{'version': 1, 'title': 'Tides', 'themes': {'day': {'music': 'harbour.ogg'}}, 'chapters':"
        "[{'title': 'One', 'levels': ['01-first-steps.json', 'b.json']}, {'title': 'Two', 'levels': ['c.json']}]}");
    const char *room = room_json((setup){.entities = "{'type': 'exit', 'position': [0, -4, 1.25]}"});
    write_scratch("p/01-first-steps.json", room);
    write_scratch("p/01-first-steps.solution.json", "{'version': 1, 'steps': [{'ticks': 3000, 'move': 1}]}");
    write_scratch("p/b.json", "{'version': 1}");
    write_scratch("p/c.json", room);
    run_command("python3 -m zipfile -c tides.zip p");
    open_game("packs");
    drop(scratch_path("tides.zip"));
    run_command("rm tides.zip");
    assert_true(s.screen == SCREEN_TITLE && strcmp(s.menu.heading, "Tides") == 0 && s.audio.music.tracks.count == 1);
    assert_true(tl_playback_done(&s.playthrough.playback)); // the title shows no solution before a win
    send("key Return");
    EVENTUALLY(s.screen == SCREEN_PLAY);
    win_by_walking();
    assert_int_equal(s.screen, SCREEN_LEVELS);
    assert_contains(tl_text_string(&s.profile.warnings), "b.json:1:1: a level needs \"player\"");
    send("key Down Return");
    EVENTUALLY(s.level_index == 2);
    win_by_walking();
    assert_int_equal(s.screen, SCREEN_ENDING);
    session_go_to_title(&s, SCREEN_TITLE);
    assert_false(tl_playback_done(&s.playthrough.playback));
    client_close(&s);

    open_game("packs");
    send("key Up Up Return");
    EVENTUALLY(s.screen == SCREEN_PACKS);
    frames(1);
    assert_string_equal(s.menu.rows.items[0].label, "Throughline");
    assert_contains(s.menu.rows.items[0].value, "0 of ");
    assert_string_equal(s.menu.rows.items[1].value, "2 of 3");
    send("key Down Delete Delete");
    EVENTUALLY(s.packs.packs.count == 1);
    client_close(&s);
}

TEST(a_pack_reloads_when_its_manifest_texture_or_music_is_saved) {
    run_command("cp -r '" SOURCE_DIR "/examples/pack' live");
    open_game("live-data");
    drop(scratch_path("live"));
    run_command("sed -i 's/Low Water/High Water/; s/\"depth\": 40/\"depth\": 9/' live/pack.json");
    EVENTUALLY(s.level->theme->fog.depth == 9 && strcmp(s.pack.title, "High Water") == 0);
    run_command("echo wrong >live/planks.png; echo wrong >live/harbour.ogg");
    EVENTUALLY(*renderer_texture_error(s.renderer) && s.audio.music.error.bytes.count);
    run_command("cp '" SOURCE_DIR "/examples/pack/planks.png' '" SOURCE_DIR "/examples/pack/harbour.ogg' live");
    EVENTUALLY(!*renderer_texture_error(s.renderer) && s.audio.music.tracks.count == 1);
    client_close(&s);
}

RUN_TESTS(T(a_dropped_zip_is_kept_listed_and_played_through_with_its_own_progress),
          T(a_pack_reloads_when_its_manifest_texture_or_music_is_saved),
          T(a_dropped_level_is_played_in_place_shared_and_pasted_back),
          T(a_file_that_is_no_level_leaves_the_game_as_it_was),
          T(a_new_level_is_listed_and_only_a_second_delete_removes_it))
