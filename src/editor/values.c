#include "editor/values.h"

#include "editor/create.h"
#include "editor/ids.h"
#include "editor/lanes.h"
#include "editor/legend.h"
#include "editor/rows.h"
#include "level/typed.h"
#include "json/write.h"

#include <string.h>

bool value_is_editable(const tl_field *field) {
    if (field->kind != TL_FIELD_LIST && field->kind != TL_FIELD_OBJECT && field->kind != TL_FIELD_ANYTHING)
        return true;
    return tl_field_holds(field, "lanes") || tl_field_holds(field, "condition") || tl_field_holds(field, "mesh") ||
           tl_field_holds(field, "ids") || tl_field_holds(field, "material") || tl_field_holds(field, "theme") ||
           tl_field_holds(field, "music") || tl_field_holds(field, "flags") || tl_field_holds(field, "mesh_materials");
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
    else if (tl_field_holds(key->field, "lanes"))
        tl_text_add(&json, "[0]");
    else if (tl_field_holds(key->field, "theme"))
        tl_json_put_string(&json, NULL, "day");
    else if (tl_field_holds(key->field, "material") && key->field->kind != TL_FIELD_TEXT)
        tl_json_put_string(&json, NULL, legend_implied_material(object));
    else
        tl_key_write_default(key, &json);
    const char *text = tl_text_string(&json);
    const bool enclosed = *text == '"' || (*text == '[' && tl_field_is_numbers(key->field));
    const int trimmed = enclosed ? 1 : 0;
    tl_text_add_bytes(out, text + trimmed, json.bytes.count - 2 * trimmed);
    tl_text_free(&json);
    return value != NULL;
}

static void write_value(document *d, object_ref ref, const tl_field *field, const tl_json *value) {
    const tl_json *object = ref.kind == OBJECT_CAMERA ? camera_json(d, ref.owner) : object_json(d, ref);
    tl_text json = {0}, old_id = {0};
    tl_json_put_value(&json, NULL, value);
    if (strcmp(field->name, "id") == 0 && id_of(object))
        tl_text_add(&old_id, id_of(object));
    patch_set(d, object, field->name, tl_text_string(&json));
    if (old_id.bytes.count)
        id_rename_references(d, tl_text_string(&old_id), value->string);

    tl_text_free(&json);
    tl_text_free(&old_id);
}

static bool set_alone(document *d, object_ref ref, const tl_field *field, const char *typed, tl_text *refusal) {
    const tl_json *object = object_json(d, ref), *old = tl_json_get(object, field->name);
    if (!typed[strspn(typed, " ")]) {
        if (field->required)
            tl_text_format(refusal, "\"%s\" cannot be left out", field->name);
        else if (old)
            patch_remove(d, object, old);

        return !field->required;
    }
    tl_arena arena = {0};
    tl_report report = {0};
    const tl_json *value = tl_read_typed(*field, typed, &arena, &report);
    if (value)
        write_value(d, ref, field, value);
    else if (report.findings.count)
        tl_text_add(refusal, tl_text_string(&report.findings.items[0].message));
    tl_report_free(&report);
    tl_arena_free(&arena);
    return value != NULL;
}

bool value_set(document *d, object_ref ref, const tl_field *field, const char *typed, tl_text *remark) {
    const tl_lanes before = lanes_in(d);
    const bool set = set_alone(d, ref, field, typed, remark);
    const tl_lanes after = lanes_in(d);
    if (!after.count)
        return set;
    const bool dropped_rows = rows_change_lanes(d, &before, &after);
    if (dropped_rows)
        tl_text_add(remark, "The cells of the lanes that went have gone with them. Undo brings them back");
    return set;
}
