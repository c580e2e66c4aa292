// Finds the moving boxes near a sweep, in a time that does not depend on how many there are in all.
//
// It is a hashed grid over Y and Z, with a tier for each width and height of cell. A box is filed once, by its centre,
// in the tier with the smallest cells that are as wide and as tall as it is, so a beam is near only what is near its
// line. Moving a box changes a few links. Where there are few boxes, a search scans a set of bits for each strip of Y
// instead. The whole structure is one block with no pointers, so it is copied along with the world.
#pragma once

#include "collide/sweep.h"

#include <stdint.h>

enum { TL_CELL_SIZES = 8, TL_STRIPS = 64 };

// With room for no more proxies than this, a scan is always the quicker, so the cells are not kept at all.
enum { TL_FEW_PROXIES = 256 };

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
} tl_proxy;

typedef struct tl_broadphase {
    int32_t count;
    int32_t used;         // no proxy from here on has ever been placed
    int32_t bucket_count; // a power of two, or 0 if the cells are not kept
    // A tier's number is the index of its cells' height, times TL_CELL_SIZES, plus that of their width.
    int32_t tier_count;
    uint8_t tiers[TL_CELL_SIZES * TL_CELL_SIZES]; // that have ever held a box
    int32_t in_tier[TL_CELL_SIZES * TL_CELL_SIZES];
    float columns_per_metre, rows_per_metre, cells_per_square_metre; // each summed over `tiers`
    float overhang_y[TL_CELL_SIZES], overhang_z[TL_CELL_SIZES];      // no box has ever stuck out of its cell by more
    _Alignas(uint64_t) tl_proxy proxies[];                           // then a scan's words, then the buckets
} tl_broadphase;

size_t tl_broadphase_size(int proxy_count);
void tl_broadphase_init(tl_broadphase *grid, int proxy_count);
void tl_broadphase_place(tl_broadphase *grid, int proxy, tl_bounds bounds);
void tl_broadphase_remove(tl_broadphase *grid, int proxy);

typedef struct tl_broadphase_search {
    const tl_broadphase *grid;
    const tl_sweep *sweep; // or NULL, for a box that stays where it is
    tl_bounds bounds;
    bool scan; // look at every proxy in the same strips of Y, because that is less work than looking at the cells
    tl_strips strips;
    int word;
    uint64_t unseen;

    // Or else, the cell that it has got to.
    int tiers_begun, tier, row, last_row, column, first_column, last_column;
    int next;
} tl_broadphase_search;

// The grid and the sweep must not change during a search.
tl_broadphase_search tl_broadphase_find(const tl_broadphase *grid, const tl_sweep *sweep);
tl_broadphase_search tl_broadphase_find_in(const tl_broadphase *grid, const tl_bounds *bounds);

int tl_broadphase_scan_on(tl_broadphase_search *search);
int tl_broadphase_visit_on(tl_broadphase_search *search);

// The next proxy that the search might meet, or -1. None comes up twice.
static inline int tl_broadphase_next(tl_broadphase_search *search) {
    return search->scan ? tl_broadphase_scan_on(search) : tl_broadphase_visit_on(search);
}
