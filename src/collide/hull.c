// Builds a convex hull: triangles by adding one point at a time, then a plane for each flat side, then bevels.
//
// Which side of a triangle a point lies on is decided in whole numbers, on a fine grid laid over the points. That
// test is exact, so coplanar and repeated points, which are the usual case in a level, cannot tangle the surface.
#include "collide/convex.h"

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
} hull_triangle;

typedef struct hull_builder {
    const tl_vec3 *points;
    whole_vec grid[TL_MAX_HULL_POINTS];
    hull_triangle triangles[MAX_TRIANGLES];
    tl_vec3 vertices[TL_MAX_HULL_POINTS];
    tl_plane planes[MAX_PLANES];
    int point_count, triangle_count;
    tl_convex hull;
} hull_builder;

static whole_vec whole_sub(whole_vec a, whole_vec b) {
    return (whole_vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static int64_t magnitude(int64_t x) {
    return x < 0 ? -x : x;
}

static int64_t whole_size(whole_vec v) {
    return magnitude(v.x) + magnitude(v.y) + magnitude(v.z);
}

static hull_triangle make_triangle(const hull_builder *b, int p, int q, int r) {
    const whole_vec u = whole_sub(b->grid[q], b->grid[p]), v = whole_sub(b->grid[r], b->grid[p]);
    return (hull_triangle){{p, q, r}, {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x}};
}

// Positive when the point is outside the triangle's plane.
static int64_t side(const hull_builder *b, const hull_triangle *t, int point) {
    const whole_vec d = whole_sub(b->grid[point], b->grid[t->corner[0]]);
    return t->normal.x * d.x + t->normal.y * d.y + t->normal.z * d.z;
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
        if (magnitude(side(b, &base, i)) > magnitude(side(b, &base, s)))
            s = i;
    if (side(b, &base, s) == 0)
        return false;
    const bool flip = side(b, &base, s) > 0;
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
    int edge_count = 0, kept = 0;
    for (int i = 0; i < b->triangle_count; i++) {
        const hull_triangle t = b->triangles[i];
        if (side(b, &t, point) <= 0) {
            b->triangles[kept] = t;
            kept++;
            continue;
        }
        for (int k = 0; k < 3; k++, edge_count++) {
            edges[edge_count][0] = (uint8_t)t.corner[k];
            edges[edge_count][1] = (uint8_t)t.corner[(k + 1) % 3];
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

static void collect_vertices(hull_builder *b) {
    bool used[TL_MAX_HULL_POINTS] = {0};
    for (int i = 0; i < b->triangle_count; i++)
        for (int k = 0; k < 3; k++)
            used[b->triangles[i].corner[k]] = true;
    for (int i = 0; i < b->point_count; i++)
        if (used[i]) {
            b->vertices[b->hull.vertex_count] = b->points[i];
            b->hull.vertex_count++;
        }
}

// Twice the triangle's area, along its normal.
static tl_vec3 area_vector(const hull_builder *b, const hull_triangle *t) {
    const tl_vec3 origin = b->points[t->corner[0]];
    return tl_cross(tl_sub(b->points[t->corner[1]], origin), tl_sub(b->points[t->corner[2]], origin));
}

static bool lies_in(const hull_builder *b, const hull_triangle *t, tl_plane plane) {
    for (int k = 0; k < 3; k++)
        if (tl_plane_height(plane, b->points[t->corner[k]]) < -SAME_FACE)
            return false;
    return true;
}

// A plane is placed against the farthest vertex, so whatever rounding did to its normal, it never cuts the hull.
static tl_plane touching_plane(const hull_builder *b, tl_vec3 normal) {
    return (tl_plane){normal, tl_convex_support(&b->hull, normal)};
}

// The largest triangles go first, since their normals are the most exact.
static void add_faces(hull_builder *b) {
    float area[MAX_TRIANGLES];
    for (int i = 0; i < b->triangle_count; i++)
        area[i] = tl_length(area_vector(b, &b->triangles[i]));
    for (;;) {
        int largest = -1;
        for (int i = 0; i < b->triangle_count; i++)
            if (area[i] > (largest < 0 ? 0 : area[largest]))
                largest = i;
        if (largest < 0)
            break;
        const tl_plane face = touching_plane(b, tl_unit(area_vector(b, &b->triangles[largest])));
        b->planes[b->hull.plane_count] = face;
        b->hull.plane_count++;
        area[largest] = 0;
        for (int i = 0; i < b->triangle_count; i++)
            if (lies_in(b, &b->triangles[i], face))
                area[i] = 0;
    }
    b->hull.face_count = b->hull.plane_count;
}

static bool is_flat(const hull_builder *b) {
    for (int i = 0; i < b->hull.face_count; i++)
        if (b->planes[i].distance + tl_convex_support(&b->hull, tl_negate(b->planes[i].normal)) < TL_COPLANAR)
            return true;
    return b->hull.face_count < 4;
}

// Most candidates for a bevel cut through the hull, which the first few vertices show.
static bool is_outermost(const hull_builder *b, tl_vec3 point, tl_vec3 normal) {
    for (int i = 0; i < b->hull.vertex_count; i++)
        if (tl_dot(normal, point) - tl_dot(normal, b->vertices[i]) < -TL_COPLANAR)
            return false;
    return true;
}

static void add_bevel(hull_builder *b, tl_vec3 on_edge, tl_vec3 normal) {
    if (tl_is_zero(normal) || tl_reach(tl_splat(1), normal) < 1 + SAME_DIRECTION || b->hull.plane_count == MAX_PLANES)
        return;
    if (!is_outermost(b, on_edge, normal))
        return;
    for (int i = 0; i < b->hull.plane_count; i++)
        if (tl_reach(tl_splat(1), tl_sub(b->planes[i].normal, normal)) < SAME_DIRECTION)
            return;
    b->planes[b->hull.plane_count] = touching_plane(b, normal);
    b->hull.plane_count++;
}

// Pushing only the faces out by a box's reach leaves spikes at sharp edges. The exact shape that the box's centre
// must stay out of also has a face for each axis (the bounds supply those), and one wherever an edge of the box can
// meet an edge of the hull.
static void add_bevels(hull_builder *b) {
    for (int i = 0; i < b->triangle_count; i++) {
        for (int k = 0; k < 3; k++) {
            // Each edge comes up twice, once in each direction, which gives both signs of the normal.
            const tl_vec3 from = b->points[b->triangles[i].corner[k]];
            const tl_vec3 to = b->points[b->triangles[i].corner[(k + 1) % 3]];
            for (int axis = 0; axis < 3; axis++)
                add_bevel(b, from, tl_unit(tl_cross(tl_sub(to, from), tl_axis(axis, 1))));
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
    add_faces(&b);
    if (is_flat(&b))
        return TL_HULL_FLAT;
    add_bevels(&b);

    *hull = b.hull;
    hull->planes = tl_arena_copy(arena, b.planes, (size_t)hull->plane_count, sizeof(tl_plane));
    hull->vertices = tl_arena_copy(arena, b.vertices, (size_t)hull->vertex_count, sizeof(tl_vec3));
    return hull->planes && hull->vertices ? TL_HULL_BUILT : TL_HULL_NO_MEMORY;
}
