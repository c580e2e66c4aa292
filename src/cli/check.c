// `check`: validates levels and packs, and plays their solutions.
#include "cli/commands.h"
#include "cli/deep_check.h"
#include "content/content_file.h"
#include "content/load.h"
#include "content/media.h"
#include "content/pack_check.h"
#include "content/solution.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "json/write.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct checker {
    searcher *deep; // or NULL
    bool as_json;
    checked_media media;
    tl_text printed; // each warning so far, with a line end before and after it
} checker;

// Replays are checked as replays, so that `check folder/*.json` does what it says. False if a deep check could not do
// its work.
static bool check_file(checker *c, const char *path, tl_report *report, tl_text *notes) {
    if (is_replay_path(path)) {
        tl_replay replay;
        read_replay_file(path, &replay, report);
        tl_replay_free(&replay);
        return true;
    }
    tl_level *level = read_level_file(path, NULL, report);
    if (!level)
        return true;
    tl_route route = {0};
    media_check(level, &c->media, report);
    solution_check(level, path, &route, report);
    must_fail_check(level, path, report);
    const bool done = c->deep ? deep_check(c->deep, level, path, report, notes) : true;
    tl_route_free(&route);
    tl_level_free(level);
    return done;
}

// Splits the text into its lines.
static void write_notes(tl_text *notes, const char *path, tl_text *json) {
    for (char *line = notes->bytes.items; line && *line; line += strlen(line) + 1) {
        line[strcspn(line, "\n")] = '\0';
        if (json)
            tl_json_put_string(json, NULL, line);
        else
            fprintf(stderr, "%s: note: %s\n", path, line);
    }
}

static void write_finding(const tl_finding *finding, tl_text *out) {
    tl_json_open(out, NULL, '{');
    tl_json_put_string(out, "severity", finding->severity == TL_ERROR ? "error" : "warning");
    tl_json_put_string(out, "file", tl_text_string(&finding->path));
    tl_json_put_int(out, "line", finding->line);
    tl_json_put_int(out, "column", finding->column);
    tl_json_put_string(out, "message", tl_text_string(&finding->message));
    if (finding->placed)
        tl_json_put_vec3(out, "position", finding->place);
    tl_json_close(out, '}');
}

static void print_json(const char *path, const tl_report *report, tl_text *notes) {
    tl_text line = {0};
    tl_json_open(&line, NULL, '{');
    tl_json_put_string(&line, "file", path);
    tl_json_put_int(&line, "errors", report->errors);
    tl_json_put_int(&line, "warnings", report->warnings);
    tl_json_open(&line, "findings", '[');
    for (int i = 0; i < report->findings.count; i++)
        write_finding(&report->findings.items[i], &line);
    tl_json_close(&line, ']');
    if (notes->bytes.count) {
        tl_json_open(&line, "notes", '[');
        write_notes(notes, path, &line);
        tl_json_close(&line, ']');
    }
    tl_json_close(&line, '}');
    puts(tl_text_string(&line));
    tl_text_free(&line);
}

// Whether the same warning, at the same place, has been asked about before.
static bool is_repeat(checker *c, const tl_finding *warning) {
    tl_text line = {0};
    tl_text_format(&line, "\n%s:%d:%s\n", tl_text_string(&warning->path), warning->offset,
                   tl_text_string(&warning->message));
    const bool repeat = strstr(tl_text_string(&c->printed), tl_text_string(&line)) != NULL;
    if (!repeat)
        tl_text_add(&c->printed, tl_text_string(&line));
    tl_text_free(&line);
    return repeat;
}

// Levels that share a file, such as a mesh, each find what is wrong with it. That is printed once.
static void print_new_findings(checker *c, const char *path, const tl_report *report) {
    tl_report shown = {.errors = report->errors, .warnings = report->warnings};
    for (int i = 0; i < report->findings.count; i++) {
        const tl_finding *f = &report->findings.items[i];
        if (f->severity == TL_WARNING && strcmp(tl_text_string(&f->path), path) != 0 && is_repeat(c, f))
            shown.warnings--;
        else
            (void)TL_PUSH(shown.findings, *f);
    }
    print_report(&shown);
    free(shown.findings.items); // their text is still the report's
}

// Frees both. False if there were errors.
static bool print_result(checker *c, const char *path, tl_report *report, tl_text *notes) {
    if (c->as_json) {
        print_json(path, report, notes);
    } else {
        print_new_findings(c, path, report);
        write_notes(notes, path, NULL);
    }
    const bool valid = !report->errors;
    tl_text_free(notes);
    tl_report_free(report);
    return valid;
}

static bool check_and_print(checker *c, const char *path) {
    tl_report report = {0};
    tl_text notes = {0};
    const bool done = check_file(c, path, &report, &notes);
    const bool valid = print_result(c, path, &report, &notes);
    return done && valid;
}

// A mistake in a pack's materials would be one in each of its levels too, so those wait until it is mended.
static bool check_pack(checker *c, const char *path, bool with_levels) {
    tl_report report = {0};
    pack p;
    pack_read(path, &p, &report);
    const bool levels_can_load = pack_check(&p, &report);
    bool valid = print_result(c, path, &report, &(tl_text){0});
    if (c->deep && content_is_in_zip(p.folder))
        valid = log_error("--deep writes what it finds beside each level; unpack the zip, and check that folder");
    else if (levels_can_load && with_levels)
        for (int i = 0; i < p.count && !searcher_was_interrupted(); i++)
            if (!check_and_print(c, p.levels[i].path))
                valid = false;
    pack_free(&p);
    return valid;
}

// Among other files, as in `check folder/*.json`, a pack.json stands only for itself.
static status check(const arguments *args) {
    searcher deep;
    if (!searcher_read_options(&deep, args))
        return STATUS_BAD_USAGE;
    checker c = {.deep = option_given(args, "--deep") ? &deep : NULL, .as_json = option_given(args, "--json")};
    bool valid = true;
    for (int i = 0; i < args->operand_count && !searcher_was_interrupted(); i++) {
        const char *path = args->operands[i];
        const bool whole = args->operand_count == 1 || !path_ends_with(path, "pack.json");
        const bool passed = is_pack_path(path) ? check_pack(&c, path, whole) : check_and_print(&c, path);
        if (!passed)
            valid = false;
    }
    checked_media_free(&c.media);
    tl_text_free(&c.printed);
    if (searcher_was_interrupted())
        valid = log_error("the check was stopped before it had finished");
    return status_of(valid);
}

const command command_check = {
    .name = "check",
    .help = "Reports every mistake in each level or pack, and with --deep its shortcuts and traps. Warnings do not "
            "fail it.",
    .syntax = {.operands = "LEVEL|PACK...",
               .min_operands = 1,
               .max_operands = INT_MAX,
               .options = {{.name = "--json"},
                           {.name = "--deep"},
                           {.name = "--ticks", .value_name = "N", .default_value = "2000000"},
                           {.name = "--seed", .value_name = "N", .default_value = "1"},
                           {.name = "--threads", .value_name = "N"}}},
    .run = check,
};
