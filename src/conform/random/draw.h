// Draws random values, and writes them in shorthand.h's form. Each random number must be drawn in a statement of its
// own, since C does not fix the order of a call's arguments.
#pragma once

#include "core/random.h"
#include "json/write.h"

#include <throughline/portal.h>

float any(tl_random *r, float low, float high);
bool chance(tl_random *r, int one_in);
tl_vec3 within(tl_random *r, tl_bounds box);
tl_vec3 around(tl_random *r, tl_vec3 centre, float reach);

void put_point(tl_text *out, const char *key, tl_vec3 point);
void put_pair(tl_text *out, const char *key, tl_vec2 pair);

// In these, `flag` is a key to set to true, or NULL.
void put_box(tl_text *out, tl_bounds box, const char *flag);
void put_hull(tl_text *out, const tl_vec3 *points, int count, const char *flag);

void put_portal(tl_text *out, const char *key, tl_vec3 position, tl_vec3 normal, tl_portal_id link);

typedef struct picture {
    tl_view view;
    tl_vec2 viewport;
} picture;

// It stands where a game's would, turned by up to `turn` degrees each way.
picture put_camera(tl_random *r, float turn, tl_text *out);
tl_vec2 pixel_at(const picture *p, tl_vec3 point);
