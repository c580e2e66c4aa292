#include "editor/selection.h"

#include <stdlib.h>

void selection_free(selection *s) {
    free(s->objects.items);
    free(s->cells.items);
    *s = (selection){0};
}

void selection_clear(selection *s) {
    s->objects.count = 0;
    s->cells.count = 0;
}

void selection_copy(selection *to, const selection *from) {
    selection_clear(to);
    for (int i = 0; i < from->objects.count; i++)
        (void)TL_PUSH(to->objects, from->objects.items[i]);
    for (int i = 0; i < from->cells.count; i++)
        (void)TL_PUSH(to->cells, from->cells.items[i]);
}

// ---- Objects

bool selection_has(const selection *s, object_ref ref) {
    for (int i = 0; i < s->objects.count; i++)
        if (same_object(s->objects.items[i], ref))
            return true;
    return false;
}

void selection_add(selection *s, object_ref ref) {
    if (ref.kind != OBJECT_LEVEL && !selection_has(s, ref))
        (void)TL_PUSH(s->objects, ref);
}

void selection_set(selection *s, object_ref ref) {
    selection_clear(s);
    selection_add(s, ref);
}

void selection_toggle(selection *s, object_ref ref) {
    int kept = 0;
    for (int i = 0; i < s->objects.count; i++) {
        s->objects.items[kept] = s->objects.items[i];
        if (!same_object(s->objects.items[i], ref))
            kept++;
    }
    if (kept == s->objects.count)
        selection_add(s, ref);
    else
        s->objects.count = kept;
}

bool selection_is_empty(const selection *s) {
    return !s->objects.count && !s->cells.count;
}

object_ref selection_focus(const selection *s) {
    return s->objects.count ? s->objects.items[s->objects.count - 1] : (object_ref){OBJECT_LEVEL, 0, NO_OWNER};
}

bool selection_is_group(const selection *s) {
    return s->objects.count > 1 || s->cells.count;
}

tl_bounds selection_bounds(const selection *s, document *d, const object_list *objects) {
    tl_bounds box = cells_bounds(&s->cells, cells_grid(d).cell);
    for (int i = 0; i < s->objects.count; i++) {
        const placed_object *placed = objects_get(objects, s->objects.items[i]);
        if (placed)
            box = tl_bounds_join(box, placed->box);
    }
    return box;
}

static float share_inside(tl_bounds object, tl_bounds box, int axis) {
    const float low = object.min.raw[axis] - TL_COPLANAR, high = object.max.raw[axis] + TL_COPLANAR;
    return tl_max(tl_min(high, box.max.raw[axis]) - tl_max(low, box.min.raw[axis]), 0) / (high - low);
}

bool selection_add_objects(selection *s, const object_list *objects, const tl_lanes *lanes, int layer, tl_bounds box) {
    const tl_vec2 depth = layer_depth(lanes, layer);
    for (int i = 0; i < objects->count; i++) {
        const placed_object *object = &objects->items[i];
        const bool flat = object->box.max.x - object->box.min.x < TL_SKIN;
        const float margin = flat ? -TL_SKIN : TL_SKIN;
        const bool in_layer =
            layer == LAYER_ALL_LANES || (object->box.max.x > depth.x + margin && object->box.min.x < depth.y - margin);
        const float share = share_inside(object->box, box, TL_Y) * share_inside(object->box, box, TL_Z);
        if (object->ref.kind > OBJECT_ENTITY || !in_layer || share < 0.5f)
            continue;
        if (s->objects.count >= MAX_SELECTED_OBJECTS)
            return false;
        selection_add(s, object->ref);
    }
    return true;
}

// ---- Cells

static bool is_in(const cell *c, int layer, tl_bounds box) {
    const bool in_layer =
        layer == LAYER_ALL_LANES || c->layer == layer || (c->layer == LAYER_ALL_LANES && layer < LAYER_BACK);
    return in_layer && tl_bounds_hold(box, tl_v3(box.min.x, c->centre.y, c->centre.z));
}

void selection_remove_cells(selection *s, int layer, tl_bounds box) {
    int kept = 0;
    for (int i = 0; i < s->cells.count; i++) {
        s->cells.items[kept] = s->cells.items[i];
        if (!is_in(&s->cells.items[i], layer, box))
            kept++;
    }
    s->cells.count = kept;
}

void selection_add_cells(selection *s, document *d, int layer, tl_bounds box) {
    selection_remove_cells(s, layer, box);
    cells_find(d, layer, box, &s->cells);
}

bool selection_has_cells_in(const selection *s, int layer, tl_bounds box) {
    for (int i = 0; i < s->cells.count; i++)
        if (is_in(&s->cells.items[i], layer, box))
            return true;
    return false;
}

// Cells go all together, since what would be left of them after an undo is an accident. The level's camera can be
// selected before the file has one.
void selection_prune(selection *s, document *d) {
    int kept = 0;
    for (int i = 0; i < s->objects.count; i++) {
        const object_ref ref = s->objects.items[i];
        s->objects.items[kept] = ref;
        if (object_json(d, ref) || (ref.kind == OBJECT_CAMERA && object_parent(d, ref)))
            kept++;
    }
    s->objects.count = kept;
    for (int i = 0; i < s->cells.count; i++) {
        const cell *c = &s->cells.items[i];
        if (cells_character_at(d, c->layer, c->centre) != c->character)
            s->cells.count = 0;
    }
}
