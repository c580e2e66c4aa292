// `play`: the game in a window. It is also what runs when no command is named.
#include "cli/commands.h"
#include "client/client.h"

static status play(const arguments *args) {
    client_options options = {.level_path = args->operands[0],
                              .replay_path = option_text(args, "--replay"),
                              .record_path = option_text(args, "--record"),
                              .trim = option_given(args, "--trim")};
    if (!option_size(args, "--size", &options.width, &options.height))
        return STATUS_BAD_USAGE;
    link_target target = {0};
    bool played = true;
    if (options.level_path && is_link(options.level_path)) {
        played = link_open(options.level_path, &target);
        options.level_path = tl_text_string(&target.path);
        options.link = &target;
    }
    if (options.level_path && !options.link && is_pack_path(options.level_path)) {
        options.pack_path = options.level_path;
        options.level_path = NULL;
    }
    if (played)
        played = client_run(&options);
    tl_text_free(&target.path);
    return status_of(played);
}

const command command_play = {
    .name = "play",
    .help = "Opens the game or a pack at its title, or goes straight into a level.",
    .syntax = {.operands = "[LEVEL | PACK | LINK]",
               .max_operands = 1,
               .options = {{.name = "--size", .value_name = "WxH", .default_value = "1280x720"},
                           {.name = "--record", .value_name = "FILE"},
                           {.name = "--trim"},
                           {.name = "--replay", .value_name = "FILE"}}},
    .run = play,
};
