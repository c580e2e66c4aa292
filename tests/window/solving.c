// The editor's search.
#include "editor/edit_command.h"
#include "window/driver.h"

#include <stdlib.h>

static void click_button(edit_command command, int argument) {
    frames(2);
    const widgets *w = &s.editor->widgets;
    for (const hot_spot *spot = w->spots; spot < w->spots + w->spot_count; spot++) {
        if (spot->command != (int)command || spot->argument != argument)
            continue;
        send(text("search --name ^Throughline mousemove --window %%1 %d %d click 1",
                  (int)((spot->place.left + 9) * w->unit), (int)((spot->place.top + 9) * w->unit)));
        return;
    }
    fail_msg("there is no such button");
}

// As frames would, but with no limit on time.
static void search_until_solved(void) {
    while (!s.editor->survey.solved)
        assert_true(tl_survey_step(&s.editor->survey));
}

TEST(a_key_searches_while_editing_goes_on_and_the_win_is_watched_and_kept) {
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    const char *path = write_scratch(
        "a.json", room_json((setup){.entities = "{'type': 'exit', 'position': [0, 7, 1.25]},"
                                                "{'type': 'grating', 'position': [0, 0, 4], 'size': [3, 0.2, 8]}, "
                                                "{'type': 'cube', 'position': [0, -3, 0.41]}"}));
    assert_true(client_open(&s, &(client_options){.level_path = path, .width = 640, .height = 360, .edit = true}));
    send("search --name ^Throughline windowfocus --sync key v");
    EVENTUALLY(s.editor->survey.search && tl_search_progress_of(s.editor->survey.search).ticks > 0);
    search_until_solved();
    assert_true(s.editor->survey.route.won && s.editor->survey.shots == 2);

    // An edit starts it again, on the new text.
    editor_select(s.editor, entity_object(1));
    send("key Delete");
    EVENTUALLY(s.editor->surveyed && s.editor->surveyed->actor_count == TL_FIRST_ENTITY + 2);
    search_until_solved();

    click_button(COMMAND_REQUEST, REQUEST_WATCH_FOUND);
    EVENTUALLY(s.screen == SCREEN_PLAY && s.playthrough.game->world->won);
    EVENTUALLY(s.screen == SCREEN_EDIT);
    click_button(COMMAND_KEEP_FOUND, 0);
    EVENTUALLY(s.editor->dialog);
    send("key Return");
    EVENTUALLY(file_exists(scratch_path("a.solution.json")));
    assert_contains(run_command(PROGRAM " run a.json a.solution.json").out, "\"status\": \"won\"");

    send("key v");
    EVENTUALLY(!s.editor->survey.search);
    client_close(&s);
}

RUN_TESTS(T(a_key_searches_while_editing_goes_on_and_the_win_is_watched_and_kept))
