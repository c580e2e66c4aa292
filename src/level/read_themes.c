#include "level/read_themes.h"

#include "level/read_materials.h"

typedef struct theme_keys {
    const tl_json *like, *light, *fog, *backdrop, *cut, *materials, *music, *room_tone, *sting;
} theme_keys;

static const tl_field THEME_FIELDS[] = {
    {TL_FIELD(theme_keys, like, ANYTHING), "An earlier theme, to start from. With none it is day.", .holds = "theme"},
    {TL_FIELD(theme_keys, light, OBJECT), "The light, besides the level's lamps.", .holds = "theme_light"},
    {TL_FIELD(theme_keys, fog, OBJECT), "A haze that thickens with depth.", .holds = "fog"},
    {TL_FIELD(theme_keys, backdrop, OBJECT), "What is seen behind the level.", .holds = "backdrop"},
    {TL_FIELD(theme_keys, cut, OBJECT), "The cross-section, where the level is cut open.", .holds = "cut"},
    {TL_FIELD(theme_keys, materials, OBJECT), "Another look for any material, by name.", .holds = "restyles"},
    {TL_FIELD(theme_keys, music, ANYTHING),
     "An Ogg Vorbis file that loops, or a list of up to three layers, which join in as the level is solved.",
     .holds = "music"},
    {TL_FIELD(theme_keys, room_tone, ANYTHING),
     "An Ogg Vorbis file that loops under everything else: wind, rain or a hum.", .holds = "file"},
    {TL_FIELD(theme_keys, sting, ANYTHING), "An Ogg Vorbis file that plays once, when a level is won.",
     .holds = "file"},
};
static const tl_field LIGHT_FIELDS[] = {
    {TL_FIELD(tl_theme_light, key, COLOR), "From the camera's upper left. It casts shadows."},
    {TL_FIELD(tl_theme_light, sky, COLOR), "Soft light from above."},
    {TL_FIELD(tl_theme_light, ground, COLOR), "Soft light from below."},
};
static const tl_field FOG_FIELDS[] = {
    {TL_FIELD(tl_fog, color, COLOR), "Of the fog."},
    {TL_FIELD(tl_fog, depth, FLOAT), "How far behind the nearest lane it hides solids and entities. 0 is no fog.",
     .low = 0, .high = 4096},
};

typedef struct backdrop_keys {
    uint32_t low, high;
    const tl_json *layers;
} backdrop_keys;

static const tl_field BACKDROP_FIELDS[] = {
    {TL_FIELD(backdrop_keys, low, COLOR), "The sky below the horizon."},
    {TL_FIELD(backdrop_keys, high, COLOR), "The sky above it."},
    {TL_FIELD(backdrop_keys, layers, LIST), "Up to three pictures, farthest first.", .holds = "backdrop_layers"},
};

typedef struct layer_keys {
    const tl_json *texture;
    tl_backdrop_layer layer;
} layer_keys;

#define LAYER_FIELD(member, kind) #member, TL_FIELD_##kind, offsetof(layer_keys, layer.member)
static const tl_field LAYER_FIELDS[] = {
    {TL_FIELD(layer_keys, texture, ANYTHING), "It repeats sideways, and may be partly transparent.", .required = true,
     .holds = "file"},
    {LAYER_FIELD(color, COLOR), "The texture is multiplied by it."},
    {LAYER_FIELD(opacity, FLOAT), "How much it hides.", .low = 0, .high = 1},
    {LAYER_FIELD(depth, FLOAT), "Metres behind the level. A farther layer moves less.", .low = 0, .high = 4096},
    {LAYER_FIELD(size, VEC2), "Its width and height in metres.", .low = 0.1f, .high = 8192},
    {LAYER_FIELD(bottom, FLOAT), "The Z of its lower edge.", TL_ANY_POINT},
    {LAYER_FIELD(tiles_upward, BOOL), "Whether it repeats up and down too. If not, its top and bottom rows go on."},
};
static const layer_keys NEW_LAYER = {.layer = {.color = 0xffffff, .opacity = 1, .depth = 20, .size = {{40, 20}}}};

