// The campaign's solutions: that they win, that a person could play them, and that each level has the idea it claims.
// With LEVEL=PATH in the environment, that one level is held to a puzzle's standard instead.
#include "content/pack.h"

#include "content/load.h"
#include "core/random.h"
#include "game/camera/camera.h"
#include "game/entities/types.h"
#include "game/player/aim.h"
#include "replay/playback.h"
#include "support/support.h"

#include <cglm/util.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LEVELS SOURCE_DIR "/assets/levels/"

typedef struct result {
    bool won;
    int ticks, shots, deaths, crossings, pushed_ticks;
    int idle_ticks;    // with nothing pressed, and the frame not moving the player
    int closest_shots; // ticks apart
    float travelled;   // the farthest along Y, in widths of the first frame
} result;

typedef struct trial {
    float aspect; // 0 for the replay's own
    bool without_shots;
    int extra_pause;  // ticks
    tl_vec3 slip;     // added to every aim
    tl_random *shaky; // if set, each aim slips as far, in a direction of its own
    void (*at_click)(const tl_game *game, const tl_input *input); // before the tick that fires
} trial;

static pack campaign;

static int level_count(void) {
    tl_report report = {0};
    if (!campaign.count)
        assert_true(pack_read(SOURCE_DIR "/assets/levels", &campaign, &report));
    return getenv("LEVEL") ? 1 : campaign.count;
}

static const char *path_of(int index) {
    return getenv("LEVEL") ? getenv("LEVEL") : campaign.levels[index].path;
}

// The puzzles are the levels with a letter after their number, such as 04a.
static bool is_puzzle(const char *path) {
    return getenv("LEVEL") || isalpha((unsigned char)strrchr(path, '/')[3]);
}

static const char *beside(const char *path, const char *ending) {
    return text("%.*s.%s", (int)strlen(path) - 5, path, ending);
}

static bool is_pause(const tl_input *input) {
    return input->move == 0 && !input->depth && input->fire == TL_FIRE_NONE && !input->jump && !input->use;
}

static tl_vec3 along_axis(int which, float length) {
    tl_vec3 v = TL_ZERO;
    v.raw[which / 2] = which % 2 ? length : -length;
    return v;
}

static void make_clumsy(tl_replay *replay, const trial *how) {
    for (tl_step *step = replay->steps.items; step < replay->steps.items + replay->steps.count; step++) {
        const int extra = is_pause(&step->input) ? how->extra_pause : 0;
        step->ticks += extra;
        replay->ticks += extra;
        const tl_vec3 slip =
            how->shaky ? along_axis((int)(tl_random_bits(how->shaky) % 6), tl_length(how->slip)) : how->slip;
        step->aim = tl_add(step->aim, slip);
        if (how->aspect > 0)
            step->input.aspect = how->aspect;
    }
}

static void note_tick(result *r, const tl_game *game) {
    const tl_body *body = &game->bodies[TL_PLAYER];
    for (int i = 0; i < game->events.count; i++)
        r->crossings += game->events.items[i].type == TL_EVENT_TELEPORT;
    r->pushed_ticks += !tl_is_zero(game->sim->camera.correction) && body->velocity.y == 0;
    r->ticks = game->world->tick;
    r->won = game->world->won;
    r->deaths = game->world->deaths;
}

static result play_solution(const char *path, trial how) {
    tl_level *level = load_level(path);
    tl_replay replay;
    assert_true(load_replay(beside(path, "solution.json"), &replay) && level);
    make_clumsy(&replay, &how);
    tl_game *game = tl_game_create(level, how.aspect > 0 ? how.aspect : replay.aspect);
    const tl_vec3 start = game->actors[TL_PLAYER].position;
    const tl_camera camera = game->sim->camera.pose;
    const float width = 2 * (start.x - camera.position.x) * tanf(glm_rad(camera.fov / 2)) * TL_DEFAULT_ASPECT;
    result r = {.closest_shots = TL_MAX_TICKS};
    int last_shot = -TL_MAX_TICKS;
    for (tl_playback playback = tl_playback_begin(&replay); !tl_playback_done(&playback) && !r.won;) {
        tl_input input = tl_playback_next(&playback, game);
        input.fire = how.without_shots ? TL_FIRE_NONE : input.fire;
        if (input.fire != TL_FIRE_NONE) {
            r.closest_shots = tl_min_int(r.closest_shots, game->world->tick - last_shot);
            last_shot = game->world->tick;
            r.shots++;
            if (how.at_click)
                how.at_click(game, &input);
        }
        tl_game_tick(game, &input);
        note_tick(&r, game);
        r.idle_ticks += is_pause(&input) && tl_is_zero(game->sim->camera.correction);
        r.travelled = tl_max(r.travelled, fabsf(game->actors[TL_PLAYER].position.y - start.y) / width);
    }
    tl_game_free(game);
    tl_replay_free(&replay);
    tl_level_free(level);
    return r;
}

