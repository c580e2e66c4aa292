#include "level/obj.h"

#include "level/reader.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIANGLES = 500000, MOST_MATERIALS = 256, MOST_FACE_CORNERS = 256, MOST_HULLS = 1024 };

// One corner of a face, as indices from 0. The last two are -1 when the file leaves them out.
typedef struct corner {
    int vertex, uv, normal;
} corner;

typedef struct parser {
    tl_arena *arena;
    tl_source source;
    tl_report *report;
    const char *at;
    TL_LIST(tl_vec3) vertices, normals, uvs;
    TL_LIST(tl_triangle) triangles;
    TL_LIST(tl_model_corner) corners;
    TL_LIST(tl_point_set) hulls;
    const char *materials[MOST_MATERIALS];
    int material_count, material;

    const char *hull_name; // of the UCX_ object being read, or NULL
    int hull_vertices[TL_MAX_HULL_POINTS];
    int hull_vertex_count;
} parser;

static bool fail_at(const parser *p, const char *place, const char *message) {
    tl_report_add(p->report, TL_ERROR, &p->source, (int)(place - p->source.text), "%s", message);
    return false;
}

static bool fail(const parser *p, const char *message) {
    return fail_at(p, p->at, message);
}

static bool out_of_memory(const parser *p) {
    return fail(p, "there is not enough memory to read the mesh");
}

// Skips to the next word on the line. A backslash at the end of a line joins the next one to it.
static bool more_on_line(parser *p) {
    for (;;) {
        p->at += strspn(p->at, " \t");
        if (p->at[0] != '\\' || (p->at[1] != '\n' && p->at[1] != '\r'))
            return *p->at && !strchr("\r\n#", *p->at);
        p->at += p->at[1] == '\r' && p->at[2] == '\n' ? 3 : 2;
    }
}

static bool take_keyword(parser *p, const char *keyword) {
    const size_t length = strlen(keyword);
    const bool found = strncmp(p->at, keyword, length) == 0 && strchr(" \t\r\n", p->at[length]);
    p->at += found ? length : 0;
    return found;
}

// Reads `least` to three numbers. Any more on the line, such as a vertex's colour, are ignored.
static bool read_numbers(parser *p, int least, tl_vec3 *out) {
    *out = TL_ZERO;
    for (int i = 0; i < 3; i++) {
        if (!more_on_line(p))
            return i >= least || fail(p, "the line ends too soon; another number is needed");
        double number;
        const int length = tl_number_read(p->at, &number);
        if (length && p->at[length] == ',')
            return fail(p, "this looks like a decimal comma; export the mesh with decimal points");
        if (!length || !strchr(" \t\r\n#", p->at[length]))
            return fail(p, "expected a number");
        if (fabs(number) > (double)TL_WORLD_LIMIT)
            return fail(p, "this number is beyond the limit of 4,096; meshes are in metres");
        out->raw[i] = (float)number;
        p->at += length;
    }
    return true;
}

// OBJ's right, up and backward are our Y, Z and -X.
static tl_vec3 obj_to_world(tl_vec3 v) {
    return tl_v3(-v.z, v.x, v.y);
}

// Indices count from 1, or back from the newest if they are negative.
static bool read_index(parser *p, int count, int *index) {
    double number;
    const int length = tl_number_read(p->at, &number);
    if (!length || number != floor(number))
        return fail(p, "expected a whole number, as in 3, 3/2 or 3/2/1");
    if (number == 0 || fabs(number) > count) {
        tl_report_add(p->report, TL_ERROR, &p->source, (int)(p->at - p->source.text),
                      "the index %.0f refers to nothing; there are %d so far, counted from 1", number, count);
        return false;
    }
    *index = number > 0 ? (int)number - 1 : count + (int)number;
    p->at += length;
    return true;
}

static bool read_corner(parser *p, corner *c) {
    *c = (corner){.uv = -1, .normal = -1};
    if (!read_index(p, p->vertices.count, &c->vertex))
        return false;
    if (*p->at == '/' && *++p->at != '/' && !read_index(p, p->uvs.count, &c->uv))
        return false;
    if (*p->at != '/')
        return true;
    p->at++;
    return read_index(p, p->normals.count, &c->normal);
}

static tl_vec3 area_vector(const parser *p, const corner *a, const corner *b, const corner *c) {
    const tl_vec3 *v = p->vertices.items;
    return tl_cross(tl_sub(v[b->vertex], v[a->vertex]), tl_sub(v[c->vertex], v[a->vertex]));
}

