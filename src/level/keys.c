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

// A default of zero for a colour or vector, or out of range for a number, means that it is computed from other keys.
bool tl_key_write_default(const tl_key *key, tl_text *out) {
    const tl_field *field = key->field;
    const float *numbers = key->default_value;
    const int before = out->bytes.count;
    if (!key->default_value || field->required)
        return false;
    if (field->kind == TL_FIELD_BOOL)
        tl_json_put_bool(out, NULL, *(const bool *)key->default_value);
    else if (field->kind == TL_FIELD_INT)
        tl_json_put_int(out, NULL, *(const int *)key->default_value);
    else if (field->kind == TL_FIELD_FLOAT && *numbers >= field->low)
        tl_json_put_float(out, NULL, *numbers);
    else if (field->kind == TL_FIELD_CHOICE)
        tl_json_put_string(out, NULL, field->choices[*(const int *)key->default_value]);
    else if (field->kind == TL_FIELD_TEXT && field->holds && *(const char *const *)key->default_value)
        tl_json_put_string(out, NULL, *(const char *const *)key->default_value);
    else if (field->kind == TL_FIELD_COLOR && *(const uint32_t *)key->default_value)
        tl_text_format(out, "\"#%06x\"", (unsigned)*(const uint32_t *)key->default_value);
    else if (field->kind == TL_FIELD_VEC2)
        tl_json_put_floats(out, NULL, numbers, 2);
    else if (field->kind == TL_FIELD_VEC3 && (numbers[0] != 0 || numbers[1] != 0 || numbers[2] != 0))
        tl_json_put_floats(out, NULL, numbers, 3);
    return out->bytes.count > before;
}
