// `conform`: tests another program's port of the techniques. The work is done in conform/.
#include "cli/commands.h"
#include "conform/judge.h"
#include "platform/log.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

// The cases that the options ask for.
typedef struct selection {
    const technique *first, *end;
    int number; // 0 for all
} selection;

static bool select_technique(const char *only, selection *chosen) {
    tl_text names = {0};
    bool found = false;
    for (const technique *t = TECHNIQUES; t < TECHNIQUES + TECHNIQUE_COUNT; t++) {
        if (strcmp(only, t->op) == 0) {
            *chosen = (selection){.first = t, .end = t + 1};
            found = true;
        }
        tl_text_format(&names, "%s%s", t == TECHNIQUES ? "" : ", ", t->op);
    }
    if (!found)
        log_error("there is no technique \"%s\"; they are %s", only, tl_text_string(&names));
    tl_text_free(&names);
    return found;
}

static bool select_cases(const arguments *args, selection *chosen) {
    const char *only = option_text(args, "--only");
    *chosen = (selection){.first = TECHNIQUES, .end = TECHNIQUES + TECHNIQUE_COUNT};
    if (only)
        return select_technique(only, chosen) &&
               option_int(args, "--number", 1, case_count(chosen->first), &chosen->number);
    if (option_given(args, "--number"))
        return log_error("--number needs --only, since each technique numbers its own cases");
    return true;
}

static trial trial_of(const technique *t, const selection *chosen) {
    return chosen->number ? (trial){.first = chosen->number, .last = chosen->number}
                          : (trial){.first = 1, .last = case_count(t)};
}

static void print_cases(const selection *chosen) {
    for (const technique *t = chosen->first; t < chosen->end; t++) {
        const trial range = trial_of(t, chosen);
        for (int number = range.first; number <= range.last; number++) {
            test_case c = case_make(t, number);
            tl_text line = {0};
            tl_json_open(&line, NULL, '{');
            case_write(&c, &line);
            tl_json_close(&line, '}');
            puts(tl_text_string(&line));
            tl_text_free(&line);
            case_free(&c);
        }
    }
}

// A technique that did not pass.
typedef struct failure {
    const char *op;
    int number;
} failure;

static const char *failed_foundation(const technique *t, const failure *failures, int count) {
    for (int i = 0; i < count; i++)
        for (int k = 0; k < MAX_FOUNDATIONS && t->builds_on[k]; k++)
            if (strcmp(t->builds_on[k], failures[i].op) == 0)
                return failures[i].op;
    return NULL;
}

static bool judge_port(char *const *port_command, const selection *chosen, int seconds) {
    failure failures[MAX_TECHNIQUES];
    int passed = 0, failed = 0;
    for (const technique *t = chosen->first; t < chosen->end && !ferror(stdout); t++) {
        trial how = trial_of(t, chosen);
        how.command = port_command;
        how.seconds = seconds;
        how.fix_first = failed_foundation(t, failures, failed);
        tl_text line = {0};
        const judgement judged = judge_technique(t, &how, &line);
        if (judged.result == VERDICT_NOT_STARTED)
            return false;
        puts(tl_text_string(&line));
        fflush(stdout);
        tl_text_free(&line);
        if (judged.result == VERDICT_PASSED)
            passed++;
        if (judged.result >= VERDICT_FAILED) {
            failures[failed] = (failure){t->op, judged.number};
            failed++;
        }
    }
    if (failed)
        return log_error("the port did not pass %d of the techniques, starting with %s; to ask that case alone, give "
                         "--only %s --number %d",
                         failed, failures[0].op, failures[0].op, failures[0].number);
    if (!passed)
        return log_error("the port implements nothing that was asked");
    return true;
}

static status conform(const arguments *args) {
    const bool cases = option_given(args, "--cases"), has_port = args->operand_count > 0;
    int seconds = 0;
    selection chosen;
    if (!option_int(args, "--timeout", 1, 3600, &seconds) || !select_cases(args, &chosen))
        return STATUS_BAD_USAGE;
    if (cases == has_port) {
        log_error(cases ? "--cases takes no command" : "the command that starts the port is needed");
        return STATUS_BAD_USAGE;
    }
    if (has_port)
        return status_of(judge_port(args->operands, &chosen, seconds));
    print_cases(&chosen);
    return STATUS_DONE;
}

const command command_conform = {
    .name = "conform",
    .help = "Tests a port of the techniques, through lines of JSON.",
    .syntax = {.usage = "[--only TECHNIQUE [--number N]] [--timeout SECONDS] (--cases | -- COMMAND...)",
               .max_operands = INT_MAX,
               .options = {{.name = "--only", .value_name = "TECHNIQUE"},
                           {.name = "--number", .value_name = "N"},
                           {.name = "--timeout", .value_name = "SECONDS", .default_value = "5"},
                           {.name = "--cases"}}},
    .run = conform,
};
