#include "app/profile.h"
#include "support/support.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *fresh_folder(const char *name) {
    run_command("mkdir %s", name);
    return text("%s/", scratch_path(name));
}

TEST(settings_and_the_best_of_each_figure_come_back) {
    const char *folder = fresh_folder("kept");
    profile p;
    profile_load(&p, folder);
    p.settings.quality = QUALITY_HIGH;
    p.settings.music_volume = 0;
    p.learned[ACTION_JUMP] = true;
    settings_bind(&p.settings, ACTION_JUMP, KEY_E);
    profile_add_win(&p, "/a/\"odd\".json", 900, 2);
    profile_add_win(&p, "/b/\"odd\".json", 700, 5);
    assert_true(profile_save_settings(&p) && profile_save_progress(&p));
    profile_free(&p);
    profile_load(&p, folder);
    assert_true(p.settings.quality == QUALITY_HIGH && p.settings.music_volume == 0 && p.learned[ACTION_JUMP] &&
                !p.learned[ACTION_USE]);
    assert_true(p.settings.keys[ACTION_JUMP] == KEY_E && p.settings.keys[ACTION_USE] == KEY_SPACE);
    assert_true(profile_record(&p, "\"odd\".json")->ticks == 700 && profile_record(&p, "\"odd\".json")->shots == 2);
    profile_free(&p);
}

TEST(a_damaged_or_newer_file_is_set_aside_and_never_overwritten) {
    static const char *const BAD[] = {"{'version': 1, 'levels': {'a.js", "{'version': 2}",
                                      "{'version': 1, 'levels': {'a': 3, 'b': {'ticks': 5, 'shots': 1}}}"};
    const char *folder = fresh_folder("damaged");
    for (int i = 0; i < TL_COUNT(BAD); i++) {
        profile p;
        write_scratch("damaged/progress.json", BAD[i]);
        profile_load(&p, folder);
        assert_int_equal(p.records.count, i == 2);
        assert_true(profile_save_progress(&p));
        profile_free(&p);
    }
    for (int i = 0; i < TL_COUNT(BAD); i++)
        assert_string_equal(read_whole(text("%sprogress.json.damaged-%d", folder, i + 1)), quoted(BAD[i]));
}

// A limit on the size of files stops the write part of the way through: with an error, or with a fatal signal.
TEST(a_full_disk_or_a_kill_in_mid_write_leaves_the_old_file) {
    profile p;
    profile_load(&p, fresh_folder("full"));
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

RUN_TESTS(T(settings_and_the_best_of_each_figure_come_back),
          T(a_damaged_or_newer_file_is_set_aside_and_never_overwritten),
          T(a_full_disk_or_a_kill_in_mid_write_leaves_the_old_file))
