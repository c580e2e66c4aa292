// Finds the moving boxes near a sweep, in a time that does not depend on how many there are in all.
//
// It is a hashed grid over Y and Z, in tiers of growing cell size. A box is filed once, by its centre, in the finest
// tier whose cells are at least as wide as it is; moving it changes a few links. Where there are few boxes, or the
// sweep is long, a search scans a set of bits for each strip of Y instead. The whole structure is one block with no
// pointers, so it is copied along with the world.
#pragma once

#include "collide/sweep.h"

#include <stdint.h>

enum { TL_BROADPHASE_TIERS = 8, TL_BUCKETS_PER_PROXY = 4, TL_STRIPS = 64 };

// A run of the strips that a scan uses.
typedef struct tl_strips {
    uint8_t first, count;
} tl_strips;

typedef struct tl_proxy {
    tl_bounds bounds;
    tl_strips strips;
    int32_t tier; // -1 when the proxy is not in use
    int32_t column, row;
    int32_t next, previous;
    int32_t bucket_heads[TL_BUCKETS_PER_PROXY]; // the hash table is shared out among the proxies
} tl_proxy;

typedef struct tl_broadphase {
    int32_t count;
    int32_t used; // no proxy from here on has ever been placed
    int32_t in_tier[TL_BROADPHASE_TIERS];
    float overhang[TL_BROADPHASE_TIERS]; // no box has ever stuck out of its cell by more
    uint64_t changes;                    // counts from 1, with each box that is placed or removed
    uint64_t changed_at[TL_STRIPS];      // its value at the last change in each strip
    tl_proxy proxies[];
} tl_broadphase;

size_t tl_broadphase_size(int proxy_count);
void tl_broadphase_init(tl_broadphase *grid, int proxy_count);
void tl_broadphase_place(tl_broadphase *grid, int proxy, tl_bounds bounds);
void tl_broadphase_remove(tl_broadphase *grid, int proxy);

tl_strips tl_strips_of(tl_bounds bounds);
void tl_broadphase_change_all(tl_broadphase *grid);

// Whether a box has been placed in these strips, or has left them, since `changes` was `since`.
static inline bool tl_broadphase_has_changed(const tl_broadphase *grid, tl_strips strips, uint64_t since) {
    for (unsigned i = strips.first; i < (unsigned)strips.first + strips.count; i++)
        if (grid->changed_at[i % TL_STRIPS] > since)
            return true;
    return false;
}

typedef struct tl_broadphase_search {
    const tl_broadphase *grid;
    const tl_sweep *sweep;
    tl_bounds bounds;
    bool scan; // look at every proxy in the same strips of Y, because that is less work than looking at the cells
    tl_strips strips;
    int word;
    uint32_t unseen;

    // Or else, the cell that it has got to.
    int tier, row, last_row, column, last_column;
    int next;
} tl_broadphase_search;

// The grid and the sweep must not change during a search.
tl_broadphase_search tl_broadphase_find(const tl_broadphase *grid, const tl_sweep *sweep);

// The next proxy that the sweep might meet, or -1. None comes up twice.
int tl_broadphase_next(tl_broadphase_search *search);
