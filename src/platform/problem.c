#include "platform/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("throughline: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}
