#include "collide/broadphase.h"
#include "core/arena.h"
#include "core/wide.h"

#include <string.h>

// Whatever strays beyond this many cells from the origin shares the outermost ones.
static const float FARTHEST_CELL = 1e6f;

// A scan pays for each proxy once for each strip. Visiting a cell costs about as much as this many of those.
static const float SCAN_STEPS_PER_CELL = 64;

// For a scan, Y is cut into strips one finest cell wide, which repeat. After the proxies come words of bits, one bit
// for each proxy, that say which strips it is in.
enum { WORD_BITS = 64 };
_Static_assert(sizeof(tl_proxy) % sizeof(uint64_t) == 0, "the words must be aligned");

enum { BUCKETS_PER_PROXY = 2 }; // at least

static int words_for(int proxy_count) {
    return (proxy_count + WORD_BITS - 1) / WORD_BITS;
}

// 2 m, 8 m, 32 m and so on.
static float cell_size(int size_index) {
    return (float)(2 << (2 * size_index));
}

// Exact, since the sizes are powers of two.
static float cells_per_metre(int size_index) {
    return (float)(1 << (2 * (TL_CELL_SIZES - size_index))) * (0.5f / (1 << 2 * TL_CELL_SIZES));
}

static int size_index_for(float length) {
    int index = 0;
    while (index < TL_CELL_SIZES - 1 && cell_size(index) < length)
        index++;
    return index;
}

static int width_index(int tier) {
    return tier % TL_CELL_SIZES;
}

static int height_index(int tier) {
    return tier / TL_CELL_SIZES;
}

// The cast rounds down, because what it is given is never negative.
static int cell_at(float coordinate, int size_index) {
    const float cell = tl_clamp(coordinate * cells_per_metre(size_index), -FARTHEST_CELL, FARTHEST_CELL);
    return (int)((double)cell + (double)FARTHEST_CELL) - (int)FARTHEST_CELL;
}

static int buckets_for(int proxy_count) {
    if (proxy_count <= TL_FEW_PROXIES)
        return 0;
    int count = 1;
    while (count < BUCKETS_PER_PROXY * proxy_count)
        count *= 2;
    return count;
}

// Only the row is hashed. Its cells follow one another, so that a search finds them together in memory.
static uint32_t bucket_of(const tl_broadphase *grid, int tier, int column, int row) {
    const uint32_t hash = (uint32_t)row * 0x9E3779B1u + (uint32_t)tier * 0xC2B2AE3Du;
    const uint32_t start = (uint32_t)((uint64_t)hash * (uint64_t)grid->bucket_count >> 32);
    return (start + (uint32_t)column) & (uint32_t)(grid->bucket_count - 1);
}

static size_t buckets_offset(int proxy_count) {
    return sizeof(tl_broadphase) + (size_t)proxy_count * sizeof(tl_proxy) +
           (size_t)words_for(proxy_count) * TL_STRIPS * sizeof(uint64_t);
}

// The first proxy in each bucket, or -1.
static int32_t *heads_of(tl_broadphase *grid) {
    return tl_at_offset(grid, buckets_offset(grid->count));
}

// Counted from the farthest cell, so that the number is never negative.
static int strip_of(float y) {
    return (int)tl_clamp(y * cells_per_metre(0) + FARTHEST_CELL, 0, 2 * FARTHEST_CELL);
}

static inline tl_strips strips_of(const tl_bounds *bounds) {
    const unsigned first = (unsigned)strip_of(bounds->min.y), count = (unsigned)strip_of(bounds->max.y) - first + 1;
    return (tl_strips){(uint8_t)(first % TL_STRIPS), (uint8_t)(count < TL_STRIPS ? count : TL_STRIPS)};
}

static void set_strips(tl_broadphase *grid, int proxy, tl_strips strips) {
    uint64_t *words = (uint64_t *)&grid->proxies[grid->count] + (size_t)(proxy / WORD_BITS) * TL_STRIPS;
    const uint64_t bit = (uint64_t)1 << proxy % WORD_BITS;
    tl_strips *old = &grid->proxies[proxy].strips;
    if (old->first == strips.first && old->count == strips.count)
        return;
    for (int i = 0; i < old->count; i++)
        words[(old->first + i) % TL_STRIPS] &= ~bit;
    for (int i = 0; i < strips.count; i++)
        words[(strips.first + i) % TL_STRIPS] |= bit;
    *old = strips;
}