static const tl_field CUT_FIELDS[] = {
    {TL_FIELD(tl_theme, trim, COLOR), "The thin line along the edges of what takes no portals."},
};

typedef struct restyle_keys {
    const tl_json *like;
    tl_footsteps footsteps;
} restyle_keys;

static const tl_field RESTYLE_FIELDS[] = {
    {TL_FIELD(restyle_keys, like, ANYTHING), "A material whose look it takes.", .holds = "material"},
    {TL_FIELD(restyle_keys, footsteps, CHOICE), "What walking on it sounds like.", .choices = TL_FOOTSTEPS_NAMES},
};

#define KEYS_OF(fields, defaults) keys_of(fields, TL_COUNT(fields), defaults)
static tl_keys keys_of(const tl_field *fields, int count, const void *defaults) {
    tl_keys keys = {0};
    tl_keys_add(&keys, fields, count, defaults);
    return keys;
}

tl_keys tl_theme_keys(void) {
    return KEYS_OF(THEME_FIELDS, NULL);
}

tl_keys tl_theme_light_keys(void) {
    return KEYS_OF(LIGHT_FIELDS, NULL);
}

tl_keys tl_fog_keys(void) {
    return KEYS_OF(FOG_FIELDS, NULL);
}

tl_keys tl_backdrop_keys(void) {
    return KEYS_OF(BACKDROP_FIELDS, NULL);
}

tl_keys tl_backdrop_layer_keys(void) {
    return KEYS_OF(LAYER_FIELDS, &NEW_LAYER);
}

tl_keys tl_cut_keys(void) {
    tl_keys keys = tl_look_keys();
    TL_ADD_KEYS(&keys, CUT_FIELDS, NULL);
    return keys;
}

tl_keys tl_restyle_keys(void) {
    tl_keys keys = tl_look_keys();
    TL_ADD_KEYS(&keys, RESTYLE_FIELDS, NULL);
    return keys;
}

// ---- Reading

void tl_catalog_read_music(const tl_catalog_reader *from, const tl_json *value, tl_music *music) {
    const bool layered = value->kind == TL_JSON_ARRAY;
    if (layered && value->count > TL_MAX_MUSIC_LAYERS) {
        tl_read_error(&from->reader, value, "music can have %d layers, but this has %d", TL_MAX_MUSIC_LAYERS,
                      value->count);
        return;
    }
    *music = (tl_music){0};
    for (const tl_json *name = layered ? value->first : value; name; name = layered ? name->next : NULL) {
        tl_catalog_read_path(from, name, &music->layers[music->layer_count]);
        if (music->layers[music->layer_count])
            music->layer_count++;
    }
}

static void read_backdrop(const tl_catalog_reader *from, const tl_json *object, tl_backdrop *backdrop) {
    backdrop_keys keys = {.low = backdrop->low, .high = backdrop->high};
    tl_read_form(&from->reader, NULL, object, "a backdrop", TL_FORM(BACKDROP_FIELDS, &keys));
    backdrop->low = keys.low;
    backdrop->high = keys.high;
    if (!keys.layers)
        return;
    if (keys.layers->count > TL_MAX_BACKDROP_LAYERS) {
        tl_read_error(&from->reader, keys.layers, "a backdrop can have %d layers, but this has %d",
                      TL_MAX_BACKDROP_LAYERS, keys.layers->count);
        return;
    }
    backdrop->layer_count = 0;
    TL_JSON_EACH (item, keys.layers) {
        layer_keys read = NEW_LAYER;
        tl_read_form(&from->reader, NULL, item, "a backdrop's layer", TL_FORM(LAYER_FIELDS, &read));
        tl_catalog_read_path(from, read.texture, &read.layer.texture);
        backdrop->layers[backdrop->layer_count] = read.layer;
        backdrop->layer_count++;
    }
}

