// The program under test: puts one question to it, and says what came of that.
#pragma once

#include "conform/cases.h"
#include "conform/compare.h"
#include "platform/child.h"

typedef enum verdict {
    VERDICT_PASSED,
    VERDICT_NOT_IMPLEMENTED,
    VERDICT_FAILED,
    VERDICT_HUNG,
    VERDICT_DIED,
    VERDICT_RUBBISH,
    VERDICT_NOT_STARTED
} verdict;

typedef struct port {
    child *process;
    int seconds; // for each answer
    int asked;   // so far
    bool broken; // it has hung, died or written rubbish, and is asked no more
} port;

// A case, and what the port made of it.
typedef struct exchange {
    test_case asked;
    message reply;
    verdict result;
    difference wrong; // if it failed
    tl_text why;      // empty if it passed or died
} exchange;

// The exchange takes the case over.
exchange port_ask(port *p, test_case asked);
void exchange_free(exchange *e);
