#include "conform/shorthand.h"

#include "collide/convex.h"
#include "conform/reference/question.h"

#include <assert.h>
#include <string.h>

#define PART(name, ...) {(name), "{\"part\": " #__VA_ARGS__ "}"},

static const struct {
    const char *name, *json;
} PARTS[] = {
#include "conform/cases/parts.def"
};

static void expand_children(const message *m, const tl_json *parent, tl_text *out) {
    TL_JSON_EACH (child, parent)
        shorthand_expand(m, child->key, child, out);
}

static void expand_part(const char *key, const char *name, tl_text *out) {
    int i = 0;
    while (i < TL_COUNT(PARTS) && strcmp(PARTS[i].name, name) != 0)
        i++;
    assert(i < TL_COUNT(PARTS));
    message part = {0};
    tl_text_add(&part.text, PARTS[i].json);
    message_parse(&part);
    const tl_json *value = part.root->first;
    if (!key && value->kind == TL_JSON_ARRAY)
        expand_children(&part, value, out);
    else
        shorthand_expand(&part, key, value, out);
    message_free(&part);
}

static int hull_points(const tl_json *solid, tl_vec3 points[MAX_POINTS]) {
    int count = points_in(solid, points);
    const tl_vec2 x = pair_in(solid, "x");
    for (const tl_json *corner = tl_json_first(tl_json_get(solid, "profile")); corner; corner = corner->next) {
        assert(count + 2 <= MAX_POINTS);
        const tl_vec3 pair = vec3_of(corner);
        points[count] = tl_v3(x.raw[0], pair.raw[0], pair.raw[1]);
        points[count + 1] = tl_v3(x.raw[1], pair.raw[0], pair.raw[1]);
        count += 2;
    }
    return count;
}

// The planes come with the points, so that a port needs no hull builder.
static void expand_hull(const tl_json *solid, tl_text *out) {
    tl_vec3 points[MAX_POINTS];
    const int count = hull_points(solid, points);
    tl_arena arena = {0};
    tl_convex hull = {0};
    tl_convex_hull(&arena, points, count, &hull);
    tl_json_put_vec3(out, "min", hull.bounds.min);
    tl_json_put_vec3(out, "max", hull.bounds.max);
    if (flag_in(solid, "portalable"))
        tl_json_put_bool(out, "portalable", true);
    tl_json_open(out, "points", '[');
    for (int i = 0; i < count; i++)
        tl_json_put_vec3(out, NULL, points[i]);
    tl_json_close(out, ']');
    tl_json_open(out, "planes", '[');
    for (int i = 0; i < hull.plane_count; i++) {
        const tl_plane p = hull.planes[i];
        tl_json_put_floats(out, NULL, (const float[]){p.normal.x, p.normal.y, p.normal.z, p.distance}, 4);
    }
    tl_json_close(out, ']');
    tl_arena_free(&arena);
}

static void expand_object(const message *m, const tl_json *object, tl_text *out) {
    if (tl_json_get(object, "points") || tl_json_get(object, "profile")) {
        expand_hull(object, out);
        return;
    }
    expand_children(m, object, out);
    if (tl_json_get(object, "normal") && !tl_json_get(object, "size"))
        tl_json_put_floats(out, "size", (const float[]){TL_PORTAL_WIDTH, TL_PORTAL_LENGTH}, 2);
}

void shorthand_expand(const message *m, const char *key, const tl_json *value, tl_text *out) {
    if (value->kind == TL_JSON_STRING) {
        expand_part(key, value->string, out);
    } else if (value->kind == TL_JSON_OBJECT) {
        tl_json_open(out, key, '{');
        expand_object(m, value, out);
        tl_json_close(out, '}');
    } else if (value->kind == TL_JSON_ARRAY) {
        tl_json_open(out, key, '[');
        expand_children(m, value, out);
        tl_json_close(out, ']');
    } else {
        message_put(m, key, value, out);
    }
}
