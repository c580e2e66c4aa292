#include "import/names.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>

bool names_match(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " _-");
        b += strspn(b, " _-");
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return (!*a && (!*b || tl_same_word(b, "s"))) || (!*b && tl_same_word(a, "s"));
    }
}

bool is_one_of(const char *word, const char *words) {
    const size_t length = word ? strlen(word) : 0;
    for (const char *at = length ? strstr(words, word) : NULL; at; at = strstr(at + 1, word))
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}
