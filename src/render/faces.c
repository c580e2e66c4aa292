#include "render/faces.h"

#include <stdlib.h>
#include <string.h>

static const float ON_PLANE = TL_COPLANAR / 2;

// Past these, a face is left whole where it might have been cut, so where very many solids overlap
// there may be some z-fighting.
enum {
    MAX_CORNERS = TL_MAX_HULL_POINTS + 32,
    MAX_NEIGHBOURS = 512,
    MAX_FRAGMENTS = 512,
    CUTS_IN_ALL = 2000000,
    CUTS_PER_SOLID = 200,
    MAX_SHOWING = 256,
};

// A face with more neighbours than this is halved first, if that separates them.
enum { MANY_NEIGHBOURS = 64 };

typedef struct polygon {
    tl_vec3 corners[MAX_CORNERS];
    int count;
} polygon;

typedef struct builder {
    const tl_level *level;
    face_set *set;
    face_set fragments; // of the face being worked on
    int32_t neighbours[MAX_NEIGHBOURS];
    int cuts_left;
    // A face is crowded if it has more than MAX_NEIGHBOURS. These are the latest solids that had a crowded face and
    // were still visible. Solids are taken from last to first, and later ones cover earlier ones, so cutting by these
    // few removes most of the crowded faces that are still to come.
    int32_t showing[MAX_SHOWING];
    int showing_count;
    bool exhausted;
} builder;

static void copy_polygon(polygon *to, const tl_vec3 *corners, int count) {
    memcpy(to->corners, corners, (size_t)count * sizeof(tl_vec3));
    to->count = count;
}

static void add_corner(polygon *p, tl_vec3 corner) {
    if (p->count == MAX_CORNERS)
        return;
    p->corners[p->count] = corner;
    p->count++;
}

// Leaves the part behind the plane in `p`, and puts the rest in `front`.
static void split(polygon *p, tl_plane plane, polygon *front) {
    float low = FLT_MAX, high = -FLT_MAX;
    for (int i = 0; i < p->count; i++) {
        low = tl_min(low, tl_plane_height(plane, p->corners[i]));
        high = tl_max(high, tl_plane_height(plane, p->corners[i]));
    }
    front->count = 0;
    if (high <= ON_PLANE)
        return;
    if (low >= -ON_PLANE) {
        copy_polygon(front, p->corners, p->count);
        p->count = 0;
        return;
    }
    polygon whole;
    copy_polygon(&whole, p->corners, p->count);
    p->count = 0;
    for (int i = 0; i < whole.count; i++) {
        const tl_vec3 a = whole.corners[i], b = whole.corners[(i + 1) % whole.count];
        const float from = tl_plane_height(plane, a), to = tl_plane_height(plane, b);
        if (from <= ON_PLANE)
            add_corner(p, a);
        if (from >= -ON_PLANE)
            add_corner(front, a);
        if (tl_min(from, to) >= -ON_PLANE || tl_max(from, to) <= ON_PLANE)
            continue;
        tl_vec3 middle = tl_lerp(a, b, from / (from - to));
        for (int axis = 0; axis < 3; axis++) // exactly on an axial plane, so that neighbours meet
            if (fabsf(plane.normal.raw[axis]) == 1)
                middle.raw[axis] = plane.distance * plane.normal.raw[axis];
        add_corner(p, middle);
        add_corner(front, middle);
    }
}

static void add_face(builder *b, face_set *set, face f, const tl_vec3 *corners, int count) {
    if (count < 3)
        return;
    f.first_corner = set->corners.count;
    f.corner_count = count;
    if (!TL_RESERVE(set->corners, count)) {
        b->exhausted = true;
        return;
    }
    if (!TL_PUSH(set->faces, f)) {
        b->exhausted = true;
        return;
    }
    memcpy(&set->corners.items[f.first_corner], corners, (size_t)count * sizeof(tl_vec3));
    set->corners.count += count;
}

// A square round the whole shape, in the plane of one face, cut down by all the others.
static void whole_face(const tl_convex *shape, int index, const face *f, polygon *p) {
    const tl_plane plane = tl_convex_face(shape, index);
    const tl_vec3 middle = tl_bounds_centre(shape->bounds),
                  centre = tl_along(middle, plane.normal, -tl_plane_height(plane, middle));
    const float size = tl_length(tl_bounds_extent(shape->bounds)) + 1;
    p->count = 0;
    for (int i = 0; i < 4; i++) {
        tl_vec3 corner = tl_along(tl_along(centre, f->u, i == 1 || i == 2 ? size : -size), f->v, i < 2 ? -size : size);
        if (!shape->face_count)
            corner = tl_bounds_nearest(shape->bounds, tl_along(corner, plane.normal, 1));
        add_corner(p, corner);
    }
    polygon outside;
    for (int i = 0; i < shape->face_count && p->count; i++)
        if (i != index)
            split(p, shape->planes[i], &outside);
}

