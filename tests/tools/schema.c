// Prints assets/level.schema.json or assets/pack.schema.json, from the tables that the loaders read by.
// Usage: schema level|pack
#include "content/level_folder.h"
#include "content/pack.h"
#include "game/entities/types.h"
#include "level/format.h"
#include "level/read_catalog.h"
#include "level/read_materials.h"
#include "level/read_themes.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

// What no table says, with single quotes for double ones.
#define SHARED_DEFINITIONS                                                                                             \
    "'version': {'const': 1}, 'file': {'type': 'string'},"                                                             \
    "'files': {'type': 'array', 'items': {'type': 'string'}},"                                                         \
    "'music': {'anyOf': [{'type': 'string'}, {'type': 'array', 'items': {'type': 'string'}, 'maxItems': 3}]},"         \
    "'color': {'type': 'string', 'pattern': '^#([0-9a-fA-F]{3}){1,2}$', 'format': 'color-hex'},"
static char PACK_DEFINITIONS[] =
    "{" SHARED_DEFINITIONS "'chapters': {'type': 'array', 'items': {'$ref': '#/definitions/chapter'}, 'minItems': 1},"
    "'materials': {'type': 'object', 'additionalProperties': {'$ref': '#/definitions/new_material'}},"
    "'themes': {'type': 'object', 'additionalProperties': {'$ref': '#/definitions/new_theme'}},"
    "'credits': {'type': 'array', 'maxItems': 150, 'items': {'allOf': [{'$ref': '#/definitions/credit'}],"
    "  'anyOf': [{'required': ['heading']}, {'required': ['name']}], 'dependencies': {'role': ['name']}}},"
    "'restyles': {'type': 'object', 'additionalProperties': {'$ref': '#/definitions/restyle'}},"
    "'backdrop_layers': {'type': 'array', 'items': {'$ref': '#/definitions/backdrop_layer'}, 'maxItems': 3}}";
static char LEVEL_DEFINITIONS[] =
    "{" SHARED_DEFINITIONS "'id': {'type': 'string', 'minLength': 1},"
    "'mesh': {'type': 'string', 'minLength': 1},"
    "'point': {'type': 'array', 'items': {'type': 'number', 'minimum': -4096, 'maximum': 4096}, 'minItems': 3, "
    "'maxItems': 3},"
    "'needs': {'type': 'array', 'items': {'type': 'string'}, 'maxItems': 64},"
    "'hints': {'type': 'array', 'maxItems': 8, 'items':"
    "  {'anyOf': [{'type': 'string', 'minLength': 1}, {'$ref': '#/definitions/hint'}]}},"
    "'lanes': {'type': 'array', 'items': {'type': 'number'}, 'minItems': 1, 'maxItems': 3},"
    "'rows': {'type': 'array', 'items': {'type': 'string'}, 'minItems': 1},"
    "'layers': {'type': 'array', 'items': {'$ref': '#/definitions/rows'}, 'minItems': 1, 'maxItems': 3},"
    "'legend': {'type': 'object', 'propertyNames': {'minLength': 1, 'maxLength': 1}, 'additionalProperties':"
    "  {'anyOf': [{'$ref': '#/definitions/mark/properties/material'}, {'$ref': '#/definitions/mark'}]}},"
    "'solids': {'type': 'array', 'items': {'allOf': [{'$ref': '#/definitions/solid'}],"
    "  'oneOf': [{'required': ['min', 'max']}, {'required': ['points']}]}},"
    "'entities': {'type': 'array', 'items': {'$ref': '#/definitions/entity'}},"
    "'rail_keys': {'type': 'array', 'items': {'$ref': '#/definitions/rail_key'}, 'minItems': 1},"
    "'ids': {'type': 'array', 'items': {'$ref': '#/definitions/id'}},"
    "'conditions': {'type': 'array', 'items': {'$ref': '#/definitions/condition'}, 'minItems': 1},"
    "'condition': {'anyOf': [{'$ref': '#/definitions/id'}, {'type': 'object', 'minProperties': 1, 'maxProperties': 1,"
    "  'additionalProperties': false, 'properties': {'all': {'$ref': '#/definitions/conditions'},"
    "  'any': {'$ref': '#/definitions/conditions'}, 'not': {'$ref': '#/definitions/condition'}}}]},"
    "'mesh_materials': {'type': 'object', 'additionalProperties': {'type': 'object', 'additionalProperties': false,"
    "  'properties': {'color': {'$ref': '#/definitions/color'}, 'collide': {'type': 'boolean'}}}}}";

