#include "collide/broadphase.h"
#include "core/wide.h"

#include <string.h>

// Whatever strays beyond this many cells from the origin shares the outermost ones.
static const float FARTHEST_CELL = 1e6f;

// Visiting a cell costs about as much as scanning this many proxies, and no search visits fewer than four.
static const float PROXIES_PER_CELL = 32, FEWEST_CELLS = 4;

// For a scan, Y is cut into strips one finest cell wide, which repeat. After the proxies come words of bits, one bit
// for each proxy, that say which strips it is in.
enum { WORD_BITS = 32 };

static int words_for(int proxy_count) {
    return (proxy_count + WORD_BITS - 1) / WORD_BITS;
}

// 2 m, 8 m, 32 m and so on.
static float cell_size(int tier) {
    return (float)(2 << (2 * tier));
}

// Exact, since the sizes are powers of two.
static float cells_per_metre(int tier) {
    return (float)(1 << (2 * (TL_BROADPHASE_TIERS - tier))) * (0.5f / (1 << 2 * TL_BROADPHASE_TIERS));
}

static int cell_in_tier(float coordinate, int tier) {
    const float cell = tl_clamp(coordinate * cells_per_metre(tier), -FARTHEST_CELL, FARTHEST_CELL);
    return (int)cell - (cell < (float)(int)cell);
}

static unsigned bucket_of(const tl_broadphase *grid, int tier, int column, int row) {
    const uint32_t hash = (uint32_t)column * 0x9E3779B1u + (uint32_t)row * 0x85EBCA77u + (uint32_t)tier * 0xC2B2AE3Du;
    return (unsigned)(((uint64_t)hash * (uint64_t)grid->count * TL_BUCKETS_PER_PROXY) >> 32);
}

// The first proxy in a bucket. It is a macro so that it serves a const grid too.
#define HEAD(grid, bucket)                                                                                             \
    ((grid)->proxies[(bucket) / TL_BUCKETS_PER_PROXY].bucket_heads[(bucket) % TL_BUCKETS_PER_PROXY])

// Counted from the farthest cell, so that the number is never negative.
static int strip_of(float y) {
    return (int)tl_clamp(y * cells_per_metre(0) + FARTHEST_CELL, 0, 2 * FARTHEST_CELL);
}

static inline tl_strips strips_of(const tl_bounds *bounds) {
    const unsigned first = (unsigned)strip_of(bounds->min.y), count = (unsigned)strip_of(bounds->max.y) - first + 1;
    return (tl_strips){(uint8_t)(first % TL_STRIPS), (uint8_t)(count < TL_STRIPS ? count : TL_STRIPS)};
}

tl_strips tl_strips_of(tl_bounds bounds) {
    return strips_of(&bounds);
}

static void note_change(tl_broadphase *grid, tl_strips strips) {
    grid->changes++;
    for (unsigned i = strips.first; i < (unsigned)strips.first + strips.count; i++)
        grid->changed_at[i % TL_STRIPS] = grid->changes;
}

void tl_broadphase_change_all(tl_broadphase *grid) {
    note_change(grid, (tl_strips){0, TL_STRIPS});
}

static void set_strips(tl_broadphase *grid, int proxy, tl_strips strips) {
    uint32_t *words = (uint32_t *)&grid->proxies[grid->count] + (size_t)(proxy / WORD_BITS) * TL_STRIPS;
    const uint32_t bit = 1u << proxy % WORD_BITS;
    tl_strips *old = &grid->proxies[proxy].strips;
    note_change(grid, *old);
    if (old->first == strips.first && old->count == strips.count)
        return;
    note_change(grid, strips);
    for (int i = 0; i < old->count; i++)
        words[(old->first + i) % TL_STRIPS] &= ~bit;
    for (int i = 0; i < strips.count; i++)
        words[(strips.first + i) % TL_STRIPS] |= bit;
    *old = strips;
}

size_t tl_broadphase_size(int proxy_count) {
    return sizeof(tl_broadphase) + (size_t)proxy_count * sizeof(tl_proxy) +
           (size_t)words_for(proxy_count) * TL_STRIPS * sizeof(uint32_t);
}

void tl_broadphase_init(tl_broadphase *grid, int proxy_count) {
    memset(grid, 0, tl_broadphase_size(proxy_count));
    grid->count = proxy_count;
    grid->changes = 1;
    for (int i = 0; i < proxy_count; i++)
        grid->proxies[i] = (tl_proxy){tl_bounds_empty(), .tier = -1};
    for (int i = 0; i < proxy_count * TL_BUCKETS_PER_PROXY; i++)
        HEAD(grid, i) = -1;
}

void tl_broadphase_remove(tl_broadphase *grid, int proxy) {
    tl_proxy *p = &grid->proxies[proxy];
    if (p->tier < 0)
        return;
    if (p->previous >= 0)
        grid->proxies[p->previous].next = p->next;
    else
        HEAD(grid, bucket_of(grid, p->tier, p->column, p->row)) = p->next;
    if (p->next >= 0)
        grid->proxies[p->next].previous = p->previous;
    grid->in_tier[p->tier]--;
    p->tier = -1;
    p->bounds = tl_bounds_empty();
    set_strips(grid, proxy, (tl_strips){0});
}

