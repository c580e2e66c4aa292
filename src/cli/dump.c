// `dump`: prints a level as it was loaded. level_json.c writes it.
#include "cli/commands.h"
#include "cli/level_json.h"
#include "content/load.h"
#include "platform/log.h"

#include <stdio.h>

static status dump(const arguments *args) {
    tl_level *level = load_level(args->operands[0]);
    if (!level)
        return STATUS_BAD_INPUT;
    tl_text line = {0};
    const bool written = level_json_write(level, &line);
    if (written)
        puts(tl_text_string(&line));
    else
        log_error("there is not enough memory to print the level");
    tl_text_free(&line);
    tl_level_free(level);
    return status_of(written);
}

const command command_dump = {
    .name = "dump",
    .help = "Prints a level's solids and entities as JSON, with its grid expanded and every default filled in.",
    .syntax = {.operands = "LEVEL", .min_operands = 1, .max_operands = 1},
    .run = dump,
};
