#include "editor/walls.h"

#include "editor/reshape.h"

#include <stdlib.h>

static const float TOUCHING = 0.3f; // an object this near a wall is fixed to it, or stands on it
enum { OPEN_AIR = 512 };            // the clearance of a wall that faces no other

// ---- Finding

// Cells are counted from the one that the wall is held by: forward out of its open side, and along it.
static tl_vec3 centre_of(document *d, const wall *w, int forward, int along) {
    const float size = cells_grid(d).cell;
    return tl_add(w->cell, tl_add(tl_axis(w->axis, (float)(forward * w->side) * size),
                                  tl_axis(TL_Y + TL_Z - w->axis, (float)along * size)));
}

static uint32_t character_of(document *d, const wall *w, int forward, int along) {
    return cells_character_at(d, w->layer, centre_of(d, w, forward, along));
}

static bool is_exposed(document *d, const wall *w, int along) {
    return character_of(d, w, 0, along) && !character_of(d, w, 1, along);
}

// How many empty cells there are from a point onward in one direction, or OPEN_AIR if they lead out of the grid.
static int count_empty(document *d, int layer, tl_vec3 from, tl_vec3 step) {
    const int reach = step.y != 0 ? rows_width(d) : rows_height(d);
    for (int i = 0; i < tl_min_int(reach, OPEN_AIR); i++)
        if (cells_character_at(d, layer, tl_along(from, step, (float)i)))
            return i;
    return OPEN_AIR;
}

static int count_empty_ahead(document *d, const wall *w, int way, int along) {
    const tl_vec3 from = centre_of(d, w, way, along);
    return count_empty(d, w->layer, from, tl_sub(from, centre_of(d, w, 0, along)));
}

static void measure(document *d, wall *w) {
    const float half = cells_grid(d).cell / 2;
    w->first = 0;
    w->last = 0;
    while (is_exposed(d, w, w->first - 1))
        w->first--;
    while (is_exposed(d, w, w->last + 1))
        w->last++;
    w->clearance = count_empty_ahead(d, w, 1, 0) - 1;
    const tl_bounds centres = {centre_of(d, w, 0, w->first), centre_of(d, w, 0, w->last)};
    w->face = tl_bounds_shift(tl_bounds_grow(centres, tl_axis(TL_Y + TL_Z - w->axis, half)),
                              tl_axis(w->axis, (float)w->side * half));
}

// The corner of a room belongs to neither of its walls.
static bool is_room_corner(document *d, int layer, tl_vec3 centre) {
    const wall w = {.layer = layer, .cell = centre, .axis = TL_Y, .side = 1};
    for (int i = 0; i < 4; i++) {
        const int across = i % 2 ? 1 : -1, up = i / 2 ? 1 : -1;
        if (!character_of(d, &w, across, up) && character_of(d, &w, across, 0) && character_of(d, &w, 0, up) &&
            !character_of(d, &w, -across, 0) && !character_of(d, &w, 0, -up))
            return true;
    }
    return false;
}

static bool find_in_layer(document *d, int layer, tl_vec3 point, wall *out) {
    const tl_vec3 centre = tl_bounds_centre(cells_between(cells_grid(d), point, point));
    float best = -FLT_MAX;
    for (int i = 0; i < 4; i++) {
        const wall w = {.layer = layer, .cell = centre, .axis = TL_Y + i / 2, .side = i % 2 ? 1 : -1};
        if (!is_exposed(d, &w, 0))
            continue;
        const bool in_room = count_empty_ahead(d, &w, 1, 0) < OPEN_AIR;
        const float nearness = (point.raw[w.axis] - centre.raw[w.axis]) * (float)w.side / cells_grid(d).cell;
        const float score = nearness + (in_room ? 2.0f : 0);
        if (score > best) {
            best = score;
            *out = w;
        }
    }
    if (best == -FLT_MAX || is_room_corner(d, layer, centre))
        return false;
    measure(d, out);
    return true;
}