// A face that lies on the border between two sectors goes to the lower one.
static void clip_to_sector(polygon *p, tl_bounds within) {
    polygon above;
    for (int axis = 0; axis < 3; axis++) {
        split(p, tl_plane_through(within.max, tl_axis(axis, 1)), &above);
        split(p, tl_plane_through(within.min, tl_axis(axis, 1)), &above);
        copy_polygon(p, above.corners, above.count);
    }
}

static bool shares_plane(const tl_convex *shape, const face *f, tl_vec3 point) {
    for (int i = 0; i < tl_convex_face_count(shape); i++) {
        const tl_plane plane = tl_convex_face(shape, i);
        if (tl_dot(plane.normal, f->normal) > TL_SAME_FACING && fabsf(tl_plane_height(plane, point)) < TL_COPLANAR)
            return true;
    }
    return false;
}

// Takes the part that is inside another solid out of one fragment.
static void cut_fragment(builder *b, int index, int other) {
    const tl_level *level = b->level;
    const tl_convex *shape = &level->solids.shapes[other];
    face f = b->fragments.faces.items[index];
    polygon inside, outside;
    copy_polygon(&inside, &b->fragments.corners.items[f.first_corner], f.corner_count);
    const int faces_before = b->fragments.faces.count, corners_before = b->fragments.corners.count;
    for (int i = 0; i < tl_convex_face_count(shape) && inside.count; i++) {
        tl_plane plane = tl_convex_face(shape, i);
        if (fabsf(tl_dot(plane.normal, f.normal)) > TL_SAME_FACING) // so that a coplanar face counts as inside
            plane.distance += TL_COPLANAR - ON_PLANE;
        split(&inside, plane, &outside);
        add_face(b, &b->fragments, f, outside.corners, outside.count);
    }

    // The same order as in traces: a drawn solid covers a cutaway, and otherwise the later covers the earlier.
    const bool cutaway = level->solid_info[f.solid].cutaway;
    const bool covers = cutaway == level->solid_info[other].cutaway ? other > f.solid : cutaway;
    const bool coincide = inside.count && shares_plane(shape, &f, inside.corners[0]);
    if (!inside.count || (coincide ? !covers : f.group == FACES_BURIED)) {
        b->fragments.faces.count = faces_before;
        b->fragments.corners.count = corners_before;
        return;
    }
    b->fragments.faces.items[index].corner_count = 0;
    f.group = FACES_BURIED;
    if (!coincide && !cutaway)
        add_face(b, &b->fragments, f, inside.corners, inside.count);
}

static tl_bounds bounds_of(const tl_vec3 *corners, int count) {
    tl_bounds bounds = tl_bounds_empty();
    for (int i = 0; i < count; i++)
        bounds = tl_bounds_include(bounds, corners[i]);
    return tl_bounds_grow(bounds, tl_splat(TL_COPLANAR));
}

static void keep_fragment(builder *b, const face *piece) {
    add_face(b, b->set, *piece, &b->fragments.corners.items[piece->first_corner], piece->corner_count);
}

// Cuts the current face's fragments by one other solid. If the face is crowded, fragments that are found to be buried
// are output at once and cut no further, to save work.
static void cut_by(builder *b, int solid, int other, bool crowded) {
    const tl_level *level = b->level;
    face_set *fragments = &b->fragments;
    // A cutaway hides nothing from the main camera.
    if (other == solid || (level->solid_info[other].cutaway && !level->solid_info[solid].cutaway) ||
        fragments->faces.count >= MAX_FRAGMENTS)
        return;
    for (int i = fragments->faces.count - 1; i >= 0; i--) {
        const face *piece = &fragments->faces.items[i];
        if (tl_bounds_meet(bounds_of(&fragments->corners.items[piece->first_corner], piece->corner_count),
                           level->solids.shapes[other].bounds))
            cut_fragment(b, i, other);
    }
    b->cuts_left -= fragments->faces.count;
    int kept = 0;
    for (int i = 0; i < fragments->faces.count; i++) {
        const face *piece = &fragments->faces.items[i];
        if (crowded && piece->group == FACES_BURIED) {
            keep_fragment(b, piece);
        } else if (piece->corner_count) {
            fragments->faces.items[kept] = *piece;
            kept++;
        }
    }
    fragments->faces.count = kept;
}

