#include "render/solid_mesh.h"

#include <stdlib.h>

static const float BATCH_METRES = 24;

// Where one face's corner lies along another's edge, the rasteriser can leave a hairline between them. Each face is
// grown by this much, a fiftieth of a pixel in play, to close it.
static const float GROWTH = 0.0003f;

// The cross-section has a trim along each edge, which shows the player what the surface behind it is: a broad band of
// the solid's colour, or a thin grey line for plain structure.
static const float BROAD_TRIM = 0.2f, THIN_TRIM = 0.06f, TRIM_LIFT = 0.004f;

typedef struct sorted_face {
    int64_t key;
    int index;
    int material; // as in a batch
} sorted_face;

typedef struct builder {
    solid_mesh *mesh;
    const face_set *set;
    const lightmap *light;
    const tl_level *level;
} builder;

static int by_key(const void *a, const void *b) {
    const sorted_face *first = a, *second = b;
    if (first->key != second->key)
        return first->key < second->key ? -1 : 1;
    return second->index - first->index;
}

static bool is_cut(const builder *b, const face *f) {
    return b->light && face_is_cut_front(b->set, f, b->level);
}

static bool is_frontal(const face *f) {
    return f->normal.x <= -0.99f;
}

// Batches are drawn in the order of their keys, so what is usually in front comes first and the back wall last.
static sorted_face sorted(const builder *b, int index, int material) {
    const face *f = &b->set->faces.items[index];
    const tl_vec3 corner = b->set->corners.items[f->first_corner];
    const int64_t column = (int64_t)((corner.y + 2 * TL_WORLD_LIMIT) / BATCH_METRES),
                  row = (int64_t)((corner.z + 2 * TL_WORLD_LIMIT) / BATCH_METRES);
    const int64_t order = material == BATCH_TRIM ? 0 : material == BATCH_CUT ? 1 : is_frontal(f) ? 3 : 2;
    const int64_t kind = (order * 4 + f->group) * 1024 + material;
    const int64_t key = (kind * (1 << 20) + row) * (1 << 20) + column;
    return (sorted_face){.key = key, .index = index, .material = material};
}

static solid_vertex paint(solid_vertex vertex, uint32_t color) {
    for (int i = 0; i < 3; i++)
        vertex.color[i] = (uint8_t)(color >> (16 - 8 * i));
    return vertex;
}

static void add_vertex(const builder *b, solid_vertex vertex) {
    batch *current = &b->mesh->batches.items[b->mesh->batches.count - 1];
    b->mesh->vertices.items[b->mesh->vertices.count] = vertex;
    b->mesh->vertices.count++;
    current->bounds = tl_bounds_include(current->bounds, vertex.position);
    current->count++;
}

// The flat style keeps to each solid's one colour.
static int material_of(const builder *b, const face *f) {
    const int own = b->level->solids.surfaces[f->solid].material;
    if (is_cut(b, f))
        return BATCH_CUT;
    return b->light ? tl_level_face_material(b->level, own, f->normal) : own;
}

// A solid that has been given a colour keeps it on its top too.
static uint32_t color_of(const builder *b, const face *f) {
    const int own = b->level->solids.surfaces[f->solid].material, shown = material_of(b, f);
    const uint32_t color = b->level->solid_info[f->solid].color;
    if (shown == BATCH_CUT)
        return b->level->theme->cut.color;
    return shown != own && color == tl_level_look(b->level, own).color ? tl_level_look(b->level, shown).color : color;
}

static solid_vertex face_vertex(const builder *b, int index, int corner) {
    const face *f = &b->set->faces.items[index];
    const tl_vec3 *corners = &b->set->corners.items[f->first_corner], point = corners[corner];
    const tl_vec3 from_previous = tl_unit(tl_sub(point, corners[(corner + f->corner_count - 1) % f->corner_count]));
    const tl_vec3 from_next = tl_unit(tl_sub(point, corners[(corner + 1) % f->corner_count]));
    const bool cut = is_cut(b, f);
    const solid_vertex vertex = {
        .position = tl_along(point, tl_add(from_previous, from_next), GROWTH),
        .normal = cut ? TL_ZERO : f->normal,
        .texture = {{tl_dot(point, f->u), tl_dot(point, f->v)}},
        .light = b->light ? lightmap_uv(b->light, b->set, index, point) : (tl_vec2){{0, 0}},
    };
    return paint(vertex, color_of(b, f));
}

