// What is selected: any number of objects, and of the grid's cells. arrange.h changes them, and clip.h copies them.
#pragma once
#include "editor/cells.h"
#include "editor/objects.h"

// An edit parses the text again for each object, so a box stops at this many.
enum { MAX_SELECTED_OBJECTS = 1000 };

// All zeros selects nothing.
typedef struct selection {
    ref_list objects;
    cell_list cells; // only filled ones
} selection;

void selection_free(selection *s);
void selection_clear(selection *s);
void selection_copy(selection *to, const selection *from);
// To select the level is to select nothing.
void selection_set(selection *s, object_ref ref);
void selection_add(selection *s, object_ref ref);
void selection_toggle(selection *s, object_ref ref);

bool selection_is_empty(const selection *s);
bool selection_has(const selection *s, object_ref ref);
// The object that was selected last, or else the level.
object_ref selection_focus(const selection *s);
// Whether it is more than one object, or has cells.
bool selection_is_group(const selection *s);
tl_bounds selection_bounds(const selection *s, document *d, const object_list *objects);

// In these, a box's depth does not matter, and LAYER_ALL_LANES reaches from wall to wall.

// Adds the solids, entities and player that are at least half inside a box. False if there were too many.
bool selection_add_objects(selection *s, const object_list *objects, const tl_lanes *lanes, int layer, tl_bounds box);
// Adds the filled cells whose centres are inside.
void selection_add_cells(selection *s, document *d, int layer, tl_bounds box);
void selection_remove_cells(selection *s, int layer, tl_bounds box);
bool selection_has_cells_in(const selection *s, int layer, tl_bounds box);

// Drops the objects that the document no longer has, and the cells that have changed.
void selection_prune(selection *s, document *d);
