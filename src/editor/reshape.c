#include "editor/reshape.h"

#include "editor/ids.h"
#include "json/write.h"

#include <stdlib.h>

// A point p goes to p * scale + shift.
typedef struct stretch {
    tl_vec3 scale, shift;
} stretch;

typedef TL_LIST(const tl_json *) json_list;

static void add_points(document *d, object_ref ref, json_list *out) {
    static const char *const POINTS[] = {"position", "min", "max"};
    const tl_json *json = object_json(d, ref);
    if (json && ref.kind == OBJECT_WAYPOINT)
        (void)TL_PUSH(*out, json);
    for (int i = 0; i < TL_COUNT(POINTS); i++)
        if (tl_json_get(json, POINTS[i]))
            (void)TL_PUSH(*out, tl_json_get(json, POINTS[i]));
    for (const tl_json *point = tl_json_first(tl_json_get(json, "points")); point; point = point->next)
        (void)TL_PUSH(*out, point);
}

static int last_in_text_first(const void *a, const void *b) {
    return (*(const tl_json *const *)b)->start - (*(const tl_json *const *)a)->start;
}

// The points are rewritten from the end of the text backward. Then none shifts another, and one parse serves them all.
static void stretch_objects(document *d, const object_ref *refs, int count, stretch by) {
    ref_list parts = {0};
    json_list points = {0};
    for (int i = 0; i < count; i++)
        object_add_with_parts(d, refs[i], &parts);
    for (int i = 0; i < parts.count; i++)
        add_points(d, parts.items[i], &points);
    if (points.count)
        qsort((void *)points.items, (size_t)points.count, sizeof(const tl_json *), last_in_text_first);
    for (int i = 0; i < points.count; i++) {
        const bool repeated = i > 0 && points.items[i] == points.items[i - 1];
        tl_vec3 point;
        if (!repeated && numbers_of(points.items[i], point.raw, 3))
            patch_numbers(d, points.items[i], tl_add(tl_mul(point, by.scale), by.shift).raw, 3);
    }
    free(parts.items);
    free((void *)points.items);
}

void objects_move(document *d, const object_ref *refs, int count, tl_vec3 by) {
    stretch_objects(d, refs, count, (stretch){tl_splat(1), by});
}

void object_move(document *d, object_ref ref, tl_vec3 by) {
    objects_move(d, &ref, 1, by);
}

void objects_reflect(document *d, const object_ref *refs, int count, float y) {
    stretch_objects(d, refs, count, (stretch){tl_v3(1, -1, 1), tl_v3(0, 2 * y, 0)});
}

void object_resize(document *d, object_ref ref, tl_bounds from, tl_bounds to) {
    const tl_vec3 old_size = tl_sub(from.max, from.min), size = tl_sub(to.max, to.min);
    if (!object_json(d, ref) || tl_distance(size, old_size) < TL_COPLANAR)
        return;
    if (ref.kind == OBJECT_ENTITY) {
        object_move(d, ref, tl_sub(tl_bounds_centre(to), tl_bounds_centre(from)));
        patch_set_numbers(d, object_json(d, ref), "size", size.raw, 3);
        return;
    }
    stretch by;
    for (int axis = 0; axis < 3; axis++)
        by.scale.raw[axis] = old_size.raw[axis] > 0 ? size.raw[axis] / old_size.raw[axis] : 1;
    by.shift = tl_sub(to.min, tl_mul(from.min, by.scale));
    stretch_objects(d, &ref, 1, by);
}

object_ref waypoint_duplicate(document *d, object_ref ref, tl_vec3 by) {
    tl_vec3 point;
    if (!numbers_of(object_json(d, ref), point.raw, 3))
        return ref;
    tl_text json = {0};
    tl_json_put_tidy(&json, NULL, tl_add(point, by).raw, 3);
    patch_insert(d, object_parent(d, ref), object_json(d, ref), tl_text_string(&json));
    tl_text_free(&json);
    ref.index++;
    return ref;
}

// ---- Deleting and toggling

typedef TL_LIST(tl_text) id_list;

// Notes an entity's id in `gone`. False if the level must keep the object.
static bool remove_object(document *d, object_ref ref, id_list *gone) {
    const tl_json *json = object_json(d, ref), *parent = object_parent(d, ref);
    const bool last_of_path =
        (ref.kind == OBJECT_WAYPOINT || ref.kind == OBJECT_RAIL_KEY) && json && parent->count == 1;
    if (!json || ref.kind == OBJECT_LEVEL || ref.kind == OBJECT_PLAYER || last_of_path ||
        (ref.kind == OBJECT_CAMERA && ref.owner != NO_OWNER))
        return false;
    if (ref.kind == OBJECT_ENTITY && id_of(json)) {
        tl_text id = {0};
        tl_text_add(&id, id_of(json));
        if (!TL_PUSH(*gone, id))
            tl_text_free(&id);
    }
    patch_remove(d, parent, json);
    return true;
}

// Parts go before their owners, and the end of a list before its start, so that no removal renumbers a later one.
static int in_order_of_removal(const void *a, const void *b) {
    const object_ref *first = a, *second = b;
    return first->kind != second->kind ? (int)second->kind - (int)first->kind : second->index - first->index;
}

int objects_delete(document *d, object_ref *refs, int count) {
    id_list gone = {0};
    int kept = 0;
    if (count)
        qsort(refs, (size_t)count, sizeof *refs, in_order_of_removal);
    for (int i = 0; i < count; i++)
        if (!remove_object(d, refs[i], &gone))
            kept++;
    for (int i = 0; i < gone.count; i++) { // the list grows as dependants go
        tl_text id = gone.items[i];
        const char *name = tl_text_string(&id);
        id_unwire(d, name);
        for (int other = entity_naming(d, name); other != NO_OWNER; other = entity_naming(d, name))
            remove_object(d, entity_object(other), &gone);
        tl_text_free(&id);
    }
    free(gone.items);
    return kept;
}

static bool material_is_portalable(const tl_catalog *catalog, const char *name) {
    for (int i = 0; i < catalog->material_count; i++)
        if (tl_same_word(name, catalog->material_names[i]))
            return catalog->materials[i].portalable;
    return false;
}

// An object with a "portalable" key has that flipped. Otherwise its material changes, so that it also looks different.
bool object_toggle_portalable(document *d, const tl_catalog *catalog, object_ref ref) {
    const tl_json *json = object_json(d, ref), *flag = tl_json_get(json, "portalable");
    const tl_keys keys = object_keys(d, ref);
    if (!json || !keys_find(&keys, "material"))
        return false;
    if (flag) {
        patch_replace(d, flag, flag->kind == TL_JSON_BOOL && flag->boolean ? "false" : "true");
        return true;
    }
    const bool portalable = material_is_portalable(catalog, tl_json_string_or(tl_json_get(json, "material"), ""));
    patch_set_string(d, json, "material", TL_MATERIAL_NAMES[portalable ? TL_MATERIAL_METAL : TL_MATERIAL_PANEL]);
    return true;
}
