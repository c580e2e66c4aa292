// The questions that a port is asked: for each technique, cases with names and then seeded random ones.
#pragma once

#include "conform/message.h"
#include "conform/techniques.h"

typedef struct test_case {
    int number; // within its technique, from 1
    const char *name, *hint, *section;
    bool random, on_boundary;
    message question, expected;
} test_case;

int case_count(const technique *t);

// It is the same on every run.
test_case case_make(const technique *t, int number);
void case_free(test_case *c);

// Adds the keys `number`, `case`, `question` and `expected`.
void case_write(const test_case *c, tl_text *out);
