#include "platform/problem.h"

#include <stdarg.h>
#include <stdio.h>

static char latest[4096];

bool problem(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(latest, sizeof latest, format, arguments);
    va_end(arguments);
    fprintf(stderr, "throughline: error: %s\n", latest);
    return false;
}

const char *problem_latest(void) {
    return latest;
}
