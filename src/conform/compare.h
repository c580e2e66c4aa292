// Finds where a port's answer departs from the right one, and puts that into words.
#pragma once

#include "core/text.h"
#include "json/json.h"

typedef struct difference {
    const char *key;               // of the value that is wrong. NULL if the answers agree
    const char *list;              // the list of objects that has that key, such as "states", or NULL
    int item;                      // in that list, from 1
    const tl_json *expected, *got; // `got` is NULL if it is missing
} difference;

// The first. Keys that are not expected are ignored.
difference find_difference(const tl_json *expected, const tl_json *got);

// The first wrong tick, from 1, or 0 if the answer is not a list of ticks.
int difference_tick(const difference *d);

void difference_describe(const difference *d, tl_text *out);
