#include "collide/broadphase.h"

// Whatever strays beyond this many cells from the origin shares the outermost ones.
static const float FARTHEST_CELL = 1e6f;

// Visiting a cell costs about as much as testing this many proxies' bounds.
static const float PROXIES_PER_CELL = 3;

// 2 m, 8 m, 32 m and so on.
static float cell_size(int tier) {
    return (float)(2 << (2 * tier));
}

static int cell_of(float coordinate, int tier) {
    const float cell = tl_clamp(coordinate / cell_size(tier), -FARTHEST_CELL, FARTHEST_CELL);
    return (int)cell - (cell < (float)(int)cell);
}

static int bucket_of(const tl_broadphase *grid, int tier, int column, int row) {
    const uint32_t hash = (uint32_t)column * 0x9E3779B1u + (uint32_t)row * 0x85EBCA77u + (uint32_t)tier * 0xC2B2AE3Du;
    return (int)(((uint64_t)hash * (uint64_t)grid->count) >> 32);
}

size_t tl_broadphase_size(int proxy_count) {
    return sizeof(tl_broadphase) + (size_t)proxy_count * sizeof(tl_proxy);
}

void tl_broadphase_init(tl_broadphase *grid, int proxy_count) {
    *grid = (tl_broadphase){.count = proxy_count};
    for (int i = 0; i < proxy_count; i++)
        grid->proxies[i] = (tl_proxy){.bounds = tl_bounds_empty(), .tier = -1, .bucket_head = -1};
}

void tl_broadphase_remove(tl_broadphase *grid, int proxy) {
    tl_proxy *p = &grid->proxies[proxy];
    if (p->tier < 0)
        return;
    if (p->previous >= 0)
        grid->proxies[p->previous].next = p->next;
    else
        grid->proxies[bucket_of(grid, p->tier, p->column, p->row)].bucket_head = p->next;
    if (p->next >= 0)
        grid->proxies[p->next].previous = p->previous;
    grid->in_tier[p->tier]--;
    p->tier = -1;
    p->bounds = tl_bounds_empty();
}

void tl_broadphase_place(tl_broadphase *grid, int proxy, tl_bounds bounds) {
    const tl_vec3 centre = tl_bounds_centre(bounds), size = tl_sub(bounds.max, bounds.min);
    int tier = 0;
    while (tier < TL_BROADPHASE_TIERS - 1 && cell_size(tier) < tl_max(size.y, size.z))
        tier++;
    const int column = cell_of(centre.y, tier), row = cell_of(centre.z, tier);

    tl_proxy *p = &grid->proxies[proxy];
    if (p->tier != tier || p->column != column || p->row != row) {
        tl_broadphase_remove(grid, proxy);
        int32_t *head = &grid->proxies[bucket_of(grid, tier, column, row)].bucket_head;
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
    p->bounds = bounds;
}

tl_broadphase_search tl_broadphase_find(const tl_broadphase *grid, const tl_sweep *sweep) {
    float cells = 0;
    for (int tier = 0; tier < TL_BROADPHASE_TIERS; tier++) {
        if (!grid->in_tier[tier])
            continue;
        const float size = cell_size(tier);
        const float columns = 2 * sweep->extent.y / size + 2, rows = 2 * sweep->extent.z / size + 2;
        cells += columns * rows + (fabsf(sweep->move.y) * rows + fabsf(sweep->move.z) * columns) / size;
    }
    const bool scan = cells * PROXIES_PER_CELL > (float)grid->count;
    return (tl_broadphase_search){grid, *sweep, tl_sweep_bounds(sweep), scan, .tier = -1, .next = scan ? 0 : -1};
}

// A box filed in a cell can stick out of it by half a cell. Of a long, slanting sweep, only the part that passes this
// row matters.
static void begin_row(tl_broadphase_search *search) {
    const tl_sweep *sweep = &search->sweep;
    const float size = cell_size(search->tier), overhang = size / 2 + TL_SKIN;
    float first = 0, last = 1;
    if (sweep->move.z != 0) {
        const float middle = ((float)search->row + 0.5f) * size - sweep->from.z;
        const float reach = size / 2 + overhang + sweep->extent.z;
        first = tl_clamp((middle - reach) / sweep->move.z, 0, 1);
        last = tl_clamp((middle + reach) / sweep->move.z, 0, 1);
    }
    const float a = sweep->from.y + sweep->move.y * first, b = sweep->from.y + sweep->move.y * last;
    search->column = cell_of(tl_min(a, b) - sweep->extent.y - overhang, search->tier);
    search->last_column = cell_of(tl_max(a, b) + sweep->extent.y + overhang, search->tier);
}

static bool begin_next_tier(tl_broadphase_search *search) {
    do {
        if (search->tier == TL_BROADPHASE_TIERS - 1)
            return false;
    } while (!search->grid->in_tier[++search->tier]);
    const float overhang = cell_size(search->tier) / 2;
    search->row = cell_of(search->bounds.min.z - overhang, search->tier);
    search->last_row = cell_of(search->bounds.max.z + overhang, search->tier);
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
    search->next = grid->proxies[bucket_of(grid, search->tier, search->column, search->row)].bucket_head;
    return true;
}

int tl_broadphase_next(tl_broadphase_search *search) {
    const tl_proxy *proxies = search->grid->proxies;
    if (search->scan) {
        while (search->next < search->grid->count)
            if (tl_bounds_meet(proxies[search->next++].bounds, search->bounds))
                return search->next - 1;
        return -1;
    }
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
