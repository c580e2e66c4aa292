// The levels that come with the game, and the one in the manual.
#include "app/campaign.h"
#include "app/load.h"
#include "game/entities/types.h"
#include "game/playback.h"
#include "support/support.h"

#include <string.h>

#define SANDBOX SOURCE_DIR "/assets/sandbox/sandbox.json"

typedef struct result {
    bool won;
    int deaths, crossings, pushed_ticks;
    float fastest;
} result;

static result play_solution(const char *path, bool with_shots) {
    tl_level *level = load_level(path);
    tl_replay replay;
    assert_true(load_replay(text("%.*s.solution.json", (int)strlen(path) - 5, path), &replay) && level);
    tl_game *game = tl_game_create(level, replay.aspect);
    result r = {0};
    for (tl_playback playback = tl_playback_begin(&replay); !tl_playback_done(&playback) && !r.won;) {
        tl_input input = tl_playback_next(&playback, game);
        input.fire = with_shots ? input.fire : TL_FIRE_NONE;
        tl_game_tick(game, &input);
        const tl_body *body = &game->states[TL_PLAYER].body;
        for (int i = 0; i < game->events.count; i++)
            r.crossings += game->events.items[i].type == TL_EVENT_TELEPORT;
        r.pushed_ticks += tl_is_zero(body->velocity) && game->actors[TL_PLAYER].position.y > body->previous.y;
        r.fastest = tl_max(r.fastest, fabsf(body->velocity.y));
        r.won = game->world->won;
        r.deaths = game->world->deaths;
    }
    tl_game_free(game);
    tl_replay_free(&replay);
    tl_level_free(level);
    return r;
}

TEST(each_campaign_level_is_clean_and_is_won_by_its_solution_but_not_without_its_shots) {
    campaign all;
    campaign_load(&all);
    assert_int_equal(all.count, 3);
    result results[3] = {0};
    for (int i = 0; i < 3; i++) {
        const char *path = all.levels[i].path;
        const result r = results[i] = play_solution(path, true);
        assert_true(r.won && !r.deaths && r.crossings);
        assert_false(play_solution(path, false).won);
        assert_string_equal(run_command(PROGRAM " check '%s'", path).err, "");
    }
    campaign_free(&all);
    assert_true(results[1].fastest > 18 && results[2].pushed_ticks > 120); // a fling, and a rail that pushes
}

TEST(the_sandbox_has_every_type_and_can_be_played_through) {
    tl_level *level = load_level(SANDBOX);
    for (int type = 0; type < TL_ENTITY_TABLE.count; type++) {
        bool found = false;
        for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++)
            found |= level->entities[id].type == TL_ENTITY_TABLE.types[type];
        if (!found)
            fail_msg("the sandbox has no %s", TL_ENTITY_TABLE.types[type]->name);
    }
    tl_level_free(level);
    assert_true(play_solution(SANDBOX, true).won);
    const outcome drawn = run_command(PROGRAM " shot '" SANDBOX "' -o a.png --size 320x60 --camera -100,75,4,0,0,0,17");
    assert_string_equal(drawn.err, "");
    assert_int_equal(drawn.status, 0);
}

TEST(the_level_in_the_manual_can_be_won) {
    const char *start = strstr(read_whole(SOURCE_DIR "/docs/levels.md"), "```jsonc") + strlen("```jsonc");
    tl_game *game = start_level(level_of(text("%.*s", (int)(strstr(start, "```") - start), start)));
    shoot(game, 'a', 1.5f, 4.5f, 1.5f);
    shoot(game, 'b', 1.5f, 11.5f, 1.5f);
    play(game, "{'ticks': 46, 'move': 1}, {'ticks': 100, 'depth': 1}, {'ticks': 100, 'move': 1}");
    assert_true(game->world->won);
}

RUN_TESTS(T(each_campaign_level_is_clean_and_is_won_by_its_solution_but_not_without_its_shots),
          T(the_sandbox_has_every_type_and_can_be_played_through), T(the_level_in_the_manual_can_be_won))
