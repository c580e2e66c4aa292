// Finds the portals near a place, so that no ray or sweep has to look at every portal of a large level.
//
//     tl_nearby_portals near;
//     tl_find_portals(&near, scene, portals, from, to, radius);
//     for (tl_portal_id id = TL_NO_PORTAL; tl_next_portal(&near, &id);)
//         ... in rising order ...
//
// It may give more portals than are near, and in a scene with no index it gives them all. So it changes no result.
#pragma once

#include "collide/scene.h"
#include "portal/portal.h"

// Of portals that never move, though they may open and close.
typedef struct tl_portal_index {
    const tl_portal *items; // the list that it answers for
    tl_portal_id first;     // those before this one may move, and every search gives them
    float span;             // the greatest half width plus half length of the others
    tl_broadphase *grid;
    tl_bounds *runs; // round each TL_PORTAL_RUN of them in turn, for what has no bounds of its own, such as a view
} tl_portal_index;

// Looking at no more portals than this is quicker than a search.
enum { TL_FEW_PORTALS = 24 };

enum { TL_PORTAL_RUN = 32 };

// `places` says where the portals of `items` are, from `first` on. False if memory ran out. Free it either way.
bool tl_portal_index_init(tl_portal_index *index, const tl_portal *items, tl_portals places, tl_portal_id first);
void tl_portal_index_free(tl_portal_index *index);

// For a search whose radius depends on the size of what it finds.
static inline float tl_portal_span(const tl_scene *scene) {
    return scene->portal_index ? scene->portal_index->span : 0;
}

// A box that overlaps a portal along each of the portal's own axes has its centre within this distance of it.
static inline float tl_overlap_radius(tl_vec3 extent) {
    return 2 * (extent.x + extent.y + extent.z);
}

typedef struct tl_nearby_portals {
    int listed, given;
    bool all_after; // every portal after the last that is listed counts too
    int portal_count;
    tl_portal_id ids[256];
} tl_nearby_portals;

void tl_search_portal_index(const tl_portal_index *index, const tl_sweep *sweep, tl_nearby_portals *near);

// The portals that have some point within `radius` of a line.
static inline void tl_find_portals(tl_nearby_portals *near, const tl_scene *scene, tl_portals portals, tl_vec3 from,
                                   tl_vec3 to, float radius) {
    near->listed = 0;
    near->given = 0;
    near->all_after = true;
    near->portal_count = portals.count;
    if (scene->portal_index && scene->portal_index->items == portals.items)
        tl_search_portal_index(scene->portal_index, &(tl_sweep){from, tl_sub(to, from), tl_splat(radius)}, near);
}

static inline bool tl_next_portal(tl_nearby_portals *near, tl_portal_id *id) {
    if (near->given == near->listed) {
        *id += 1;
        return *id < near->portal_count && near->all_after;
    }
    *id = near->ids[near->given];
    near->given++;
    return true;
}
