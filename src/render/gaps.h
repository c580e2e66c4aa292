// Finds the gaps in a view: the parts of it that no wall is sure to hide, where the backdrop may show. In a software
// renderer even a pixel that fails the depth test has a cost, and indoors nearly all of the backdrop's would. There is
// no OpenGL here.
#pragma once

#include "level/level.h"
#include "render/views.h"

enum { MAX_GAPS = 64 };

// The rays from the eye along centre +- right +- up.
typedef struct gap {
    tl_vec3 centre, right, up;
} gap;

// Returns how many there are. They may overlap, and may include what is hidden. `pixels_per_metre` is as in a
// view_plan.
int gaps_find(const tl_level *level, const view *v, float pixels_per_metre, gap gaps[MAX_GAPS]);
