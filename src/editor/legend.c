#include "editor/legend.h"

#include "json/write.h"

// The characters that a new entry may take, the most readable first.
static const char SPARE[] = "%~*+@&$ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!?:;^_-|()[]{}";

typedef struct meaning {
    tl_text material, shape;
    tl_text others; // the rest of the entry's members, as JSON
} meaning;

static const struct {
    uint32_t character;
    const char *material, *shape;
} BUILT_IN[] = {{'#', "metal", "block"}, {'=', "panel", "block"}, {'<', "metal", "rise"}, {'>', "metal", "fall"}};

static void meaning_free(meaning *m) {
    tl_text_free(&m->material);
    tl_text_free(&m->shape);
    tl_text_free(&m->others);
}

static const tl_json *legend_json(document *d) {
    const tl_json *legend = tl_json_get(grid_json(d), "legend");
    return legend && legend->kind == TL_JSON_OBJECT ? legend : NULL;
}

static const tl_json *first_entry(document *d) {
    return legend_json(d) ? legend_json(d)->first : NULL;
}

static uint32_t character_of(const tl_json *entry) {
    uint32_t character = 0;
    tl_utf8_read(entry->key, &character);
    return character;
}

const char *legend_implied_material(const tl_json *entry) {
    const tl_json *portalable = tl_json_get(entry, "portalable");
    return portalable && portalable->kind == TL_JSON_BOOL && portalable->boolean ? "panel" : "metal";
}

static void read_entry(const tl_json *entry, meaning *out) {
    const char *implied = legend_implied_material(entry);
    tl_text_set(&out->material, tl_json_string_or(entry, tl_json_string_or(tl_json_get(entry, "material"), implied)));
    tl_text_set(&out->shape, tl_json_string_or(tl_json_get(entry, "shape"), "block"));
    if (entry->kind != TL_JSON_OBJECT)
        return;
    TL_JSON_EACH (member, entry)
        if (!tl_same_word(member->key, "material") && !tl_same_word(member->key, "shape"))
            tl_json_put_value(&out->others, member->key, member);
}

// It has no material if the character means nothing. Free the result.
static meaning meaning_of(document *d, uint32_t character) {
    meaning found = {0};
    for (const tl_json *entry = first_entry(d); entry; entry = entry->next) {
        if (character_of(entry) == character) {
            read_entry(entry, &found);
            return found;
        }
    }
    for (int i = 0; i < TL_COUNT(BUILT_IN); i++) {
        if (BUILT_IN[i].character == character) {
            tl_text_set(&found.material, BUILT_IN[i].material);
            tl_text_set(&found.shape, BUILT_IN[i].shape);
        }
    }
    return found;
}

static bool has_shape(const meaning *m, const char *shape) {
    return tl_same_word(tl_text_string(&m->shape), shape);
}

static bool means(document *d, uint32_t character, const meaning *wanted) {
    meaning m = meaning_of(d, character);
    const bool same = tl_same_word(tl_text_string(&m.material), tl_text_string(&wanted->material)) &&
                      has_shape(&m, tl_text_string(&wanted->shape)) && tl_text_equals(&m.others, &wanted->others);
    meaning_free(&m);
    return same;
}

static bool is_spare(document *d, uint32_t character) {
    return !is_blank(character) && means(d, character, &(meaning){0});
}

static void add_entry(document *d, uint32_t character, const meaning *m) {
    tl_text key = {0}, json = {0};
    tl_text_add_code_point(&key, character);
    if (has_shape(m, "block") && !m->others.bytes.count) {
        tl_json_put_string(&json, tl_text_string(&key), tl_text_string(&m->material));
    } else {
        tl_json_open(&json, tl_text_string(&key), '{');
        tl_json_put_string(&json, "material", tl_text_string(&m->material));
        if (!has_shape(m, "block"))
            tl_json_put_string(&json, "shape", tl_text_string(&m->shape));
        if (m->others.bytes.count)
            tl_json_put_raw(&json, NULL, tl_text_string(&m->others));
        tl_json_close(&json, '}');
    }
    if (!legend_json(d))
        patch_set(d, grid_json(d), "legend", "{}");
    patch_append(d, legend_json(d), tl_text_string(&json));
    tl_text_free(&key);
    tl_text_free(&json);
}

static uint32_t character_for(document *d, const meaning *m, uint32_t preferred) {
    if (!m->material.bytes.count || !grid_json(d) || grid_json(d)->kind != TL_JSON_OBJECT)
        return 0;
    if (means(d, preferred, m))
        return preferred;
    for (int i = 0; i < TL_COUNT(BUILT_IN); i++)
        if (means(d, BUILT_IN[i].character, m))
            return BUILT_IN[i].character;
    for (const tl_json *entry = first_entry(d); entry; entry = entry->next)
        if (means(d, character_of(entry), m))
            return character_of(entry);
    uint32_t character = preferred;
    for (const char *spare = SPARE; !is_spare(d, character); spare++) {
        if (!*spare)
            return 0;
        character = (uint32_t)*spare;
    }
    add_entry(d, character, m);
    return character;
}

uint32_t legend_import(document *d, document *from, uint32_t character) {
    meaning m = meaning_of(from, character);
    const uint32_t found = character_for(d, &m, character);
    meaning_free(&m);
    return found;
}

uint32_t legend_mirror(document *d, uint32_t character) {
    meaning m = meaning_of(d, character);
    uint32_t found = character;
    if (has_shape(&m, "rise") || has_shape(&m, "fall")) {
        tl_text_set(&m.shape, has_shape(&m, "rise") ? "fall" : "rise");
        found = character_for(d, &m, 0);
    }
    meaning_free(&m);
    return found;
}

// A new entry takes the material's initial if it can, so that the rows are easy to read.
uint32_t legend_with_material(document *d, uint32_t character, const char *material) {
    meaning m = meaning_of(d, character);
    if (!has_shape(&m, "rise") && !has_shape(&m, "fall"))
        tl_text_set(&m.shape, "block");
    tl_text_set(&m.material, material);
    tl_text_clear(&m.others);
    const uint32_t found = character_for(d, &m, *material >= 'a' && *material <= 'z' ? (uint32_t)*material : 0);
    meaning_free(&m);
    return found;
}

void legend_material_of(document *d, uint32_t character, tl_text *out) {
    meaning m = meaning_of(d, character);
    tl_text_add(out, tl_text_string(&m.material));
    meaning_free(&m);
}
