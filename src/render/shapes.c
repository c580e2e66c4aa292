#include "render/shapes.h"

#include "level/obj.h"
#include "render/draw_list.h"

#include <assert.h>
#include <stdlib.h>

// One row of a shape that is spun about Z: how far out and up its surface point is, and which way the surface faces.
typedef struct ring {
    float radius, height, latitude;
} ring;

// The caller of these two has reserved the room.
static void add_vertex(shape_set *set, tl_vec3 position, tl_vec3 normal) {
    set->vertices.items[set->vertices.count] = (shape_vertex){.position = position, .normal = normal};
    set->vertices.count++;
}

static void add_index(shape_set *set, int index) {
    set->indices.items[set->indices.count] = (uint32_t)index;
    set->indices.count++;
}

static bool same_vertex(const shape_vertex *a, const shape_vertex *b, bool sharp) {
    return tl_distance(a->position, b->position) < TL_COPLANAR &&
           (sharp || tl_distance(a->normal, b->normal) < TL_COPLANAR);
}

// Degenerate triangles are left out. A sharp shape is drawn with no bevel, so its normals do not move its corners.
static void add_triangle(shape_set *set, int a, int b, int c, bool sharp) {
    const shape_vertex *v = set->vertices.items;
    if (same_vertex(&v[a], &v[b], sharp) || same_vertex(&v[b], &v[c], sharp) || same_vertex(&v[c], &v[a], sharp))
        return;
    add_index(set, a);
    add_index(set, b);
    add_index(set, c);
}

// Of the triangles whose indices have been added since `first`.
static shape shape_since(const shape_set *set, int first) {
    shape made = {.first = first, .count = set->indices.count - first, .bounds = tl_bounds_empty()};
    for (int i = first; i < set->indices.count; i++)
        made.bounds = tl_bounds_include(made.bounds, set->vertices.items[set->indices.items[i]].position);
    return made;
}

// Stitches rows of vertices that have just been added, each going once round, from the bottom up.
static bool stitch(shape_set *set, int rows, int columns, bool sharp) {
    const int first = set->vertices.count - rows * columns, start = set->indices.count;
    if (!TL_RESERVE(set->indices, 6 * rows * columns))
        return false;
    for (int i = 0; i < (rows - 1) * columns; i++) {
        const int here = first + i, next = here - i % columns + (i + 1) % columns;
        add_triangle(set, here, next, next + columns, sharp);
        add_triangle(set, here, next + columns, here + columns, sharp);
    }
    return TL_PUSH(set->shapes, shape_since(set, start));
}

static tl_vec3 facing(float latitude, float longitude) {
    return tl_axes_from_rotation((tl_rotation){latitude, longitude, 0}).forward;
}

// Eight eighths of a ball, each with `steps` steps along an edge, pushed apart to the corners of a cube. A last row at
// each pole closes the top and the bottom.
static bool add_rounded_box(shape_set *set, int steps) {
    const int half_rows = steps + 2, columns = 4 * (steps + 1);
    if (!TL_RESERVE(set->vertices, 2 * half_rows * columns))
        return false;
    for (int row = 0; row < 2 * half_rows; row++) {
        const float up = row < half_rows ? -1 : 1;
        const int from_equator = row < half_rows ? half_rows - 1 - row : row - half_rows;
        for (int column = 0; column < columns; column++) {
            const int quarter = column / (steps + 1);
            const float longitude = 90 * ((float)quarter + (float)(column % (steps + 1)) / (float)steps);
            const tl_vec3 corner = tl_v3(quarter == 0 || quarter == 3 ? 1 : -1, quarter < 2 ? 1 : -1, up);
            const tl_vec3 normal = facing(up * 90 * (float)tl_min_int(from_equator, steps) / (float)steps, longitude);
            add_vertex(set, from_equator > steps ? tl_v3(0, 0, up) : corner, normal);
        }
    }
    return stitch(set, 2 * half_rows, columns, false);
}

static bool add_rod(shape_set *set, int columns, bool sharp) {
    static const ring RINGS[] = {{0, -1, -90}, {1, -1, -90}, {1, -1, 0}, {1, 1, 0}, {1, 1, 90}, {0, 1, 90}};
    if (!TL_RESERVE(set->vertices, TL_COUNT(RINGS) * columns))
        return false;
    for (int row = 0; row < TL_COUNT(RINGS); row++) {
        for (int column = 0; column < columns; column++) {
            const float longitude = 360.0f * (float)column / (float)columns;
            const tl_vec3 position = tl_along(tl_v3(0, 0, RINGS[row].height), facing(0, longitude), RINGS[row].radius);
            add_vertex(set, position, facing(RINGS[row].latitude, longitude));
        }
    }
    return stitch(set, TL_COUNT(RINGS), columns, sharp);
}

