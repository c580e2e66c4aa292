// Snippets are clips that the user has named and kept, to place in any level. Each is a file in the "snippets" folder
// of the user's data. A function that returns false has logged an error.
#pragma once
#include "core/arena.h"
#include "core/text.h"

// All zeros is an empty list.
typedef struct snippet_list {
    tl_arena arena;
    const char **names;
    int count;
} snippet_list;

// Reads the list afresh.
void snippets_list(snippet_list *list);
void snippets_free(snippet_list *list);

// It never replaces another of that name.
bool snippet_save(const char *name, const tl_text *text);
bool snippet_read(const char *name, tl_text *out);
void snippet_remove(const char *name);
