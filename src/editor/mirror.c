#include "editor/mirror.h"

#include "editor/reshape.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

static bool is_named(const tl_key *key, const char *name) {
    return strcmp(key->field->name, name) == 0;
}

// A key that comes back to its default is left out, so that mirroring twice gives the first text.
static void set_or_leave_out(document *d, object_ref ref, const tl_key *key, const tl_text *json) {
    const tl_json *object = object_json(d, ref), *old = tl_json_get(object, key->field->name);
    tl_text usual = {0};
    tl_key_write_default(key, &usual);
    if (ref.kind != OBJECT_ENTITY || key->field->required || !tl_text_equals(json, &usual))
        patch_set(d, object, key->field->name, tl_text_string(json));
    else if (old)
        patch_remove(d, object, old);
    tl_text_free(&usual);
}

// A mirror reverses yaw and roll, and the Y of any other vector. For a mesh's scale, that turns the mesh over.
static void mirror_vector(const tl_key *key, const tl_json *given, tl_text *out) {
    tl_vec3 vector = key->default_value ? *(const tl_vec3 *)key->default_value : TL_ZERO;
    numbers_of(given, vector.raw, 3);
    const tl_vec3 mirrored = tl_mul(vector, tl_v3(1, -1, is_named(key, "rotation") ? -1 : 1));
    if (!tl_is_zero(tl_sub(mirrored, vector)))
        tl_json_put_tidy(out, NULL, tl_add(mirrored, TL_ZERO).raw, 3); // adding zero makes -0 into 0
}

// Adds the key's mirrored value as JSON, or nothing if a mirror leaves it as it is.
static void mirror_value(const tl_key *key, const tl_json *given, tl_text *out) {
    const tl_field *field = key->field;
    const bool is_place = is_named(key, "position") || is_named(key, "min") || is_named(key, "max");
    if (field->kind == TL_FIELD_VEC3 && field->low < 0 && !is_place) {
        mirror_vector(key, given, out);
    } else if (field->kind == TL_FIELD_FLOAT && field->low < 0 && is_named(key, "speed") && key->default_value) {
        tl_json_put_float(out, NULL, 0 - (float)tl_json_number_or(given, (double)*(const float *)key->default_value));
    } else if (field->kind == TL_FIELD_CHOICE && field->choices && key->default_value) {
        const char *word = tl_json_string_or(given, field->choices[*(const int *)key->default_value]);
        if (tl_same_word(word, "left") || tl_same_word(word, "right"))
            tl_json_put_string(out, NULL, tl_same_word(word, "left") ? "right" : "left");
    }
}

// Reflecting a box has put the Y of its corners the wrong way round.
static void reorder_corners(document *d, object_ref ref) {
    tl_bounds box;
    const tl_json *json = object_json(d, ref);
    if (!numbers_of(tl_json_get(json, "min"), box.min.raw, 3) || !numbers_of(tl_json_get(json, "max"), box.max.raw, 3))
        return;
    patch_set_numbers(d, json, "min", tl_v3(box.min.x, tl_min(box.min.y, box.max.y), box.min.z).raw, 3);
    patch_set_numbers(d, object_json(d, ref), "max", tl_v3(box.max.x, tl_max(box.min.y, box.max.y), box.max.z).raw, 3);
}

// On a level floor or ceiling, a portal's "up" is +Y when it is left out, and that must be written to be mirrored.
static void write_implied_up(document *d, object_ref ref) {
    const tl_json *json = object_json(d, ref);
    const tl_entity_type *type = entity_type_of(json);
    tl_vec3 normal;
    if (type && type->mount == TL_MOUNT_OPENING && !tl_json_get(json, "up") &&
        numbers_of(tl_json_get(json, "normal"), normal.raw, 3) && normal.x == 0 && normal.y == 0)
        patch_set(d, json, "up", "[0, 1, 0]");
}

static void mirror_keys(document *d, object_ref ref) {
    const tl_keys keys = object_keys(d, ref);
    tl_text json = {0};
    reorder_corners(d, ref);
    write_implied_up(d, ref);
    for (int i = 0; i < keys.count && object_json(d, ref); i++) {
        tl_text_clear(&json);
        mirror_value(&keys.items[i], tl_json_get(object_json(d, ref), keys.items[i].field->name), &json);
        if (json.bytes.count)
            set_or_leave_out(d, ref, &keys.items[i], &json);
    }
    tl_text_free(&json);
}

static bool is_listed_before(const ref_list *list, int index) {
    for (int i = 0; i < index; i++)
        if (same_object(list->items[i], list->items[index]))
            return true;
    return false;
}

void objects_mirror(document *d, const object_ref *refs, int count, float y) {
    ref_list parts = {0};
    objects_reflect(d, refs, count, y);
    for (int i = 0; i < count; i++)
        object_add_with_parts(d, refs[i], &parts);
    for (int i = 0; i < parts.count; i++)
        if (!is_listed_before(&parts, i))
            mirror_keys(d, parts.items[i]);
    free(parts.items);
}
