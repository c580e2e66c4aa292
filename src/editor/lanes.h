// What follows from a change to a level's lanes: the objects that stood across the whole room no longer do, so the
// player could walk round them. The caller commits the document afterwards.
#pragma once
#include "editor/selection.h"

// The document's lanes, sorted. The count is 0 if "lanes" is not a valid list.
tl_lanes lanes_in(document *d);
// Adds one behind the others. False if there can be no more.
bool lanes_add(document *d);

// Selects the barriers, and the other boxes as deep as the room, that reached all the old lanes but miss a new one.
void lanes_select_narrow(const object_list *objects, document *d, const tl_lanes *old, selection *out);
// Makes the selected objects deeper, by as much as the room has grown on each side.
void lanes_widen(const object_list *objects, document *d, const tl_lanes *old, const selection *narrow);
