// A typed array that grows. All zeros is an empty list; free its `items` when done.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define TL_LIST(type)                                                                                                  \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        int count, capacity;                                                                                           \
    }

// Each is false, and leaves the list as it was, when memory has run out.
#define TL_RESERVE(list, more)                                                                                         \
    ((list).items = tl_list_grow((list).items, &(list).capacity, (list).count + (more),                                \
                                 sizeof((list).items[0]) /* NOLINT(bugprone-sizeof-expression) */),                    \
     (list).items && (list).count + (more) <= (list).capacity)
#define TL_PUSH(list, item) (TL_RESERVE(list, 1) && ((list).items[(list).count] = (item), ++(list).count))

// Returns the array, moved if need be. `capacity` is unchanged on failure.
void *tl_list_grow(void *items, int *capacity, int wanted, size_t item_size);
