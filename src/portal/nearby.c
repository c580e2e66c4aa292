#include "portal/nearby.h"

#include <stdlib.h>

// More than rounding at the edge of the world, and than any tolerance in a test against a portal.
static const float INDEX_MARGIN = 0.05f;

bool tl_portal_index_init(tl_portal_index *index, const tl_portal *items, tl_portals places, tl_portal_id first) {
    *index = (tl_portal_index){.items = items, .first = first, .grid = malloc(tl_broadphase_size(places.count))};
    const int run_count = places.count / TL_PORTAL_RUN + 1;
    index->runs = calloc((size_t)run_count, sizeof(tl_bounds));
    if (!index->grid || !index->runs)
        return false;
    for (int i = 0; i < run_count; i++)
        index->runs[i] = tl_bounds_empty();
    tl_broadphase_init(index->grid, places.count);
    for (tl_portal_id id = first; id < places.count; id++) {
        const tl_portal *portal = &places.items[id];
        tl_bounds bounds = tl_bounds_empty();
        for (int corner = 0; corner < 4; corner++)
            bounds = tl_bounds_include(bounds, tl_portal_corner(portal, corner));
        bounds = tl_bounds_grow(bounds, tl_splat(INDEX_MARGIN));
        tl_broadphase_place(index->grid, id, bounds);
        tl_bounds *run = &index->runs[(id - first) / TL_PORTAL_RUN];
        *run = tl_bounds_join(*run, bounds);
        index->span = tl_max(index->span, portal->half_width + portal->half_length);
    }
    return true;
}

void tl_portal_index_free(tl_portal_index *index) {
    free(index->grid);
    free(index->runs);
}

void tl_search_portal_index(const tl_portal_index *index, const tl_sweep *sweep, tl_nearby_portals *near) {
    tl_id_set found = TL_ID_SET(near->ids);
    for (tl_portal_id id = 0; id < index->first; id++)
        tl_id_set_add(&found, id);
    tl_broadphase_search search = tl_broadphase_find(index->grid, sweep);
    for (tl_portal_id id; (id = tl_broadphase_next(&search)) >= 0;)
        tl_id_set_add(&found, id);
    near->listed = found.count;
    near->all_after = found.overflowed;
}
