// The values that a picker offers for a key: a field's own words, the level's materials and themes, or the meshes and
// music that it can name.
#pragma once
#include "level/level.h"

typedef struct choice {
    const char *value;   // as it would be typed; "" leaves the key out
    uint32_t color;      // to show beside it, or 0
    const char *texture; // that the colour tints, or NULL
} choice;

// All zeros is an empty list. It has its own copy of each value, since the level is loaded again after every edit.
typedef struct choice_list {
    tl_arena arena;
    TL_LIST(choice) items;
    tl_text filter; // what has been typed to narrow the list
} choice_list;

// The list is left empty for a key that is typed in.
void choices_find(choice_list *list, const tl_field *field, const tl_level *level, const char *level_path);
// Whether a choice has the filter in it. Only the letters a to z count, in either case.
bool choices_match(const choice_list *list, int index);
void choices_free(choice_list *list);
