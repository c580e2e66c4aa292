#include "editor/tools.h"
#include "editor/clipboard.h"
#include "editor/create.h"
#include "editor/ids.h"
#include "editor/legend.h"
#include "editor/select_tool.h"
#include "editor/viewport.h"
#include "game/entities/table.h"

static const float MIN_DRAG = 4;           // in units
static const float FLOOR_REACH = 1;        // a new entity rests on a floor that is this near below it
static const float BODY_CLEARANCE = 0.01f; // over the floor, for a body that will fall the rest of the way
static const float SPANS_LANE = 2.75f;     // an entity this deep is a barrier, and is made to span the room

static tl_vec3 snapped(const editor *e, tl_vec3 point) {
    return tl_v3(point.x, viewport_snap(e, point.y), viewport_snap(e, point.z));
}

static const char *material_name(const editor *e) {
    return e->game->level->catalog.material_names[e->material];
}

// ---- Placing

static tl_vec3 size_to_place(const editor *e, const tl_entity_type *type) {
    const tl_lanes *lanes = &e->game->level->lanes;
    if (type->mount == TL_MOUNT_OPENING)
        return tl_v3(0, TL_PORTAL_WIDTH, TL_PORTAL_LENGTH);
    const bool spans = e->layer == LAYER_ALL_LANES && (type->features & TL_TYPE_SIZED) && type->size.x > SPANS_LANE;
    return tl_add(type->size, tl_v3(spans ? lanes->x[lanes->count - 1] - lanes->x[0] : 0, 0, 0));
}

tl_bounds tools_placing(const editor *e) {
    const tl_entity_type *type = TL_ENTITY_TABLE.types[e->type];
    const tl_level *level = e->game->level;
    const tl_vec3 size = size_to_place(e, type), half = tl_scale(size, 0.5f);
    // A mesh starts as scenery, out of the player's way, unless the layer is one lane or the cutaway wall.
    const bool scenery = type->mount == TL_MOUNT_ORIGIN && (e->layer == LAYER_ALL_LANES || e->layer == LAYER_BACK);
    const bool on_wall = type->mount == TL_MOUNT_OPENING || type->mount == TL_MOUNT_WALL || scenery;
    const tl_vec3 pointed = viewport_point(e, e->pointer, viewport_lane_x(e));
    tl_vec3 centre = snapped(e, pointed);

    const tl_vec3 above = tl_v3(scenery ? level->lanes.x[level->lanes.count - 1] : centre.x, centre.y, pointed.z);
    const tl_hit floor = tl_trace(&(tl_scene){.solids = &level->solids},
                                  &(tl_query){.from = above, .to = tl_along(above, TL_UP, -(half.z + FLOOR_REACH))});
    if (floor.hit && !floor.start_solid && type->mount != TL_MOUNT_WALL)
        centre.z = floor.position.z + (type->mount == TL_MOUNT_ORIGIN ? 0 : half.z) +
                   (type->traits & TL_TRAIT_FREE_BODY ? BODY_CLEARANCE : 0);
    centre.x = on_wall ? layer_depth(&level->lanes, LAYER_BACK).x : centre.x + (size.x - type->size.x) / 2;
    return tl_bounds_around(centre, half);
}

static void place(editor *e) {
    const tl_entity_type *type = TL_ENTITY_TABLE.types[e->type];
    const tl_vec3 size = size_to_place(e, type);
    editor_select(e, create_entity(&e->document, type, tl_bounds_centre(tools_placing(e)),
                                   size.x > type->size.x ? size : TL_ZERO));
    document_commit(&e->document);
}

// ---- Dragging

static int entity_under_pointer(const editor *e) {
    const placed_object *under = viewport_pick(e);
    return under && under->ref.kind == OBJECT_ENTITY ? under->ref.index : NO_OWNER;
}

static void finish_wiring(editor *e) {
    editor_say(e, entities_wire_into(&e->document, entity_under_pointer(e), editor_focus(e).index, e->wiring));
    document_commit(&e->document);
    e->wiring = NULL;
}

