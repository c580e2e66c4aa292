// Gives each kind of cell its character in the grid, and writes the legend that explains them.
#pragma once

#include "import/import_map.h"

// So that cells keep their meaning when a map is imported again, a brush keeps the character that it has in the legend
// of the last import, and a new one takes none from the level's legend. Either may be NULL.
void legend_choose(import_map *map, const tl_json *imported, const tl_json *edited);
// Adds the grid's "legend", if it needs one.
void legend_write(const import_map *map, tl_text *out);
