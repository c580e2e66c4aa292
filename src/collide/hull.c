// Builds a convex hull: triangles by adding one point at a time, then a plane for each flat side, then bevels.
//
// Which side of a triangle a point lies on is decided in whole numbers, on a fine grid laid over the points. That
// test is exact, so coplanar and repeated points, which are the usual case in a level, cannot tangle the surface.
#include "collide/convex.h"

#include "core/wide.h"

#include <assert.h>
#include <stdint.h>

enum {
    GRID_STEPS = 1 << 19, // from side to side; a product of three differences then fits in 63 bits
    MAX_TRIANGLES = 2 * TL_MAX_HULL_POINTS,
    MAX_PLANES = 4 * MAX_TRIANGLES,
};

// A triangle joins a face when its corners are this near to the face's plane.
static const float SAME_FACE = TL_COPLANAR / 4;
static const float SAME_DIRECTION = 1e-5f; // between two unit normals

typedef struct whole_vec {
    int64_t x, y, z;
} whole_vec;

typedef struct hull_triangle {
    int corner[3];
    whole_vec normal;
    int64_t distance; // dot(normal, any corner)
} hull_triangle;

// Edge k of triangle t runs from its corner k to its next, and has the number 3 * t + k.
enum { NO_EDGE = -1 };

typedef struct hull_builder {
    const tl_vec3 *points;
    whole_vec grid[TL_MAX_HULL_POINTS];
    hull_triangle triangles[MAX_TRIANGLES];
    tl_vec3 vertices[TL_MAX_HULL_POINTS];
    float coordinates[3][TL_MAX_HULL_POINTS]; // of the vertices again, by axis, to be read four at a time
    int16_t first_edge[TL_MAX_HULL_POINTS];   // by vertex: the start of a list of the edges that leave it
    int16_t next_edge[3 * MAX_TRIANGLES];     // by edge: the next in that list
    tl_plane planes[MAX_PLANES];
    int point_count, triangle_count;
    tl_convex hull;
} hull_builder;

