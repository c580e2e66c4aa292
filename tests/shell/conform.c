// `conform`'s cases and its report, against a stand-in for a port and against broken programs. `make test-conform`
// tries it on real ports.
#include "conform/cases.h"
#include "conform/nudge.h"
#include "conform/reference/reference.h"
#include "support/support.h"

#include <string.h>

enum { RELEASED_TECHNIQUES = 11 };

// ---- The cases

static void check_named_case(const technique *t, const test_case *c) {
    static const float ROUNDING = 1e-6f; // a float's last place, at 10 m
    if (!c->expected.root || !*c->hint)
        fail_msg("%s: \"%s\" lacks an answer or a hint", t->op, c->name);
    if (!c->on_boundary && !is_steady(&c->question, &c->expected, ROUNDING))
        fail_msg("%s: rounding could change the answer to \"%s\"", t->op, c->name);
}

TEST(each_named_case_has_a_hint_and_an_answer_that_rounding_does_not_change) {
    for (const technique *t = TECHNIQUES; t < TECHNIQUES + TECHNIQUE_COUNT; t++) {
        bool random = false;
        for (int number = 1; !random; number++) {
            test_case c = case_make(t, number);
            random = c.random;
            check_named_case(t, &c);
            case_free(&c);
        }
    }
}

static bool steady(const char *json) {
    message question = {0}, expected = {0};
    tl_text_add(&question.text, quoted(json));
    assert_true(message_parse(&question) && reference_answer(question.root, &expected));
    const bool result = is_steady(&question, &expected, RANDOM_NUDGE);
    message_free(&question);
    message_free(&expected);
    return result;
}

TEST(a_question_on_an_edge_is_not_steady) {
#define FALL_AT(x)                                                                                                     \
    "{'op': 'cross', 'portal': {'position': [0, 0, 0], 'normal': [0, 0, 1], 'size': [2, 2]}, 'from': [" x              \
    ", 0, 1], 'to': [" x ", 0, -1]}"
    assert_true(steady(FALL_AT("0.99")));
    assert_false(steady(FALL_AT("0.999999")));
    assert_false(steady(FALL_AT("1.000001")));
    assert_true(steady(FALL_AT("1.01")));
}

// A port of the first release takes every solid for a box, except in `trace`.
TEST(of_the_released_techniques_only_trace_has_hulls) {
    for (const technique *t = TECHNIQUES; t < TECHNIQUES + RELEASED_TECHNIQUES; t++) {
        const outcome found = run_command(PROGRAM " conform --cases --only %s | grep -q planes", t->op);
        assert_int_equal(found.status == 0, strcmp(t->op, "trace") == 0);
    }
}

// ---- The report

static void expect(outcome done, int status, const char *result, const char *detail) {
    assert_contains(done.out, text("\"result\": \"%s\"", result));
    assert_contains(done.out, detail);
    assert_int_equal(done.status, status);
    parse_json(text("%.*s", (int)strcspn(done.out, "\n"), done.out));
}

// `making` writes the cases whose answers it knows. The mistake is Python, with single quotes. The port is started many
// times, so it goes round any slow wrapper that `python3` may be.
static outcome with_stand_in(const char *making, const char *options, const char *mistake) {
    static const char *python;
    if (!python)
        python = run_command("python3 -c 'import sys; print(sys.executable, end=str())'").out;
    return run_command("(%s) >cases && " PROGRAM " conform --timeout 60 %s -- '%s' -S '" SOURCE_DIR
                       "/tests/conform/stand_in.py' cases \"%s\"",
                       making, options, python, mistake);
}

static outcome with_mistake(const char *op, const char *more_options, const char *mistake) {
    return with_stand_in(text(PROGRAM " conform --cases --only %s", op), text("--only %s %s", op, more_options),
                         mistake);
}

TEST(a_port_of_only_the_released_techniques_passes) {
    const outcome done =
        with_stand_in("for op in project snap snap_box pick_ray trace pick place transform cross oblique; do " PROGRAM
                      " conform --cases --only $op; done",
                      "", "");
    assert_int_equal(done.status, 0);
    const char *line = done.out;
    for (int i = 0; i < TECHNIQUE_COUNT; i++) {
        const char *start = text("{\"technique\": \"%s\", \"result\": \"%s\"", TECHNIQUES[i].op,
                                 i < RELEASED_TECHNIQUES ? "passed" : "not implemented");
        assert_memory_equal(line, start, strlen(start));
        line += strcspn(line, "\n") + 1;
    }
}

