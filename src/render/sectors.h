// Divides a level into sectors, so that a huge one can be built for drawing a part at a time. An ordinary level is one
// sector. There is no OpenGL here.
#pragma once

#include "level/level.h"

typedef struct sector {
    tl_bounds bounds; // a solid that crosses them is drawn partly in each sector
    float share;      // of the level's faces, by number
} sector;

typedef TL_LIST(sector) sector_list;

sector sector_of_whole_level(const tl_level *level);

// Roughly how much of the surface of the level's solids is in a sector. It is exactly 1 for the whole level.
float sector_share_of_area(sector within, const tl_level *level);

// The sectors fill the level and do not overlap. False if memory ran out. Free the list's items.
bool sectors_divide(sector_list *list, const tl_level *level);
