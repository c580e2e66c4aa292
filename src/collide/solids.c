#include "collide/solids.h"

#include <stdlib.h>

// Two faces this near along the trace, and facing the same way, are one surface drawn twice.
static const float SAME_PLACE = TL_COPLANAR;

bool tl_solids_build_trees(tl_solids *solids, tl_arena *arena, const bool *cutaway) {
    int32_t *items = calloc((size_t)solids->count + 1, sizeof *items);
    bool built = items;
    for (int tree = 0; built && tree < TL_TREE_COUNT; tree++) {
        int count = 0;
        for (int i = 0; i < solids->count; i++)
            if (cutaway[i] == (tree == TL_TREE_CUTAWAY)) {
                items[count] = i;
                count++;
            }
        built = tl_bsp_build(arena, solids->shapes, items, count, true, &solids->trees[tree]);
    }
    free(items);
    return built;
}

// Of two solids whose faces coincide, a drawn one beats a cutaway, and then the later beats the earlier. The renderer
// follows the same rule, so what is seen is what is hit.
static bool beats(const tl_solid_contact *found, const tl_solid_contact *best, tl_vec3 move) {
    const tl_contact *a = &found->contact, *b = &best->contact;
    if (best->solid >= 0 && tl_dot(a->normal, b->normal) > TL_SAME_FACING &&
        fabsf((a->enter - b->enter) * tl_dot(move, a->normal)) < SAME_PLACE)
        return found->tree == best->tree && found->solid > best->solid;
    return a->enter < b->enter;
}

static bool passes(const tl_solid_filter *filter, const tl_convex *shape, const tl_contact *contact) {
    return !(filter->leave && contact->start_solid) &&
           !(filter->opening && tl_opening_hides(filter->opening, shape, TL_ZERO, contact));
}

// Most sweeps come nowhere near a cutaway wall.
static bool may_meet_cutaway(const tl_solids *solids, const tl_sweep *sweep) {
    const tl_bsp *tree = &solids->trees[TL_TREE_CUTAWAY];
    return tree->node_count && tl_bounds_meet(tree->bounds, tl_sweep_bounds(sweep));
}

typedef struct solid_search {
    tl_bsp_visitor visitor;
    const tl_solids *solids;
    const tl_sweep *sweep;
    const tl_solid_filter *filter;
    tl_solid_contact *first;
    tl_tree tree;
} solid_search;

static void try_solid(tl_bsp_visitor *visitor, int solid) {
    const solid_search *s = (solid_search *)visitor;
    const tl_convex *shape = &s->solids->shapes[solid];
    tl_solid_contact found = {solid, s->tree};
    if (!tl_sweep_convex(s->sweep, shape, &found.contact) || !beats(&found, s->first, s->sweep->move) ||
        !passes(s->filter, shape, &found.contact))
        return;
    *s->first = found;
    visitor->limit = s->filter->any_will_do ? -1 : tl_clamp(found.contact.enter, 0, 1);
}

void tl_solids_sweep(const tl_solids *solids, const tl_sweep *sweep, const tl_solid_filter *filter,
                     tl_solid_contact *first) {
    first->solid = -1;
    first->contact.enter = FLT_MAX;
    solid_search s = {{try_solid, 1}, solids, sweep, filter, first, TL_TREE_DRAWN};
    tl_bsp_walk(&solids->trees[TL_TREE_DRAWN], sweep, &s.visitor);
    if (filter->skip_cutaway || !may_meet_cutaway(solids, sweep))
        return;
    s.tree = TL_TREE_CUTAWAY;
    tl_bsp_walk(&solids->trees[TL_TREE_CUTAWAY], sweep, &s.visitor);
}
