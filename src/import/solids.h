// Writes the objects that are solids. A solid is convex, so an outline that is not is cut into several.
#pragma once

#include "import/writer.h"

// Writes "solids", if there are any.
void solids_write(writer *w);
