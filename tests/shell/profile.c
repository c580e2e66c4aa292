#include "client/profile.h"
#include "platform/clock.h"
#include "platform/sdl/saves.h"
#include "support/support.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// In place of the platform's clock. While it stands still, a game waits for another's lock however busy the machine is.
static bool clock_is_stopped;

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return clock_is_stopped ? 0 : (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Makes a folder, and keeps saves there from now on.
static const char *fresh_folder(const char *name) {
    run_command("mkdir %s", name);
    const char *folder = text("%s/", scratch_path(name));
    saves_use_folder(folder);
    return folder;
}

TEST(settings_and_the_best_of_each_figure_come_back) {
    fresh_folder("kept");
    profile p;
    profile_load(&p);
    p.settings.quality = QUALITY_HIGH;
    p.settings.music_volume = 0;
    p.progress.learned[ACTION_JUMP] = true;
    settings_bind(&p.settings, ACTION_JUMP, KEY_E);
    progress_add_win(&p.progress, "\"odd\".json", 900, 2);
    progress_add_win(&p.progress, "\"odd\".json", 700, 5);
    assert_true(profile_save_settings(&p) && profile_save_progress(&p));
    profile_free(&p);
    profile_load(&p);
    assert_true(p.settings.quality == QUALITY_HIGH && p.settings.music_volume == 0 && p.progress.learned[ACTION_JUMP] &&
                !p.progress.learned[ACTION_USE]);
    assert_true(p.settings.keys[ACTION_JUMP] == KEY_E && p.settings.keys[ACTION_USE] == KEY_SPACE);
    assert_true(progress_record(&p.progress, "\"odd\".json")->ticks == 700 &&
                progress_record(&p.progress, "\"odd\".json")->shots == 2);
    profile_free(&p);
}

TEST(a_copy_is_kept_of_a_damaged_or_newer_file) {
    static const char *const BAD[] = {"{'version': 1, 'levels': {'a.js", "{'version': 2}",
                                      "{'version': 1, 'levels': {'a': 3, 'b': {'ticks': 5, 'shots': 1}}}"};
    const char *folder = fresh_folder("damaged");
    for (int i = 0; i < TL_COUNT(BAD); i++) {
        profile p;
        write_scratch("damaged/progress.json", BAD[i]);
        profile_load(&p);
        assert_int_equal(p.progress.records.count, i == 2);
        assert_true(profile_save_progress(&p));
        profile_free(&p);
    }
    for (int i = 0; i < TL_COUNT(BAD); i++)
        assert_string_equal(read_whole(text("%sprogress.json.damaged-%d", folder, i + 1)), quoted(BAD[i]));
}

// Nothing is saved between the two launches, as after a kill.
TEST(a_bad_value_costs_only_itself_and_the_player_is_told_once) {
    static const char *const BAD[] = {
        "{'version': 1, 'effects_volume': 99, 'music_volume': 1, 'keys': {'jump': 14}}",
        "{'version': 1, 'quality': 'ultra', 'music_volume': 1, 'keys': {'use': 'E', 'jump': 14}}",
        "{'version': '1', 'music_volume': 1, 'music_volume': 2, 'keys': {'jump': 14}}",
        "{'music_volume': 1, 'keys': {'jump': 14}}",
        "{'version': 1, 'full_screen': yes, 'music_volume': 1 // 'music_volume': 9\n 'keys': {'jump': 14}}",
        "{'version': 1, 'music_volume': 1, 'keys': {'jump': 14, 'use': 2",
    };
    for (int i = 0; i < TL_COUNT(BAD); i++) {
        const char *folder = fresh_folder(text("bad%d", i));
        write_scratch(text("bad%d/settings.json", i), BAD[i]);
        for (int launch = 0; launch < 2; launch++) {
            profile p;
            profile_load(&p);
            assert_true(p.settings.music_volume == 1 && p.settings.keys[ACTION_JUMP] == 14);
            assert_true(p.settings.effects_volume == 8 && p.settings.keys[ACTION_USE] == KEY_E);
            assert_int_equal(strstr(tl_text_string(&p.warnings), "settings.json is damaged") != NULL, launch == 0);
            profile_free(&p);
        }
        assert_string_equal(read_whole(text("%ssettings.json.damaged-1", folder)), quoted(BAD[i]));
    }
}

TEST(a_win_outlives_a_bad_figure_and_the_end_of_the_file) {
    fresh_folder("figures");
    write_scratch("figures/progress.json", "{'version': 1, 'levels': {'a': {'ticks': -1, 'shots': 3}, 'b': {'ticks': "
                                           "5, 'shots': 1}, 'c': {'ticks': 12");
    for (int launch = 0; launch < 2; launch++) {
        profile p;
        profile_load(&p);
        const record *a = progress_record(&p.progress, "a"), *b = progress_record(&p.progress, "b");
        assert_true(a && a->ticks == NO_FIGURE && a->shots == 3 && b && b->ticks == 5);
        assert_null(progress_record(&p.progress, "c"));
        profile_free(&p);
    }
}

TEST(unknown_keys_are_named_and_written_back_exactly) {
    fresh_folder("unknown");
    write_scratch("unknown/settings.json", "{'version': 1, 'id': 12345678901234567, 'keys': {'dash': [1, {'a': 2}]}}");
    write_scratch("unknown/progress.json",
                  "{'version': 1, 'note': 'mine', 'learned': ['dash'], 'levels': {'a': {'ticks': 9, 'medal': 0.1}}}");
    profile p;
    profile_load(&p);
    assert_contains(tl_text_string(&p.warnings), "settings.json has 2 unknown keys, such as \"id\"");
    p.settings.music_volume = 3;
    progress_add_win(&p.progress, "a", 7, 2);
    assert_true(profile_save_settings(&p) && profile_save_progress(&p) && profile_save_progress(&p));
    profile_free(&p);
    const char *saved = run_command("cat unknown/*").out;
    static const char *const KEPT[] = {"'id': 12345678901234567}",
                                       "'dash': [1, {'a': 2}]}",
                                       "'note': 'mine'",
                                       "'learned': ['dash']",
                                       "'a': {'ticks': 7, 'shots': 2, 'medal': 0.1}",
                                       "'music_volume': 3"};
    for (int i = 0; i < TL_COUNT(KEPT); i++)
        assert_contains(saved, quoted(KEPT[i]));
    assert_string_equal(run_command("ls -A unknown").out, "progress.json\nsettings.json\n");
}

TEST(two_games_keep_each_others_settings_and_the_last_level_entered) {
    fresh_folder("two");
    profile first, second, next;
    profile_load(&first);
    profile_load(&second);
    first.settings.music_volume = 1;
    second.settings.reduced_motion = true;
    profile_set_last_played(&first, "a.json");
    assert_true(profile_save_settings(&first) && profile_save_progress(&first));
    profile_set_last_played(&second, "b.json");
    assert_true(profile_save_settings(&second) && profile_save_progress(&second) && profile_save_progress(&first));
    profile_load(&next);
    assert_true(next.settings.music_volume == 1 && next.settings.reduced_motion);
    assert_string_equal(next.progress.last_played, "b.json");
    profile_free(&first);
    profile_free(&second);
    profile_free(&next);
}

TEST(games_that_save_at_the_same_moment_lose_no_win) {
    enum { GAMES = 4, WINS = 15, OLD_WINS = 3000 };
    fresh_folder("race");
    profile p;
    profile_load(&p);
    for (int i = 0; i < OLD_WINS; i++)
        progress_add_win(&p.progress, text("old-%d", i), 1, 1);
    assert_true(profile_save_progress(&p));
    profile_free(&p);
    for (int game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        clock_is_stopped = true;
        for (int i = 0; i < WINS; i++) {
            profile_load(&p);
            progress_add_win(&p.progress, text("%d-%d", game, i), 1, 1);
            profile_save_progress(&p);
            profile_free(&p);
        }
        _exit(0);
    }
    for (int game = 0; game < GAMES; game++)
        wait(NULL);
    profile_load(&p);
    assert_int_equal(p.progress.records.count, OLD_WINS + GAMES * WINS);
    profile_free(&p);
}

// A limit on the size of files stops the write part of the way through: with an error, or with a fatal signal.
TEST(a_full_disk_or_a_kill_in_mid_write_leaves_the_old_file) {
    profile p;
    fresh_folder("full");
    profile_load(&p);
    assert_true(profile_save_settings(&p));
    const char *before = read_whole(scratch_path("full/settings.json"));
    p.settings.reduced_motion = true;
    for (int killed = 0; killed < 2; killed++) {
        int status = 0;
        const pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40});
            _exit(profile_save_settings(&p));
        }
        waitpid(child, &status, 0);
        assert_true(killed ? WIFSIGNALED(status) : status == 0);
        assert_string_equal(read_whole(scratch_path("full/settings.json")), before);
    }
    profile_free(&p);
}

RUN_TESTS(T(settings_and_the_best_of_each_figure_come_back), T(a_copy_is_kept_of_a_damaged_or_newer_file),
          T(a_bad_value_costs_only_itself_and_the_player_is_told_once),
          T(a_win_outlives_a_bad_figure_and_the_end_of_the_file), T(unknown_keys_are_named_and_written_back_exactly),
          T(two_games_keep_each_others_settings_and_the_last_level_entered),
          T(games_that_save_at_the_same_moment_lose_no_win), T(a_full_disk_or_a_kill_in_mid_write_leaves_the_old_file))