size_t tl_broadphase_size(int proxy_count) {
    return buckets_offset(proxy_count) + (size_t)buckets_for(proxy_count) * sizeof(int32_t);
}

void tl_broadphase_init(tl_broadphase *grid, int proxy_count) {
    memset(grid, 0, tl_broadphase_size(proxy_count));
    grid->count = proxy_count;
    grid->bucket_count = buckets_for(proxy_count);
    for (int i = 0; i < proxy_count; i++)
        grid->proxies[i] = (tl_proxy){tl_bounds_empty(), .tier = -1};
    for (int i = 0; i < grid->bucket_count; i++)
        heads_of(grid)[i] = -1;
}

static void take_out_of_cell(tl_broadphase *grid, const tl_proxy *p) {
    if (p->previous >= 0)
        grid->proxies[p->previous].next = p->next;
    else
        heads_of(grid)[bucket_of(grid, p->tier, p->column, p->row)] = p->next;
    if (p->next >= 0)
        grid->proxies[p->next].previous = p->previous;
    grid->in_tier[p->tier]--;
}

void tl_broadphase_remove(tl_broadphase *grid, int proxy) {
    tl_proxy *p = &grid->proxies[proxy];
    if (p->tier < 0)
        return;
    if (grid->count > TL_FEW_PROXIES)
        take_out_of_cell(grid, p);
    p->tier = -1;
    p->bounds = tl_bounds_empty();
    set_strips(grid, proxy, (tl_strips){0});
}

static void count_in_tier(tl_broadphase *grid, int tier) {
    grid->in_tier[tier]++;
    if (memchr(grid->tiers, tier, (size_t)grid->tier_count))
        return;
    grid->tiers[grid->tier_count] = (uint8_t)tier;
    grid->tier_count++;
    const float across = cells_per_metre(width_index(tier)), up = cells_per_metre(height_index(tier));
    grid->columns_per_metre += across;
    grid->rows_per_metre += up;
    grid->cells_per_square_metre += across * up;
}

static void put_in_cell(tl_broadphase *grid, int proxy, tl_bounds bounds) {
    const tl_vec3 centre = tl_bounds_centre(bounds), size = tl_sub(bounds.max, bounds.min);
    const int width = size_index_for(size.y), height = size_index_for(size.z);
    const int tier = height * TL_CELL_SIZES + width;
    const int column = cell_at(centre.y, width), row = cell_at(centre.z, height);

    tl_proxy *p = &grid->proxies[proxy];
    if (p->tier != tier || p->column != column || p->row != row) {
        if (p->tier >= 0)
            take_out_of_cell(grid, p);
        int32_t *head = &heads_of(grid)[bucket_of(grid, tier, column, row)];
        p->tier = tier;
        p->column = column;
        p->row = row;
        p->previous = -1;
        p->next = *head;
        if (*head >= 0)
            grid->proxies[*head].previous = proxy;
        *head = proxy;
        count_in_tier(grid, tier);
    }
    grid->overhang_y[width] = tl_max(grid->overhang_y[width], size.y / 2 + TL_SKIN);
    grid->overhang_z[height] = tl_max(grid->overhang_z[height], size.z / 2 + TL_SKIN);
}

void tl_broadphase_place(tl_broadphase *grid, int proxy, tl_bounds bounds) {
    if (grid->count > TL_FEW_PROXIES)
        put_in_cell(grid, proxy, bounds);
    else
        grid->proxies[proxy].tier = 0;
    grid->proxies[proxy].bounds = bounds;
    set_strips(grid, proxy, strips_of(&bounds));
    grid->used = tl_max_int(grid->used, proxy + 1);
}

