#include "core/list.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

void *tl_list_grow(void *items, int *capacity, int wanted, size_t item_size) {
    if ((items && wanted <= *capacity) || wanted > INT_MAX / 2 || (size_t)wanted > SIZE_MAX / 4 / item_size)
        return items;
    const int grown = wanted + wanted / 2 + 16;
    void *moved = realloc(items, (size_t)grown * item_size);
    if (!moved)
        return items;
    *capacity = grown;
    return moved;
}
