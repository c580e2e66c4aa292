// Progress that the first release saved, against a campaign that has since gained levels between the old ones.
#include "client/pack_progress.h"
#include "client/profile.h"
#include "platform/paths.h"
#include "platform/sdl/saves.h"
#include "support/support.h"

#include <glob.h>
#include <string.h>

enum { RELEASED_LEVELS = 18 };

// The release's key for a level was its file's name.
static const char *released_key(int number) {
    glob_t found;
    assert_int_equal(glob(text(SOURCE_DIR "/tests/released/levels/%02d-*.txt", number), 0, NULL, &found), 0);
    const char *name = path_file_name(found.gl_pathv[0]);
    const char *level_key = text("%.*s.json", (int)(strlen(name) - strlen(".txt")), name);
    globfree(&found);
    return level_key;
}

// The file is laid out as tests/released/saves/progress.json is. It is loaded, saved and loaded again.
static profile player_who_won(int count) {
    const char *wins = "";
    for (int n = 1; n <= count; n++)
        wins = text("%s%s'%s': {'ticks': %d, 'shots': %d}", wins, n > 1 ? ", " : "", released_key(n), 100 * n, n);
    run_command("rm -rf saves && mkdir saves");
    write_scratch("saves/progress.json", text("{'version': 1, 'levels': {%s}, 'learned': ['right', 'jump']}", wins));
    saves_use_folder(scratch_path("saves/"));
    profile p;
    profile_load(&p);
    assert_true(p.warnings.bytes.count == 0 && profile_save_progress(&p));
    profile_free(&p);
    profile_load(&p);
    return p;
}

static pack read_campaign(void) {
    pack campaign;
    tl_text path = {0};
    tl_report report = {0};
    campaign_path(&path);
    assert_true(pack_read(tl_text_string(&path), &campaign, &report));
    pack_read_names(&campaign);
    tl_report_free(&report);
    tl_text_free(&path);
    return campaign;
}

static int index_of(const pack *campaign, const char *level_key) {
    for (int i = 0; i < campaign->count; i++)
        if (strcmp(campaign->levels[i].key, level_key) == 0)
            return i;
    fail_msg("the campaign has lost %s, and with it every player's record of that level", level_key);
    return -1;
}

TEST(every_released_win_is_still_a_win_of_the_same_level_in_the_same_order) {
    pack campaign = read_campaign();
    profile p = player_who_won(RELEASED_LEVELS);
    for (int n = 1; n <= RELEASED_LEVELS; n++) {
        const int index = index_of(&campaign, released_key(n));
        const record *best = progress_record(&p.progress, campaign.levels[index].key);
        assert_true(best && best->ticks == 100 * n && best->shots == n && !best->reel);
        assert_true(n == 1 || index > index_of(&campaign, released_key(n - 1)));
    }
    const pack_totals totals = pack_totals_of(&campaign, &p.progress);
    assert_true(totals.levels_won == RELEASED_LEVELS && totals.levels > RELEASED_LEVELS && totals.reels_found == 0);
    profile_free(&p);
    pack_free(&campaign);
}

TEST(continue_goes_on_from_the_furthest_win_and_not_back_to_a_new_level_before_it) {
    pack campaign = read_campaign();
    for (int won = 0; won < RELEASED_LEVELS; won++) {
        profile p = player_who_won(won);
        const int next = pack_next_level(&campaign, &p.progress);
        assert_int_equal(next, won ? index_of(&campaign, released_key(won)) + 1 : 0);
        profile_free(&p);
    }
    pack_free(&campaign);
}

TEST(a_player_who_has_reached_the_end_is_led_through_the_levels_that_are_left) {
    pack campaign = read_campaign();
    profile p = player_who_won(RELEASED_LEVELS);
    const char *finale = campaign.levels[campaign.count - 1].key;
    assert_null(progress_record(&p.progress, campaign.levels[pack_next_level(&campaign, &p.progress)].key));
    progress_add_win(&p.progress, finale, 1, 1);
    progress_set_last_played(&p.progress, finale);
    for (int i = 0; i < campaign.count; i++) {
        if (progress_record(&p.progress, campaign.levels[i].key))
            continue;
        assert_int_equal(pack_next_level(&campaign, &p.progress), i);
        progress_add_win(&p.progress, campaign.levels[i].key, 1, 1);
    }
    assert_int_equal(pack_next_level(&campaign, &p.progress), 0);
    progress_set_last_played(&p.progress, released_key(7));
    assert_int_equal(pack_next_level(&campaign, &p.progress), index_of(&campaign, released_key(7)));
    profile_free(&p);
    pack_free(&campaign);
}

RUN_TESTS(T(every_released_win_is_still_a_win_of_the_same_level_in_the_same_order),
          T(continue_goes_on_from_the_furthest_win_and_not_back_to_a_new_level_before_it),
          T(a_player_who_has_reached_the_end_is_led_through_the_levels_that_are_left))