static void cut_by_neighbours(builder *b, int solid, const tl_id_set *near) {
    const bool crowded = near->overflowed;
    for (int i = 0; crowded && i < tl_min_int(b->showing_count, MAX_SHOWING); i++)
        cut_by(b, solid, b->showing[i], true);
    const bool shows = b->fragments.faces.count > 0;
    for (int i = near->count - 1; i >= 0 && b->fragments.faces.count; i--)
        cut_by(b, solid, near->ids[i], crowded);
    if (crowded && shows && (!b->showing_count || b->showing[(b->showing_count - 1) % MAX_SHOWING] != solid)) {
        b->showing[b->showing_count % MAX_SHOWING] = solid;
        b->showing_count++;
    }
}

// The longest axis along which most of a region's neighbours are much shorter than it is, or -1 if there is none.
static int parting_axis(const builder *b, tl_bounds region, const tl_id_set *near) {
    const tl_vec3 extent = tl_bounds_extent(region);
    int best = -1;
    for (int axis = 0; axis < 3; axis++) {
        int shorter = 0;
        for (int i = 0; i < near->count; i++) {
            const float reach = tl_bounds_extent(b->level->solids.shapes[near->ids[i]].bounds).raw[axis];
            if (4 * tl_max(reach, TL_SKIN) < extent.raw[axis])
                shorter++;
        }
        if (2 * shorter > near->count && (best < 0 || extent.raw[axis] > extent.raw[best]))
            best = axis;
    }
    return best;
}

// Adds what is left of a region of a face once its neighbours have cut it. Halving keeps a wall with thousands of
// panels on it within the limits above.
static void cut_region(builder *b, const face *f, polygon *region) {
    if (region->count < 3)
        return;
    const tl_bounds bounds = bounds_of(region->corners, region->count);
    tl_id_set near = TL_ID_SET(b->neighbours);
    if (b->cuts_left > 0)
        tl_solids_near(&b->level->solids, bounds, &near);
    const int axis = near.count > MANY_NEIGHBOURS ? parting_axis(b, bounds, &near) : -1;
    if (axis >= 0) {
        polygon front;
        split(region, tl_plane_through(tl_bounds_centre(bounds), tl_axis(axis, 1)), &front);
        b->cuts_left -= near.count;
        cut_region(b, f, region);
        cut_region(b, f, &front);
        return;
    }
    face_set *fragments = &b->fragments;
    fragments->faces.count = 0;
    fragments->corners.count = 0;
    add_face(b, fragments, *f, region->corners, region->count);
    cut_by_neighbours(b, f->solid, &near);
    for (int i = 0; i < fragments->faces.count; i++)
        keep_fragment(b, &fragments->faces.items[i]);
}

static void build_face(builder *b, int solid, int index) {
    const tl_level *level = b->level;
    const tl_convex *shape = &level->solids.shapes[solid];
    const bool cutaway = level->solid_info[solid].cutaway;
    face f = {
        .normal = tl_convex_face(shape, index).normal, .solid = solid, .group = cutaway ? FACES_CUTAWAY : FACES_DRAWN};
    f.u = fabsf(f.normal.z) > TL_SAME_FACING ? tl_unit(tl_flatten(tl_v3(0, 1, 0), f.normal))
                                             : tl_unit(tl_cross(f.normal, TL_UP));
    f.v = tl_cross(f.normal, f.u);
    polygon whole;
    whole_face(shape, index, &f, &whole);
    clip_to_sector(&whole, b->set->within.bounds);
    cut_region(b, &f, &whole);
}

bool faces_build(face_set *set, const tl_level *level, sector within) {
    const int level_cuts = CUTS_IN_ALL + CUTS_PER_SOLID * level->solids.count;
    builder b = {.level = level, .set = set, .cuts_left = (int)((double)within.share * level_cuts)};
    const tl_bounds reach = tl_bounds_grow(within.bounds, tl_splat(TL_COPLANAR));
    *set = (face_set){.within = within};
    for (int solid = level->solids.count - 1; solid >= 0 && !b.exhausted; solid--) {
        const tl_convex *shape = &level->solids.shapes[solid];
        if (!tl_bounds_meet(shape->bounds, reach))
            continue;
        for (int i = 0; i < tl_convex_face_count(shape); i++)
            build_face(&b, solid, i);
    }
    faces_free(&b.fragments);
    return !b.exhausted;
}

void faces_free(face_set *set) {
    free(set->faces.items);
    free(set->corners.items);
    *set = (face_set){0};
}

bool face_is_cut_front(const face_set *set, const face *f, const tl_level *level) {
    const float lane = level->lanes.x[0];
    return f->normal.x < -TL_SAME_FACING && set->corners.items[f->first_corner].x < lane &&
           level->solids.shapes[f->solid].bounds.max.x > lane && f->group == FACES_DRAWN;
}
