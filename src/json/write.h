// Writes JSON on one line. Each call takes the key to write under, or NULL in an array or at the top, and adds the
// comma before it if one is needed.
#pragma once

#include "core/text.h"
#include "core/vec.h"
#include "json/json.h"

void tl_json_open(tl_text *out, const char *key, char bracket);
void tl_json_close(tl_text *out, char bracket);

void tl_json_put_bool(tl_text *out, const char *key, bool value);
void tl_json_put_int(tl_text *out, const char *key, int value);
void tl_json_put_float(tl_text *out, const char *key, float value);
void tl_json_put_floats(tl_text *out, const char *key, const float *values, int count);
// For files that people read: rounded to a tenth of a millimetre.
float tl_tidy(float number);
void tl_json_put_tidy(tl_text *out, const char *key, const float *values, int count);
void tl_json_put_vec3(tl_text *out, const char *key, tl_vec3 value);
void tl_json_put_points(tl_text *out, const char *key, tl_point_set points);
// As "#rrggbb".
void tl_json_put_color(tl_text *out, const char *key, uint32_t color);

// Text that is JSON already.
void tl_json_put_raw(tl_text *out, const char *key, const char *json);
// NULL is written as null.
void tl_json_put_string(tl_text *out, const char *key, const char *value);
// A value that was read, with its numbers as floats.
void tl_json_put_value(tl_text *out, const char *key, const tl_json *value);
