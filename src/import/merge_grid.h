// Merges a level's grid cell by cell, so that cells painted in the editor outlast a change elsewhere in the map.
#pragma once

#include "import/versions.h"

// The edited and the fresh versions must both have a grid.
void merge_grid(versions *v);