void tl_broadphase_place(tl_broadphase *grid, int proxy, tl_bounds bounds) {
    const tl_vec3 centre = tl_bounds_centre(bounds), size = tl_sub(bounds.max, bounds.min);
    int tier = 0;
    while (tier < TL_BROADPHASE_TIERS - 1 && cell_size(tier) < tl_max(size.y, size.z))
        tier++;
    const int column = cell_in_tier(centre.y, tier), row = cell_in_tier(centre.z, tier);

    tl_proxy *p = &grid->proxies[proxy];
    if (p->tier != tier || p->column != column || p->row != row) {
        tl_broadphase_remove(grid, proxy);
        int32_t *head = &HEAD(grid, bucket_of(grid, tier, column, row));
        p->tier = tier;
        p->column = column;
        p->row = row;
        p->previous = -1;
        p->next = *head;
        if (*head >= 0)
            grid->proxies[*head].previous = proxy;
        *head = proxy;
        grid->in_tier[tier]++;
    }
    grid->overhang[tier] = tl_max(grid->overhang[tier], tl_max(size.y, size.z) / 2 + TL_SKIN);
    p->bounds = bounds;
    set_strips(grid, proxy, strips_of(&bounds));
    grid->used = tl_max_int(grid->used, proxy + 1);
}

static bool scan_is_quicker(const tl_broadphase *grid, const tl_sweep *sweep) {
    if (FEWEST_CELLS * PROXIES_PER_CELL > (float)grid->used)
        return true;
    float cells = 0;
    for (int tier = 0; tier < TL_BROADPHASE_TIERS; tier++) {
        if (!grid->in_tier[tier])
            continue;
        const float scale = cells_per_metre(tier);
        const float columns = 2 * sweep->extent.y * scale + 2, rows = 2 * sweep->extent.z * scale + 2;
        cells += columns * rows + (fabsf(sweep->move.y) * rows + fabsf(sweep->move.z) * columns) * scale;
    }
    return cells * PROXIES_PER_CELL > (float)grid->used;
}

tl_broadphase_search tl_broadphase_find(const tl_broadphase *grid, const tl_sweep *sweep) {
    const tl_bounds bounds = tl_sweep_bounds(sweep);
    const bool scan = scan_is_quicker(grid, sweep);
    return (tl_broadphase_search){grid,       sweep,      bounds,    scan, scan ? strips_of(&bounds) : (tl_strips){0},
                                  .word = -1, .tier = -1, .next = -1};
}

// Of a long, slanting sweep, only the part that passes this row matters.
static void begin_row(tl_broadphase_search *search) {
    const tl_sweep *sweep = search->sweep;
    const float size = cell_size(search->tier), overhang = search->grid->overhang[search->tier] + TL_SKIN;
    float first = 0, last = 1;
    if (fabsf(sweep->move.z) > size) {
        const float middle = ((float)search->row + 0.5f) * size - sweep->from.z;
        const float reach = size / 2 + overhang + sweep->extent.z;
        first = tl_clamp((middle - reach) / sweep->move.z, 0, 1);
        last = tl_clamp((middle + reach) / sweep->move.z, 0, 1);
    }
    const float a = sweep->from.y + sweep->move.y * first, b = sweep->from.y + sweep->move.y * last;
    search->column = cell_in_tier(tl_min(a, b) - sweep->extent.y - overhang, search->tier);
    search->last_column = cell_in_tier(tl_max(a, b) + sweep->extent.y + overhang, search->tier);
}

static bool begin_next_tier(tl_broadphase_search *search) {
    do {
        if (search->tier == TL_BROADPHASE_TIERS - 1)
            return false;
        search->tier++;
    } while (!search->grid->in_tier[search->tier]);
    const float overhang = search->grid->overhang[search->tier];
    search->row = cell_in_tier(search->bounds.min.z - overhang, search->tier);
    search->last_row = cell_in_tier(search->bounds.max.z + overhang, search->tier);
    return true;
}

static bool begin_next_cell(tl_broadphase_search *search) {
    if (search->column < search->last_column) {
        search->column++;
    } else {
        if (search->row < search->last_row)
            search->row++;
        else if (!begin_next_tier(search))
            return false;
        begin_row(search);
    }
    const tl_broadphase *grid = search->grid;
    const unsigned bucket = bucket_of(grid, search->tier, search->column, search->row);
    search->next = HEAD(grid, bucket);
    return true;
}

static uint32_t proxies_in_strips(const tl_broadphase *grid, int word, tl_strips strips) {
    const uint32_t *words = (const uint32_t *)&grid->proxies[grid->count] + (size_t)word * TL_STRIPS;
    uint32_t bits = 0;
    for (unsigned i = strips.first; i < (unsigned)strips.first + strips.count; i++)
        bits |= words[i % TL_STRIPS];
    return bits;
}

static int scan_on(tl_broadphase_search *search) {
    const tl_broadphase *grid = search->grid;
    uint32_t unseen = search->unseen;
    for (int word = search->word;; unseen = proxies_in_strips(grid, word, search->strips)) {
        for (; unseen; unseen &= unseen - 1) {
            const int proxy = word * WORD_BITS + tl_lowest_bit(unseen);
            if (tl_bounds_meet(grid->proxies[proxy].bounds, search->bounds)) {
                search->word = word;
                search->unseen = unseen & (unseen - 1);
                return proxy;
            }
        }
        word++;
        if (word * WORD_BITS >= grid->used)
            return -1;
    }
}

int tl_broadphase_next(tl_broadphase_search *search) {
    if (search->scan)
        return scan_on(search);
    const tl_proxy *proxies = search->grid->proxies;
    do {
        while (search->next >= 0) {
            const tl_proxy *p = &proxies[search->next];
            search->next = p->next;
            const bool of_this_cell = p->tier == search->tier && p->column == search->column && p->row == search->row;
            if (of_this_cell && tl_bounds_meet(p->bounds, search->bounds))
                return (int)(p - proxies);
        }
    } while (begin_next_cell(search));
    return -1;
}
