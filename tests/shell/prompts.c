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

static action needed_but_for(const tl_game *game, action unknown) {
    bool learned[ACTION_COUNT];
    for (action a = 0; a < ACTION_COUNT; a++)
        learned[a] = a != unknown;
    return prompt_needed(game, learned);
}

static const tl_game *metal_floor_with(const char *entities) {
    return start_level(level_of(text("{'version': 1, 'player': {'position': [0, 0, 0.86]}, 'entities': [%s],"
                                     "'solids': [{'min': [-1, -9, -1], 'max': [1, 9, 0], 'material': 'metal'}]}",
                                     entities)));
}

TEST(shooting_is_prompted_only_in_a_level_that_has_a_panel) {
    const char *block = "{'type': 'block', 'position': [0, 4, 1], 'material': 'panel'}";
    assert_int_equal(needed_but_for(metal_floor_with(""), ACTION_FIRE_A), ACTION_COUNT);
    assert_int_equal(needed_but_for(metal_floor_with(""), ACTION_FIRE_B), ACTION_COUNT);
    assert_int_equal(needed_but_for(metal_floor_with(block), ACTION_FIRE_A), ACTION_FIRE_A);
    assert_int_equal(needed_but_for(ROOM(), ACTION_FIRE_A), ACTION_FIRE_A);
}

TEST(stepping_in_is_prompted_just_where_the_step_goes_through) {
    for (int i = 0; i <= 12; i++) {
        tl_game *game = ROOM(.start = tl_v3(0, -6 + 0.25f * (float)i, 0.86f),
                             .entities = PAIR("1.5, -6, 1.2", OUT, "1.5, 6, 1.2", OUT));
        play(game, "{'ticks': 10}");
        const action prompted = needed_but_for(game, ACTION_AWAY);
        play(game, "{'ticks': 2, 'depth': 1}, {'ticks': 120}");
        const bool went_through = position_of(game, "player").y > 0;
        assert_int_equal(prompted, went_through ? ACTION_AWAY : ACTION_RIGHT);
        assert_true(i > 0 || went_through);
        assert_true(i < 12 || !went_through);
    }
}

RUN_TESTS(T(a_jump_is_prompted_only_at_a_ledge_that_it_climbs), T(a_jump_is_prompted_only_at_a_gap_that_it_crosses),
          T(shooting_is_prompted_only_in_a_level_that_has_a_panel),
          T(stepping_in_is_prompted_just_where_the_step_goes_through))