// A band on the solid's front, along an edge of one of its side faces.
static void add_trim(const builder *b, const face *f, tl_vec3 from, tl_vec3 to) {
    const tl_convex *shape = &b->level->solids.shapes[f->solid];
    const tl_surface surface = b->level->solids.surfaces[f->solid];
    const bool thin = !surface.portalable && !b->level->catalog.materials[surface.material].broad_trim;
    const float thickness = tl_convex_support(shape, f->normal) + tl_convex_support(shape, tl_negate(f->normal));
    const tl_vec3 inward = tl_scale(f->normal, -tl_min(thin ? THIN_TRIM : BROAD_TRIM, thickness));
    const tl_vec3 corners[] = {to, from, tl_add(from, inward), to, tl_add(from, inward), tl_add(to, inward)};
    const float texel = surface.portalable ? PANEL_TRIM_TEXEL : 0;
    solid_vertex vertex = {
        .light = {{(texel + 0.5f) / (float)b->light->atlas.width, 0.5f / (float)b->light->atlas.height}}};
    vertex = paint(vertex, thin ? b->level->theme->trim : b->level->solid_info[f->solid].color);
    for (int i = 0; i < TL_COUNT(corners); i++) {
        vertex.position = tl_bounds_nearest(shape->bounds, corners[i]);
        // It overhangs the edge by as much as it is lifted, or the dark front would show under it.
        vertex.position =
            tl_along(vertex.position, tl_sub(f->normal, tl_v3(1, 0, 0)), thin ? TRIM_LIFT : 2 * TRIM_LIFT);
        add_vertex(b, vertex);
    }
}

static bool is_on_front(const builder *b, const face *f, int edge) {
    const tl_vec3 *corners = &b->set->corners.items[f->first_corner];
    return tl_max(corners[edge].x, corners[(edge + 1) % f->corner_count].x) <
           b->level->solids.shapes[f->solid].bounds.min.x + TL_COPLANAR;
}

static bool has_trim(const builder *b, const face *f) {
    const tl_bounds bounds = b->level->solids.shapes[f->solid].bounds;
    const tl_lanes *lanes = &b->level->lanes;
    return b->light && f->group == FACES_DRAWN && fabsf(f->normal.x) <= 0.01f &&
           bounds.min.x <= lanes->x[lanes->count - 1] && bounds.max.x >= lanes->x[0];
}

static bool add_face(const builder *b, sorted_face which) {
    const face *f = &b->set->faces.items[which.index];
    const tl_vec3 *corners = &b->set->corners.items[f->first_corner];
    if (!TL_RESERVE(b->mesh->vertices, 6 * f->corner_count))
        return false;
    for (int i = 0; which.material == BATCH_TRIM && i < f->corner_count; i++)
        if (is_on_front(b, f, i))
            add_trim(b, f, corners[i], corners[(i + 1) % f->corner_count]);
    for (int i = 2; which.material != BATCH_TRIM && i < f->corner_count; i++) {
        add_vertex(b, face_vertex(b, which.index, 0));
        add_vertex(b, face_vertex(b, which.index, i - 1));
        add_vertex(b, face_vertex(b, which.index, i));
    }
    return true;
}

// Starts a new batch wherever the key changes.
static bool add_sorted_faces(const builder *b, const sorted_face *order, int count) {
    for (int i = 0; i < count; i++) {
        const batch next = {.bounds = tl_bounds_empty(),
                            .group = b->set->faces.items[order[i].index].group,
                            .first = b->mesh->vertices.count,
                            .material = order[i].material,
                            .frontal = is_frontal(&b->set->faces.items[order[i].index])};
        if (i == 0 || order[i].key != order[i - 1].key) {
            if (!TL_PUSH(b->mesh->batches, next))
                return false;
        }
        if (!add_face(b, order[i]))
            return false;
    }
    return true;
}

bool solid_mesh_build(solid_mesh *mesh, const face_set *set, const lightmap *light, const tl_level *level) {
    *mesh = (solid_mesh){0};
    const builder b = {.mesh = mesh, .set = set, .light = light, .level = level};
    sorted_face *order = calloc(2 * (size_t)set->faces.count + 1, sizeof *order);
    if (!order)
        return false;
    int count = 0;
    for (int i = 0; i < set->faces.count; i++) {
        const face *f = &set->faces.items[i];
        order[count] = sorted(&b, i, material_of(&b, f));
        count++;
        if (has_trim(&b, f)) {
            order[count] = sorted(&b, i, BATCH_TRIM);
            count++;
        }
    }
    qsort(order, (size_t)count, sizeof *order, by_key);
    const bool built = add_sorted_faces(&b, order, count);
    free(order);
    return built;
}

void solid_mesh_free(solid_mesh *mesh) {
    free(mesh->vertices.items);
    free(mesh->batches.items);
    *mesh = (solid_mesh){0};
}

void solid_mesh_mark_materials(const tl_level *level, bool used[BATCH_TRIM + 1]) {
    used[BATCH_CUT] = true;
    used[BATCH_TRIM] = true;
    for (int solid = 0; solid < level->solids.count; solid++) {
        const tl_convex *shape = &level->solids.shapes[solid];
        const int own = level->solids.surfaces[solid].material;
        for (int i = 0; i < tl_convex_face_count(shape); i++)
            used[tl_level_face_material(level, own, tl_convex_face(shape, i).normal)] = true;
    }
}
