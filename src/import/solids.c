#include "import/solids.h"

#include "import/links.h"
#include "level/format.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CORNERS = 512, MAX_HULL_CORNERS = TL_MAX_HULL_POINTS / 2 };
// In metres. A piece that is thinner than this would not make a hull.
static const float THINNEST = 0.01f;

typedef struct solid_writer {
    writer *w;
    map_object *object;
    tl_vec2 depth; // its least and greatest X
    int pieces;    // of this object
    int count;     // in the level
} solid_writer;

static void begin_piece(solid_writer *s) {
    tl_text_add(s->w->out, s->count ? ",\n    {" : "  \"solids\": [\n    {");
    if (s->object->id && !s->pieces)
        tl_json_put_string(s->w->out, "id", s->object->id);
}

static void end_piece(solid_writer *s, int from) {
    const tl_keys keys = tl_solid_keys();
    for (int i = 0; i < keys.count; i++)
        if (!is_one_of(keys.items[i].field->name, "id min max points"))
            writer_put_key(s->w, s->object, keys.items[i].field, tl_v3(0, 0, 0));
    tl_json_close(s->w->out, '}');
    writer_add_span(s->w, from, s->object, NULL);
    tl_text key = {0};
    if (*s->object->key)
        tl_text_format(&key, "%s.%d", s->object->key, s->pieces);
    tl_json_put_string(&s->w->keys, NULL, tl_text_string(&key));
    tl_text_free(&key);
    s->pieces++;
    s->count++;
}

static void put_box(solid_writer *s) {
    const int from = s->w->out->bytes.count;
    tl_bounds box = writer_box_of(s->w, s->object);
    box.min.x = s->depth.x;
    box.max.x = s->depth.y;
    begin_piece(s);
    tl_json_put_tidy(s->w->out, "min", box.min.raw, 3);
    tl_json_put_tidy(s->w->out, "max", box.max.raw, 3);
    end_piece(s, from);
}

static void put_hull(solid_writer *s, const tl_vec3 *corners, int count) {
    const int from = s->w->out->bytes.count;
    begin_piece(s);
    tl_json_open(s->w->out, "points", '[');
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < count; i++)
            if (tl_distance(corners[i], corners[(i + 1) % count]) > TL_SKIN)
                tl_json_put_tidy(s->w->out, NULL, tl_v3(s->depth.raw[side], corners[i].y, corners[i].z).raw, 3);
    tl_json_close(s->w->out, ']');
    end_piece(s, from);
}

// Whether all the corners are on one side of each edge, and on the same side of them all.
static bool is_convex(const tl_vec3 *corners, int count) {
    bool left = false, right = false;
    for (int i = 0; i < count; i++) {
        const tl_vec3 edge = tl_sub(corners[(i + 1) % count], corners[i]);
        for (int k = 0; k < count && tl_length(edge) > TL_SKIN; k++) {
            const float side = tl_cross(tl_unit(edge), tl_sub(corners[k], corners[i])).x;
            left = left || side > TL_SKIN;
            right = right || side < -TL_SKIN;
        }
    }
    return !left || !right;
}

// ---- Cutting into upright strips, one between each corner and the next along Y

// An edge's heights at the two sides of a strip.
typedef struct crossing {
    float left, right;
} crossing;

static int compare_floats(const void *a, const void *b) {
    const float first = *(const float *)a, second = *(const float *)b;
    if (first == second)
        return 0;
    return first < second ? -1 : 1;
}

static int compare_crossings(const void *first, const void *second) {
    const crossing *a = first, *b = second;
    return compare_floats(&(float){a->left + a->right}, &(float){b->left + b->right});
}

static float height_at(tl_vec3 a, tl_vec3 b, float y) {
    return a.z + (b.z - a.z) * tl_min(tl_max((y - a.y) / (b.y - a.y), 0), 1);
}

// Going up, the edges that cross a strip lead into the outline and out of it by turns.
static void put_strip(solid_writer *s, const tl_vec3 *corners, int count, float left, float right) {
    crossing crossings[MAX_CORNERS];
    int found = 0;
    const float middle = (left + right) / 2;
    for (int i = 0; i < count; i++) {
        const tl_vec3 a = corners[i], b = corners[(i + 1) % count];
        if ((a.y < middle) != (b.y < middle)) {
            crossings[found] = (crossing){height_at(a, b, left), height_at(a, b, right)};
            found++;
        }
    }
    qsort(crossings, (size_t)found, sizeof(crossing), compare_crossings);
    for (int i = 0; i + 1 < found; i++) {
        const crossing low = crossings[i], high = crossings[i + 1];
        if (tl_min(high.left - low.left, high.right - low.right) < -THINNEST)
            node_warn(s->object->at, "this polygon crosses itself, so its solid may not match it there");
        const tl_vec3 piece[] = {tl_v3(0, left, low.left), tl_v3(0, right, low.right), tl_v3(0, right, high.right),
                                 tl_v3(0, left, high.left)};
        if (i % 2 == 0 && tl_max(fabsf(high.left - low.left), fabsf(high.right - low.right)) >= THINNEST)
            put_hull(s, piece, TL_COUNT(piece));
    }
}

static void put_outline(solid_writer *s) {
    const int count = s->object->point_count;
    tl_vec3 corners[MAX_CORNERS];
    float stops[MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        corners[i] = plan_point(s->w->map, s->w->plan, s->object->points[i], 0);
        stops[i] = corners[i].y;
    }
    if (count <= MAX_HULL_CORNERS && is_convex(corners, count)) {
        put_hull(s, corners, count);
        return;
    }
    qsort(stops, (size_t)count, sizeof(float), compare_floats);
    for (int i = 1, left = 0; i < count && s->count <= TL_MAX_SOLIDS; i++) {
        if (stops[i] - stops[left] >= THINNEST) {
            put_strip(s, corners, count, stops[left], stops[i]);
            left = i;
        }
    }
}

void solids_write(writer *w) {
    const tl_lanes *lanes = &w->map->lanes;
    solid_writer s = {.w = w};
    tl_json_open(&w->keys, "solids", '[');
    for (int i = 0; i < w->map->objects.count; i++) {
        s.object = &w->map->objects.items[i];
        if (!s.object->is_solid)
            continue;
        const int lane = s.object->lane;
        s.pieces = 0;
        s.depth.x = tl_lane_depth(lanes, lane ? lane - 1 : 0).x;
        s.depth.y = tl_lane_depth(lanes, lane ? lane - 1 : lanes->count - 1).y;
        if (object_fills_its_box(s.object))
            put_box(&s);
        else if (s.object->point_count <= MAX_CORNERS)
            put_outline(&s);
        if (!s.pieces) {
            node_warn(s.object->at, "skipped this solid: it is too thin, or has more than %d corners", MAX_CORNERS);
            s.object->is_solid = false;
        }
    }
    tl_json_close(&w->keys, ']');
    if (s.count)
        tl_text_add(w->out, "\n  ],\n");
}
