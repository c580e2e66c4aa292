#include "level/read_materials.h"

typedef struct look_keys {
    uint32_t color;
    const tl_json *texture, *normal, *top;
    float scale;
} look_keys;

static const tl_field LOOK_FIELDS[] = {
    {TL_FIELD(look_keys, color, COLOR), "The texture is multiplied by it."},
    {TL_FIELD(look_keys, texture, ANYTHING), "A PNG or JPEG file that tiles.", .holds = "file"},
    {TL_FIELD(look_keys, normal, ANYTHING), "Its normal map, with green pointing up. It shows at high quality.",
     .holds = "file"},
    {TL_FIELD(look_keys, top, ANYTHING), "An earlier material, whose look it has on the faces that can be walked on.",
     .holds = "material"},
    {TL_FIELD(look_keys, scale, FLOAT), "The metres that the texture covers across.", .low = 0.05f, .high = 256},
};

typedef struct material_keys {
    const tl_json *like;
    bool portalable;
    float grip;
    tl_footsteps footsteps;
} material_keys;

static const tl_field MATERIAL_FIELDS[] = {
    {TL_FIELD(material_keys, like, ANYTHING), "An earlier material, to start from.", .holds = "material"},
    {TL_FIELD(material_keys, portalable, BOOL), "Whether it takes portals."},
    {TL_FIELD(material_keys, grip, FLOAT), "How quickly bodies start and stop on it. Ice has 0.12.", .low = 0.01f,
     .high = 4},
    {TL_FIELD(material_keys, footsteps, CHOICE), "What walking on it sounds like.", .choices = TL_FOOTSTEPS_NAMES},
};

static const tl_material NEW_MATERIAL = {.grip = 1,
                                         .look = {.color = 0xffffff, .scale = 2, .footsteps = TL_FOOTSTEPS_STONE}};

tl_keys tl_look_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, LOOK_FIELDS, NULL);
    return keys;
}

tl_keys tl_material_keys(void) {
    static const material_keys OWN = {.grip = 1, .footsteps = TL_FOOTSTEPS_STONE};
    static const look_keys LOOK = {.color = 0xffffff, .scale = 2};
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, MATERIAL_FIELDS, &OWN);
    TL_ADD_KEYS(&keys, LOOK_FIELDS, &LOOK);
    return keys;
}

// A new texture drops the normal map of the old one.
void tl_catalog_read_look(const tl_catalog_reader *from, const tl_json *object, const char *what, tl_form own,
                          tl_look *look) {
    look_keys keys = {.color = look->color, .scale = look->scale};
    const tl_form forms[] = {own, TL_FORM(LOOK_FIELDS, &keys)};
    tl_read_forms(&from->reader, NULL, object, what, forms, TL_COUNT(forms));
    look->color = keys.color;
    look->scale = keys.scale;
    int top = 0;
    if (keys.top && tl_read_choice(&from->reader, keys.top, from->catalog->material_names, &top))
        look->top = top + 1;
    if (keys.texture)
        look->normal = NULL;
    tl_catalog_read_path(from, keys.texture, &look->texture);
    tl_catalog_read_path(from, keys.normal, &look->normal);
}

// One that has the name of an earlier material starts from that.
static void read_material(const tl_catalog_reader *from, const tl_json *section, const tl_json *entry) {
    tl_catalog *catalog = from->catalog;
    const tl_json *like = tl_json_get(entry, "like");
    int model = -1;
    if (like)
        tl_read_choice(&from->reader, like, catalog->material_names, &model);
    const int index = tl_catalog_claim(from, section, entry, catalog->material_names, TL_MAX_MATERIALS);
    if (index < 0)
        return;
    if (model < 0 && index < catalog->material_count)
        model = index;
    tl_material material = model < 0 ? NEW_MATERIAL : catalog->materials[model];
    material_keys keys = {
        .portalable = material.portalable, .grip = material.grip, .footsteps = material.look.footsteps};
    tl_catalog_read_look(from, entry, "a material", TL_FORM(MATERIAL_FIELDS, &keys), &material.look);
    material.name = catalog->material_names[index];
    material.portalable = keys.portalable;
    material.grip = keys.grip;
    material.look.footsteps = keys.footsteps;
    catalog->materials[index] = material;
    catalog->material_count = tl_max_int(catalog->material_count, index + 1);
}

void tl_catalog_read_materials(const tl_catalog_reader *from, const tl_json *section) {
    TL_JSON_EACH (entry, section) {
        if (from->reader.report->errors >= TL_MAX_FINDINGS)
            return;
        read_material(from, section, entry);
    }
}
