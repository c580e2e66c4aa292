#include "level/obj.h"

#include "level/obj_hull.h"
#include "json/reader.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TRIANGLES = 500000, MAX_MATERIALS = 256, MAX_FACE_CORNERS = 256, MAX_HULLS = 1024 };

// One corner of a face, as indices from 0. The last two are -1 when the file has none that can be used.
typedef struct corner {
    int vertex, uv, normal;
} corner;

// What is wrong with a line's numbers. All zeros is nothing.
typedef struct mistake {
    const char *place, *message;
} mistake;

// A vertex that could not be read is an error only once a face uses it.
typedef struct bad_vertex {
    int index;
    mistake mistake;
} bad_vertex;

typedef struct parser {
    tl_arena *arena;
    tl_source source;
    tl_report *report;
    const char *at;
    TL_LIST(tl_vec3) vertices, normals, uvs;
    TL_LIST(bad_vertex) bad_vertices; // in order of index
    TL_LIST(tl_triangle) triangles;
    TL_LIST(tl_model_corner) corners;
    TL_LIST(tl_point_set) hulls;
    tl_model_material materials[MAX_MATERIALS];
    const char *library;
    int material_count, material;

    const char *hull_name; // of the UCX_ object being read, or NULL
    tl_obj_hull hull;
    bool hull_spans_groups; // whether a group that begins now may continue the hull
    const char *held_group; // the name of such a group, until the next face or vertex shows what it is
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
    if (found)
        p->at += length;
    return found;
}

// Reads from `min_count` to three numbers. Any more on the line, such as a vertex's colour, are ignored. After a
// mistake, `out` is zero.
static mistake read_numbers(parser *p, int min_count, tl_vec3 *out) {
    *out = TL_ZERO;
    tl_vec3 numbers = TL_ZERO;
    int count = 0;
    for (; count < 3 && more_on_line(p); count++) {
        double number;
        const int length = tl_number_read(p->at, &number);
        if (length && p->at[length] == ',')
            return (mistake){p->at, "this looks like a decimal comma; export the mesh with decimal points"};
        if (!length || !strchr(" \t\r\n#", p->at[length]))
            return (mistake){p->at, "expected a number"};
        if (fabs(number) > (double)TL_WORLD_LIMIT)
            return (mistake){p->at, "this number is beyond the limit of 4,096; meshes are in metres"};
        numbers.raw[count] = (float)number;
        p->at += length;
    }
    if (count < min_count)
        return (mistake){p->at, "the line ends too soon; another number is needed"};
    *out = numbers;
    return (mistake){0};
}

// OBJ's right, up and backward are our Y, Z and -X.
static tl_vec3 obj_to_world(tl_vec3 v) {
    return tl_v3(-v.z, v.x, v.y);
}

// Indices count from 1, or back from the newest if they are negative. -1 for one that refers to nothing.
static int resolve_index(double number, int count) {
    if (number == 0 || fabs(number) > count || number != floor(number))
        return -1;
    return number > 0 ? (int)number - 1 : count + (int)number;
}

static int compare_index(const void *index, const void *bad) {
    return *(const int *)index - ((const bad_vertex *)bad)->index;
}

static bool check_vertex(const parser *p, int index) {
    if (!p->bad_vertices.count)
        return true;
    const bad_vertex *bad =
        bsearch(&index, p->bad_vertices.items, (size_t)p->bad_vertices.count, sizeof *bad, compare_index);
    if (bad)
        return fail_at(p, bad->mistake.place, bad->mistake.message);
    return true;
}

static bool read_vertex_index(parser *p, int *index) {
    double number;
    const int length = tl_number_read(p->at, &number);
    if (!length || number != floor(number))
        return fail(p, "expected a whole number, as in 3, 3/2 or 3/2/1");
    *index = resolve_index(number, p->vertices.count);
    if (*index < 0) {
        tl_report_add(p->report, TL_ERROR, &p->source, (int)(p->at - p->source.text),
                      "the index %.0f refers to nothing; there are %d so far, counted from 1", number,
                      p->vertices.count);
        return false;
    }
    p->at += length;
    return check_vertex(p, *index);
}

// Reads the index of a UV or a normal, after a slash. These are optional, so a missing or invalid one gives -1.
static int read_optional_index(parser *p, int count) {
    if (*p->at != '/')
        return -1;
    p->at++;
    double number = 0;
    tl_number_read(p->at, &number);
    p->at += strcspn(p->at, "/\\# \t\r\n");
    return resolve_index(number, count);
}