// Whether to work on all the lanes is to work on each in turn.
static bool lanes_differ(document *d, int layer) {
    return layer == LAYER_ALL_LANES && !rows_of(d, LAYER_ALL_LANES);
}

bool wall_at(document *d, const tl_lanes *lanes, int layer, tl_vec3 point, wall *out) {
    bool found = false;
    if (lanes_differ(d, layer))
        for (int lane = 0; lane < lanes->count && !found; lane++)
            found = find_in_layer(d, lane, point, out);
    else if (layer < LAYER_BACK)
        found = find_in_layer(d, layer, point, out);
    if (found) {
        out->layer = layer;
        out->face.min.x = layer_depth(lanes, layer).x;
        out->face.max.x = layer_depth(lanes, layer).y;
    }
    return found;
}

// ---- Moving its cells

// All of a move is planned before any of it is written, since it is read from the grid as it was.
typedef struct plan {
    cell_list erased, filled;
} plan;

static void plan_cell(document *d, const wall *w, int forward, int along, uint32_t character, plan *p) {
    cell_list *list = character ? &p->filled : &p->erased;
    (void)TL_PUSH(*list, ((cell){w->layer, centre_of(d, w, forward, along), character}));
}

// A corner is an end of the wall where another wall stands out from it.
static bool is_corner(document *d, const wall *w, int along) {
    return (along < w->first || along > w->last) && character_of(d, w, 1, along);
}

// The side wall grows through the corner. Where it runs on past the corner already, only its gaps are filled.
static void plan_longer_side(document *d, const wall *w, int along, int depth, plan *p) {
    const uint32_t side = character_of(d, w, 1, along), corner = character_of(d, w, 0, along);
    const bool corner_moves = corner && !character_of(d, w, -1, along);
    for (int back = 0; back <= depth; back++)
        if (!character_of(d, w, -back, along) || (corner_moves && back == 0))
            plan_cell(d, w, -back, along, corner_moves && back == depth ? corner : side, p);
}

static void plan_push(document *d, const wall *w, int depth, plan *p) {
    for (int along = w->first - 1; along <= w->last + 1; along++) {
        if (is_corner(d, w, along))
            plan_longer_side(d, w, along, depth, p);
        for (int back = 0; back <= depth && is_exposed(d, w, along); back++)
            plan_cell(d, w, -back, along, back == depth ? character_of(d, w, 0, along) : 0, p);
    }
}

// A side wall is cut back where it would be left sticking out, with nothing behind it or beyond it.
static void plan_corner(document *d, const wall *w, int along, int distance, plan *p) {
    const int beyond = along < w->first ? along - 1 : along + 1;
    if (!is_corner(d, w, along) || count_empty_ahead(d, w, -1, along) < OPEN_AIR)
        return;
    for (int forward = 0; forward < distance; forward++) {
        const tl_vec3 from = centre_of(d, w, forward, beyond);
        if (count_empty(d, w->layer, from, tl_sub(from, centre_of(d, w, forward, along))) < OPEN_AIR)
            return;
        plan_cell(d, w, forward, along, 0, p);
    }
    if (character_of(d, w, 0, along))
        plan_cell(d, w, distance, along, character_of(d, w, 0, along), p);
}

static void plan_pull(document *d, const wall *w, int distance, plan *p) {
    bool thin = true;
    for (int along = w->first; along <= w->last; along++)
        if (character_of(d, w, -1, along))
            thin = false;
    for (int along = w->first; along <= w->last; along++)
        for (int forward = 0; forward <= distance; forward++)
            plan_cell(d, w, forward, along, thin && forward < distance ? 0 : character_of(d, w, 0, along), p);
    if (thin) {
        plan_corner(d, w, w->first - 1, distance, p);
        plan_corner(d, w, w->last + 1, distance, p);
    }
}

static void plan_move(document *d, wall w, int layer, int forward, plan *p) {
    w.layer = layer;
    if (!is_exposed(d, &w, 0))
        return;
    measure(d, &w);
    if (forward < 0)
        plan_push(d, &w, -forward, p);
    else
        plan_pull(d, &w, forward, p);
}

