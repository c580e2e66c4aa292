// Puts one technique's cases to a port, and says how it did.
#pragma once

#include "conform/port.h"

typedef struct trial {
    char *const *command;  // starts the port
    int seconds;           // for each answer
    int first, last;       // the numbers of the cases to ask
    const char *fix_first; // a technique that this one builds on, and that has gone wrong. It may be NULL
} trial;

typedef struct judgement {
    verdict result;
    int number; // of the case that the report shows, if something went wrong
} judgement;

// Starts the port afresh, and adds a line of JSON to `report` unless it could not be started.
judgement judge_technique(const technique *t, const trial *how, tl_text *report);
