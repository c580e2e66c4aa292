// The tables in docs/movement.md of how far the robot can jump, climb and fling. Each figure is measured here by play,
// and a row that the page lacks is printed as it should be.
#include "support/support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The robot starts on a floor that ends at Y 0, Z 0.
typedef struct course {
    float gap, rise; // to a ledge
    float gravity;
    float base; // the height of some cubes that it jumps from
} course;

static tl_game *start_course(course c) {
    const char *cubes = "";
    for (int i = 0; i < (int)lroundf(c.base / 0.8f); i++)
        cubes = text("%s{'type': 'cube', 'position': [0, -0.41, %g]},", cubes, 0.404 + 0.804 * i);
    return start_level(
        level_of(text("{'version': 1, 'gravity': %g, 'player': {'position': [0, %g, %g]}, 'entities': [%s], 'solids': ["
                      "{'min': [-2, -20, -40], 'max': [2, 0, 0]}, {'min': [-2, %g, -40], 'max': [2, 90, %g]}]}",
                      c.gravity, c.base > 0 ? -0.5 : -6, 0.87 + c.base, cubes, c.gap, c.rise)));
}

// Runs right, and holds jump from when its centre passes `takeoff`.
static bool gets_across(course c, float takeoff) {
    tl_game *game = start_course(c);
    const tl_vec3 *position = &game->actors[TL_PLAYER].position;
    tl_input input = tl_input_idle();
    for (int tick = 0; tick < 6 * TL_TICKS_PER_SECOND && game->sim->player.alive; tick++) {
        input.move = tick > 10 ? 1 : 0;
        input.jump = input.jump || (tick > 10 && position->y >= takeoff);
        tl_game_tick(game, &input);
        if (game->bodies[TL_PLAYER].grounded && position->y > c.gap && position->z > c.rise)
            return true;
    }
    return false;
}

static const float AT_WALL = -0.31f, AT_EDGE = 0, NEVER = FLT_MAX;
static const float LAST_MOMENT = 0.3f + 0.6f; // the heel leaves the edge, and coyote time runs out

// The greatest whole number of tenths of a metre for one of the course's measures.
static double most(course *c, float *measure, float takeoff) {
    int low = 0, high = 400;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        *measure = (float)middle / 10;
        if (gets_across(*c, takeoff))
            low = middle;
        else
            high = middle;
    }
    return low / 10.0;
}

static int missing_rows;

static void expect_row(const char *row) {
    if (strstr(read_whole(SOURCE_DIR "/docs/movement.md"), text("\n%s\n", row)))
        return;
    print_error("docs/movement.md should have the row: %s\n", row);
    missing_rows++;
}

static double ledge(course c, float takeoff) {
    return most(&c, &c.rise, takeoff);
}

TEST(the_table_of_ledges_is_true) {
    missing_rows = 0;
    expect_row(text("| Walking | %.1f |", ledge((course){.gravity = 24}, NEVER)));
    expect_row(text("| Jumping | %.1f |", ledge((course){.gravity = 24}, AT_WALL)));
    expect_row(text("| Jumping from a cube | %.1f |", ledge((course){.gravity = 24, .base = 0.8f}, AT_WALL)));
    expect_row(text("| Jumping from two cubes | %.1f |", ledge((course){.gravity = 24, .base = 1.6f}, AT_WALL)));
    expect_row(text("| Jumping in half gravity | %.1f |", ledge((course){.gravity = 12}, AT_WALL)));
    assert_int_equal(missing_rows, 0);
}

TEST(the_table_of_gaps_is_true) {
    static const int RISES[] = {1, 0, -1, -2, -4, -8};
    missing_rows = 0;
    for (int i = 0; i < TL_COUNT(RISES); i++) {
        course c = {.gravity = 24, .rise = (float)RISES[i]};
        const double easy = most(&c, &c.gap, AT_EDGE), hard = most(&c, &c.gap, LAST_MOMENT);
        const char *far_side = RISES[i] ? text("%d m %s", abs(RISES[i]), RISES[i] > 0 ? "higher" : "lower") : "level";
        expect_row(text("| %s | %.1f | %.1f |", far_side, easy, hard));
    }
    assert_int_equal(missing_rows, 0);
}

typedef struct flight {
    float speed, height, distance;
} flight;

// It falls into a floor portal, and comes out of one whose centre is at Y 0 and `z`. The floor is at Z 0.
static flight fling(int drop, float z, const char *normal) {
    tl_game *game = start_level(level_of(text(
        "{'version': 1, 'player': {'position': [0, -10, %g]}, 'solids': [{'min': [-2, -20, -1], 'max': [2, 90, 0]}],"
        "'entities': [" PAIR("0, -10, 0", UP, "0, 0, %g", "%s") "]}",
        drop + 0.85, z, normal)));
    flight f = {.speed = play_until(game, "", TL_EVENT_TELEPORT, "player")->speed};
    const tl_input idle = tl_input_idle();
    const tl_vec3 *position = &game->actors[TL_PLAYER].position;
    for (int tick = 0; tick < 10 * TL_TICKS_PER_SECOND && !game->bodies[TL_PLAYER].grounded; tick++) {
        tl_game_tick(game, &idle);
        f.height = tl_max(f.height, position->z - 0.85f);
        f.distance = position->y;
    }
    return f;
}

TEST(the_table_of_flings_is_true) {
    static const int DROPS[] = {2, 4, 6, 8, 12, 16, 24};
    missing_rows = 0;
    for (int i = 0; i < TL_COUNT(DROPS); i++) {
        const flight up = fling(DROPS[i], 0, UP);
        assert_near(up.speed, sqrt(2 * 24 * (DROPS[i] + 0.85)), 0.05);
        expect_row(text("| %d | %.1f | %.1f | %.1f | %.1f | %.1f |", DROPS[i], up.speed, up.height,
                        fling(DROPS[i], 4, RIGHT).distance, fling(DROPS[i], 8, RIGHT).distance,
                        fling(DROPS[i], 1, "0, 1, 1").distance));
    }
    assert_int_equal(missing_rows, 0);
}

RUN_TESTS(T(the_table_of_ledges_is_true), T(the_table_of_gaps_is_true), T(the_table_of_flings_is_true))