TEST(every_level_is_clean_and_is_won_in_any_window_but_not_without_its_shots) {
    for (int n = 0; n < level_count(); n++) {
        assert_string_equal(run_command(PROGRAM " check '%s'", path_of(n)).err, "");
        const float aspects[] = {4.0f / 3, 16.0f / 9, 21.0f / 9};
        for (int i = 0; i < TL_COUNT(aspects); i++) {
            const result r = play_solution(path_of(n), (trial){.aspect = aspects[i]});
            if (!r.won || r.deaths)
                fail_msg("%s is lost at an aspect of %g", path_of(n), aspects[i]);
            assert_true(r.closest_shots >= TL_TICKS_PER_SECOND / 3);
        }
        assert_false(play_solution(path_of(n), (trial){.without_shots = true}).won);
    }
}

typedef struct effect {
    tl_portal opened;
    tl_actor_id tripped;
} effect;

static effect effect_of_click(const tl_game *game, tl_input input, float right, float down) {
    tl_game *copy = tl_game_create(game->level, input.aspect);
    tl_game_restore(copy, game->world);
    input.cursor.x += right / 1280;
    input.cursor.y += down / 720;
    effect e = {0};
    for (int tick = 0; tick < TL_TICKS_PER_SECOND; tick++, input.fire = TL_FIRE_NONE) {
        tl_game_tick(copy, &input);
        for (const tl_event *event = copy->events.items; event < copy->events.items + copy->events.count; event++) {
            if (event->type == TL_EVENT_PORTAL_OPENED)
                e.opened = copy->portals[event->portal];
            if (event->type == TL_EVENT_SHOT && tl_entity_of(copy, event->actor)->type == &tl_type_sensor)
                e.tripped = event->actor;
        }
    }
    tl_game_free(copy);
    return e;
}

static bool same_effect(const effect *a, const effect *b) {
    if (a->tripped)
        return a->tripped == b->tripped;
    const tl_vec3 apart = tl_portal_point_to_local(&a->opened, b->opened.position);
    return b->opened.present && tl_dot(a->opened.normal, b->opened.normal) > 0.99f && fabsf(apart.x) < 0.01f &&
           tl_length(apart) < TL_PORTAL_WIDTH;
}

static void check_target_size(const tl_game *game, const tl_input *input) {
    const effect meant = effect_of_click(game, *input, 0, 0);
    assert_true(meant.opened.present || meant.tripped);
    for (int i = 0; i < 8; i++) {
        const float angle = GLM_PI_4f * (float)i;
        const effect got = effect_of_click(game, *input, 12 * cosf(angle), 12 * sinf(angle));
        if (!same_effect(&meant, &got))
            fail_msg("%s: the click at tick %d fails 12 pixels away, at %d degrees", game->level->name,
                     game->world->tick, 45 * i);
    }
}

TEST(every_click_has_a_target_24_pixels_across) {
    for (int n = 0; n < level_count(); n++)
        play_solution(path_of(n), (trial){.at_click = check_target_size});
}

static void expect_win(const char *path, trial how) {
    const result r = play_solution(path, how);
    if (!r.won || r.deaths)
        fail_msg("%s is lost with pauses %d ticks longer and aims moved by [%g, %g, %g]%s", path, how.extra_pause,
                 how.slip.x, how.slip.y, how.slip.z, how.shaky ? ", each turned its own way" : "");
}

