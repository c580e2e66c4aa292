#include "game/lint/lint.h"
#include "replay/playback.h"
#include "support/kept.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

const char *test_mesh = "";

static TL_LIST(tl_level *) levels;
static TL_LIST(tl_game *) games;
static TL_LIST(tl_event) history;

void free_games(void) {
    for (int i = 0; i < games.count; i++)
        tl_game_free(games.items[i]);
    for (int i = 0; i < levels.count; i++)
        tl_level_free(levels.items[i]);
    free(games.items);
    free(levels.items);
    free(history.items);
}

static const char *read_test_mesh(const tl_files *files, const char *name, tl_arena *arena, tl_file *file) {
    *file = (tl_file){name, test_mesh, strlen(test_mesh)};
    return NULL;
}

static const char *find_file(const tl_files *files, const char *from, const char *name, tl_arena *arena,
                             const char **path) {
    *path = from ? text("%s", name) : text(SOURCE_DIR "/assets/%s", name);
    return NULL;
}

tl_level *keep_level(tl_level *level) {
    assert_true(TL_PUSH(levels, level));
    return level;
}

tl_level *try_level(const char *bytes, size_t size, const char **messages) {
    tl_report report = {0};
    tl_text said = {0};
    tl_level *level =
        tl_game_read_level(&(tl_file){"level.json", bytes, size}, &(tl_files){read_test_mesh, find_file}, &report);
    if (level)
        tl_game_check_design(level, &report);
    tl_report_write(&report, &said);
    *messages = text("%s", tl_text_string(&said));
    tl_text_free(&said);
    tl_report_free(&report);
    return keep_level(level);
}

tl_level *level_of(const char *json) {
    const char *messages;
    tl_level *level = try_level(quoted(json), strlen(json), &messages);
    if (!level)
        fail_msg("%s", messages);
    return level;
}

const char *room_json(setup s) {
    const double top = s.height ? s.height : 8, side = s.half_width ? s.half_width : 8, back = s.back ? s.back : 1.5;
    const tl_vec3 start = tl_is_zero(s.start) ? tl_v3(0, -6, 0.854f) : s.start;
    const char *walls =
        text("{'id': 'floor', 'min': [-2.5, %g, -1], 'max': [%g, %g, 0], 'material': 'panel'},"
             "{'id': 'ceiling', 'min': [-2.5, %g, %g], 'max': [%g, %g, %g], 'material': 'panel'},"
             "{'id': 'left', 'min': [-2.5, %g, 0], 'max': [%g, %g, %g], 'material': 'panel'},"
             "{'id': 'right', 'min': [-2.5, %g, 0], 'max': [%g, %g, %g], 'material': 'panel'},"
             "{'id': 'back', 'min': [%g, %g, 0], 'max': [%g, %g, %g], 'material': 'panel'},"
             "{'id': 'front', 'min': [-2.5, %g, 0], 'max': [-1.5, %g, %g], 'material': 'panel', 'cutaway': true},",
             -side - 1, back + 1, side + 1, -side - 1, top, back + 1, side + 1, top + 1, -side - 1, back + 1, -side,
             top, side, back + 1, side + 1, top, back, -side, back + 1, side, top, -side, side, top);
    return text("{'version': 1, %s 'player': {'position': [%.9g, %.9g, %.9g], 'velocity': [%g, %g, %g]}, 'solids': "
                "[%s%s], 'entities': [%s]}",
                s.more ? s.more : "", start.x, start.y, start.z, s.velocity.x, s.velocity.y, s.velocity.z, walls,
                s.solids ? s.solids : "", s.entities ? s.entities : "");
}

void forget_events(void) {
    history.count = 0;
}

tl_game *start_level(const tl_level *level) {
    tl_game *game = tl_game_create(level, TL_DEFAULT_ASPECT);
    assert_true(game && TL_PUSH(games, game));
    forget_events();
    return game;
}

void play(tl_game *game, const char *steps) {
    const char *json = quoted(text("{'version': 1, 'aspect': %.9g, 'steps': [%s]}", game->world->input.aspect, steps));
    tl_report report = {0};
    tl_replay replay;
    if (!tl_replay_read(&(tl_file){"steps", json, strlen(json)}, &report, &replay))
        fail_msg("%s", tl_text_string(&report.findings.items[0].message));
    tl_playback playback = tl_playback_begin(&replay);
    playback.input.cursor = game->world->input.cursor;
    while (!tl_playback_done(&playback)) {
        tl_playback_tick(&playback, game);
        for (int i = 0; i < game->events.count; i++)
            assert_true(TL_PUSH(history, game->events.items[i]));
    }
    tl_replay_free(&replay);
}

const tl_event *play_until(tl_game *game, const char *input, tl_event_type type, const char *actor) {
    const char *step = text("{'ticks': 1, %s}", input);
    const tl_actor_id id = actor_named(game, actor);
    for (int tick = 0; tick < 10 * TL_TICKS_PER_SECOND; tick++) {
        play(game, step);
        for (int i = 0; i < game->events.count; i++)
            if (game->events.items[i].type == type && game->events.items[i].actor == id)
                return last_event(game, type, actor);
    }
    const tl_vec3 at = game->actors[id].position;
    fail_msg("no %s came for %s, which is at (%g, %g, %g)", tl_event_name(type), actor, at.x, at.y, at.z);
    return NULL;
}

void shoot(tl_game *game, char portal, float x, float y, float z) {
    play(game, text("{'ticks': 1, 'fire': '%c', 'aim': [%g, %g, %g]}, {'ticks': 45}", portal, x, y, z));
}

tl_actor_id actor_named(const tl_game *game, const char *id) {
    for (tl_actor_id actor = TL_PLAYER; id && actor < game->level->actor_count; actor++)
        if (game->level->entities[actor].id && strcmp(game->level->entities[actor].id, id) == 0)
            return actor;
    assert_null(id);
    return TL_NOBODY;
}

int count_events(const tl_game *game, tl_event_type type, const char *actor) {
    const tl_actor_id id = actor_named(game, actor);
    int count = 0;
    for (int i = 0; i < history.count; i++)
        count += history.items[i].type == type && history.items[i].actor == id;
    return count;
}

const tl_event *last_event(const tl_game *game, tl_event_type type, const char *actor) {
    for (int i = history.count - 1; i >= 0; i--)
        if (history.items[i].type == type && history.items[i].actor == actor_named(game, actor))
            return tl_arena_copy(test_arena(), &history.items[i], 1, sizeof(tl_event));
    fail_msg("%s has had no %s", actor, tl_event_name(type));
    return NULL;
}

tl_body *body_of(const tl_game *game, const char *id) {
    return &game->bodies[actor_named(game, id)];
}

tl_wiring *wiring_of(const tl_game *game, const char *id) {
    return &game->wiring[actor_named(game, id)];
}

tl_vec3 position_of(const tl_game *game, const char *id) {
    return game->actors[actor_named(game, id)].position;
}

tl_vec3 velocity_of(const tl_game *game, const char *id) {
    return body_of(game, id)->velocity;
}

bool is_present(const tl_game *game, const char *id) {
    return game->actors[actor_named(game, id)].present;
}

const char *other_in(const tl_game *game, const tl_event *event) {
    const char *id = tl_game_id_of(game, event->other, event->solid);
    return id ? id : "nothing";
}