// In each tier, a search visits at most the cells that its box sweeps over and a border of one cell round them.
static inline bool scan_is_quicker(const tl_broadphase *grid, tl_vec3 extent, tl_vec3 move, tl_strips strips) {
    const tl_vec3 size = tl_scale(extent, 2), way = tl_abs(move);
    const float area = size.y * size.z + way.y * size.z + way.z * size.y;
    const float border = 2 * (size.y + way.y) * grid->columns_per_metre + 2 * (size.z + way.z) * grid->rows_per_metre +
                         4 * (float)grid->tier_count;
    const float cells = area * grid->cells_per_square_metre + border;
    return cells * SCAN_STEPS_PER_CELL > (float)grid->used * (float)strips.count;
}

static inline tl_broadphase_search begin_search(const tl_broadphase *grid, const tl_sweep *sweep, tl_bounds bounds) {
    const tl_strips strips = strips_of(&bounds);
    const bool scan =
        grid->used <= TL_FEW_PROXIES ||
        scan_is_quicker(grid, sweep ? sweep->extent : tl_bounds_extent(bounds), sweep ? sweep->move : TL_ZERO, strips);
    return (tl_broadphase_search){grid, sweep, bounds, scan, strips, .word = -1, .next = -1};
}

tl_broadphase_search tl_broadphase_find(const tl_broadphase *grid, const tl_sweep *sweep) {
    return begin_search(grid, tl_is_zero(sweep->move) ? NULL : sweep, tl_sweep_bounds(sweep));
}

tl_broadphase_search tl_broadphase_find_in(const tl_broadphase *grid, const tl_bounds *bounds) {
    return begin_search(grid, NULL, *bounds);
}

static inline void set_columns(tl_broadphase_search *search, float low, float high) {
    const int width = width_index(search->tier);
    search->first_column = cell_at(low - search->grid->overhang_y[width], width);
    search->last_column = cell_at(high + search->grid->overhang_y[width], width);
}

// Of a long, slanting sweep, only the part that passes this row matters.
static void begin_row(tl_broadphase_search *search) {
    const tl_sweep *sweep = search->sweep;
    const int height = height_index(search->tier);
    const float size = cell_size(height);
    if (sweep && fabsf(sweep->move.z) > size) {
        const float middle = ((float)search->row + 0.5f) * size - sweep->from.z;
        const float reach = size / 2 + search->grid->overhang_z[height] + TL_SKIN + sweep->extent.z;
        const float a = sweep->from.y + sweep->move.y * tl_clamp((middle - reach) / sweep->move.z, 0, 1);
        const float b = sweep->from.y + sweep->move.y * tl_clamp((middle + reach) / sweep->move.z, 0, 1);
        set_columns(search, tl_min(a, b) - sweep->extent.y - TL_SKIN, tl_max(a, b) + sweep->extent.y + TL_SKIN);
    }
    search->column = search->first_column;
}

static bool begin_next_tier(tl_broadphase_search *search) {
    const tl_broadphase *grid = search->grid;
    do {
        if (search->tiers_begun == grid->tier_count)
            return false;
        search->tier = grid->tiers[search->tiers_begun];
        search->tiers_begun++;
    } while (!grid->in_tier[search->tier]);
    const int height = height_index(search->tier);
    search->row = cell_at(search->bounds.min.z - grid->overhang_z[height], height);
    search->last_row = cell_at(search->bounds.max.z + grid->overhang_z[height], height);
    set_columns(search, search->bounds.min.y, search->bounds.max.y);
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
    const int32_t *heads = (const int32_t *)((const char *)grid + buckets_offset(grid->count));
    search->next = heads[bucket_of(grid, search->tier, search->column, search->row)];
    return true;
}

static uint64_t proxies_in_strips(const tl_broadphase *grid, int word, tl_strips strips) {
    const uint64_t *words = (const uint64_t *)&grid->proxies[grid->count] + (size_t)word * TL_STRIPS;
    uint64_t bits = 0;
    for (unsigned i = strips.first; i < (unsigned)strips.first + strips.count; i++)
        bits |= words[i % TL_STRIPS];
    return bits;
}

int tl_broadphase_scan_on(tl_broadphase_search *search) {
    const tl_broadphase *grid = search->grid;
    uint64_t unseen = search->unseen;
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

int tl_broadphase_visit_on(tl_broadphase_search *search) {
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
