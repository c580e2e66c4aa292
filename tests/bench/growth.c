// How a tick grows with ten times as many of one kind of thing. Both sizes play the same ticks, in which the player
// walks to and fro.
#include "bench/bench.h"
#include "game/game.h"
#include "platform/clock.h"

typedef void add_thing(tl_text *text, int i, int y, int z);

static void add_cube(tl_text *text, int i, int y, int z) {
    tl_text_format(text, "{\"type\": \"cube\", \"position\": [0, %d, %d.5]},", y, z);
}

static void add_laser(tl_text *text, int i, int y, int z) {
    tl_text_format(text, "{\"type\": \"laser\", \"position\": [0, %d, %d.5]},", y, z + 2);
}

// Pairs of portals in the back wall, between cubes and lasers.
static void add_portal_or_other(tl_text *text, int i, int y, int z) {
    if (i % 4 == 2)
        add_cube(text, i, y, z);
    else if (i % 4 == 3)
        add_laser(text, i, y, z);
    else
        tl_text_format(text,
                       "{\"type\": \"portal\", \"id\": \"p%d\", \"link\": \"p%d\", \"normal\": [-1, 0, 0], "
                       "\"position\": [1.5, %d, %d.4]},",
                       i, i ^ 1, y, z + 1);
}

static void add_cube_in_one_spot(tl_text *text, int i, int y, int z) {
    add_cube(text, i, 9, 0);
}

// Cubes, all within a volume, a camera zone and two triggers, one of which nothing sets off.
static void add_zone_or_cube(tl_text *text, int i, int y, int z) {
    static const char *const ZONES[] = {"\"volume\", \"gravity\": 0.9",
                                        "\"camera_zone\", \"camera\": {\"mode\": \"follow\"}",
                                        "\"trigger\", \"by\": \"player\"", "\"trigger\", \"by\": \"enemy\""};
    if (i < TL_COUNT(ZONES))
        tl_text_format(text, "{\"type\": %s, \"position\": [0, 200, 70], \"size\": [4, 420, 150]},", ZONES[i]);
    else
        add_cube(text, i, y, z);
}

// Floors 4 m apart, with a thing every 3 m along each. The level grows both ways.
static tl_level *level_in_rows(int count, add_thing *add) {
    const int per_floor = tl_max_int(20, (int)(2 * sqrtf((float)count))), floors = count / per_floor + 1;
    const int end = 12 + 3 * per_floor;
    tl_text text = {0};
    tl_text_add(&text, "{\"version\": 1, \"player\": {\"position\": [0, 0, 0.86]}, \"solids\": [");
    for (int floor = 0; floor < floors; floor++)
        tl_text_format(&text, "{\"min\": [-1.5, -9, %g], \"max\": [1.5, %d, %d]},", 4 * floor - 0.5, end, 4 * floor);
    tl_text_format(&text, "{\"min\": [1.5, -9, 0], \"max\": [2, %d, %d]}], \"entities\": [", end, 4 * floors);
    for (int i = 0; i < count; i++)
        add(&text, i, 8 + i % per_floor * 3, i / per_floor * 4);
    tl_text_add(&text, "]}");
    tl_level *level = level_from_text(&text);
    tl_text_free(&text);
    return level;
}

typedef struct growth_case {
    const char *key, *what;
    add_thing *add;
    int count;
    int untimed_ticks, timed_ticks;
    double target;
} growth_case;

static double seconds_per_tick(const tl_level *level, const growth_case *c) {
    tl_game *game = tl_game_create(level, TL_DEFAULT_ASPECT);
    if (!game)
        give_up("a level does not start");
    tl_input input = tl_input_idle();
    for (int tick = 0; tick < c->untimed_ticks; tick++)
        tl_game_tick(game, &input);
    const double start = clock_seconds();
    for (int tick = 0; tick < c->timed_ticks; tick++) {
        input.move = tick / TL_TICKS_PER_SECOND % 2 ? -1 : 1;
        tl_game_tick(game, &input);
    }
    const double seconds = clock_seconds() - start;
    tl_game_free(game);
    return seconds / c->timed_ticks;
}

static void compare_counts(const growth_case *c) {
    tl_level *levels[] = {level_in_rows(c->count, c->add), level_in_rows(10 * c->count, c->add)};
    double ticks[2][ROUNDS];
    for (int turn = 0; turn < 2 * ROUNDS; turn++)
        ticks[turn % 2][turn / 2] = seconds_per_tick(levels[turn % 2], c);
    const double small = timing_median(ticks[0], ROUNDS), large = timing_median(ticks[1], ROUNDS);
    printf("%d and %d %s: a tick %.1f and %.1f us\n", c->count, 10 * c->count, c->what, 1e6 * small, 1e6 * large);
    record(c->key, large / small, c->target);
    tl_level_free(levels[0]);
    tl_level_free(levels[1]);
}

// But for the first, these are timed from the level's first tick, since all the work is in coming to rest.
void bench_growth(void) {
    static const growth_case CASES[] = {
        {"tick_10x_resting", "resting cubes", add_cube, 1000, .untimed_ticks = 60, .timed_ticks = 12000, .target = 2},
        {"tick_10x_lasers", "lasers in rows", add_laser, 100, .timed_ticks = 240, .target = 20},
        {"tick_10x_portals", "portals, cubes and lasers", add_portal_or_other, 1000, .timed_ticks = 240, .target = 20},
        {"tick_10x_one_spot", "cubes in one spot", add_cube_in_one_spot, 30, .timed_ticks = 240, .target = 20},
        {"tick_10x_in_volumes", "cubes in room-sized zones", add_zone_or_cube, 400, .timed_ticks = 240, .target = 20},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++)
        compare_counts(&CASES[i]);
}
