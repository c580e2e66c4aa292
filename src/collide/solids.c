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
    if (!built || !solids->count || solids->count > TL_SIEVE_MAX_SHAPES)
        return built;
    solids->sieve = tl_sieve_build(arena, solids->shapes, solids->count);
    solids->cutaway = tl_arena_copy(arena, cutaway, (size_t)solids->count, sizeof *cutaway);
    return solids->sieve && solids->cutaway;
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

static void walk_trees(const tl_solids *solids, const tl_sweep *sweep, const tl_solid_filter *filter,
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

// Whether a contact is so far ahead of a fraction of the move that nothing from there on could beat it or coincide with
// it. The distance is doubled to allow for rounding.
static bool is_well_before(const tl_contact *contact, tl_vec3 move, float fraction) {
    return (fraction - tl_max(contact->enter, 0)) * fabsf(tl_dot(move, contact->normal)) > 2 * SAME_PLACE;
}

// Tries only the solid whose bounds come first. False if that does not settle it, because another may be hit too.
static bool sift_solids(const tl_solids *solids, const tl_sweep *sweep, const tl_solid_filter *filter,
                        tl_solid_contact *first) {
    const tl_sifted sifted = tl_sieve_sift(solids->sieve, sweep);
    if (sifted.nearest == TL_SIEVE_TOO_LONG)
        return false;
    const bool no_other = sifted.runner_up == FLT_MAX;
    const tl_convex *shape = sifted.nearest == TL_SIEVE_NOTHING ? NULL : &solids->shapes[sifted.nearest];
    if (!shape || !tl_sweep_convex(sweep, shape, &first->contact) || !passes(filter, shape, &first->contact)) {
        first->solid = -1;
        first->contact.enter = FLT_MAX;
        return no_other;
    }
    first->solid = sifted.nearest;
    first->tree = solids->cutaway[sifted.nearest] ? TL_TREE_CUTAWAY : TL_TREE_DRAWN;
    return is_well_before(&first->contact, sweep->move, sifted.runner_up) || no_other || filter->any_will_do;
}

// Picks go straight to the trees. So does a sweep in a portal, since its nearest solid is a wall that it will pass.
void tl_solids_sweep(const tl_solids *solids, const tl_sweep *sweep, const tl_solid_filter *filter,
                     tl_solid_contact *first) {
    const bool sieve_suits = solids->sieve && !filter->skip_cutaway && !filter->opening;
    if (!sieve_suits || !sift_solids(solids, sweep, filter, first))
        walk_trees(solids, sweep, filter, first);
}
