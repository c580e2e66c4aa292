#include "json/write.h"

#include <string.h>

// Control characters are escaped, the C1 ones too, so that output is safe on a terminal.
static void add_quoted(tl_text *out, const char *string) {
    tl_text_add(out, "\"");
    while (*string) {
        uint32_t c;
        const int length = tl_utf8_read(string, &c);
        if (c == '"' || c == '\\')
            tl_text_format(out, "\\%c", (char)c);
        else if (c == '\n')
            tl_text_add(out, "\\n");
        else if (!length || c < 0x20 || (c >= 0x7F && c < 0xA0))
            tl_text_format(out, "\\u%04x", length ? (unsigned)c : 0xFFFDu);
        else
            tl_text_add_bytes(out, string, length);
        string += length ? length : 1;
    }
    tl_text_add(out, "\"");
}

static void begin_value(tl_text *out, const char *key) {
    if (out->bytes.count && !strchr("{[ \n", out->bytes.items[out->bytes.count - 1]))
        tl_text_add(out, ", ");
    if (key) {
        add_quoted(out, key);
        tl_text_add(out, ": ");
    }
}

void tl_json_open(tl_text *out, const char *key, char bracket) {
    begin_value(out, key);
    tl_text_add_bytes(out, &bracket, 1);
}

void tl_json_close(tl_text *out, char bracket) {
    tl_text_add_bytes(out, &bracket, 1);
}

void tl_json_put_raw(tl_text *out, const char *key, const char *json) {
    begin_value(out, key);
    tl_text_add(out, json);
}

void tl_json_put_bool(tl_text *out, const char *key, bool value) {
    tl_json_put_raw(out, key, value ? "true" : "false");
}

void tl_json_put_int(tl_text *out, const char *key, int value) {
    begin_value(out, key);
    tl_text_format(out, "%d", value);
}

void tl_json_put_float(tl_text *out, const char *key, float value) {
    begin_value(out, key);
    if (isfinite(value))
        tl_text_add_float(out, value);
    else
        tl_text_add(out, "null");
}

void tl_json_put_floats(tl_text *out, const char *key, const float *values, int count) {
    tl_json_open(out, key, '[');
    for (int i = 0; i < count; i++)
        tl_json_put_float(out, NULL, values[i]);
    tl_json_close(out, ']');
}

float tl_tidy(float number) {
    return (float)(round((double)number * 10000) / 10000);
}

void tl_json_put_tidy(tl_text *out, const char *key, const float *values, int count) {
    tl_json_open(out, key, '[');
    for (int i = 0; i < count; i++)
        tl_json_put_float(out, NULL, tl_tidy(values[i]));
    tl_json_close(out, ']');
}

void tl_json_put_vec3(tl_text *out, const char *key, tl_vec3 value) {
    tl_json_put_floats(out, key, value.raw, 3);
}

void tl_json_put_points(tl_text *out, const char *key, tl_point_set points) {
    tl_json_open(out, key, '[');
    for (int i = 0; i < points.count; i++)
        tl_json_put_vec3(out, NULL, points.points[i]);
    tl_json_close(out, ']');
}

void tl_json_put_color(tl_text *out, const char *key, uint32_t color) {
    begin_value(out, key);
    tl_text_format(out, "\"#%06x\"", (unsigned)color);
}

void tl_json_put_string(tl_text *out, const char *key, const char *value) {
    begin_value(out, key);
    if (value)
        add_quoted(out, value);
    else
        tl_text_add(out, "null");
}

void tl_json_put_value(tl_text *out, const char *key, const tl_json *value) {
    if (value->kind == TL_JSON_BOOL) {
        tl_json_put_bool(out, key, value->boolean);
    } else if (value->kind == TL_JSON_NUMBER) {
        tl_json_put_float(out, key, (float)value->number);
    } else if (value->kind == TL_JSON_STRING || value->kind == TL_JSON_NULL) {
        tl_json_put_string(out, key, tl_json_string_or(value, NULL));
    } else {
        tl_json_open(out, key, value->kind == TL_JSON_ARRAY ? '[' : '{');
        TL_JSON_EACH (child, value)
            tl_json_put_value(out, child->key, child);
        tl_json_close(out, value->kind == TL_JSON_ARRAY ? ']' : '}');
    }
}
