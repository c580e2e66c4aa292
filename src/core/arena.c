#include "core/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 64 * 1024 };

struct tl_arena_block {
    struct tl_arena_block *older;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
};

// A big request gets a block of its own, filed behind the newest so that the newest's spare room is still used.
static struct tl_arena_block *add_block(tl_arena *arena, size_t bytes) {
    const bool big = bytes > BLOCK_BYTES / 4;
    const size_t capacity = big ? bytes : BLOCK_BYTES;
    struct tl_arena_block *block = calloc(1, sizeof *block + capacity);
    if (!block)
        return NULL;
    struct tl_arena_block **link = big && arena->newest ? &arena->newest->older : &arena->newest;
    block->capacity = capacity;
    block->older = *link;
    *link = block;
    arena->bytes += capacity;
    return block;
}

void *tl_arena_take(tl_arena *arena, size_t count, size_t size) {
    const size_t alignment = alignof(max_align_t);
    const bool absurd = size && count > SIZE_MAX / 2 / size;
    const size_t bytes = absurd ? 0 : (count * size + alignment - 1) / alignment * alignment;
    struct tl_arena_block *block = arena->newest;
    if (!block || block->capacity - block->used < bytes)
        block = add_block(arena, bytes);
    if (!block || absurd) {
        arena->exhausted = true;
        return NULL;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

void *tl_arena_copy(tl_arena *arena, const void *items, size_t count, size_t size) {
    void *copy = tl_arena_take(arena, count, size);
    if (copy && count)
        memcpy(copy, items, count * size);
    return copy;
}

char *tl_arena_string(tl_arena *arena, const char *text, size_t length) {
    char *copy = TL_NEW(arena, char, length + 1);
    if (copy && length)
        memcpy(copy, text, length);
    return copy;
}

void tl_arena_free(tl_arena *arena) {
    while (arena->newest) {
        struct tl_arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
    *arena = (tl_arena){0};
}
