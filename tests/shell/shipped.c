// The sandbox, and the level in the manual.
#include "content/load.h"
#include "game/entities/types.h"

#include "support/support.h"

#include <string.h>

#define SANDBOX SOURCE_DIR "/assets/sandbox/sandbox.json"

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
    assert_contains(
        run_command(PROGRAM " run '" SANDBOX "' '%.*s.solution.json'", (int)strlen(SANDBOX) - 5, SANDBOX).out,
        "\"won\"");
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

TEST(each_wiring_recipe_loads_with_no_warning) {
    const char *page = read_whole(SOURCE_DIR "/docs/wiring.md");
    int recipes = 0;
    for (const char *at = strstr(page, "```jsonc"); at; at = strstr(at, "```jsonc")) {
        at += strlen("```jsonc");
        const char *entities =
            text("{'type': 'exit', 'position': [0, 7, 1.25]}, %.*s", (int)(strstr(at, "```") - at), at);
        const char *messages, *json = quoted(room_json((setup){.entities = entities, .more = "'aspect': 1.5,"}));
        assert_non_null(try_level(json, strlen(json), &messages));
        assert_string_equal(messages, "");
        recipes++;
    }
    assert_true(recipes >= 4);
}

RUN_TESTS(T(each_wiring_recipe_loads_with_no_warning), T(the_sandbox_has_every_type_and_can_be_played_through),
          T(the_level_in_the_manual_can_be_won))