static whole_vec whole_sub(whole_vec a, whole_vec b) {
    return (whole_vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static int64_t whole_dot(whole_vec a, whole_vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static int64_t magnitude(int64_t x) {
    return x < 0 ? -x : x;
}

static int64_t whole_size(whole_vec v) {
    return magnitude(v.x) + magnitude(v.y) + magnitude(v.z);
}

static hull_triangle make_triangle(const hull_builder *b, int p, int q, int r) {
    const whole_vec u = whole_sub(b->grid[q], b->grid[p]), v = whole_sub(b->grid[r], b->grid[p]);
    const whole_vec normal = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    return (hull_triangle){.corner = {p, q, r}, .normal = normal, .distance = whole_dot(normal, b->grid[p])};
}

// Positive when the point is outside the triangle's plane.
static int64_t side(const hull_triangle *t, whole_vec point) {
    return whole_dot(t->normal, point) - t->distance;
}

// Each axis is scaled on its own, which changes no point's side of any plane and keeps detail in long, thin shapes.
static bool lay_grid(hull_builder *b) {
    const tl_vec3 centre = tl_bounds_centre(b->hull.bounds), extent = tl_bounds_extent(b->hull.bounds);
    if (tl_min_component(extent) < TL_COPLANAR / 2)
        return false;
    for (int i = 0; i < b->point_count; i++) {
        const tl_vec3 p = tl_scale(tl_div(tl_sub(b->points[i], centre), extent), GRID_STEPS / 2.0f);
        b->grid[i] = (whole_vec){(int64_t)floorf(p.x + 0.5f), (int64_t)floorf(p.y + 0.5f), (int64_t)floorf(p.z + 0.5f)};
    }
    return true;
}

static bool start_tetrahedron(hull_builder *b) {
    int q = 0, r = 0, s = 0;
    for (int i = 1; i < b->point_count; i++)
        if (whole_size(whole_sub(b->grid[i], b->grid[0])) > whole_size(whole_sub(b->grid[q], b->grid[0])))
            q = i;
    for (int i = 1; i < b->point_count; i++)
        if (whole_size(make_triangle(b, 0, q, i).normal) > whole_size(make_triangle(b, 0, q, r).normal))
            r = i;
    const hull_triangle base = make_triangle(b, 0, q, r);
    for (int i = 1; i < b->point_count; i++)
        if (magnitude(side(&base, b->grid[i])) > magnitude(side(&base, b->grid[s])))
            s = i;
    if (side(&base, b->grid[s]) == 0)
        return false;
    const bool flip = side(&base, b->grid[s]) > 0;
    const int ring[3] = {0, flip ? r : q, flip ? q : r};
    b->triangles[b->triangle_count] = make_triangle(b, ring[0], ring[1], ring[2]);
    b->triangle_count++;
    for (int i = 0; i < 3; i++) {
        b->triangles[b->triangle_count] = make_triangle(b, ring[(i + 1) % 3], ring[i], s);
        b->triangle_count++;
    }
    return true;
}

// Removes the triangles that the point can see, and joins it to the rim of the hole: those edges of removed triangles
// whose reverse was not removed too.
static void add_point(hull_builder *b, int point) {
    uint8_t edges[3 * MAX_TRIANGLES][2];
    const whole_vec place = b->grid[point];
    const int count = b->triangle_count;
    int edge_count = 0, kept = 0;
    for (int i = 0; i < count; i++) {
        const hull_triangle *t = &b->triangles[i];
        if (side(t, place) <= 0) {
            if (kept < i)
                b->triangles[kept] = *t;
            kept++;
            continue;
        }
        for (int k = 0; k < 3; k++, edge_count++) {
            edges[edge_count][0] = (uint8_t)t->corner[k];
            edges[edge_count][1] = (uint8_t)t->corner[(k + 1) % 3];
        }
    }
    for (int i = 0; i < edge_count; i++) {
        bool on_rim = true;
        for (int k = 0; k < edge_count && on_rim; k++)
            on_rim = edges[k][0] != edges[i][1] || edges[k][1] != edges[i][0];
        if (on_rim) {
            b->triangles[kept] = make_triangle(b, edges[i][0], edges[i][1], point);
            kept++;
        }
    }
    b->triangle_count = kept;
}

// The vertices are the points that some triangle uses. From here on, a triangle's corners are numbers of vertices.
static void collect_vertices(hull_builder *b) {
    bool used[TL_MAX_HULL_POINTS] = {0};
    uint8_t vertex_of[TL_MAX_HULL_POINTS] = {0};
    for (int i = 0; i < b->triangle_count; i++)
        for (int k = 0; k < 3; k++)
            used[b->triangles[i].corner[k]] = true;
    for (int i = 0; i < b->point_count; i++)
        if (used[i]) {
            vertex_of[i] = (uint8_t)b->hull.vertex_count;
            b->vertices[b->hull.vertex_count] = b->points[i];
            b->hull.vertex_count++;
        }
    for (int i = 0; i < b->triangle_count; i++)
        for (int k = 0; k < 3; k++)
            b->triangles[i].corner[k] = vertex_of[b->triangles[i].corner[k]];
}

// Of an edge's triangle: 0 is where the edge starts, 1 is where it ends, and 2 is across from it.
static int corner_of_edge(const hull_builder *b, int edge, int which) {
    return b->triangles[edge / 3].corner[(edge + which) % 3];
}

static void index_vertices(hull_builder *b) {
    const int count = b->hull.vertex_count, padded = (count + TL_WIDE - 1) / TL_WIDE * TL_WIDE;
    for (int i = 0; i < padded; i++) {
        b->first_edge[i] = NO_EDGE;
        for (int axis = 0; axis < 3; axis++)
            b->coordinates[axis][i] = i < count ? b->vertices[i].raw[axis] : 0;
    }
    for (int edge = 0; edge < 3 * b->triangle_count; edge++) {
        const int from = corner_of_edge(b, edge, 0);
        b->next_edge[edge] = b->first_edge[from];
        b->first_edge[from] = (int16_t)edge;
    }
}

// The surface is closed, so every edge has one.
static int reverse_of_edge(const hull_builder *b, int edge) {
    int reverse = b->first_edge[corner_of_edge(b, edge, 1)];
    while (corner_of_edge(b, reverse, 1) != corner_of_edge(b, edge, 0))
        reverse = b->next_edge[reverse];
    return reverse;
}

// The few vertices that are farthest in some direction.
typedef struct hull_cap {
    uint8_t vertices[TL_MAX_HULL_POINTS];
    int count;
    tl_plane plane; // against the farthest, so whatever rounding did to its normal, it never cuts the hull
} hull_cap;

// Finds the vertices that are beyond a given one, or at most SAME_FACE short of it.
static void find_cap(const hull_builder *b, int vertex, tl_vec3 normal, hull_cap *cap) {
    const tl_wide given = tl_wide_splat(tl_dot(normal, b->vertices[vertex]));
    cap->count = 0;
    cap->plane = (tl_plane){normal, -FLT_MAX};
    for (int first = 0; first < b->hull.vertex_count; first += TL_WIDE) {
        const tl_wide x = tl_wide_mul(tl_wide_splat(normal.x), tl_wide_load(&b->coordinates[TL_X][first]));
        const tl_wide y = tl_wide_mul(tl_wide_splat(normal.y), tl_wide_load(&b->coordinates[TL_Y][first]));
        const tl_wide z = tl_wide_mul(tl_wide_splat(normal.z), tl_wide_load(&b->coordinates[TL_Z][first]));
        const tl_wide height = tl_wide_sub(tl_wide_add(tl_wide_add(x, y), z), given);
        const unsigned short_of = tl_wide_less(height, tl_wide_splat(-SAME_FACE));
        for (unsigned near = ~short_of & ((1U << TL_WIDE) - 1); near; near &= near - 1) {
            const int i = first + tl_lowest_bit(near);
            if (i >= b->hull.vertex_count)
                break;
            cap->vertices[cap->count] = (uint8_t)i;
            cap->count++;
            cap->plane.distance = tl_max(cap->plane.distance, tl_dot(normal, b->vertices[i]));
        }
    }
}

// Twice the triangle's area, along its normal.
static tl_vec3 area_vector(const hull_builder *b, const hull_triangle *t) {
    const tl_vec3 origin = b->vertices[t->corner[0]];
    return tl_cross(tl_sub(b->vertices[t->corner[1]], origin), tl_sub(b->vertices[t->corner[2]], origin));
}

static bool lies_in(const hull_builder *b, const hull_triangle *t, tl_plane plane) {
    for (int k = 0; k < 3; k++)
        if (tl_plane_height(plane, b->vertices[t->corner[k]]) < -SAME_FACE)
            return false;
    return true;
}

// Adds the face that a triangle is part of, and marks each triangle that lies in it.
static void add_face_of(hull_builder *b, const hull_triangle *t, bool *in_a_face) {
    hull_cap cap;
    find_cap(b, t->corner[0], tl_unit(area_vector(b, t)), &cap);
    b->planes[b->hull.plane_count] = cap.plane;
    b->hull.plane_count++;
    for (int i = 0; i < cap.count; i++)
        for (int edge = b->first_edge[cap.vertices[i]]; edge != NO_EDGE; edge = b->next_edge[edge])
            if (edge % 3 == 0 && lies_in(b, &b->triangles[edge / 3], cap.plane))
                in_a_face[edge / 3] = true;
}

typedef struct sized_triangle {
    float area;
    int index;
} sized_triangle;

static int largest_first(const void *a, const void *b) {
    const sized_triangle *first = a, *second = b;
    if (first->area != second->area)
        return first->area > second->area ? -1 : 1;
    return first->index - second->index;
}

// The largest triangles go first, since their normals are the most exact.
static void add_faces(hull_builder *b) {
    sized_triangle order[MAX_TRIANGLES];
    bool in_a_face[MAX_TRIANGLES] = {0};
    for (int i = 0; i < b->triangle_count; i++)
        order[i] = (sized_triangle){tl_length(area_vector(b, &b->triangles[i])), i};
    qsort(order, (size_t)b->triangle_count, sizeof *order, largest_first);
    for (int i = 0; i < b->triangle_count && order[i].area > 0; i++)
        if (!in_a_face[order[i].index])
            add_face_of(b, &b->triangles[order[i].index], in_a_face);
    b->hull.face_count = b->hull.plane_count;
}

static bool is_thick_behind(const hull_builder *b, tl_plane face) {
    for (int i = 0; i < b->hull.vertex_count; i++)
        if (tl_plane_height(face, b->vertices[i]) <= -TL_COPLANAR)
            return true;
    return false;
}

static bool is_flat(const hull_builder *b) {
    for (int i = 0; i < b->hull.face_count; i++)
        if (!is_thick_behind(b, b->planes[i]))
            return true;
    return b->hull.face_count < 4;
}

static bool has_plane_facing(const hull_builder *b, tl_vec3 normal) {
    for (int i = 0; i < b->hull.plane_count; i++)
        if (fabsf(b->planes[i].normal.x - normal.x) < SAME_DIRECTION && // which alone rules out nearly all
            tl_reach(tl_splat(1), tl_sub(b->planes[i].normal, normal)) < SAME_DIRECTION)
            return true;
    return false;
}

static void add_bevel(hull_builder *b, int vertex, tl_vec3 normal) {
    if (tl_is_zero(normal) || tl_reach(tl_splat(1), normal) < 1 + SAME_DIRECTION || b->hull.plane_count == MAX_PLANES)
        return;
    hull_cap cap;
    find_cap(b, vertex, normal, &cap);
    if (tl_plane_height(cap.plane, b->vertices[vertex]) < -TL_COPLANAR || has_plane_facing(b, normal))
        return;
    b->planes[b->hull.plane_count] = cap.plane;
    b->hull.plane_count++;
}

// Pushing only the faces out by a box's reach leaves spikes at sharp edges. The exact shape that the box's centre
// must stay out of also has a face for each axis (the bounds supply those), and one wherever an edge of the box can
// meet an edge of the hull.
static void add_bevels(hull_builder *b) {
    // Each edge comes up twice, once in each direction, which gives both signs of the normal.
    for (int edge = 0; edge < 3 * b->triangle_count; edge++) {
        const int from = corner_of_edge(b, edge, 0);
        const tl_vec3 along = tl_sub(b->vertices[corner_of_edge(b, edge, 1)], b->vertices[from]);
        const tl_vec3 left = b->vertices[corner_of_edge(b, edge, 2)];
        const tl_vec3 right = b->vertices[corner_of_edge(b, reverse_of_edge(b, edge), 2)];
        for (int axis = 0; axis < 3; axis++) {
            // Most of these planes cut through the hull, which the triangles on either side are enough to show.
            const tl_plane plane = tl_plane_through(b->vertices[from], tl_unit(tl_cross(along, tl_axis(axis, 1))));
            if (tl_max(tl_plane_height(plane, left), tl_plane_height(plane, right)) <= TL_COPLANAR)
                add_bevel(b, from, plane.normal);
        }
    }
}

tl_hull_result tl_convex_hull(tl_arena *arena, const tl_vec3 *points, int count, tl_convex *hull) {
    assert(count <= TL_MAX_HULL_POINTS);
    hull_builder b; // too large to clear for every ramp in a level
    b.points = points;
    b.point_count = count;
    b.triangle_count = 0;
    b.hull = (tl_convex){.bounds = tl_bounds_empty(), .planes = b.planes, .vertices = b.vertices};
    for (int i = 0; i < count; i++)
        b.hull.bounds = tl_bounds_include(b.hull.bounds, points[i]);
    if (count < 4 || !lay_grid(&b) || !start_tetrahedron(&b))
        return TL_HULL_FLAT;
    for (int i = 0; i < count; i++)
        add_point(&b, i);
    collect_vertices(&b);
    index_vertices(&b);
    add_faces(&b);
    if (is_flat(&b))
        return TL_HULL_FLAT;
    add_bevels(&b);

    *hull = b.hull;
    hull->planes = tl_arena_copy(arena, b.planes, (size_t)hull->plane_count, sizeof(tl_plane));
    hull->vertices = tl_arena_copy(arena, b.vertices, (size_t)hull->vertex_count, sizeof(tl_vec3));
    return hull->planes && hull->vertices ? TL_HULL_BUILT : TL_HULL_NO_MEMORY;
}
