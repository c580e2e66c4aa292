// The static solids of a level, in their BSPs. A small level also has a sieve, which answers most sweeps sooner.
#pragma once

#include "collide/bsp.h"
#include "collide/opening.h"
#include "collide/sieve.h"
#include "collide/surface.h"

enum { TL_MAX_SOLIDS = 200000 };

// Cutaway walls have a tree of their own, which the main camera's picks skip.
typedef enum tl_tree { TL_TREE_DRAWN, TL_TREE_CUTAWAY, TL_TREE_COUNT } tl_tree;

// Two faces whose normals have a greater dot product than this face the same way.
#define TL_SAME_FACING 0.9999f

// Where faces coincide, the one that is seen and hit is the drawn solid's rather than a cutaway's, and then the later.
typedef struct tl_solids {
    const tl_convex *shapes;
    const tl_surface *surfaces;
    int count;
    tl_bsp trees[TL_TREE_COUNT];
    const tl_sieve *sieve; // over the solids of both trees, or NULL if there are too many
    const bool *cutaway;   // by solid, if there is a sieve
} tl_solids;

// `cutaway` says which tree each solid goes in. False if memory ran out.
bool tl_solids_build_trees(tl_solids *solids, tl_arena *arena, const bool *cutaway);

// All zeros finds the first of any solid.
typedef struct tl_solid_filter {
    bool skip_cutaway;
    bool leave;       // pass out of any solid that the sweep starts in
    bool any_will_do; // stop at any contact, without looking for the first
    const tl_opening *opening;
} tl_solid_filter;

typedef struct tl_solid_contact {
    int solid; // -1 for none, and then `contact.enter` is FLT_MAX
    tl_tree tree;
    tl_contact contact;
} tl_solid_contact;

void tl_solids_sweep(const tl_solids *solids, const tl_sweep *sweep, const tl_solid_filter *filter,
                     tl_solid_contact *first);