static json_t *reference(const char *name) {
    return json_pack("{s:o}", "$ref", json_sprintf("#/definitions/%s", name));
}

// As it is written in the table: 0.002, not the float nearest to that.
static json_t *bound(float value) {
    tl_text digits = {0};
    tl_text_add_float(&digits, value);
    json_t *number = json_loads(tl_text_string(&digits), JSON_DECODE_ANY, NULL);
    tl_text_free(&digits);
    return number;
}

static json_t *number_schema(const tl_field *field) {
    return json_pack("{s:s, s:o, s:o}", "type", field->kind == TL_FIELD_INT ? "integer" : "number", "minimum",
                     bound(field->low), "maximum", bound(field->high));
}

static json_t *list_schema(json_t *item, int least, int most) {
    return json_pack("{s:s, s:o, s:i, s:i}", "type", "array", "items", item, "minItems", least, "maxItems", most);
}

static json_t *choice_schema(const tl_field *field) {
    json_t *words = json_array();
    for (int i = 0; field->choices[i]; i++)
        json_array_append_new(words, json_string(field->choices[i]));
    return json_pack("{s:o}", "enum", words);
}

static json_t *value_schema(const tl_field *field) {
    if (field->holds || field->kind == TL_FIELD_COLOR) // beside a bare $ref, the help would be ignored
        return json_pack("{s:[o]}", "allOf", reference(field->holds ? field->holds : "color"));
    switch (field->kind) {
    case TL_FIELD_BOOL: return json_pack("{s:s}", "type", "boolean");
    case TL_FIELD_TEXT: return json_pack("{s:s}", "type", "string");
    case TL_FIELD_INT:
    case TL_FIELD_FLOAT: return number_schema(field);
    case TL_FIELD_VEC2: return list_schema(number_schema(field), 2, 2);
    case TL_FIELD_VEC3: return list_schema(number_schema(field), 3, 3);
    case TL_FIELD_POINTS: return list_schema(reference("point"), (int)field->low, (int)field->high);
    case TL_FIELD_CHOICE: return choice_schema(field);
    default: return json_object();
    }
}

static json_t *object_schema(tl_keys keys) {
    json_t *properties = json_object(), *required = json_array();
    for (int i = 0; i < keys.count; i++) {
        const tl_field *field = keys.items[i].field;
        json_t *property = value_schema(field);
        json_object_set_new(property, "description", json_string(field->help));
        tl_text usual = {0};
        if (tl_key_write_default(&keys.items[i], &usual))
            json_object_set_new(property, "default", json_loads(tl_text_string(&usual), JSON_DECODE_ANY, NULL));
        tl_text_free(&usual);
        json_object_set_new(properties, field->name, property);
        if (field->required)
            json_array_append_new(required, json_string(field->name));
    }
    return json_pack("{s:s, s:o, s:o, s:b}", "type", "object", "properties", properties, "required", required,
                     "additionalProperties", false);
}

static json_t *key_is(const char *key, const char *word) {
    return json_pack("{s:{s:{s:s}}, s:[s]}", "properties", key, "const", word, "required", key);
}

// "if" and "then", rather than "oneOf", so that a text editor offers and checks only the keys of the type in hand.
static json_t *entity_schema(void) {
    json_t *names = json_array(), *helps = json_array(), *cases = json_array();
    for (int i = 0; i < TL_ENTITY_TABLE.count; i++) {
        const tl_entity_type *type = TL_ENTITY_TABLE.types[i];
        json_t *own = object_schema(tl_entity_keys(type));
        json_object_set_new(json_object_get(json_object_get(own, "properties"), "type"), "description",
                            json_string(type->help));
        json_array_append_new(names, json_string(type->name));
        json_array_append_new(helps, json_string(type->help));
        json_array_append_new(cases, json_pack("{s:o, s:o}", "if", key_is("type", type->name), "then", own));
    }
    return json_pack("{s:s, s:[s], s:{s:{s:o, s:o}}, s:o}", "type", "object", "required", "type", "properties", "type",
                     "enum", names, "enumDescriptions", helps, "allOf", cases);
}

