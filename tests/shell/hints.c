// The steps of a hint, and the portal that is shown for what the player has done.
#include "client/hints.h"

#include "content/load.h"
#include "content/pack.h"
#include "content/solution.h"
#include "replay/playback.h"
#include "support/support.h"

#define CAMPAIGN SOURCE_DIR "/assets/levels"
#define FIRST CAMPAIGN "/01-first-steps.json"

static tl_game *start_file(const char *path, hints *h) {
    tl_game *game = start_level(keep_level(load_level(path)));
    *h = (hints){0};
    hints_prepare(h, game->level, path);
    return game;
}

static tl_game *start_room(const char *name, const char *more, const char *steps, hints *h) {
    if (steps)
        write_scratch(text("%s.solution.json", name), text("{'version': 1, 'steps': [%s]}", steps));
    const char *json = room_json((setup){.more = more, .entities = "{'type': 'exit', 'position': [0, 0, 1.25]}"});
    write_scratch(text("%s.json", name), json);
    return start_file(scratch_path(text("%s.json", name)), h);
}

static void expect_steps(hints *h, const tl_game *game, const char *letters) {
    for (; *letters; letters++)
        assert_int_equal("-wpos"[hints_ask(h, game)], *letters);
}

TEST(words_come_first_then_a_portal_and_the_solution_only_while_it_is_offered) {
    hints h;
    tl_game *game = start_file(FIRST, &h);
    expect_steps(&h, game, "wwwposwwwpo");
    hints_update(&h, game, 60);
    expect_steps(&h, game, "w");
    assert_int_equal(h.words_given, 1);
    hints_free(&h);
}

TEST(a_level_leaves_out_the_steps_that_it_cannot_give) {
    hints h;
    const tl_game *game = start_room("bare", NULL, NULL, &h);
    expect_steps(&h, game, "--");
    game = start_room("words", "'hints': ['One', 'Two'],", NULL, &h);
    expect_steps(&h, game, "www");
    assert_int_equal(h.words_given, 1);
    game = start_room("walk", NULL, "{'ticks': 300, 'move': 1}", &h);
    expect_steps(&h, game, "osos");
    game = start_room("stale", NULL, "{'ticks': 1, 'fire': 'a', 'aim': [1.5, -6, 2]}, {'ticks': 60}", &h);
    expect_steps(&h, game, "os");
}

TEST(the_ghost_follows_the_player_who_may_swap_the_two_portals) {
    hints h;
    tl_game *game = start_file(FIRST, &h);
    expect_steps(&h, game, "wwwp");
    assert_near(hints_ghost(&h)->portal.position.y, 8.5, 0.1);
    play(game, "{'ticks': 111, 'move': 1}, {'ticks': 80}");
    shoot(game, 'b', 1.5f, 8.5f, 1.5f);
    hints_update(&h, game, 0);
    assert_null(hints_ghost(&h));
    expect_steps(&h, game, "p");
    assert_near(hints_ghost(&h)->portal.position.y, 13.5, 0.1);
    assert_int_equal(hints_ghost(&h)->id, TL_PORTAL_A);
    shoot(game, 'a', 1.5f, 13.5f, 1.5f);
    expect_steps(&h, game, "p");
    assert_int_equal(h.advice.kind, TL_ADVICE_USE);
    play(game, "{'ticks': 10, 'depth': 1}, {'ticks': 101}, {'ticks': 148, 'move': 1}");
    expect_steps(&h, game, "p");
    assert_near(hints_ghost(&h)->portal.position.y, 21.5, 0.1);
    hints_free(&h);
}

// Returns how many of the solution's portals were not the one that a hint would have shown as it was shot.
static int unforeseen_portals(tl_game *game, const hints *h, const char *path) {
    tl_text solution_path = {0};
    tl_replay solution;
    solution_path_of(path, &solution_path);
    assert_true(load_replay(tl_text_string(&solution_path), &solution));
    tl_advice advice = {0};
    int unforeseen = 0;
    for (tl_playback playback = tl_playback_begin(&solution); !tl_playback_done(&playback);) {
        tl_playback_tick(&playback, game);
        for (const tl_event *event = game->events.items; event < game->events.items + game->events.count; event++) {
            if (event->type == TL_EVENT_FIRED && event->actor == TL_PLAYER)
                advice = tl_portal_plan_advise(&h->plan, game);
            if (event->type != TL_EVENT_PORTAL_OPENED || event->portal >= TL_FIRST_FIXED_PORTAL ||
                (advice.kind == TL_ADVICE_OPEN && tl_portal_in_place(game, &advice.next.portal) == event->portal))
                continue;
            print_error("%s: no hint shows the portal of tick %d\n", game->level->name, game->world->tick);
            unforeseen++;
        }
    }
    tl_replay_free(&solution);
    tl_text_free(&solution_path);
    return unforeseen;
}

TEST(each_campaign_level_has_three_hints_a_par_that_its_solution_meets_and_a_ghost_for_each_portal) {
    pack all;
    tl_report report = {0};
    assert_true(pack_read(CAMPAIGN, &all, &report));
    int unforeseen = 0;
    for (int i = 0; i < all.count; i++) {
        hints h;
        tl_game *game = start_file(all.levels[i].path, &h);
        unforeseen += unforeseen_portals(game, &h, all.levels[i].path);
        assert_int_equal(game->level->hint_count, 3);
        assert_true(game->world->won && game->world->tick < tl_ticks(game->level->par.seconds));
        assert_true(game->world->shots_fired <= game->level->par.shots);
        hints_free(&h);
    }
    pack_free(&all);
    assert_int_equal(unforeseen, 0);
}

RUN_TESTS(T(words_come_first_then_a_portal_and_the_solution_only_while_it_is_offered),
          T(a_level_leaves_out_the_steps_that_it_cannot_give),
          T(the_ghost_follows_the_player_who_may_swap_the_two_portals),
          T(each_campaign_level_has_three_hints_a_par_that_its_solution_meets_and_a_ghost_for_each_portal))
