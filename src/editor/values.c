#include "editor/values.h"

#include "editor/cells.h"
#include "editor/create.h"
#include "editor/ids.h"
#include "level/json_write.h"

#include <string.h>

static bool holds(const tl_field *field, const char *what) {
    return field->holds && strcmp(field->holds, what) == 0;
}

static bool is_numbers(const tl_field *field) {
    return field->kind == TL_FIELD_VEC2 || field->kind == TL_FIELD_VEC3 || holds(field, "lanes");
}

bool value_is_editable(const tl_field *field) {
    if (field->kind != TL_FIELD_LIST && field->kind != TL_FIELD_OBJECT && field->kind != TL_FIELD_ANYTHING)
        return true;
    return holds(field, "lanes") || holds(field, "condition") || holds(field, "mesh") || holds(field, "flags") ||
           holds(field, "mesh_materials");
}

bool value_show(const tl_json *object, const tl_key *key, tl_text *out) {
    const tl_json *value = tl_json_get(object, key->field->name);
    tl_text json = {0};
    if (value && value->kind == TL_JSON_STRING) {
        for (const char *at = value->string; *at; at++)
            tl_text_add(out, *at == '\n' ? "\\n" : (char[]){*at, '\0'});
        return true;
    }
    if (value)
        tl_json_put_value(&json, NULL, value);
    else if (holds(key->field, "lanes"))
        tl_text_add(&json, "[0]");
    else
        tl_key_write_usual(key, &json);
    const char *text = tl_text_string(&json);
    const int trimmed = *text == '"' || (*text == '[' && is_numbers(key->field));
    tl_text_add_bytes(out, text + trimmed, json.bytes.count - 2 * trimmed);
    tl_text_free(&json);
    return value;
}

static void put_typed_text(const char *typed, tl_text *json) {
    tl_text text = {0};
    for (; *typed; typed++) {
        const bool new_line = typed[0] == '\\' && typed[1] == 'n';
        tl_text_add_bytes(&text, new_line ? "\n" : typed, 1);
        typed += new_line;
    }
    tl_json_put_string(json, NULL, tl_text_string(&text));
    tl_text_free(&text);
}

// Commas, spaces or both may part the numbers.
static void put_typed_numbers(const char *typed, tl_text *json) {
    static const char SEPARATORS[] = " ,[]";
    tl_text_add(json, "[");
    for (int count = 0; *(typed += strspn(typed, SEPARATORS)); typed += strcspn(typed, SEPARATORS))
        tl_text_format(json, "%s%.*s", count++ ? ", " : "", (int)strcspn(typed, SEPARATORS), typed);
    tl_text_add(json, "]");
}

static void put_typed(const tl_field *field, const char *typed, tl_text *json) {
    const bool text = field->kind == TL_FIELD_TEXT || field->kind == TL_FIELD_COLOR || field->kind == TL_FIELD_CHOICE ||
                      (field->kind == TL_FIELD_ANYTHING && !strchr("{\"", *typed));
    if (text)
        put_typed_text(typed, json);
    else if (is_numbers(field))
        put_typed_numbers(typed, json);
    else
        tl_text_add(json, typed);
}

// Reads the value as the loader will. NULL, with an error in the report, if that refuses it.
static const tl_json *read_typed(tl_field field, const char *typed, tl_arena *arena, tl_report *report) {
    tl_text json = {0};
    tl_text_format(&json, "{\"%s\": ", field.name);
    put_typed(&field, typed, &json);
    tl_text_add(&json, "}");
    tl_reader reader;
    const tl_json *object =
        tl_reader_open(&reader, arena, &(tl_file){"", json.bytes.items, (size_t)json.bytes.count}, report);
    tl_text_free(&json);
    max_align_t target[4];
    field.offset = 0;
    return object && tl_read_form(&reader, arena, object, "this", (tl_form){&field, 1, target}) ? object->first : NULL;
}

static void write_value(document *d, thing t, const tl_field *field, const tl_json *value) {
    const tl_json *object = t.kind == THING_CAMERA ? camera_json(d, t.owner) : thing_json(d, t);
    tl_text json = {0}, old_id = {0};
    tl_json_put_value(&json, NULL, value);
    if (strcmp(field->name, "id") == 0 && id_of(object))
        tl_text_add(&old_id, id_of(object));
    patch_set(d, object, field->name, tl_text_string(&json));
    if (old_id.bytes.count)
        id_rename_references(d, tl_text_string(&old_id), value->string);
    if (holds(field, "lanes") && value->count <= TL_MAX_LANES)
        cells_match_lanes(d, value->count);
    tl_text_free(&json);
    tl_text_free(&old_id);
}

bool value_set(document *d, thing t, const tl_field *field, const char *typed, tl_text *refusal) {
    const tl_json *object = thing_json(d, t), *old = tl_json_get(object, field->name);
    if (!typed[strspn(typed, " ")]) {
        if (field->required)
            tl_text_format(refusal, "\"%s\" cannot be left out", field->name);
        else if (old)
            patch_remove(d, object, old);
        if (holds(field, "lanes"))
            cells_match_lanes(d, 1);
        return !field->required;
    }
    tl_arena arena = {0};
    tl_report report = {0};
    const tl_json *value = read_typed(*field, typed, &arena, &report);
    if (value)
        write_value(d, t, field, value);
    else if (report.findings.count)
        tl_text_add(refusal, tl_text_string(&report.findings.items[0].message));
    tl_report_free(&report);
    tl_arena_free(&arena);
    return value;
}
