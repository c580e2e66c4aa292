// Lays out the grid of a tree's first cuts.
#include "collide/bsp.h"

static const float SHAPES_PER_CELL = 4; // with their neighbours' overhang, that is one or two packs
static const float MIN_CELL = 4;        // metres: a few bodies across

// A cell lists the shapes that come this near to it, which is more than a walk grows a ray by.
static const float CELL_MARGIN = 4 * TL_SKIN;

static int cell_along(const tl_bsp_grid *grid, int axis, float coordinate) {
    return (int)tl_clamp((coordinate - grid->origin[axis]) * grid->per_metre, 0, grid->last[axis]);
}

tl_bsp_cells tl_bsp_cells_of(const tl_bsp_grid *grid, tl_bounds bounds) {
    tl_bsp_cells range = {0};
    for (int axis = TL_Y; axis <= TL_Z; axis++) {
        range.first[axis] = cell_along(grid, axis, bounds.min.raw[axis] - CELL_MARGIN);
        range.last[axis] = cell_along(grid, axis, bounds.max.raw[axis] + CELL_MARGIN);
    }
    return range;
}

// A few shapes to a cell, or larger cells if the shapes are so big that they would each be in many.
tl_bsp_grid tl_bsp_choose_grid(const tl_convex *shapes, const int32_t *items, int count, tl_bounds bounds) {
    const tl_vec3 span = tl_add(tl_sub(bounds.max, bounds.min), tl_splat(MIN_CELL));
    tl_bsp_grid grid = {{bounds.min.x, bounds.min.y, bounds.min.z},
                        .size = tl_max(sqrtf(span.y * span.z * SHAPES_PER_CELL / (float)count), MIN_CELL)};
    for (;;) {
        grid.per_metre = 1 / grid.size;
        grid.columns = (int)tl_max(span.y * grid.per_metre + 0.5f, 1);
        grid.rows = (int)tl_max(span.z * grid.per_metre + 0.5f, 1);
        grid.last[TL_Y] = (float)(grid.columns - 1);
        grid.last[TL_Z] = (float)(grid.rows - 1);
        int64_t listings = 0;
        for (int i = 0; i < count; i++) {
            const tl_bsp_cells r = tl_bsp_cells_of(&grid, shapes[items[i]].bounds);
            listings += (int64_t)(r.last[TL_Y] - r.first[TL_Y] + 1) * (r.last[TL_Z] - r.first[TL_Z] + 1);
        }
        if (listings <= (int64_t)count * TL_BSP_CELLS_PER_SHAPE)
            return grid;
        grid.size *= 1.5f;
    }
}

tl_bounds tl_bsp_root_cell(const tl_bsp *tree, int root) {
    const tl_bsp_grid *grid = &tree->grid;
    const int place[] = {0, root % grid->columns, root / grid->columns};
    tl_bounds cell = tree->bounds;
    for (int axis = TL_Y; axis <= TL_Z; axis++) {
        cell.min.raw[axis] += (float)place[axis] * grid->size;
        if ((float)place[axis] < grid->last[axis])
            cell.max.raw[axis] = cell.min.raw[axis] + grid->size;
    }
    return cell;
}