static json_t *camera_schema(void) {
    return json_pack("{s:o, s:o, s:{s:o, s:o, s:o}}", "if", key_is("mode", "fixed"), "then",
                     object_schema(tl_rig_keys(TL_RIG_FIXED)), "else", "if", key_is("mode", "rail"), "then",
                     object_schema(tl_rig_keys(TL_RIG_RAIL)), "else", object_schema(tl_rig_keys(TL_RIG_FOLLOW)));
}

// A pack may add names, so the game's own are only offered.
static json_t *name_schema(const char *const *names) {
    return json_pack("{s:[o, {s:s}]}", "anyOf", choice_schema(&(tl_field){.choices = names}), "type", "string");
}

static json_t *definitions_from(char *text) {
    for (char *at = text; *at; at++)
        *at = *at == '\'' ? '"' : *at;
    json_t *definitions = json_loads(text, 0, NULL);
    level_folder folder = level_folder_open("level.json", NULL);
    tl_report report = {0};
    tl_catalog catalog;
    tl_catalog_load(&catalog, &folder.arena, &folder.files, &report);
    json_object_set_new(definitions, "material", name_schema(catalog.material_names));
    json_object_set_new(definitions, "theme", name_schema(catalog.theme_names));
    tl_report_free(&report);
    level_folder_close(&folder);
    return definitions;
}

static json_t *pack_definitions(void) {
    json_t *definitions = definitions_from(PACK_DEFINITIONS);
    json_object_set_new(definitions, "chapter", object_schema(pack_chapter_keys()));
    json_object_set_new(definitions, "credit", object_schema(credit_keys()));
    json_object_set_new(definitions, "new_material", object_schema(tl_material_keys()));
    json_object_set_new(definitions, "new_theme", object_schema(tl_theme_keys()));
    json_object_set_new(definitions, "theme_light", object_schema(tl_theme_light_keys()));
    json_object_set_new(definitions, "fog", object_schema(tl_fog_keys()));
    json_object_set_new(definitions, "backdrop", object_schema(tl_backdrop_keys()));
    json_object_set_new(definitions, "backdrop_layer", object_schema(tl_backdrop_layer_keys()));
    json_object_set_new(definitions, "cut", object_schema(tl_cut_keys()));
    json_object_set_new(definitions, "restyle", object_schema(tl_restyle_keys()));
    return definitions;
}

static json_t *level_definitions(void) {
    json_t *definitions = definitions_from(LEVEL_DEFINITIONS);
    json_object_set_new(definitions, "player", object_schema(tl_player_keys()));
    json_object_set_new(definitions, "grid", object_schema(tl_grid_keys()));
    json_object_set_new(definitions, "mark", object_schema(tl_legend_keys()));
    json_object_set_new(definitions, "solid", object_schema(tl_solid_keys()));
    json_object_set_new(definitions, "bounds", object_schema(tl_bounds_keys()));
    json_object_set_new(definitions, "rail_key", object_schema(tl_rail_keys()));
    json_object_set_new(definitions, "flags", object_schema(tl_flag_keys()));
    json_object_set_new(definitions, "hint", object_schema(tl_hint_keys()));
    json_object_set_new(definitions, "par", object_schema(tl_par_keys()));
    json_object_set_new(definitions, "camera", camera_schema());
    json_object_set_new(definitions, "entity", entity_schema());
    return definitions;
}

int main(int argc, char **argv) {
    const bool for_pack = argc > 1 && strcmp(argv[1], "pack") == 0;
    json_t *schema =
        json_pack("{s:s, s:s, s:s, s:b, s:b}", "$schema", "http://json-schema.org/draft-07/schema#", "$comment",
                  "Generated by `make docs`.", "title", for_pack ? "A Throughline pack" : "A Throughline level",
                  "allowComments", true, "allowTrailingCommas", true);
    json_object_update_new(schema, object_schema(for_pack ? pack_keys() : tl_level_keys()));
    json_array_append_new(json_object_get(schema, "required"), json_string("version"));
    json_object_set_new(schema, "definitions", for_pack ? pack_definitions() : level_definitions());
    const bool failed = json_dumpf(schema, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(9)) != 0 || puts("") == EOF;
    json_decref(schema);
    return failed;
}
