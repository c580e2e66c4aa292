#include "import/brushes.h"

#include "game/entities/table.h"
#include "level/typed.h"
#include "json/write.h"

#include <string.h>

// ---- Materials

void materials_learn(import_map *map) {
    map->materials = import_map_try(map, "");
}

const char *material_called(const import_map *map, const char *name) {
    if (names_match(name, "solid"))
        return "metal";
    const tl_material *known = map->materials ? map->materials->catalog.materials : TL_MATERIALS;
    const int count = map->materials ? map->materials->catalog.material_count : TL_MATERIAL_COUNT;
    const char *nearest = NULL;
    for (int i = count - 1; i >= 0 && *name; i--) {
        if (tl_same_word(name, known[i].name))
            return known[i].name;
        if (names_match(name, known[i].name))
            nearest = known[i].name;
    }
    return nearest;
}

char brush_built_in_character(const brush *b) {
    if (b->color || b->portalable)
        return '\0';
    if (strcmp(b->material, "metal") == 0)
        return "#<>"[b->shape];
    return brush_is_panel(b) && b->shape == BRUSH_BLOCK ? '=' : '\0';
}

void brush_suggest_characters(const brush *b, tl_text *out) {
    if (b->shape != BRUSH_BLOCK)
        tl_text_add(out, b->shape == BRUSH_RISE ? "/([{" : ")]}");
    for (int i = 0; i < TL_MATERIAL_COUNT && b->shape == BRUSH_BLOCK && !b->color && !b->portalable; i++)
        if (strcmp(b->material, TL_MATERIALS[i].name) == 0)
            tl_text_add(out, TL_MATERIALS[i].character);
    tl_text_add(out, b->material);
}

// ---- Names

bool brush_is_panel(const brush *b) {
    return b->material && strcmp(b->material, "panel") == 0;
}

bool brush_is_set(const brush *b) {
    return b->material || b->entity || b->shape == BRUSH_NONE;
}

static const tl_entity_type *sized_type_called(const char *name) {
    for (int i = 0; i < TL_ENTITY_TABLE.count; i++)
        if (names_match(name, TL_ENTITY_TABLE.types[i]->name) && (TL_ENTITY_TABLE.types[i]->features & TL_TYPE_SIZED))
            return TL_ENTITY_TABLE.types[i];
    return NULL;
}

static bool read_shape(const char *word, brush *b) {
    static const char *const SHAPES[] = {"block", "rise", "fall"};
    for (int i = 0; i < TL_COUNT(SHAPES); i++) {
        if (names_match(word, SHAPES[i])) {
            b->shape = (brush_shape)i;
            return true;
        }
    }
    return false;
}

static bool read_material(const import_map *map, const char *name, brush *b) {
    const char *material = material_called(map, name);
    if (!material)
        return false;
    b->material = material;
    b->entity = NULL;
    b->water = false;
    if (b->shape == BRUSH_NONE)
        b->shape = BRUSH_BLOCK;
    return true;
}

bool brush_read_name(import_map *map, const char *name, brush *b) {
    if (read_material(map, name, b) || read_shape(name, b))
        return true;
    if (names_match(name, "water")) {
        *b = (brush){.entity = sized_type_called("volume"), .water = true};
        return true;
    }
    size_t last_word = strlen(name);
    while (last_word > 0 && !strchr(" _-", name[last_word - 1]))
        last_word--;
    brush sloped = *b;
    if (last_word < 2 || !read_shape(name + last_word, &sloped) || sloped.shape == BRUSH_BLOCK)
        return false;
    const char *first = tl_arena_string(&map->arena, name, last_word - 1);
    if (!first || (!names_match(first, "slope") && !read_material(map, first, &sloped)))
        return false;
    *b = sloped;
    return true;
}

bool brush_read_meaning(import_map *map, const char *name, brush *b) {
    if (brush_read_name(map, name, b))
        return true;
    if (names_match(name, "none"))
        *b = (brush){.shape = BRUSH_NONE};
    else if (sized_type_called(name))
        *b = (brush){.entity = sized_type_called(name)};
    else
        return false;
    return true;
}

// ---- Properties

// The value as JSON, or else the fallback.
static const char *read_typed(import_map *map, const property_list *list, const char *owner, tl_field field,
                              const char *fallback) {
    const char *typed = properties_use(list, field.name);
    if (!typed)
        return fallback;
    tl_report refusal = {0};
    tl_text json = {0};
    const tl_json *value = tl_read_typed(field, typed, &map->arena, &refusal);
    if (value)
        tl_json_put_value(&json, NULL, value);
    else if (refusal.findings.count)
        property_skip(properties_find(list, field.name), owner, tl_text_string(&refusal.findings.items[0].message));
    tl_report_free(&refusal);
    return value ? import_map_keep(map, &json) : fallback;
}

void brush_read_properties(import_map *map, const property_list *list, const char *owner, brush *b) {
    const char *material = properties_use(list, "material"), *shape = properties_use(list, "shape");
    if (material && !brush_read_meaning(map, material, b)) {
        tl_text cause = {0};
        tl_text_format(&cause, "no material is called \"%.40s\"", material);
        property_skip(properties_find(list, "material"), owner, tl_text_string(&cause));
        tl_text_free(&cause);
    }
    if (shape && !read_shape(shape, b))
        property_skip(properties_find(list, "shape"), owner, "it can be block, rise or fall");
    if (b->entity)
        return;
    b->color = read_typed(map, list, owner, (tl_field){"color", TL_FIELD_COLOR}, b->color);
    b->portalable = read_typed(map, list, owner, (tl_field){"portalable", TL_FIELD_BOOL}, b->portalable);
}

// ---- Flags

static bool flag_names(const char *flag, const map_layer *layer, const char *name) {
    tl_text given = {0}, full = {0};
    tl_text_add_bytes(&given, flag, (int)(strrchr(flag, '=') - flag));
    tl_text_format(&full, "%s/%s", layer ? layer->name : "", name);
    const bool named = tl_same_word(tl_text_string(&given), name) ||
                       (layer && tl_same_word(tl_text_string(&given), tl_text_string(&full)));
    tl_text_free(&given);
    tl_text_free(&full);
    return named;
}

bool brush_read_flags(import_map *map, const map_layer *layer, const char *name, brush *b) {
    const word_list *flags = &map->request->meanings;
    bool found = false;
    for (int i = 0; i < flags->count && *name; i++) {
        if (flag_names(flags->items[i], layer, name)) {
            found = brush_read_meaning(map, strrchr(flags->items[i], '=') + 1, b);
            map->meanings_used |= UINT64_C(1) << i;
        }
    }
    return found;
}

bool brushes_check_flags(import_map *map) {
    const word_list *flags = &map->request->meanings;
    for (int i = 0; i < flags->count; i++) {
        const char *sign = strrchr(flags->items[i], '=');
        if (!sign || !brush_read_meaning(map, sign + 1, &(brush){0}))
            return node_error((node){.file = map->root.file},
                              "cannot follow --map %.60s; write NAME=WHAT, where WHAT is a material, rise, fall, "
                              "water, none, or an entity type that has a size",
                              flags->items[i]);
    }
    return true;
}

bool brushes_check_flags_used(const import_map *map) {
    const word_list *flags = &map->request->meanings;
    for (int i = 0; i < flags->count; i++)
        if (!(map->meanings_used >> i & 1))
            return node_error((node){.file = map->root.file},
                              "cannot follow --map %.60s: no layer has that name, and nor has any value or tile in "
                              "the layers that are taken",
                              flags->items[i]);
    return true;
}
