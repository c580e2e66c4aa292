// The techniques that a port may implement. Each has a table of named cases in cases/, a maker of random ones in
// random/, and its right answers in reference/.
#pragma once

#include "core/random.h"
#include "core/text.h"

// A row of a table in cases/. One with no name is not a case, but holds for the cases after it.
typedef struct case_row {
    const char *name;
    const char *hint;    // what a port that gets it wrong has probably missed
    const char *keys;    // of the question, in shorthand.h's form and without the braces
    const char *section; // of the guide
    bool on_boundary;    // it tests an exact equality, with numbers that a float holds exactly
} case_row;

enum { MAX_TECHNIQUES = 32, MAX_FOUNDATIONS = 4 };

typedef struct technique {
    const char *op;
    const case_row *rows;
    int row_count;
    void (*add_random_keys)(tl_random *random, tl_text *out);
    const char *section, *hint; // for the random cases
    const char *builds_on[MAX_FOUNDATIONS];
} technique;

// Each comes after those that it builds on.
extern const technique TECHNIQUES[];
extern const int TECHNIQUE_COUNT;
