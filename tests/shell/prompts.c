// Which control is taught, and where.
#include "client/prompts.h"

#include "support/support.h"

#define FLOOR(from, to) "{'min': [-1.5, " from ", 0], 'max': [1.5, " to ", 4]},"

// The player knows every other control, and has stood for a while at Y -6.
static bool is_told_to_jump(const char *solids, float floor_z) {
    bool learned[ACTION_COUNT];
    for (action a = 0; a < ACTION_COUNT; a++)
        learned[a] = a != ACTION_JUMP;
    tl_game *game = ROOM(.solids = solids, .start = tl_v3(0, -6, floor_z + 0.86f));
    play(game, "{'ticks': 2400}");
    return prompt_needed(game, learned) == ACTION_JUMP;
}

TEST(a_jump_is_prompted_only_at_a_ledge_that_it_climbs) {
    assert_true(is_told_to_jump("{'min': [-1.5, -4, 0], 'max': [1.5, 8, 1]},", 0));
    assert_false(is_told_to_jump("{'min': [-1.5, -4, 0], 'max': [1.5, 8, 3]},", 0));
    assert_false(is_told_to_jump("{'min': [-1.5, -4, 0], 'max': [1.5, 8, 0.3]},", 0));
    assert_false(is_told_to_jump("{'min': [-1.5, 2, 0], 'max': [1.5, 8, 1]},", 0));
    assert_false(is_told_to_jump("", 0));
}

TEST(a_jump_is_prompted_only_at_a_gap_that_it_crosses) {
    assert_true(is_told_to_jump(FLOOR("-8", "-5") FLOOR("-2", "8"), 4));
    assert_false(is_told_to_jump(FLOOR("-8", "-5") FLOOR("4", "8"), 4));
}

RUN_TESTS(T(a_jump_is_prompted_only_at_a_ledge_that_it_climbs), T(a_jump_is_prompted_only_at_a_gap_that_it_crosses))
