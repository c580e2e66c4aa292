// The light in the air of a level, for props and for whatever moves. A level is nearly flat, so this is one picture
// over Y and Z. There is no OpenGL here.
#pragma once

#include "platform/image.h"
#include "render/lamps.h"

typedef struct light_grid {
    image picture;        // its rows go upward
    tl_vec2 corner, size; // the Y and Z that it covers
} light_grid;

// False if memory ran out. Free its picture.
bool light_grid_bake(light_grid *grid, const tl_level *level, const lamp_set *lamps);
