// Film reels outside the simulation: the campaign's, and what sound, the solver and saved progress make of one.
#include "game/reels.h"

#include "audio/cues.h"
#include "client/pack_progress.h"
#include "client/profile.h"
#include "content/load.h"
#include "platform/paths.h"
#include "platform/sdl/saves.h"
#include "replay/playback.h"
#include "support/support.h"

#include <string.h>

#define REEL "{'type': 'reel', 'id': 'r', 'position': [0, -3, 1]},"
#define EXIT "{'type': 'exit', 'position': [0, 7, 1.25]},"

static pack read_pack(const char *path) {
    pack read;
    tl_report report = {0};
    assert_true(pack_read(path, &read, &report));
    pack_read_names(&read);
    tl_report_free(&report);
    return read;
}

static const char *beside(const char *path, const char *ending) {
    return text("%.*s.%s", (int)(strlen(path) - strlen(".json")), path, ending);
}

// The reels that a replay wins with.
static tl_reel_count reels_won(const char *path, const char *ending) {
    tl_replay replay;
    if (!load_replay(beside(path, ending), &replay))
        fail_msg("%s needs its %s", path, ending);
    tl_level *level = load_level(path);
    tl_game *game = tl_game_create(level, replay.aspect);
    for (tl_playback playback = tl_playback_begin(&replay); !tl_playback_done(&playback) && !game->world->won;) {
        const tl_input input = tl_playback_next(&playback, game);
        tl_game_tick(game, &input);
    }
    if (!game->world->won || game->world->deaths)
        fail_msg("%s is lost", beside(path, ending));
    const tl_reel_count reels = tl_count_reels(game);
    tl_game_free(game);
    tl_level_free(level);
    tl_replay_free(&replay);
    return reels;
}

TEST(each_reel_in_the_campaign_can_be_had_and_is_off_the_plain_solutions_way) {
    pack campaign = read_pack(SOURCE_DIR "/assets/levels");
    int with_reels = 0;
    for (const pack_level *level = campaign.levels; level < campaign.levels + campaign.count; level++) {
        const tl_reel_count plain = reels_won(level->path, "solution.json");
        assert_int_equal(plain.total, level->has_reel ? 1 : 0);
        if (plain.collected)
            fail_msg("the plain solution of %s collects its reel", level->path);
        if (!level->has_reel && file_exists(beside(level->path, "reel.solution.json")))
            fail_msg("%s has a replay for a reel, but no reel", level->path);
        if (level->has_reel && !tl_has_all_reels(reels_won(level->path, "reel.solution.json")))
            fail_msg("%s wins without the reel", beside(level->path, "reel.solution.json"));
        if (level->has_reel)
            with_reels++;
    }
    assert_true(with_reels >= 10);
    pack_free(&campaign);
}

static const char *solved_with(const char *entities) {
    write_scratch("level.json", room_json((setup){.entities = entities}));
    const outcome solved = run_command(PROGRAM " solve level.json -o win.json --seed 3");
    assert_int_equal(solved.status, 0);
    return solved.out;
}

TEST(the_solver_searches_just_as_it_would_with_no_reel) {
#define BARRED EXIT "{'type': 'grating', 'position': [0, 0, 4], 'size': [3, 0.2, 8]},"
    assert_string_equal(solved_with(BARRED REEL), solved_with(BARRED));
}

static float heard_level(const tl_game *game, sound s) {
    const cues heard = cues_for_tick(game);
    return heard.levels[s].left + heard.levels[s].right;
}

TEST(it_chimes_when_it_is_collected_and_goes_back_in_silence) {
    tl_game *game = ROOM(.entities = REEL "{'type': 'hazard', 'position': [0, 0, 1], 'size': [3, 1, 2]}");
    play_until(game, "'move': 1", TL_EVENT_SIGNAL_CHANGED, "r");
    assert_true(heard_level(game, SOUND_REEL) > 0.5f && heard_level(game, SOUND_ON) == 0);
    play_until(game, "'move': 1", TL_EVENT_SPAWNED, "player");
    assert_true(heard_level(game, SOUND_REEL) == 0 && heard_level(game, SOUND_OFF) == 0);
}

TEST(a_found_reel_outlasts_a_better_win_without_it_and_a_save_by_another_copy_of_the_game) {
    run_command("mkdir saves");
    saves_use_folder(scratch_path("saves/"));
    profile first, second, next;
    profile_load(&first);
    profile_load(&second);
    progress_add_win(&first.progress, "a.json", 900, 4);
    progress_add_reel(&first.progress, "a.json");
    progress_add_win(&first.progress, "a.json", 800, 5);
    progress_add_win(&second.progress, "a.json", 700, 6);
    progress_add_win(&second.progress, "b.json", 100, 1);
    assert_true(profile_save_progress(&first) && profile_save_progress(&second));
    assert_contains(read_whole(scratch_path("saves/progress.json")),
                    quoted("{'version': 1, 'levels': {'a.json': {'ticks': 700, 'shots': 4, 'reel': true}, "
                           "'b.json': {'ticks': 100, 'shots': 1}}"));
    profile_load(&next);
    assert_true(progress_record(&next.progress, "a.json")->reel && !progress_record(&next.progress, "b.json")->reel);
    profile_free(&first);
    profile_free(&second);
    profile_free(&next);
}

static const char *totals_of(const pack *levels, const progress *p) {
    tl_text line = {0};
    pack_totals_write(pack_totals_of(levels, p), &line);
    const char *kept = text("%s", tl_text_string(&line));
    tl_text_free(&line);
    return kept;
}

TEST(any_pack_has_totals_and_a_reels_replay_is_not_one_of_its_levels) {
    run_command("mkdir p");
    write_scratch("p/pack.json",
                  "{'version': 1, 'title': 'T', 'chapters': [{'levels': ['a.json', 'b.json', 'c.json']}]}");
    write_scratch("p/a.json", room_json((setup){.entities = EXIT REEL, .more = "'par': {'seconds': 5},"}));
    write_scratch("p/b.json", room_json((setup){.entities = EXIT REEL, .more = "'par': {'shots': 1},"}));
    write_scratch("p/c.json", room_json((setup){.entities = EXIT}));
    write_scratch("p/a.reel.solution.json", "{'version': 1, 'steps': [{'ticks': 400, 'move': 1}]}");
    assert_string_equal(run_command(PROGRAM " check p").err, "");

    pack tides = read_pack(scratch_path("p"));
    progress p = {0};
    progress_add_win(&p, "T/a.json", 604, 9); // it is shown as 5.0 s
    progress_add_win(&p, "T/b.json", 10, 2);
    progress_add_reel(&p, "T/b.json");
    progress_add_win(&p, "another pack's", 10, 2);
    assert_string_equal(totals_of(&tides, &p), "Won 2/3   \xC2\xB7   Par 1/2   \xC2\xB7   Reels 1/2");
    progress_free(&p);
    pack_free(&tides);
}

RUN_TESTS(T(each_reel_in_the_campaign_can_be_had_and_is_off_the_plain_solutions_way),
          T(the_solver_searches_just_as_it_would_with_no_reel),
          T(it_chimes_when_it_is_collected_and_goes_back_in_silence),
          T(a_found_reel_outlasts_a_better_win_without_it_and_a_save_by_another_copy_of_the_game),
          T(any_pack_has_totals_and_a_reels_replay_is_not_one_of_its_levels))
