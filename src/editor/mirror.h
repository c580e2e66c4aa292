// Mirrors objects from left to right: their places, and each key that has a direction. Those keys are found in the
// loader's field tables, so a new entity type needs no code here.
#pragma once
#include "editor/objects.h"

// The mirror is a plane of constant Y. The caller commits the document afterwards.
void objects_mirror(document *d, const object_ref *refs, int count, float y);
