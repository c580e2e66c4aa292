#include "editor/lanes.h"

#include "editor/reshape.h"

#include <cglm/util.h>

static const float LANE_SPACING = 3;
static const float ROOM_REACH = 1.375f; // a box that reaches this far past the outer lanes is as deep as the room

tl_lanes lanes_in(document *d) {
    const tl_json *list = tl_json_get(document_root(d), "lanes");
    tl_lanes lanes = {.count = list ? 0 : 1};
    if (list && tl_json_first(list) && list->count <= TL_MAX_LANES && numbers_of(list, lanes.x, list->count))
        lanes.count = list->count;
    for (int pass = 0; pass < lanes.count; pass++)
        for (float *x = lanes.x; x + 1 < lanes.x + lanes.count; x++)
            if (x[0] > x[1])
                glm_swapf(x, x + 1);
    return lanes;
}

bool lanes_add(document *d) {
    tl_lanes lanes = lanes_in(d);
    if (!lanes.count || lanes.count == TL_MAX_LANES)
        return false;
    const tl_lanes old = lanes;
    lanes.x[lanes.count] = lanes.x[lanes.count - 1] + LANE_SPACING;
    lanes.count++;
    patch_set_numbers(d, document_root(d), "lanes", lanes.x, lanes.count);
    rows_change_lanes(d, &old, &lanes);
    return true;
}

static bool reaches(tl_bounds box, const tl_lanes *lanes, float beyond) {
    return box.min.x <= lanes->x[0] - beyond && box.max.x >= lanes->x[lanes->count - 1] + beyond;
}

void lanes_select_narrow(const object_list *objects, document *d, const tl_lanes *old, selection *out) {
    const tl_lanes now = lanes_in(d);
    selection_clear(out);
    for (int i = 0; i < objects->count && old->count && now.count; i++) {
        const placed_object *object = &objects->items[i];
        const tl_entity_type *type = entity_type_of(object_json(d, object->ref));
        const bool barrier = type && (type->features & TL_TYPE_BARRIER);
        if (object->resizable && object->ref.kind <= OBJECT_ENTITY &&
            reaches(object->box, old, barrier ? 0 : ROOM_REACH) && !reaches(object->box, &now, 0))
            selection_add(out, object->ref);
    }
}

void lanes_widen(const object_list *objects, document *d, const tl_lanes *old, const selection *narrow) {
    const tl_lanes now = lanes_in(d);
    for (int i = 0; i < narrow->objects.count && now.count; i++) {
        const placed_object *object = objects_get(objects, narrow->objects.items[i]);
        if (!object)
            continue;
        tl_bounds box = object->box;
        box.min.x += tl_min(now.x[0] - old->x[0], 0);
        box.max.x += tl_max(now.x[now.count - 1] - old->x[old->count - 1], 0);
        object_resize(d, object->ref, object->box, box);
    }
}
