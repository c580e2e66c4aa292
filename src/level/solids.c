// Reads a level's "solids".
#include "level/loader.h"

typedef struct finish_keys {
    const tl_json *material;
    bool portalable;
    uint32_t color;
} finish_keys;

static const tl_field FINISH_FIELDS[] = {
    {TL_FIELD(finish_keys, material, ANYTHING),
     "Its texture, and the defaults for its colour and for whether it takes portals.", .holds = "material"},
    {TL_FIELD(finish_keys, portalable, BOOL), "Whether it takes portals."},
    {TL_FIELD(finish_keys, color, COLOR), "As \"#rrggbb\"."},
};

typedef struct solid_keys {
    const char *id;
    tl_vec3 min, max;
    tl_point_set points;
    bool cutaway;
} solid_keys;

static const tl_field SOLID_FIELDS[] = {
    {TL_FIELD(solid_keys, id, TEXT), "A name for it."},
    {TL_FIELD(solid_keys, min, VEC3), "A box's lowest corner.", TL_ANY_POINT},
    {TL_FIELD(solid_keys, max, VEC3), "A box's highest corner.", TL_ANY_POINT},
    {TL_FIELD(solid_keys, points, POINTS), "The solid is their convex hull.", .low = 4, .high = TL_MAX_HULL_POINTS},
    {TL_FIELD(solid_keys, cutaway, BOOL), "Whether the main camera sees through it."},
};

void tl_add_finish_keys(tl_keys *keys) {
    TL_ADD_KEYS(keys, FINISH_FIELDS, NULL);
}

tl_keys tl_solid_keys(void) {
    static const solid_keys DEFAULTS = {0};
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, SOLID_FIELDS, &DEFAULTS);
    tl_add_finish_keys(&keys);
    return keys;
}

tl_finish tl_finish_of(const tl_loader *loader, int material) {
    return (tl_finish){tl_catalog_surface(&loader->level->catalog, material),
                       tl_level_look(loader->level, material).color};
}

bool tl_load_material(const tl_loader *loader, const tl_json *name, int *material) {
    return tl_read_choice(&loader->reader, name, loader->level->catalog.material_names, material);
}

// With no material named, a surface still looks like what it is: a panel if it takes portals, and metal if not.
bool tl_load_finish(tl_loader *loader, const tl_json *object, const char *what, tl_form own, tl_finish *finish) {
    finish_keys keys = {0};
    const tl_form forms[] = {own, TL_FORM(FINISH_FIELDS, &keys)};
    bool ok = tl_read_forms(&loader->reader, loader->arena, object, what, forms, TL_COUNT(forms));
    int material = keys.portalable ? TL_MATERIAL_PANEL : TL_MATERIAL_METAL;
    if (keys.material && !tl_load_material(loader, keys.material, &material))
        ok = false;
    *finish = tl_finish_of(loader, material);
    if (tl_json_get(object, "portalable"))
        finish->surface.portalable = keys.portalable;
    if (tl_json_get(object, "color"))
        finish->color = keys.color;
    return ok;
}

bool tl_load_add_solid(tl_loader *loader, const tl_json *at, const tl_convex *shape, tl_finish finish, bool cutaway) {
    if (loader->shapes.count == TL_MAX_SOLIDS)
        return tl_read_error(&loader->reader, at, "the level has more than 200,000 solids, which is the limit");
    const tl_solid_info info = {.color = finish.color, .cutaway = cutaway, .source_offset = at->start};
    if (!TL_PUSH(loader->solid_info, info))
        loader->exhausted = true;
    if (!TL_PUSH(loader->surfaces, finish.surface))
        loader->exhausted = true;
    if (!TL_PUSH(loader->shapes, *shape))
        loader->exhausted = true;
    return !loader->exhausted;
}

static bool make_box(const tl_reader *reader, const tl_json *object, const solid_keys *keys, tl_convex *shape) {
    for (int axis = 0; axis < 3; axis++)
        if (keys->max.raw[axis] - keys->min.raw[axis] < TL_COPLANAR / 2)
            return tl_read_error(reader, tl_json_get(object, "max"),
                                 "\"max\" must be greater than \"min\" on every axis, but %c goes from %g to %g",
                                 "XYZ"[axis], (double)keys -> min.raw[axis], (double)keys->max.raw[axis]);
    *shape = tl_convex_box((tl_bounds){keys->min, keys->max});
    return true;
}

static bool make_shape(tl_loader *loader, const tl_json *object, const solid_keys *keys, tl_convex *shape) {
    const tl_json *points = tl_json_get(object, "points");
    const bool has_min = tl_json_get(object, "min") != NULL;
    const bool has_max = tl_json_get(object, "max") != NULL;
    const bool is_box = has_min && has_max && !points;
    const bool is_hull = points && !has_min && !has_max;
    if (!is_box && !is_hull)
        return tl_read_error(&loader->reader, object, "a solid needs either \"min\" and \"max\", or \"points\"");
    if (!points)
        return make_box(&loader->reader, object, keys, shape);
    const tl_hull_result result = tl_convex_hull(loader->arena, keys->points.points, keys->points.count, shape);
    if (result == TL_HULL_FLAT)
        tl_read_error(&loader->reader, points,
                      "these points lie in one plane, so they enclose nothing; give the solid some thickness");
    return result == TL_HULL_BUILT;
}

static void read_solid(tl_loader *loader, const tl_json *object, solid_keys *keys) {
    tl_finish finish;
    if (!tl_load_finish(loader, object, "a solid", TL_FORM(SOLID_FIELDS, keys), &finish))
        return;
    tl_convex shape;
    if (!make_shape(loader, object, keys, &shape))
        return;
    if (!tl_load_add_solid(loader, object, &shape, finish, keys->cutaway))
        return;
    loader->solid_info.items[loader->solid_info.count - 1].id = keys->id;
}

void tl_load_solids(tl_loader *loader, const tl_json *list) {
    if (loader->shapes.count + list->count > TL_MAX_SOLIDS) {
        tl_read_error(&loader->reader, list, "the level has %d solids, but the limit is 200,000",
                      loader->shapes.count + list->count);
        return;
    }
    TL_JSON_EACH (object, list) {
        solid_keys keys = {0};
        read_solid(loader, object, &keys);
        if (keys.id)
            tl_load_add_name(loader, keys.id, tl_json_get(object, "id"), TL_NOBODY);
    }
}
