// Finds which entities, or solids, in two versions of a level are the same ones. Most have no id to go by.
#pragma once

#include "json/json.h"

// Whether two values mean the same, whatever their layout and the order of their keys. Either may be NULL.
bool json_same(const tl_json *a, const tl_json *b);

typedef struct item {
    const tl_json *json;
    const char *key; // of the map's object that it came from, or ""
} item;

typedef struct item_list {
    item *items;
    int count;
} item_list;

// `list` and its `keys` may be NULL. It is empty if memory has run out.
item_list items_of(tl_arena *arena, const tl_json *list, const tl_json *keys);
// For each of `from`, the index of its partner in `to`, or -1. NULL if memory has run out.
const int *items_pair(tl_arena *arena, item_list from, item_list to);