static bool read_corner(parser *p, corner *c) {
    if (!read_vertex_index(p, &c->vertex))
        return false;
    c->uv = read_optional_index(p, p->uvs.count);
    c->normal = read_optional_index(p, p->normals.count);
    return true;
}

static tl_vec3 area_vector(const parser *p, const corner *a, const corner *b, const corner *c) {
    const tl_vec3 *v = p->vertices.items;
    return tl_cross(tl_sub(v[b->vertex], v[a->vertex]), tl_sub(v[c->vertex], v[a->vertex]));
}

static bool add_triangle(parser *p, const corner *a, const corner *b, const corner *c) {
    const tl_vec3 flat_normal = tl_unit(area_vector(p, a, b, c));
    if (tl_is_zero(flat_normal))
        return true;
    if (p->triangles.count == MAX_TRIANGLES)
        return fail(p, "the mesh has more than 500,000 triangles, which is the limit");
    if (!TL_PUSH(p->triangles, ((tl_triangle){{a->vertex, b->vertex, c->vertex}, p->material})))
        return out_of_memory(p);
    if (!TL_RESERVE(p->corners, 3))
        return out_of_memory(p);
    const corner *const corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        const tl_vec3 uv = corners[i]->uv < 0 ? TL_ZERO : p->uvs.items[corners[i]->uv];
        const tl_vec3 normal = corners[i]->normal < 0 ? TL_ZERO : tl_unit(p->normals.items[corners[i]->normal]);
        p->corners.items[p->corners.count] =
            (tl_model_corner){tl_is_zero(normal) ? flat_normal : normal, {{uv.x, 1 - uv.y}}};
        p->corners.count++;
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

static bool add_hull_face(parser *p, const corner *ring, int count) {
    tl_vec3 points[MAX_FACE_CORNERS];
    for (int i = 0; i < count; i++)
        points[i] = p->vertices.items[ring[i].vertex];
    p->held_group = NULL;
    if (tl_obj_hull_add_face(&p->hull, points, count))
        return true;
    return fail_at(p, p->hull_name, "this hull has more than 256 points, which is the limit; simplify it");
}

static bool read_face(parser *p) {
    corner ring[MAX_FACE_CORNERS];
    int count = 0;
    for (; more_on_line(p); count++) {
        if (count == MAX_FACE_CORNERS)
            return fail(p, "this face has more than 256 corners, which is the limit; triangulate it");
        if (!read_corner(p, &ring[count]))
            return false;
    }
    if (count < 3)
        return fail(p, "a face needs at least three corners");
    return p->hull_name ? add_hull_face(p, ring, count) : add_polygon(p, ring, count);
}

static bool end_object(parser *p) {
    if (!p->hull_name)
        return true;
    if (p->hulls.count == MAX_HULLS)
        return fail_at(p, p->hull_name, "the mesh has more than 1,024 hulls, which is the limit");
    tl_convex hull;
    const tl_hull_result result = tl_convex_hull(p->arena, p->hull.points, p->hull.point_count, &hull);
    if (result == TL_HULL_FLAT)
        return fail_at(p, p->hull_name, "this hull is flat or has no faces, so it encloses nothing");
    memset(&p->hull, 0, sizeof p->hull);
    if (result != TL_HULL_BUILT)
        return out_of_memory(p);
    if (!TL_PUSH(p->hulls, ((tl_point_set){hull.vertices, hull.vertex_count})))
        return out_of_memory(p);
    return true;
}

static bool begin_object(parser *p, const char *name, bool spans_groups) {
    if (!end_object(p))
        return false;
    p->hull_name = strncmp(name, "UCX_", 4) == 0 ? name : NULL;
    p->hull_spans_groups = spans_groups;
    p->held_group = NULL;
    return true;
}

// A group may be an object, or a part of one. Blender writes an object's name, then all its vertices, and then its
// faces, with a group for each material or vertex group. So a group continues a hull if it brings no vertices of its
// own and the hull's surface is not yet closed.
static bool begin_group(parser *p, const char *name) {
    if (p->hull_name && !p->hull.point_count)
        return true;
    if (!p->hull_name || !p->hull_spans_groups || !tl_obj_hull_is_open(&p->hull))
        return begin_object(p, name, false);
    p->held_group = name;
    return true;
}

static const char *name_on_line(parser *p) {
    more_on_line(p);
    return p->at;
}

static bool read_vertex(parser *p) {
    if (p->held_group) {
        if (!begin_object(p, p->held_group, false))
            return false;
    }
    p->hull_spans_groups = !p->hull.point_count;
    tl_vec3 position;
    const bad_vertex bad = {p->vertices.count, read_numbers(p, 3, &position)};
    if (bad.mistake.message) {
        if (!TL_PUSH(p->bad_vertices, bad))
            return out_of_memory(p);
    }
    if (!TL_PUSH(p->vertices, obj_to_world(position)))
        return out_of_memory(p);
    return true;
}

// One that cannot be read keeps its place in the list, as zero, and the face's own normal is used for it.
static bool read_normal(parser *p) {
    tl_vec3 normal;
    read_numbers(p, 3, &normal);
    if (!TL_PUSH(p->normals, obj_to_world(normal)))
        return out_of_memory(p);
    return true;
}

static bool read_uv(parser *p) {
    tl_vec3 uv;
    read_numbers(p, 1, &uv);
    if (!TL_PUSH(p->uvs, uv))
        return out_of_memory(p);
    return true;
}

static size_t length_of_name(parser *p) {
    more_on_line(p);
    size_t length = strcspn(p->at, "\r\n");
    while (length && strchr(" \t", p->at[length - 1]))
        length--;
    return length;
}

static bool use_material(parser *p) {
    const size_t length = length_of_name(p);
    for (p->material = 0; p->material < p->material_count; p->material++) {
        const char *name = p->materials[p->material].name;
        if (strlen(name) == length && strncmp(name, p->at, length) == 0)
            return true;
    }
    if (p->material_count == MAX_MATERIALS)
        return fail(p, "the mesh has more than 255 materials, which is the limit");
    const char *name = tl_arena_string(p->arena, p->at, length);
    if (!name)
        return out_of_memory(p);
    p->materials[p->material_count].name = name;
    p->material_count++;
    return true;
}

// Blender writes one name, which may have spaces in it.
static bool name_library(parser *p) {
    const size_t length = length_of_name(p);
    if (!p->library && length)
        p->library = tl_arena_string(p->arena, p->at, length);
    return true;
}

// Lines of other kinds, such as smoothing groups and curves, are skipped.
static bool read_line(parser *p) {
    if (!more_on_line(p))
        return true;
    if (take_keyword(p, "v"))
        return read_vertex(p);
    if (take_keyword(p, "vn"))
        return read_normal(p);
    if (take_keyword(p, "vt"))
        return read_uv(p);
    if (take_keyword(p, "f"))
        return read_face(p);
    if (take_keyword(p, "o"))
        return begin_object(p, name_on_line(p), true);
    if (take_keyword(p, "g"))
        return begin_group(p, name_on_line(p));
    if (take_keyword(p, "usemtl"))
        return use_material(p);
    if (take_keyword(p, "mtllib"))
        return name_library(p);
    return true;
}

static bool read_lines(parser *p) {
    p->at = p->source.text;
    while (*p->at) {
        if (!read_line(p))
            return false;
        p->at += strcspn(p->at, "\r\n");
        p->at += strspn(p->at, "\r\n");
    }
    return end_object(p);
}

static tl_model *finish(parser *p) {
    if (!p->triangles.count) {
        const mistake no_faces = {p->source.text, "there are no faces to draw; export the mesh as Wavefront OBJ"};
        const mistake cause = p->bad_vertices.count ? p->bad_vertices.items[0].mistake : no_faces;
        fail_at(p, cause.place, cause.message);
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
        .materials = tl_arena_copy(p->arena, p->materials, (size_t)p->material_count, sizeof(tl_model_material)),
        .material_count = p->material_count,
        .library = p->library,
    };
    tl_model *kept = tl_arena_copy(p->arena, &model, 1, sizeof model);
    if (!p->arena->exhausted) {
        if (tl_mesh_build_tree(p->arena, &kept->mesh))
            return kept;
    }
    out_of_memory(p);
    return NULL;
}

tl_model *tl_obj_read(tl_arena *arena, const tl_file *file, tl_report *report) {
    tl_arena scratch = {0};
    parser p = {.arena = arena, .report = report, .materials = {{.name = ""}}, .material_count = 1};
    bool ok = tl_source_decode_leniently(&scratch, file, report, &p.source);
    if (ok)
        ok = read_lines(&p);
    tl_model *model = ok ? finish(&p) : NULL;
    free(p.vertices.items);
    free(p.bad_vertices.items);
    free(p.normals.items);
    free(p.uvs.items);
    free(p.triangles.items);
    free(p.corners.items);
    free(p.hulls.items);
    tl_arena_free(&scratch);
    return model;
}
