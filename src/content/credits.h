// A pack's credits: the list that rolls after its last level.
#pragma once

#include "level/keys.h"

enum { MAX_CREDITS = 150, MAX_CREDIT_BYTES = 200 };

// No text is NULL. One with a name and no role is a line by itself.
typedef struct credit {
    const char *heading, *role, *name;
} credit;

// All zeros is none.
typedef struct credit_list {
    const credit *items;
    int count;
} credit_list;

// Reports each mistake. The list lives in the arena.
credit_list credits_read(const tl_reader *reader, tl_arena *arena, const tl_json *list);

tl_keys credit_keys(void);