TEST(a_puzzle_is_won_with_aims_a_quarter_metre_out_and_pauses_a_fifth_of_a_second_longer) {
    tl_random random = {.state = 1};
    for (int n = 0; n < level_count(); n++)
        for (int slow = 0; slow < 2 && is_puzzle(path_of(n)); slow++) {
            const int extra = slow * TL_TICKS_PER_SECOND / 5;
            expect_win(path_of(n), (trial){.extra_pause = extra});
            for (int way = 0; way < 6; way++)
                expect_win(path_of(n), (trial){.extra_pause = extra, .slip = along_axis(way, 0.25f)});
            for (int i = 0; i < 3; i++)
                expect_win(path_of(n), (trial){.extra_pause = extra, .slip = along_axis(0, 0.25f), .shaky = &random});
        }
}

TEST(a_puzzle_has_three_hints_a_par_that_its_solution_meets_and_a_plan_that_fails) {
    for (int n = 0; n < level_count(); n++) {
        if (!is_puzzle(path_of(n)))
            continue;
        tl_level *level = load_level(path_of(n));
        const result r = play_solution(path_of(n), (trial){0});
        assert_int_equal(level->hint_count, 3);
        assert_true(level->need_count > 0);
        assert_in_range(r.shots, 1, level->par.shots);
        assert_true((float)r.ticks <= level->par.seconds * TL_TICKS_PER_SECOND);
        tl_replay plan; // `check` plays it
        assert_true(load_replay(beside(path_of(n), "must-fail-plan.json"), &plan));
        tl_replay_free(&plan);
        tl_level_free(level);
    }
}

TEST(every_type_of_entity_appears) {
    if (getenv("LEVEL"))
        skip();
    for (int type = 0; type < TL_ENTITY_TABLE.count; type++) {
        const char *name = TL_ENTITY_TABLE.types[type]->name;
        bool found = false;
        for (int n = 0; n < level_count() && !found; n++) {
            tl_level *level = load_level(path_of(n));
            for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++)
                found = found || level->entities[id].type == TL_ENTITY_TABLE.types[type];
            tl_level_free(level);
        }
        if (!found)
            fail_msg("the campaign has no %s", name);
    }
}

TEST(several_levels_scroll_far_and_a_rail_lifts) {
    if (getenv("LEVEL"))
        skip();
    int long_ones = 0;
    for (int n = 0; n < level_count(); n++)
        long_ones += play_solution(path_of(n), (trial){0}).travelled > 3;
    assert_true(long_ones >= 3);
    assert_true(play_solution(LEVELS "17-picture-rail.json", (trial){0}).pushed_ticks > 480);
}

TEST(the_first_rail_waits_for_its_sign_to_be_read_and_then_pushes) {
    tl_game *game = start_level(keep_level(load_level(LEVELS "03-moving-picture.json")));
    const tl_vec3 camera = game->sim->camera.pose.position, start = position_of(game, "player");
    play(game, "{'ticks': 540}");
    assert_same_place(game->sim->camera.pose.position, camera, 0.01);
    play(game, "{'ticks': 600}");
    assert_true(position_of(game, "player").y > start.y + 2 && game->world->deaths == 0);
}

TEST(no_rail_keeps_its_solution_waiting) {
    const char *rails[] = {LEVELS "03-moving-picture.json", LEVELS "17-picture-rail.json",
                           LEVELS "18-throughline.json"};
    for (int i = 0; i < TL_COUNT(rails); i++) {
        const result r = play_solution(rails[i], (trial){0});
        assert_in_range(100 * r.idle_ticks, 0, 40 * r.ticks);
    }
}

RUN_TESTS(T(every_level_is_clean_and_is_won_in_any_window_but_not_without_its_shots),
          T(every_click_has_a_target_24_pixels_across),
          T(a_puzzle_is_won_with_aims_a_quarter_metre_out_and_pauses_a_fifth_of_a_second_longer),
          T(a_puzzle_has_three_hints_a_par_that_its_solution_meets_and_a_plan_that_fails),
          T(every_type_of_entity_appears), T(several_levels_scroll_far_and_a_rail_lifts),
          T(the_first_rail_waits_for_its_sign_to_be_read_and_then_pushes), T(no_rail_keeps_its_solution_waiting))
