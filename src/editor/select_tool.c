#include "editor/select_tool.h"

#include "editor/arrange.h"
#include "editor/reshape.h"
#include "editor/viewport.h"
#include "ui/plot.h"

#include <stdlib.h>

static const float HANDLE_REACH = 7, HANDLE_OFFSET = 6; // in units
static const float MIN_SIZE = 0.05f;

// ---- Handles

// The handles are the cells of a 3 by 3 grid, without its middle.
static tl_vec3 sides_of_handle(int index) {
    const int place = index < HANDLE_COUNT / 2 ? index : index + 1;
    const int column = place % 3, row = place / 3;
    return tl_v3(0, (float)(column - 1), (float)(row - 1));
}

// Handles stand just outside the box, so that even a thin box can still be dragged by its middle.
tl_vec2 select_tool_handle(const editor *e, tl_bounds box, int index) {
    const tl_view view = editor_view(e);
    const tl_vec3 sides = sides_of_handle(index);
    tl_vec3 point = tl_add(tl_bounds_centre(box), tl_mul(sides, tl_bounds_extent(box)));
    point.x = box.min.x;
    const tl_vec2 pixel = plot_pixel(&view, e->size, point);
    const float offset = HANDLE_OFFSET * e->widgets.unit;
    return (tl_vec2){{pixel.x + sides.y * offset, pixel.y - sides.z * offset}};
}

const placed_object *select_tool_resizable(const editor *e) {
    const placed_object *object = selection_is_group(&e->selection) ? NULL : objects_get(&e->objects, editor_focus(e));
    return object && object->resizable && e->tool == TOOL_SELECT ? object : NULL;
}

// ---- Pressing

static tl_vec3 pointed_at(const editor *e) {
    return viewport_point(e, e->pointer, viewport_layer_x(e));
}

static tl_bounds pointed_cell(editor *e) {
    return cells_between(cells_grid(&e->document), pointed_at(e), pointed_at(e));
}

// A zone may cover a whole room, and must not keep its walls from being dragged.
static bool is_zone(editor *e, const placed_object *object) {
    const tl_entity_type *type = entity_type_of(object_json(&e->document, object->ref));
    const tl_vec3 size = tl_sub(object->box.max, object->box.min);
    return type && type->collision != TL_COLLISION_BLOCK_ALL &&
           tl_min(size.y, size.z) > 2 * cells_grid(&e->document).cell;
}

grip select_tool_grip(editor *e) {
    const placed_object *resizable = select_tool_resizable(e);
    for (int i = 0; resizable && i < HANDLE_COUNT; i++)
        if (viewport_units_apart(e, e->pointer, select_tool_handle(e, resizable->box, i)) < HANDLE_REACH)
            return (grip){.kind = DRAG_RESIZE, .object = resizable, .sides = sides_of_handle(i)};
    grip found = {.kind = DRAG_MOVE, .object = viewport_pick(e)};
    if (found.object && (selection_has(&e->selection, found.object->ref) || !is_zone(e, found.object)))
        return found;
    if (selection_has_cells_in(&e->selection, e->layer, pointed_cell(e)))
        return (grip){.kind = DRAG_MOVE};
    if (wall_at(&e->document, editor_lanes(e), e->layer, pointed_at(e), &found.wall))
        return (grip){.kind = DRAG_WALL, .wall = found.wall};
    return found.object ? found : (grip){.kind = DRAG_BOX};
}

// A finger has no other button to pan with, so it does that instead of drawing a box.
drag_kind select_tool_press(editor *e) {
    const grip held = select_tool_grip(e);
    if (e->drag.shift || e->drag.control)
        return DRAG_BOX;
    if (held.kind == DRAG_BOX && e->by_finger) {
        selection_clear(&e->selection);
        return DRAG_PAN;
    }
    if (held.kind == DRAG_WALL)
        selection_clear(&e->selection);
    else if (held.object && !selection_has(&e->selection, held.object->ref))
        editor_select(e, held.object->ref);
    e->drag.box = held.kind == DRAG_WALL ? held.wall.face : editor_selection_bounds(e);
    e->drag.sides = held.sides;
    e->drag.wall = held.wall;
    return held.kind;
}