static bool add_triangle(parser *p, const corner *a, const corner *b, const corner *c) {
    const tl_vec3 flat_normal = tl_unit(area_vector(p, a, b, c));
    if (tl_is_zero(flat_normal))
        return true;
    if (p->triangles.count == MOST_TRIANGLES)
        return fail(p, "the mesh has more than 500,000 triangles, which is the limit");
    if (!TL_PUSH(p->triangles, ((tl_triangle){{a->vertex, b->vertex, c->vertex}, p->material})) ||
        !TL_RESERVE(p->corners, 3))
        return out_of_memory(p);
    const corner *const corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        const tl_vec3 uv = corners[i]->uv < 0 ? TL_ZERO : p->uvs.items[corners[i]->uv];
        const tl_vec3 normal = corners[i]->normal < 0 ? TL_ZERO : tl_unit(p->normals.items[corners[i]->normal]);
        p->corners.items[p->corners.count++] =
            (tl_model_corner){tl_is_zero(normal) ? flat_normal : normal, {{uv.x, 1 - uv.y}}};
    }
    return true;
}

// An ear is a corner that bends the way the whole face does, and whose triangle holds no other corner.
static bool is_ear(const parser *p, const corner *ring, int count, int tip, tl_vec3 normal) {
    const corner *a = &ring[(tip + count - 1) % count], *b = &ring[tip], *c = &ring[(tip + 1) % count];
    if (tl_dot(area_vector(p, a, b, c), normal) <= 0)
        return false;
    for (int i = 2; i < count - 1; i++) {
        const corner *other = &ring[(tip + i) % count];
        if (tl_dot(area_vector(p, a, b, other), normal) > 0 && tl_dot(area_vector(p, b, c, other), normal) > 0 &&
            tl_dot(area_vector(p, c, a, other), normal) >= 0)
            return false;
    }
    return true;
}

// Cuts off one ear at a time, so that concave faces keep their shape.
static bool add_polygon(parser *p, corner *ring, int count) {
    tl_vec3 normal = TL_ZERO;
    for (int i = 2; i < count; i++)
        normal = tl_add(normal, area_vector(p, &ring[0], &ring[i - 1], &ring[i]));
    for (; count >= 3; count--) {
        int tip = 0;
        while (tip < count - 1 && !is_ear(p, ring, count, tip, normal))
            tip++;
        // Changing handedness turned the face inside out, so its corners are taken backward.
        if (!add_triangle(p, &ring[(tip + 1) % count], &ring[tip], &ring[(tip + count - 1) % count]))
            return false;
        memmove(&ring[tip], &ring[tip + 1], (size_t)(count - tip - 1) * sizeof *ring);
    }
    return true;
}

static bool add_to_hull(parser *p, int vertex) {
    for (int i = 0; i < p->hull_vertex_count; i++)
        if (tl_is_zero(tl_sub(p->vertices.items[p->hull_vertices[i]], p->vertices.items[vertex])))
            return true;
    if (p->hull_vertex_count == TL_MAX_HULL_POINTS)
        return fail_at(p, p->hull_name, "this hull has more than 256 points, which is the limit; simplify it");
    p->hull_vertices[p->hull_vertex_count++] = vertex;
    return true;
}

static bool read_face(parser *p) {
    corner ring[MOST_FACE_CORNERS];
    int count = 0;
    for (; more_on_line(p); count++) {
        if (count == MOST_FACE_CORNERS)
            return fail(p, "this face has more than 256 corners, which is the limit; triangulate it");
        if (!read_corner(p, &ring[count]) || (p->hull_name && !add_to_hull(p, ring[count].vertex)))
            return false;
    }
    if (count < 3)
        return fail(p, "a face needs at least three corners");
    return p->hull_name || add_polygon(p, ring, count);
}

static bool end_object(parser *p) {
    if (!p->hull_name)
        return true;
    if (p->hulls.count == MOST_HULLS)
        return fail_at(p, p->hull_name, "the mesh has more than 1,024 hulls, which is the limit");
    tl_vec3 points[TL_MAX_HULL_POINTS];
    for (int i = 0; i < p->hull_vertex_count; i++)
        points[i] = p->vertices.items[p->hull_vertices[i]];
    tl_convex hull;
    const tl_hull_result result = tl_convex_hull(p->arena, points, p->hull_vertex_count, &hull);
    if (result == TL_HULL_FLAT)
        return fail_at(p, p->hull_name, "this hull is flat or has no faces, so it encloses nothing");
    p->hull_name = NULL;
    p->hull_vertex_count = 0;
    return (result == TL_HULL_BUILT && TL_PUSH(p->hulls, ((tl_point_set){hull.vertices, hull.vertex_count}))) ||
           out_of_memory(p);
}

