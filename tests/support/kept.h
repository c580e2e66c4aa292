// Between the support files.
#pragma once

#include <stdarg.h>

const char *text_from_list(const char *format, va_list arguments);
void free_games(void);
void free_scratch(void);
