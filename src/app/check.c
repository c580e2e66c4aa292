#include "app/campaign.h"
#include "app/commands.h"
#include "app/load.h"

#include <limits.h>

// Solutions are checked as replays, so that `check folder/*.json` does what it says.
static bool check_file(const char *path) {
    if (is_solution_path(path)) {
        tl_replay replay;
        const bool sound = load_replay(path, &replay);
        tl_replay_free(&replay);
        return sound;
    }
    tl_level *level = load_level(path);
    const bool sound = level;
    tl_level_free(level);
    return sound;
}

static status check(arguments args) {
    if (!arguments_parse(&args, NULL, 0, 1, INT_MAX))
        return STATUS_BAD_USAGE;
    bool sound = true;
    for (int i = 0; i < args.count; i++)
        sound &= check_file(args.items[i]);
    return sound ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command COMMAND_CHECK = {"check", "LEVEL...",
                               "Reports every mistake in each level. Warnings alone do not fail it.", check};