// A group within a hull object, as Blender writes for each material, is still that hull.
static bool begin_object(parser *p, bool group) {
    const bool hull = more_on_line(p) && strncmp(p->at, "UCX_", 4) == 0;
    if (group && p->hull_name && !p->hull_vertex_count)
        return true;
    if (!end_object(p))
        return false;
    p->hull_name = hull ? p->at : NULL;
    return true;
}

static bool use_material(parser *p) {
    more_on_line(p);
    size_t length = strcspn(p->at, "\r\n");
    while (length && strchr(" \t", p->at[length - 1]))
        length--;
    for (p->material = 0; p->material < p->material_count; p->material++)
        if (strlen(p->materials[p->material]) == length && strncmp(p->materials[p->material], p->at, length) == 0)
            return true;
    if (p->material_count == MOST_MATERIALS)
        return fail(p, "the mesh has more than 255 materials, which is the limit");
    p->materials[p->material_count] = tl_arena_string(p->arena, p->at, length);
    return p->materials[p->material_count++] || out_of_memory(p);
}

// Lines of other kinds, such as smoothing groups and curves, are skipped.
static bool read_line(parser *p) {
    tl_vec3 v;
    if (take_keyword(p, "v"))
        return read_numbers(p, 3, &v) && (TL_PUSH(p->vertices, obj_to_world(v)) || out_of_memory(p));
    if (take_keyword(p, "vn"))
        return read_numbers(p, 3, &v) && (TL_PUSH(p->normals, obj_to_world(v)) || out_of_memory(p));
    if (take_keyword(p, "vt"))
        return read_numbers(p, 1, &v) && (TL_PUSH(p->uvs, v) || out_of_memory(p));
    if (take_keyword(p, "f"))
        return read_face(p);
    if (take_keyword(p, "o"))
        return begin_object(p, false);
    if (take_keyword(p, "g"))
        return begin_object(p, true);
    return !take_keyword(p, "usemtl") || use_material(p);
}

static const tl_model *finish(parser *p) {
    if (!p->triangles.count) {
        fail_at(p, p->source.text, "there are no faces to draw; export the mesh as Wavefront OBJ");
        return NULL;
    }
    const tl_model model = {
        .mesh =
            {
                .vertices = tl_arena_copy(p->arena, p->vertices.items, (size_t)p->vertices.count, sizeof(tl_vec3)),
                .triangles =
                    tl_arena_copy(p->arena, p->triangles.items, (size_t)p->triangles.count, sizeof(tl_triangle)),
                .hulls = tl_arena_copy(p->arena, p->hulls.items, (size_t)p->hulls.count, sizeof(tl_point_set)),
                .vertex_count = p->vertices.count,
                .triangle_count = p->triangles.count,
                .hull_count = p->hulls.count,
            },
        .corners = tl_arena_copy(p->arena, p->corners.items, (size_t)p->corners.count, sizeof(tl_model_corner)),
        .materials = tl_arena_copy(p->arena, p->materials, (size_t)p->material_count, sizeof(const char *)),
        .material_count = p->material_count,
    };
    tl_model *kept = tl_arena_copy(p->arena, &model, 1, sizeof model);
    if (!p->arena->exhausted && tl_mesh_build_tree(p->arena, &kept->mesh))
        return kept;
    out_of_memory(p);
    return NULL;
}

const tl_model *tl_obj_read(tl_arena *arena, const tl_file *file, tl_report *report) {
    tl_arena scratch = {0};
    parser p = {.arena = arena, .report = report, .materials = {""}, .material_count = 1};
    bool sound = tl_source_decode(&scratch, file, report, &p.source);
    for (p.at = p.source.text; sound && *p.at; p.at += strspn(p.at, "\r\n")) {
        sound = !more_on_line(&p) || read_line(&p);
        p.at += strcspn(p.at, "\r\n");
    }
    const tl_model *model = sound && end_object(&p) ? finish(&p) : NULL;
    free(p.vertices.items);
    free(p.normals.items);
    free(p.uvs.items);
    free(p.triangles.items);
    free(p.corners.items);
    free(p.hulls.items);
    tl_arena_free(&scratch);
    return model;
}
