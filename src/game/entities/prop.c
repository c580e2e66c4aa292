#include "game/entities/prop.h"

#include "game/entities/types.h"
#include "level/loader.h"

#include <string.h>

static const float MIN_SCALE = 0.001f;

static const tl_field FIELDS[] = {
    {TL_FIELD(tl_prop_settings, mesh, ANYTHING),
     "It is an OBJ file, in the level's folder, its pack or the game's assets.", .required = true, .holds = "mesh"},
    {TL_FIELD(tl_prop_settings, rotation, VEC3), "[pitch, yaw, roll] in degrees.", TL_ANY_ANGLE},
    {TL_FIELD(tl_prop_settings, scale, VEC3), "Along the mesh's own axes. A negative one mirrors it.", .low = -100,
     .high = 100},
    {TL_FIELD(tl_prop_settings, color, COLOR), "For all its materials, in place of the colours in its .mtl file."},
    {TL_FIELD(tl_prop_settings, materials, OBJECT),
     "For each of the mesh's materials, by name: {\"color\": ..., \"collide\": false}.", .holds = "mesh_materials"},
    {"hulls_for_rays", TL_FIELD_BOOL, offsetof(tl_prop_settings, hulls_for.rays),
     "Rays meet its hulls, if it has any. Shots and lasers always meet its triangles."},
    {"hulls_for_boxes", TL_FIELD_BOOL, offsetof(tl_prop_settings, hulls_for.boxes),
     "The player and enemies meet its hulls, not its triangles."},
    {"hulls_for_rigid_bodies", TL_FIELD_BOOL, offsetof(tl_prop_settings, hulls_for.rigid_bodies),
     "Cubes and debris meet its hulls, not its triangles."},
};
static const tl_prop_settings DEFAULTS = {.scale = {{1, 1, 1}}, .hulls_for = {true, true, true}, .color = 0x8792a2};

typedef struct material_keys {
    uint32_t color;
    bool collide;
} material_keys;

static const tl_field MATERIAL_FIELDS[] = {
    {TL_FIELD(material_keys, color, COLOR), "Of its triangles."},
    {TL_FIELD(material_keys, collide, BOOL), "Whether its triangles collide."},
};

static int find_material(tl_loader *loader, const tl_model *model, const tl_json *entry) {
    tl_guess guess = {.wrong = entry->key};
    for (int i = 0; i < model->material_count; i++) {
        if (strcmp(model->materials[i].name, entry->key) == 0)
            return i;
        tl_guess_offer(&guess, model->materials[i].name);
    }
    tl_report_add(loader->reader.report, TL_ERROR, &loader->reader.source, entry->key_start,
                  "the mesh has no material \"%.40s\"%s%.40s%s", entry->key, guess.best ? "; did you mean \"" : "",
                  guess.best ? guess.best : "", guess.best ? "\"?" : "");
    return -1;
}

// A texture is shown as it is, unless the level gives a colour.
static uint32_t usual_color(const tl_model_material *material, uint32_t prop_color, bool given) {
    if (given)
        return prop_color;
    if (material->texture)
        return 0xffffff;
    return material->has_color ? material->color : prop_color;
}

static void read_materials(tl_loader *loader, tl_prop_settings *own, bool color_given) {
    uint32_t *colors = TL_NEW(loader->arena, uint32_t, own->model->material_count);
    bool *collides = TL_NEW(loader->arena, bool, own->model->material_count);
    if (!colors || !collides)
        return;
    for (int i = 0; i < own->model->material_count; i++) {
        colors[i] = usual_color(&own->model->materials[i], own->color, color_given);
        collides[i] = true;
    }
    for (const tl_json *entry = own->materials ? own->materials->first : NULL; entry; entry = entry->next) {
        const int index = find_material(loader, own->model, entry);
        material_keys keys = {.color = colors[tl_max_int(index, 0)], .collide = true};
        const bool sound =
            tl_read_form(&loader->reader, NULL, entry, "a mesh's material", TL_FORM(MATERIAL_FIELDS, &keys));
        if (sound && index >= 0) {
            colors[index] = keys.color;
            collides[index] = keys.collide;
        }
    }
    own->colors = colors;
    own->instance.material_collides = collides;
}

static bool is_sound(tl_loader *loader, const tl_entity *entity) {
    const tl_prop_settings *own = entity->settings;
    if (tl_min_component(tl_abs(own->scale)) < MIN_SCALE)
        return tl_read_error(&loader->reader, tl_load_place(loader, entity, "scale"),
                             "a scale of 0 leaves nothing of the mesh; use 1 to keep its size");
    const bool stops_bodies = tl_flags_response(entity->actor.flags, TL_PROBE_BOX) == TL_BLOCK;
    if (!own->model->mesh.hull_count && stops_bodies && (own->hulls_for.boxes || own->hulls_for.rigid_bodies))
        tl_read_warning(
            &loader->reader, own->mesh,
            "the mesh has no UCX_ hull, so bodies will pass through it; add one, set \"hulls_for_boxes\" and "
            "\"hulls_for_rigid_bodies\" to false, or choose another \"collision\"");
    return true;
}

static void build(tl_loader *loader, tl_entity *entity) {
    tl_prop_settings *own = entity->settings;
    own->model = tl_read_kind(&loader->reader, own->mesh, TL_JSON_STRING) ? tl_load_model(loader, own->mesh) : NULL;
    if (!own->model)
        return;
    if (!is_sound(loader, entity))
        return;
    own->instance = (tl_mesh_instance){.mesh = &own->model->mesh,
                                       .axes = tl_axes_from_rotation(own->rotation),
                                       .scale = own->scale,
                                       .use_hulls = own->hulls_for};
    entity->model = own->model;
    const bool color_given = tl_load_has(loader, entity, "color");
    if (own->model->library && !own->model->has_library && !color_given && !own->materials)
        tl_read_warning(
            &loader->reader, own->mesh,
            "the mesh's colours are in \"%.200s\", which cannot be read; put it beside the mesh, or give a \"color\"",
            own->model->library);
    read_materials(loader, own, color_given);
    if (tl_mesh_instance_build(loader->arena, &own->instance))
        tl_load_add_component(loader, entity,
                              (tl_component){.extent = tl_bounds_extent(own->instance.bounds), .mesh = &own->instance});
}

const tl_entity_type tl_type_prop = {
    .name = "prop",
    .help = "A mesh from an OBJ file, with the mesh's origin at its position.",
    .size = {{1, 1, 1}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .flags = TL_PATH_COLLIDING,
    .mount = TL_MOUNT_ORIGIN,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
};
