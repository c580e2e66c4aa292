#include "conform/judge.h"

#include "conform/shrink.h"

enum { MAX_QUOTED = 400 };

typedef struct tally {
    int passed, wrong;
    exchange shown; // it has passed for as long as every case has
    bool shrunk;
} tally;

// A named case tests one rule, so it says more than a random one. The tables put the plainest rules first, so of two
// cases of one size the earlier is kept.
static bool is_simpler(const test_case *a, const test_case *b) {
    if (a->random != b->random)
        return b->random;
    return question_size(a->question.root) < question_size(b->question.root);
}

// The first thing to go wrong decides the result. After a wrong answer it goes on, to look for a simpler one.
static tally ask_cases(const technique *t, const trial *how, port *p) {
    tally found = {0};
    for (int number = how->first; number <= how->last; number++) {
        exchange e = port_ask(p, case_make(t, number));
        if (e.result == VERDICT_PASSED)
            found.passed++;
        if (e.result == VERDICT_FAILED)
            found.wrong++;
        if (found.shown.result == VERDICT_PASSED ||
            (e.result == VERDICT_FAILED && is_simpler(&e.asked, &found.shown.asked))) {
            exchange_free(&found.shown);
            found.shown = e;
        } else {
            exchange_free(&e);
        }
        if (p->broken || found.shown.result == VERDICT_NOT_IMPLEMENTED)
            break;
    }
    found.shrunk = found.shown.result == VERDICT_FAILED && shrink(p, &found.shown);
    return found;
}

// The start of what the port said, which may be any bytes at all.
static void write_reply(const tl_text *reply, tl_text *out) {
    char quoted[MAX_QUOTED + 1] = "";
    for (int i = 0; i < tl_min_int(reply->bytes.count, MAX_QUOTED); i++)
        quoted[i] = (char)(reply->bytes.items[i] >= ' ' && reply->bytes.items[i] <= '~' ? reply->bytes.items[i] : '?');
    tl_json_put_string(out, "got", quoted);
}

static void write_fault(const tally *found, const trial *how, tl_text *out) {
    const exchange *e = &found->shown;
    tl_json_put_string(out, "why", tl_text_string(&e->why));
    if (e->result == VERDICT_FAILED) {
        tl_json_put_int(out, "wrong", found->wrong);
        tl_json_put_string(out, "key", e->wrong.key);
        if (difference_tick(&e->wrong))
            tl_json_put_int(out, "tick", difference_tick(&e->wrong));
        tl_json_put_string(out, "hint", e->asked.hint);
        if (how->fix_first)
            tl_json_put_string(out, "fix_first", how->fix_first);
        tl_json_put_bool(out, "shrunk", found->shrunk);
    }
    tl_text section = {0};
    tl_text_format(&section, "docs/guide/%s",
                   e->result == VERDICT_FAILED ? e->asked.section : "conformance.md#the-report");
    tl_json_put_string(out, "guide", tl_text_string(&section));
    tl_text_free(&section);
    case_write(&e->asked, out);
    write_reply(&e->reply.text, out);
}

judgement judge_technique(const technique *t, const trial *how, tl_text *report) {
    static const char *const NAMES[] = {"passed", "not implemented", "failed", "hung", "died", "rubbish"};
    port p = {.process = child_start(how->command), .seconds = how->seconds};
    if (!p.process)
        return (judgement){.result = VERDICT_NOT_STARTED};
    tally found = ask_cases(t, how, &p);
    const judgement judged = {.result = found.shown.result, .number = found.shown.asked.number};
    tl_text ending = {0};
    child_stop(p.process, &ending);
    if (judged.result == VERDICT_DIED)
        tl_text_format(&found.shown.why, "the port %s before it answered", tl_text_string(&ending));
    tl_text_free(&ending);

    tl_json_open(report, NULL, '{');
    tl_json_put_string(report, "technique", t->op);
    tl_json_put_string(report, "result", NAMES[judged.result]);
    tl_json_put_int(report, "passed", found.passed);
    tl_json_put_int(report, "cases", how->last - how->first + 1);
    if (judged.result >= VERDICT_FAILED)
        write_fault(&found, how, report);
    tl_json_close(report, '}');
    exchange_free(&found.shown);
    return judged;
}