// A click takes only the cell that is in view, and not the walls behind it and in front. The back wall is taken only
// with Shift or in its own layer, so that a click in an empty part of the room always deselects.
static void click_cell(editor *e) {
    selection *s = &e->selection;
    const tl_bounds box = pointed_cell(e);
    if (selection_has_cells_in(s, e->layer, box)) {
        selection_remove_cells(s, e->layer, box);
        return;
    }
    selection_add_cells(s, &e->document, e->layer, box);
    if (e->layer != LAYER_ALL_LANES)
        return;
    selection_remove_cells(s, LAYER_FRONT, box);
    selection_remove_cells(s, LAYER_BACK, box);
    if (e->drag.shift && !selection_has_cells_in(s, e->layer, box))
        selection_add_cells(s, &e->document, LAYER_BACK, box);
}

void select_tool_click(editor *e) {
    const grip held = select_tool_grip(e);
    if (!e->drag.shift)
        editor_select(e, (object_ref){OBJECT_LEVEL, 0, NO_OWNER});
    if (held.object)
        selection_toggle(&e->selection, held.object->ref);
    else
        click_cell(e);
}

// ---- Dragging

static tl_bounds resized(const editor *e, tl_vec3 move) {
    tl_bounds box = e->drag.box;
    for (int axis = TL_Y; axis <= TL_Z; axis++) {
        float *low = &box.min.raw[axis], *high = &box.max.raw[axis];
        const float min_size = tl_min(*high - *low, tl_max(e->snap, MIN_SIZE));
        if (e->drag.sides.raw[axis] < 0)
            *low = tl_min(viewport_snap(e, *low + move.raw[axis]), *high - min_size);
        else if (e->drag.sides.raw[axis] > 0)
            *high = tl_max(viewport_snap(e, *high + move.raw[axis]), *low + min_size);
    }
    return box;
}

// How many cells forward a move takes the wall.
static int wall_steps(editor *e, tl_vec3 move) {
    const wall *w = &e->drag.wall;
    const float cells = move.raw[w->axis] * (float)w->side / cells_grid(&e->document).cell;
    return tl_min_int((int)roundf(cells), w->clearance);
}

tl_bounds select_tool_outcome(editor *e, tl_vec3 to) {
    const drag *d = &e->drag;
    const tl_vec3 move = tl_sub(to, d->from);
    const float step = editor_step(e);
    if (d->kind == DRAG_BOX)
        return tl_bounds_include((tl_bounds){d->from, d->from}, to);
    if (d->kind == DRAG_RESIZE)
        return resized(e, move);
    if (d->kind == DRAG_MOVE)
        return tl_bounds_shift(d->box, tl_v3(0, roundf(move.y / step) * step, roundf(move.z / step) * step));
    const float forward = (float)wall_steps(e, move) * cells_grid(&e->document).cell;
    return tl_bounds_shift(d->box, tl_axis(d->wall.axis, forward * (float)d->wall.side));
}

static void select_box(editor *e) {
    if (!e->drag.shift)
        selection_clear(&e->selection);
    editor_select_objects(e, e->drag.result);
    if (!e->drag.control)
        selection_add_cells(&e->selection, &e->document, e->layer, e->drag.result);
}

// The editor's list of objects is of the text as the drag last left it, so the wall needs a list of its own.
static bool move_wall(editor *e, tl_vec3 move) {
    object_list objects = {0};
    objects_find(&e->document, e->game, &objects);
    const bool moved = wall_move(&e->document, editor_lanes(e), &e->drag.wall, wall_steps(e, move), &objects);
    free(objects.items);
    return moved;
}

bool select_tool_apply(editor *e) {
    const drag *d = &e->drag;
    const tl_vec3 move = tl_sub(d->result.min, d->box.min);
    selection_copy(&e->selection, &e->held);
    if (d->kind == DRAG_WALL)
        return move_wall(e, move);
    if (d->kind == DRAG_MOVE)
        return arrange_move(&e->document, editor_lanes(e), &e->selection, move);
    if (d->kind == DRAG_RESIZE)
        object_resize(&e->document, editor_focus(e), d->box, d->result);
    else
        select_box(e);
    return true;
}