// The back wall covers the whole grid, so the lines that a wall has left empty at the grid's edge are taken off.
static void trim_behind(document *d, const wall *w, int distance) {
    const cell_grid grid = cells_grid(d);
    const int index = w->axis == TL_Y ? column_at(grid, w->cell.y) : storey_at(grid, w->cell.z);
    const int lines = w->axis == TL_Y ? rows_width(d) : rows_height(d);
    if (index != (w->side > 0 ? 0 : lines - 1))
        return;
    cell_list cells = {0};
    cells_find(d, LAYER_ALL_LANES, tl_bounds_around(TL_ZERO, tl_splat(TL_WORLD_LIMIT)), &cells);
    int empty = distance;
    for (int i = 0; i < cells.count; i++) {
        const float ahead = (cells.items[i].centre.raw[w->axis] - w->cell.raw[w->axis]) * (float)w->side;
        if (cells.items[i].layer < LAYER_BACK)
            empty = tl_min_int(empty, (int)roundf(ahead / grid.cell));
    }
    free(cells.items);
    rows_trim(d, w->axis, -w->side, empty);
}

// ---- Moving what touches it

static bool is_in_front_of(const wall *w, tl_bounds box) {
    const int along = TL_Y + TL_Z - w->axis;
    const float middle = tl_bounds_centre(box).raw[along];
    return middle > w->face.min.raw[along] && middle < w->face.max.raw[along] && box.max.x >= w->face.min.x - TL_SKIN &&
           box.min.x <= w->face.max.x + TL_SKIN;
}

// An object that reaches from this wall to another, as a grating does, is stretched instead of moved.
static void carry(document *d, const wall *w, const placed_object *object, float distance) {
    const tl_vec3 forward = tl_axis(w->axis, (float)w->side), centre = tl_bounds_centre(object->box);
    const float half = tl_bounds_extent(object->box).raw[w->axis];
    const float gap = tl_dot(tl_sub(centre, w->face.min), forward) - half;
    const float move = gap <= TOUCHING ? distance : tl_max(distance - gap, 0);
    if (gap < -TOUCHING || move == 0)
        return;
    const int layer = lanes_differ(d, w->layer) ? 0 : w->layer;
    const bool spans = gap <= TOUCHING && cells_character_at(d, layer, tl_along(centre, forward, half + TOUCHING));
    const bool held_by_other = spans && !object->resizable && gap > TL_SKIN &&
                               cells_character_at(d, layer, tl_along(centre, forward, half + gap));
    if (held_by_other) // as the player is by the floor of a low room
        return;
    if (object->resizable && spans && move < 2 * half) {
        tl_bounds box = object->box;
        tl_vec3 *near_corner = w->side > 0 ? &box.min : &box.max;
        *near_corner = tl_along(*near_corner, forward, move);
        object_resize(d, object->ref, object->box, box);
    } else {
        object_move(d, object->ref, tl_scale(forward, move));
    }
}

bool wall_move(document *d, const tl_lanes *lanes, const wall *w, int forward, const object_list *objects) {
    if (!forward)
        return true;
    for (int i = 0; i < objects->count; i++)
        if (objects->items[i].ref.kind <= OBJECT_ENTITY && is_in_front_of(w, objects->items[i].box))
            carry(d, w, &objects->items[i], (float)forward * cells_grid(d).cell);
    plan p = {0};
    if (lanes_differ(d, w->layer))
        for (int lane = 0; lane < lanes->count; lane++)
            plan_move(d, *w, lane, forward, &p);
    else
        plan_move(d, *w, w->layer, forward, &p);
    cells_erase(d, lanes, &p.erased);
    const bool fitted = cells_put(d, lanes, &p.filled);
    if (fitted && forward > 0)
        trim_behind(d, w, forward);
    free(p.erased.items);
    free(p.filled.items);
    return fitted;
}