static drag_kind begin(editor *e, key button) {
    if (button == KEY_MOUSE_RIGHT && e->tool == TOOL_PAINT && document_root(&e->document))
        return DRAG_ERASE;
    if (button != KEY_MOUSE_LEFT || !document_root(&e->document))
        return DRAG_PAN;
    if (e->wiring) {
        finish_wiring(e);
        return DRAG_NONE;
    }
    switch (e->tool) {
    case TOOL_SELECT: return select_tool_press(e);
    case TOOL_SOLID: return DRAG_SOLID;
    case TOOL_PAINT: return e->brush == BRUSH_ERASE ? DRAG_ERASE : DRAG_PAINT;
    case TOOL_PLACE: place(e); return DRAG_NONE;
    case TOOL_SNIPPET: clipboard_place_snippet(e); return DRAG_NONE;
    default:
        if (entity_under_pointer(e) == NO_OWNER)
            return DRAG_PAN;
        editor_select(e, entity_object(entity_under_pointer(e)));
        e->drag.box = editor_selection_bounds(e);
        return DRAG_WIRE;
    }
}

void tools_press(editor *e, const window_event *press) {
    e->drag = (drag){.button = press->key,
                     .shift = press->shift,
                     .control = press->control,
                     .pixel = e->pointer,
                     .from = viewport_point(e, e->pointer, viewport_layer_x(e)),
                     .result = tl_bounds_empty()};
    e->drag.kind = begin(e, press->key);
    selection_copy(&e->held, &e->selection);
}

static bool is_selecting(drag_kind kind) {
    return kind == DRAG_BOX || kind == DRAG_MOVE || kind == DRAG_RESIZE || kind == DRAG_WALL;
}

// The box that the drag stands for, with the pointer where it is now.
static tl_bounds outcome(editor *e, tl_vec3 to) {
    const drag *d = &e->drag;
    if (is_selecting(d->kind))
        return select_tool_outcome(e, to);
    tl_bounds box = d->kind == DRAG_SOLID
                        ? tl_bounds_include((tl_bounds){snapped(e, d->from), snapped(e, d->from)}, snapped(e, to))
                        : cells_between(cells_grid(&e->document), d->from, to);
    const tl_vec2 depth = layer_depth(editor_lanes(e), e->layer);
    box.min.x = depth.x;
    box.max.x = depth.y;
    return box;
}

// A material's character may have to go in the legend, so a grid is made first if there is none.
static bool paint(editor *e) {
    document *d = &e->document;
    uint32_t character = e->drag.kind == DRAG_PAINT ? e->brush : BRUSH_ERASE;
    if (character == BRUSH_MATERIAL) {
        if (!grid_json(d))
            cells_paint(d, editor_lanes(e), e->layer, e->drag.result, '#');
        character = legend_with_material(d, 0, material_name(e));
        if (!character)
            return false;
    }
    return cells_paint(d, editor_lanes(e), e->layer, e->drag.result, character);
}

static void apply(editor *e) {
    const drag *d = &e->drag;
    const tl_vec3 size = tl_sub(d->result.max, d->result.min);
    bool fitted = true;
    document_rollback(&e->document);
    if (is_selecting(d->kind))
        fitted = select_tool_apply(e);
    else if (d->kind != DRAG_SOLID)
        fitted = paint(e);
    else if (size.y > TL_COPLANAR && size.z > TL_COPLANAR)
        editor_select(e, create_solid(&e->document, d->result, material_name(e), e->layer == LAYER_FRONT));
    if (!fitted) {
        editor_refuse_cells(e);
        selection_copy(&e->selection, &e->held);
    }
}

void tools_drag(editor *e) {
    drag *d = &e->drag;
    if (viewport_units_apart(e, e->pointer, d->pixel) >= MIN_DRAG)
        d->begun = true;
    if (d->kind == DRAG_NONE || d->kind == DRAG_WIRE || (is_selecting(d->kind) && !d->begun))
        return;
    const tl_vec3 to = viewport_point(e, e->pointer, d->from.x);
    if (d->kind == DRAG_PAN) {
        e->centre = tl_add(e->centre, tl_sub(d->from, to));
        return;
    }
    const tl_bounds result = outcome(e, to);
    if (tl_distance(result.min, d->result.min) < TL_COPLANAR && tl_distance(result.max, d->result.max) < TL_COPLANAR)
        return;
    d->result = result;
    apply(e);
}

void tools_release(editor *e) {
    tools_drag(e);
    if (e->drag.kind == DRAG_WIRE)
        editor_say(e, entities_connect(&e->document, editor_focus(e).index, entity_under_pointer(e)));
    if (is_selecting(e->drag.kind) && !e->drag.begun)
        select_tool_click(e);
    document_commit(&e->document);
    e->drag.kind = DRAG_NONE;
}

void tools_cancel(editor *e) {
    document_rollback(&e->document);
    if (e->drag.kind)
        selection_copy(&e->selection, &e->held);
    e->drag.kind = DRAG_NONE;
}
