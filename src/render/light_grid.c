#include "render/light_grid.h"

#include "collide/trace.h"
#include "render/baker.h"

static const float FINEST_CELL = 0.6f;
static const float IN_SOLID = 0.8f; // of the light in the open. It darkens the foot of what stands on a floor

// Each cell traces a ray to every lamp near it, so many lamps make the cells coarser.
enum { MAX_CELLS = 5000, MAX_RAYS = 200000, MAX_SIDE = 1024 };

static tl_vec3 light_across_lanes(const baker *b, float y, float z) {
    const tl_lanes *lanes = &b->level->lanes;
    tl_vec3 sum = TL_ZERO;
    int open = 0;
    for (int i = 0; i < lanes->count; i++) {
        const tl_vec3 point = tl_v3(lanes->x[i] + 0.5f, y, z); // between the lane and the props behind it
        if (tl_is_in_solid(&b->scene, point))
            continue;
        sum = tl_add(sum, baker_light_in_air(b, point));
        open++;
    }
    return open ? tl_scale(sum, 1 / (float)open) : tl_scale(baker_light_in_open(b->level, tl_v3(-1, 0, 0)), IN_SOLID);
}

bool light_grid_bake(light_grid *grid, const tl_level *level, const lamp_set *lamps) {
    const tl_bounds bounds = level->bounds;
    grid->corner = (tl_vec2){{bounds.min.y, bounds.min.z}};
    grid->size = (tl_vec2){{bounds.max.y - bounds.min.y, bounds.max.z - bounds.min.z}};
    const int affordable = tl_bsp_affordable(&level->solids.trees[TL_TREE_DRAWN], MAX_CELLS);
    const int cells = tl_max_int(tl_min_int(affordable, MAX_RAYS / (lamps->count + 1)), 1);
    const float cell = tl_max(FINEST_CELL, sqrtf(grid->size.x * grid->size.y / (float)cells));
    const int width = (int)tl_clamp(grid->size.x / cell, 1, MAX_SIDE),
              height = (int)tl_clamp(grid->size.y / cell, 1, MAX_SIDE);
    if (!image_create(&grid->picture, width, height))
        return false;
    const baker b = baker_create(level, lamps, (tl_scene){.solids = &level->solids});
    for (int i = 0; i < width * height; i++) {
        const int row = i / width;
        const float y = grid->corner.x + grid->size.x * ((float)(i % width) + 0.5f) / (float)width;
        const float z = grid->corner.y + grid->size.y * ((float)row + 0.5f) / (float)height;
        baker_store(&grid->picture.pixels[4 * (size_t)i], light_across_lanes(&b, y, z));
    }
    return true;
}