static bool add_plain_box(shape_set *set) {
    const int start = set->indices.count;
    if (!TL_RESERVE(set->vertices, 24))
        return false;
    if (!TL_RESERVE(set->indices, 36))
        return false;
    for (int side = 0; side < 6; side++) {
        const int first = set->vertices.count;
        const tl_vec3 normal = tl_axis(side / 2, side % 2 ? 1 : -1), u = tl_axis((side / 2 + 1) % 3, 1),
                      v = tl_cross(normal, u);
        for (int i = 0; i < 4; i++)
            add_vertex(set, tl_along(tl_along(normal, u, i & 1 ? 1 : -1), v, i & 2 ? 1 : -1), normal);
        add_triangle(set, first, first + 1, first + 3, true);
        add_triangle(set, first, first + 3, first + 2, true);
    }
    return TL_PUSH(set->shapes, shape_since(set, start));
}

// The triangles of one face come together, so a corner is shared if one of the last few vertices is the same.
static void add_corner(shape_set *set, int first_vertex, shape_vertex corner) {
    enum { RECENT = 8 };
    for (int i = set->vertices.count - 1; i >= tl_max_int(set->vertices.count - RECENT, first_vertex); i--) {
        const shape_vertex *other = &set->vertices.items[i];
        if (tl_is_zero(tl_sub(other->position, corner.position)) &&
            tl_distance(other->normal, corner.normal) < TL_COPLANAR && other->uv.x == corner.uv.x &&
            other->uv.y == corner.uv.y) {
            add_index(set, i);
            return;
        }
    }
    add_index(set, set->vertices.count);
    set->vertices.items[set->vertices.count] = corner;
    set->vertices.count++;
}

static bool add_model(shape_set *set, const tl_model *model) {
    const tl_mesh *mesh = &model->mesh;
    if (!TL_RESERVE(set->vertices, 3 * mesh->triangle_count))
        return false;
    if (!TL_RESERVE(set->indices, 3 * mesh->triangle_count))
        return false;
    if (!TL_RESERVE(set->shapes, model->material_count))
        return false;
    for (int material = 0; material < model->material_count; material++) {
        const int first = set->indices.count, first_vertex = set->vertices.count;
        for (int i = 0; i < 3 * mesh->triangle_count; i++) {
            const tl_triangle *triangle = &mesh->triangles[i / 3];
            if (triangle->material == material)
                add_corner(set, first_vertex,
                           (shape_vertex){mesh->vertices[triangle->corner[i % 3]], model->corners[i].normal,
                                          model->corners[i].uv});
        }
        shape *part = &set->shapes.items[set->shapes.count];
        *part = shape_since(set, first);
        part->model = model;
        part->material = material;
        part->texture = model->materials[material].texture;
        part->finish = part->texture ? FINISH_TEXTURED : FINISH_PROP;
        set->shapes.count++;
    }
    return true;
}

int shapes_find_model(const shape_set *set, const tl_model *model) {
    for (int i = 0; i < set->shapes.count; i++)
        if (set->shapes.items[i].model == model)
            return i;
    return -1;
}

// In the order of shape_id.
static bool add_built_in_shapes(shape_set *set) {
    if (!add_rounded_box(set, 1))
        return false;
    if (!add_rounded_box(set, 3))
        return false;
    if (!add_rod(set, 16, false))
        return false;
    if (!add_plain_box(set))
        return false;
    if (!add_rod(set, 6, true))
        return false;
    shape lava = set->shapes.items[SHAPE_PLAIN_BOX];
    lava.finish = FINISH_LAVA;
    return TL_PUSH(set->shapes, lava);
}

static bool add_textured_box(shape_set *set, const tl_level *level, int material) {
    const tl_look look = tl_level_look(level, material);
    if (!look.texture || set->textured_boxes[material])
        return true;
    shape box = set->shapes.items[SHAPE_PLAIN_BOX];
    box.finish = FINISH_TEXTURED;
    box.material = material;
    box.texture = look.texture;
    box.scale = look.scale;
    set->textured_boxes[material] = set->shapes.count;
    return TL_PUSH(set->shapes, box);
}

bool shapes_build(shape_set *set, const tl_level *level) {
    *set = (shape_set){0};
    if (!add_built_in_shapes(set))
        return false;
    assert(set->shapes.count == SHAPE_FIRST_PROP);
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++) {
        const tl_model *model = level->entities[id].model;
        if (level->entities[id].textured && !add_textured_box(set, level, level->entities[id].material))
            return false;
        if (!model || shapes_find_model(set, model) >= 0)
            continue;
        if (!add_model(set, model))
            return false;
    }
    return true;
}

void shapes_free(shape_set *set) {
    free(set->vertices.items);
    free(set->indices.items);
    free(set->shapes.items);
    *set = (shape_set){0};
}
