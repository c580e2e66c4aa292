#include "conform/cases.h"

#include "conform/nudge.h"
#include "conform/reference/reference.h"
#include "conform/shorthand.h"

#include <assert.h>

enum { RANDOM_CASES = 100 };

static int named_count(const technique *t) {
    int count = 0;
    for (int i = 0; i < t->row_count; i++)
        if (t->rows[i].name)
            count++;
    return count;
}

int case_count(const technique *t) {
    return named_count(t) + RANDOM_CASES;
}

// Makes the question from two sets of keys in shorthand, and answers it. False if it has no answer.
static bool pose(test_case *c, const char *op, const char *given_keys, const char *own_keys) {
    message given = {0}, own = {0};
    tl_text_format(&given.text, "{%s}", given_keys);
    tl_text_format(&own.text, "{%s}", own_keys);
    message_parse(&given);
    message_parse(&own);
    assert(given.root && own.root);

    tl_text *out = &c->question.text;
    tl_json_open(out, NULL, '{');
    tl_json_put_string(out, "op", op);
    TL_JSON_EACH (value, given.root)
        if (!tl_json_get(own.root, value->key))
            shorthand_expand(&given, value->key, value, out);
    TL_JSON_EACH (value, own.root)
        shorthand_expand(&own, value->key, value, out);
    tl_json_close(out, '}');
    message_free(&given);
    message_free(&own);
    message_parse(&c->question);
    return reference_answer(c->question.root, &c->expected);
}

static test_case make_named(const technique *t, int number) {
    test_case c = {.section = t->section};
    const char *given = "";
    for (const case_row *row = t->rows;; row++) {
        if (row->section)
            c.section = row->section;
        else if (!row->name)
            given = row->keys;
        else
            c.number++;
        if (c.number == number) {
            c.name = row->name;
            c.hint = row->hint;
            c.on_boundary = row->on_boundary;
            pose(&c, t->op, given, row->keys);
            return c;
        }
    }
}

// It draws again until rounding cannot change the answer.
static test_case make_random(const technique *t, int number) {
    test_case c = {.number = number, .name = "random", .hint = t->hint, .section = t->section, .random = true};
    tl_random random = {(uint64_t)(number - 1 - named_count(t))};
    for (;;) {
        tl_text keys = {0};
        t->add_random_keys(&random, &keys);
        const bool answered = pose(&c, t->op, "", tl_text_string(&keys));
        tl_text_free(&keys);
        if (answered && is_steady(&c.question, &c.expected, RANDOM_NUDGE))
            return c;
        case_free(&c);
    }
}

test_case case_make(const technique *t, int number) {
    assert(number >= 1);
    return number <= named_count(t) ? make_named(t, number) : make_random(t, number);
}

void case_free(test_case *c) {
    message_free(&c->question);
    message_free(&c->expected);
}

void case_write(const test_case *c, tl_text *out) {
    tl_json_put_int(out, "number", c->number);
    tl_json_put_string(out, "case", c->name);
    tl_json_put_raw(out, "question", tl_text_string(&c->question.text));
    tl_json_put_raw(out, "expected", tl_text_string(&c->expected.text));
}
