// What the tests share. JSON in a test is written with single quotes, which are turned into double ones.
#pragma once

#include "core/random.h"
#include "game/entity.h"
#include "game/game.h"
#include "replay/replay.h"

#include <jansson.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state)
#define RUN_TESTS(...)                                                                                                 \
    int main(void) {                                                                                                   \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                               \
        return cmocka_run_group_tests(tests, NULL, free_test_memory);                                                  \
    }
#define T(name) cmocka_unit_test(name)

#define assert_near(got, wanted, tolerance) check_near(got, wanted, tolerance, #got, __FILE__, __LINE__)
#define assert_at(got, x, y, z, tolerance) check_vec3(got, tl_v3(x, y, z), tolerance, #got, __FILE__, __LINE__)
#define assert_same_place(got, wanted, tolerance) check_vec3(got, wanted, tolerance, #got, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double got, double wanted, double tolerance, const char *what, const char *file, int line);
void check_vec3(tl_vec3 got, tl_vec3 wanted, double tolerance, const char *what, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// Everything that these helpers return lives until the program's tests have all run.
int free_test_memory(void **state);
tl_arena *test_arena(void);
const char *text(const char *format, ...) TL_PRINTF(1);
const char *quoted(const char *single_quoted);

tl_vec3 random_vec3(tl_random *random, float low, float high);
tl_camera random_camera(tl_random *random);

// ---- Levels

// What a level gets when it asks for any mesh file.
extern const char *test_mesh;

// The level, or NULL; `messages` is set to what the report says.
tl_level *try_level(const char *bytes, size_t size, const char **messages);
tl_level *level_of(const char *json);
// For a level from elsewhere, so that it is freed with the rest.
tl_level *keep_level(tl_level *level);

// A closed room of panels, from -1.5 to 1.5 in X, -8 to 8 in Y and 0 to `height` in Z, with the player standing at Y
// -6. Its walls are floor, ceiling, left, right, back and front.
typedef struct setup {
    const char *entities, *solids, *more; // to add to the level
    tl_vec3 start, velocity;
    float height; // 8 if left out
    float half_width;
    float back; // the X of the back wall
    int unused; // so that ROOM() is never an empty initialiser
} setup;

const char *room_json(setup s);
#define ROOM(...) start_level(level_of(room_json((setup){.unused = 0, __VA_ARGS__})))

// A linked pair, p and q.
#define PAIR(p, p_normal, q, q_normal)                                                                                 \
    "{'type': 'portal', 'id': 'p', 'link': 'q', 'position': [" p "], 'normal': [" p_normal "]},"                       \
    "{'type': 'portal', 'id': 'q', 'link': 'p', 'position': [" q "], 'normal': [" q_normal "]},"
#define UP "0, 0, 1"
#define DOWN "0, 0, -1"
#define LEFT "0, -1, 0"
#define RIGHT "0, 1, 0"
#define OUT "-1, 0, 0"

// ---- Play

// It forgets the events of the game before.
tl_game *start_level(const tl_level *level);

// Plays the steps of a replay, and keeps every event.
void play(tl_game *game, const char *steps);

// Plays one step's input, a tick at a time, until an event comes. It fails if none has in ten seconds.
const tl_event *play_until(tl_game *game, const char *input, tl_event_type type, const char *actor);

// A click on a point, and time for the shot to arrive.
void shoot(tl_game *game, char portal, float x, float y, float z);

void forget_events(void);
int count_events(const tl_game *game, tl_event_type type, const char *actor);
const tl_event *last_event(const tl_game *game, tl_event_type type, const char *actor);

tl_actor_id actor_named(const tl_game *game, const char *id);
tl_vec3 position_of(const tl_game *game, const char *id);
tl_vec3 velocity_of(const tl_game *game, const char *id);
tl_body *body_of(const tl_game *game, const char *id);
tl_wiring *wiring_of(const tl_game *game, const char *id);
bool is_present(const tl_game *game, const char *id);
const char *other_in(const tl_game *game, const tl_event *event);

// ---- The program

const char *scratch_path(const char *name);
const char *write_scratch(const char *name, const char *json);
const char *read_whole(const char *path);

typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

// Runs a shell command.
outcome run_command(const char *format, ...) TL_PRINTF(1);

// Parsed by jansson, so that our output is checked by a reader that is not ours.
json_t *parse_json(const char *line);
tl_vec3 vec3_in(const json_t *object, const char *key);
