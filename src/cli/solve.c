// `solve`: searches a level for a win.
#include "cli/commands.h"
#include "cli/searcher.h"
#include "content/load.h"
#include "platform/files.h"
#include "platform/log.h"
#include "json/write.h"

#include <stdio.h>

// Adds the solution's figures to the line, and writes its replay.
static bool finish_win(const searcher *s, const tl_search *search, const tl_bans *bans, const char *output,
                       tl_text *line) {
    found_replay win;
    bool done = searcher_record_win(s, search, bans, &win);
    if (done) {
        tl_json_put_int(line, "ticks", win.replay.ticks);
        tl_json_put_int(line, "shots", win.shots);
    }
    if (done && output)
        done = write_replay_file(output, &win.replay);
    tl_replay_free(&win.replay);
    return done;
}

static bool search_and_report(searcher *s, const tl_bans *bans, const char *output) {
    tl_search *search = searcher_search(s, TL_GOAL_WIN, bans, "Searching");
    if (!search)
        return false;
    const tl_search_progress end = tl_search_progress_of(search);
    tl_text line = {0};
    tl_json_open(&line, NULL, '{');
    tl_json_put_bool(&line, "won", end.won);
    tl_json_put_int(&line, "searched_ticks", end.ticks);
    const bool done = end.won ? finish_win(s, search, bans, output, &line) : false;
    tl_json_close(&line, '}');
    puts(tl_text_string(&line));
    tl_text_free(&line);
    tl_search_free(search);
    const char *cause = end.exhausted ? "Memory ran out. " : "";
    if (!end.won)
        fprintf(stderr,
                "%sNo win was found in %d ticks, which reached %d places. That is no proof that there is none.\n",
                searcher_was_interrupted() ? "Stopped. " : cause, end.ticks, end.places);
    return done;
}

static status solve_level(searcher *s, const tl_level *level, const arguments *args) {
    const option_values *words = option_all(args, "--without");
    tl_bans bans = {0};
    for (int i = 0; i < words->count; i++) {
        if (!tl_bans_add(&bans, level, words->items[i])) {
            log_error("--without takes gun, fling, window, cargo or the id of one of the level's entities, not \"%s\"",
                      words->items[i]);
            return STATUS_BAD_USAGE;
        }
    }
    const char *output = option_text(args, "-o");
    if (output && !file_check_output(output))
        return STATUS_BAD_INPUT;
    const bool won = searcher_begin(s, level) ? search_and_report(s, &bans, output) : false;
    searcher_end(s);
    return status_of(won);
}

static status solve(const arguments *args) {
    searcher s;
    if (!searcher_read_options(&s, args))
        return STATUS_BAD_USAGE;
    tl_level *level = load_level(args->operands[0]);
    if (!level)
        return STATUS_BAD_INPUT;
    const status result = solve_level(&s, level, args);
    tl_level_free(level);
    return result;
}

const command command_solve = {
    .name = "solve",
    .help = "Searches a level for a win by playing it, and writes the replay.",
    .syntax = {.operands = "LEVEL",
               .min_operands = 1,
               .max_operands = 1,
               .options = {{.name = "-o", .value_name = "REPLAY"},
                           {.name = "--without", .value_name = "WHAT", .repeatable = true},
                           {.name = "--ticks", .value_name = "N", .default_value = "10000000"},
                           {.name = "--seed", .value_name = "N", .default_value = "1"},
                           {.name = "--threads", .value_name = "N"}}},
    .run = solve,
};
