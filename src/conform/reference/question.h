// Reads the values of a question. It is one of ours, so it is not checked, and what is left out is zero.
#pragma once

#include "json/json.h"

#include <throughline/geometry.h>

enum { MAX_POINTS = 16, MAX_PORTALS = 8 };

tl_vec3 vec3_of(const tl_json *list);
tl_portal portal_of(const tl_json *object);

float number_in(const tl_json *object, const char *key);
bool flag_in(const tl_json *object, const char *key);
tl_vec2 pair_in(const tl_json *object, const char *key);
tl_vec3 vector_in(const tl_json *object, const char *key);

// A hull's. Returns their number.
int points_in(const tl_json *solid, tl_vec3 points[MAX_POINTS]);

tl_view view_in(const tl_json *q);
tl_portals portals_in(const tl_json *q, tl_portal storage[MAX_PORTALS]);

// The caller frees it. NULL if a hull is flat.
tl_geometry *geometry_in(const tl_json *q);
