// The campaign's solutions: that they win, that a person could play them, and that each level has the idea it claims.
#include "content/pack.h"

#include "content/load.h"
#include "game/camera/camera.h"
#include "game/entities/types.h"
#include "game/player/aim.h"
#include "replay/playback.h"
#include "support/support.h"

#include <string.h>

enum { LEVELS = 18 };

typedef struct result {
    bool won;
    int deaths, crossings, pushed_ticks;
    int closest_shots; // ticks apart
    float travelled;   // the farthest along Y, in widths of the first frame
} result;

typedef struct trial {
    float aspect; // 0 for the replay's own
    bool without_shots;
    void (*at_click)(const tl_game *game, const tl_input *input); // before the tick that fires
} trial;

static const char *path_of(int number) {
    pack all;
    tl_report report = {0};
    assert_true(pack_read(SOURCE_DIR "/assets/levels", &all, &report));
    assert_int_equal(all.count, LEVELS);
    const char *path = text("%s", all.levels[number - 1].path);
    pack_free(&all);
    return path;
}

static void note_tick(result *r, const tl_game *game) {
    const tl_body *body = &game->bodies[TL_PLAYER];
    for (int i = 0; i < game->events.count; i++)
        r->crossings += game->events.items[i].type == TL_EVENT_TELEPORT;
    r->pushed_ticks += !tl_is_zero(game->sim->camera.correction) && body->velocity.y == 0;
    r->won = game->world->won;
    r->deaths = game->world->deaths;
}

static result play_solution(int number, trial how) {
    const char *path = path_of(number);
    tl_level *level = load_level(path);
    tl_replay replay;
    assert_true(load_replay(text("%.*s.solution.json", (int)strlen(path) - 5, path), &replay) && level);
    tl_game *game = tl_game_create(level, how.aspect > 0 ? how.aspect : replay.aspect);
    const tl_vec3 start = game->actors[TL_PLAYER].position;
    const tl_camera camera = game->sim->camera.pose;
    const float width = 2 * (start.x - camera.position.x) * tanf(glm_rad(camera.fov / 2)) * TL_DEFAULT_ASPECT;
    result r = {.closest_shots = TL_MAX_TICKS};
    int last_shot = -TL_MAX_TICKS;
    for (tl_playback playback = tl_playback_begin(&replay); !tl_playback_done(&playback) && !r.won;) {
        for (int i = 0; how.aspect > 0 && i < replay.steps.count; i++)
            replay.steps.items[i].input.aspect = how.aspect;
        tl_input input = tl_playback_next(&playback, game);
        input.fire = how.without_shots ? TL_FIRE_NONE : input.fire;
        if (input.fire != TL_FIRE_NONE) {
            r.closest_shots = tl_min_int(r.closest_shots, game->world->tick - last_shot);
            last_shot = game->world->tick;
            if (how.at_click)
                how.at_click(game, &input);
        }
        tl_game_tick(game, &input);
        note_tick(&r, game);
        r.travelled = tl_max(r.travelled, fabsf(game->actors[TL_PLAYER].position.y - start.y) / width);
    }
    tl_game_free(game);
    tl_replay_free(&replay);
    tl_level_free(level);
    return r;
}

TEST(every_level_is_clean_and_is_won_in_any_window_but_not_without_its_shots) {
    for (int n = 1; n <= LEVELS; n++) {
        assert_string_equal(run_command(PROGRAM " check '%s'", path_of(n)).err, "");
        const float aspects[] = {4.0f / 3, 16.0f / 9, 21.0f / 9};
        for (int i = 0; i < TL_COUNT(aspects); i++) {
            const result r = play_solution(n, (trial){.aspect = aspects[i]});
            if (!r.won || r.deaths)
                fail_msg("level %d is lost at an aspect of %g", n, aspects[i]);
            assert_true(r.closest_shots >= TL_TICKS_PER_SECOND / 3);
        }
        assert_false(play_solution(n, (trial){.without_shots = true}).won);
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
    for (int n = 1; n <= LEVELS; n++)
        play_solution(n, (trial){.at_click = check_target_size});
}

TEST(every_type_of_entity_appears) {
    for (int type = 0; type < TL_ENTITY_TABLE.count; type++) {
        const char *name = TL_ENTITY_TABLE.types[type]->name;
        bool found = false;
        for (int n = 1; n <= LEVELS && !found; n++) {
            tl_level *level = load_level(path_of(n));
            for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++)
                found = found || level->entities[id].type == TL_ENTITY_TABLE.types[type];
            tl_level_free(level);
        }
        if (!found)
            fail_msg("the campaign has no %s", name);
    }
}

TEST(several_levels_scroll_far_and_the_rails_push) {
    int long_ones = 0;
    for (int n = 1; n <= LEVELS; n++)
        long_ones += play_solution(n, (trial){0}).travelled > 3;
    assert_true(long_ones >= 3);
    assert_true(play_solution(3, (trial){0}).pushed_ticks > 30);
    assert_true(play_solution(17, (trial){0}).pushed_ticks > 600);
}

RUN_TESTS(T(every_level_is_clean_and_is_won_in_any_window_but_not_without_its_shots),
          T(every_click_has_a_target_24_pixels_across), T(every_type_of_entity_appears),
          T(several_levels_scroll_far_and_the_rails_push))
