// What is inside the public tl_geometry: a scene with solids and no actors.
#pragma once

#include "collide/scene.h"

#include <throughline/geometry.h>

struct tl_geometry {
    tl_arena arena;
    tl_solids solids;
    tl_scene scene;
};

static inline bool tl_is_in_world(tl_vec3 point) {
    return tl_bounds_hold(tl_bounds_around(TL_ZERO, tl_splat(TL_WORLD_LIMIT)), point);
}
