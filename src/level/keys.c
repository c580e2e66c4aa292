#include "level/keys.h"

#include "json/write.h"

#include <assert.h>

void tl_keys_add(tl_keys *keys, const tl_field *fields, int count, const void *defaults) {
    assert(keys->count + count <= TL_COUNT(keys->items));
    for (int i = 0; i < count; i++) {
        keys->items[keys->count] = (tl_key){&fields[i], defaults ? (const char *)defaults + fields[i].offset : NULL};
        keys->count++;
    }
}

bool tl_key_write_value(const tl_key *key, const char *name, tl_text *out) {
    const tl_field_kind kind = key->field->kind;
    const void *value = key->default_value;
    if (kind == TL_FIELD_BOOL)
        tl_json_put_bool(out, name, *(const bool *)value);
    else if (kind == TL_FIELD_INT)
        tl_json_put_int(out, name, *(const int *)value);
    else if (kind == TL_FIELD_FLOAT)
        tl_json_put_float(out, name, *(const float *)value);
    else if (kind == TL_FIELD_VEC2 || kind == TL_FIELD_VEC3)
        tl_json_put_floats(out, name, value, kind == TL_FIELD_VEC2 ? 2 : 3);
    else if (kind == TL_FIELD_COLOR)
        tl_json_put_color(out, name, *(const uint32_t *)value);
    else if (kind == TL_FIELD_CHOICE)
        tl_json_put_string(out, name, key->field->choices[*(const int *)value]);
    else if (kind == TL_FIELD_POINTS)
        tl_json_put_points(out, name, *(const tl_point_set *)value);
    else if (kind == TL_FIELD_TEXT && *(const char *const *)value)
        tl_json_put_string(out, name, *(const char *const *)value);
    else
        return false;
    return true;
}

// A default of zero for a colour or vector, or out of range for a number, means that it is computed from other keys.
static bool has_plain_default(const tl_key *key) {
    const tl_field *field = key->field;
    const float *numbers = key->default_value;
    if (!key->default_value || field->required)
        return false;
    if (field->kind == TL_FIELD_FLOAT)
        return *numbers >= field->low;
    if (field->kind == TL_FIELD_TEXT)
        return field->holds != NULL;
    if (field->kind == TL_FIELD_COLOR)
        return *(const uint32_t *)key->default_value != 0;
    if (field->kind == TL_FIELD_VEC3)
        return numbers[0] != 0 || numbers[1] != 0 || numbers[2] != 0;
    return field->kind != TL_FIELD_POINTS;
}

bool tl_key_write_default(const tl_key *key, tl_text *out) {
    if (!has_plain_default(key))
        return false;
    return tl_key_write_value(key, NULL, out);
}
