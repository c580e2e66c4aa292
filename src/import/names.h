// Compares the names in a map with the game's, as loosely as people write them.
#pragma once

#include <stdbool.h>

// Whether two names are the same but for letter case, spaces, - and _, and an s at the end.
bool names_match(const char *a, const char *b);
// Whether a word is exactly one of several, which are separated by spaces.
bool is_one_of(const char *word, const char *words);
