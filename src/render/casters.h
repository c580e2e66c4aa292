// The scene that light is traced through: a level's solids, and its props, whether or not those collide in play. There
// is no OpenGL here.
#pragma once

#include "level/level.h"

typedef struct casters {
    tl_scene scene;
    tl_arena arena;
} casters;

// False if memory ran out.
bool casters_init(casters *c, const tl_level *level);
void casters_free(casters *c);
