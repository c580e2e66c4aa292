#include "conform/port.h"

static verdict hear(const port *p, exchange *e) {
    const child_reply heard =
        child_ask(p->process, tl_text_string(&e->asked.question.text), p->seconds, &e->reply.text);
    if (heard == CHILD_CLOSED)
        return VERDICT_DIED;
    if (heard == CHILD_TIMED_OUT) {
        tl_text_format(&e->why, "no line came in %d s; does the port flush its output after each?", p->seconds);
        return VERDICT_HUNG;
    }
    if (heard != CHILD_LINE) {
        tl_text_add(&e->why, "what it wrote has no end of line");
        return VERDICT_RUBBISH;
    }
    if (!message_parse(&e->reply)) {
        tl_text_add(&e->why,
                    "the line is not a JSON object; logs belong on standard error, and JSON has no NaN or Infinity");
        return VERDICT_RUBBISH;
    }
    const tl_json *implemented = tl_json_get(e->reply.root, "implemented");
    if (p->asked == 0 && implemented && implemented->kind == TL_JSON_BOOL && !implemented->boolean)
        return VERDICT_NOT_IMPLEMENTED;
    e->wrong = find_difference(e->asked.expected.root, e->reply.root);
    if (!e->wrong.key)
        return VERDICT_PASSED;
    difference_describe(&e->wrong, &e->why);
    return VERDICT_FAILED;
}

exchange port_ask(port *p, test_case asked) {
    exchange e = {.asked = asked};
    e.result = hear(p, &e);
    p->asked++;
    p->broken = e.result > VERDICT_FAILED;
    return e;
}

void exchange_free(exchange *e) {
    case_free(&e->asked);
    message_free(&e->reply);
    tl_text_free(&e->why);
}