// False, with an error, if the entry's key names no material.
static bool read_restyle(const tl_catalog_reader *from, const tl_theme *theme, const tl_json *entry, tl_restyle *out) {
    const tl_catalog *catalog = from->catalog;
    const tl_json name = {.kind = TL_JSON_STRING, .start = entry->key_start, .key = "material", .string = entry->key};
    if (!tl_read_choice(&from->reader, &name, catalog->material_names, &out->material))
        return false;
    int model = out->material;
    restyle_keys keys = {.like = tl_json_get(entry, "like")};
    if (keys.like)
        tl_read_choice(&from->reader, keys.like, catalog->material_names, &model);
    out->look = tl_catalog_look(catalog, theme, model);
    keys.footsteps = out->look.footsteps;
    tl_catalog_read_look(from, entry, "a material's look", TL_FORM(RESTYLE_FIELDS, &keys), &out->look);
    out->look.footsteps = keys.footsteps;
    return true;
}

// The theme keeps one for each material, so that a chain of themes does not grow.
static void read_restyles(const tl_catalog_reader *from, const tl_json *object, tl_theme *theme) {
    tl_restyle *all = TL_NEW(from->arena, tl_restyle, from->catalog->material_count);
    if (!all)
        return;
    for (int i = 0; i < theme->restyle_count; i++)
        all[i] = theme->restyles[i];
    theme->restyles = all;
    TL_JSON_EACH (entry, object) {
        tl_restyle read;
        if (!read_restyle(from, theme, entry, &read))
            continue;
        int index = 0;
        while (index < theme->restyle_count && all[index].material != read.material)
            index++;
        all[index] = read;
        theme->restyle_count = tl_max_int(theme->restyle_count, index + 1);
    }
}

static void read_keys(const tl_catalog_reader *from, const tl_json *entry, tl_theme *theme) {
    theme_keys keys = {0};
    tl_read_form(&from->reader, NULL, entry, "a theme", TL_FORM(THEME_FIELDS, &keys));
    if (keys.light)
        tl_read_form(&from->reader, NULL, keys.light, "a theme's light", TL_FORM(LIGHT_FIELDS, &theme->light));
    if (keys.fog)
        tl_read_form(&from->reader, NULL, keys.fog, "fog", TL_FORM(FOG_FIELDS, &theme->fog));
    if (keys.backdrop)
        read_backdrop(from, keys.backdrop, &theme->backdrop);
    if (keys.cut)
        tl_catalog_read_look(from, keys.cut, "the cut", TL_FORM(CUT_FIELDS, theme), &theme->cut);
    if (keys.materials)
        read_restyles(from, keys.materials, theme);
    if (keys.music)
        tl_catalog_read_music(from, keys.music, &theme->music);
    tl_catalog_read_path(from, keys.room_tone, &theme->room_tone);
    tl_catalog_read_path(from, keys.sting, &theme->sting);
}

// One that has the name of an earlier theme starts from that.
static void read_theme(const tl_catalog_reader *from, const tl_json *section, const tl_json *entry) {
    tl_catalog *catalog = from->catalog;
    const tl_json *like = tl_json_get(entry, "like");
    int model = -1;
    if (like)
        tl_read_choice(&from->reader, like, catalog->theme_names, &model);
    const int index = tl_catalog_claim(from, section, entry, catalog->theme_names, TL_MAX_THEMES);
    if (index < 0)
        return;
    if (model < 0)
        model = index < catalog->theme_count ? index : 0;
    tl_theme theme = catalog->themes[model];
    theme.name = catalog->theme_names[index];
    read_keys(from, entry, &theme);
    catalog->themes[index] = theme;
    catalog->theme_count = tl_max_int(catalog->theme_count, index + 1);
}

void tl_catalog_read_themes(const tl_catalog_reader *from, const tl_json *section) {
    TL_JSON_EACH (entry, section) {
        if (from->reader.report->errors >= TL_MAX_FINDINGS)
            return;
        read_theme(from, section, entry);
    }
}