TEST(the_smallest_wrong_case_is_shown_and_can_be_asked_alone) {
    // Of the two, the one with a single frame comes later.
    const char *mistake = "answer['alpha'] += q['frames'] in ([0.004] * 3, [0.251])";
    const outcome done = with_mistake("loop", "", mistake);
    expect(done, 1, "failed", "\"passed\": 107, \"cases\": 109");
    assert_contains(done.out, "\"wrong\": 2, \"key\": \"alpha\", \"hint\": \"A frame counts for at most 0.25 s.\"");
    assert_contains(done.out, "\"guide\": \"docs/guide/loop.md#traps\", \"number\": 5, \"case\": \"a stall\"");
    assert_contains(done.err, "--only loop --number 5");
    expect(with_mistake("loop", "--number 5", mistake), 1, "failed", "\"passed\": 0, \"cases\": 1");
    expect(with_mistake("loop", "--number 4", mistake), 0, "passed", "\"passed\": 1, \"cases\": 1");
    assert_string_equal(run_command(PROGRAM " conform --cases --only loop --number 2").out,
                        quoted("{'number': 2, 'case': 'no time', 'question': {'op': 'loop', 'frames': [0]}, "
                               "'expected': {'ticks': [0], 'alpha': 0}}\n"));
    assert_int_equal(run_command(PROGRAM " conform --cases --only loop --number 110").status, 2);
    assert_int_equal(run_command(PROGRAM " conform --cases --number 1").status, 2);
}

TEST(a_random_case_is_shrunk_to_what_the_mistake_needs) {
    const outcome done = with_mistake("loop", "", "answer['alpha'] += any(0.3 < f < 0.5 for f in q['frames'])");
    expect(done, 1, "failed", "\"shrunk\": true");
    const json_t *frames = json_object_get(json_object_get(parse_json(done.out), "question"), "frames");
    assert_int_equal(json_array_size(frames), 1);
    assert_near(json_number_value(json_array_get(frames, 0)), 0.4, 0.1);
}

TEST(a_wrong_move_is_told_by_its_tick_and_key) {
    const outcome done =
        with_mistake("move", "--number 1", "for s in answer.get('states', [])[3:]: s['velocity'][2] *= -1");
    expect(done, 1, "failed", "\"key\": \"velocity\", \"tick\": 4");
    assert_contains(done.out,
                    "after tick 4: it is [0, 0, 0.8], and should be [0, 0, -0.8]; its third part has the wrong sign");
    expect(with_mistake("move", "--number 1", "answer['states'].pop()"), 1, "failed",
           "its length is 11, and should be 12");
}

TEST(a_technique_names_the_failed_one_that_it_builds_on) {
    const outcome done =
        with_stand_in(PROGRAM " conform --cases --only project; " PROGRAM " conform --cases --only snap", "",
                      "answer.pop('pixel', 0); answer.pop('point', 0)");
    expect(done, 1, "failed", "\"fix_first\": \"project\"");
}

TEST(a_port_that_dies_after_a_wrong_answer_has_failed) {
    expect(with_mistake("loop", "", "answer['alpha'] = 9 if q['frames'] != [0] else exit()"), 1, "failed",
           "\"number\": 1");
}

static outcome with_script(const char *script) {
    return run_command(PROGRAM " conform --only snap --timeout %d -- sh -c '%s'", strstr(script, "sleep") ? 1 : 60,
                       script);
}

TEST(a_port_that_misbehaves_is_told_how) {
    expect(with_script("read q; echo {\\\"implemented\\\": false}"), 1, "not implemented", "");
    expect(with_script("read q; echo; echo {}"), 1, "failed", "is missing");
    expect(with_script("sleep 100"), 1, "hung", "flush");
    expect(with_script("exit 3"), 1, "died", "exited with status 3");
    expect(with_script("kill -TERM $$"), 1, "died", "signal 15");
    expect(with_script("printf \"Loading\\033\\377\\n\""), 1, "rubbish", "\"got\": \"Loading??\"");
    expect(with_script("read q; printf {}"), 1, "rubbish", "\"got\": \"{}\"");
    expect(with_script("cat /dev/zero"), 1, "rubbish", "no end of line");
    assert_contains(run_command(PROGRAM " conform -- ./absent").err, "cannot start \"./absent\"");
    assert_int_equal(run_command(PROGRAM " conform").status, 2);
    assert_contains(run_command(PROGRAM " conform --only snip --cases").err, "snap_box");
}

RUN_TESTS(T(each_named_case_has_a_hint_and_an_answer_that_rounding_does_not_change),
          T(a_question_on_an_edge_is_not_steady), T(of_the_released_techniques_only_trace_has_hulls),
          T(a_port_of_only_the_released_techniques_passes), T(the_smallest_wrong_case_is_shown_and_can_be_asked_alone),
          T(a_random_case_is_shrunk_to_what_the_mistake_needs), T(a_wrong_move_is_told_by_its_tick_and_key),
          T(a_technique_names_the_failed_one_that_it_builds_on), T(a_port_that_dies_after_a_wrong_answer_has_failed),
          T(a_port_that_misbehaves_is_told_how))
