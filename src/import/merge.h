// Carries what has changed in a map since its last import over to a level that has been edited since. It is a three-way
// merge that changes only those bytes of the level's text, so comments and layout stay. Where the map and the level
// have both changed one thing, the level's is kept, with a warning.
//
// If the last import is not known, the map's values replace the level's, and whatever else the level has is kept.
#pragma once

#include "import/versions.h"

void merge_level(versions *v);
