#include "portal/surface_map.h"

// What has any part this near in front of the surface is standing against it.
static const float STANDING_DEPTH = 0.1f;

// Overlaps and slivers thinner than this come from rounding.
static const float THIN = TL_COPLANAR * 0.75f;

// A face whose normal has less than this in the map's plane is parallel to the map.
static const float PARALLEL_TO_MAP = 1e-3f;

// How far the map goes beyond the farthest that a portal moves to fit: enough for the slide to a floor.
static const float MAP_MARGIN = 0.65f;

enum { MAX_SOLIDS = 1024 };

// The points p with dot(normal, p) <= distance.
typedef struct half_plane {
    tl_vec2 normal;
    float distance;
} half_plane;

static float height_over(half_plane line, tl_vec2 p) {
    return line.normal.x * p.x + line.normal.y * p.y - line.distance;
}

static half_plane opposite(half_plane line) {
    return (half_plane){{{-line.normal.x, -line.normal.y}}, -line.distance};
}

// The part of a patch inside a half plane. It has no corners if only a sliver is left.
static tl_patch cut_patch(const tl_patch *patch, half_plane line) {
    float low = FLT_MAX, high = -FLT_MAX;
    for (int i = 0; i < patch->count; i++) {
        low = tl_min(low, height_over(line, patch->corners[i]));
        high = tl_max(high, height_over(line, patch->corners[i]));
    }
    if (low > -THIN)
        return (tl_patch){0};
    if (high < THIN || patch->count == TL_PATCH_CORNERS) // no room for another corner: err on the side of blocking
        return *patch;
    tl_patch part = {0};
    for (int i = 0; i < patch->count; i++) {
        const tl_vec2 a = patch->corners[i], b = patch->corners[(i + 1) % patch->count];
        const float from = height_over(line, a), to = height_over(line, b);
        if (from <= 0 && part.count < TL_PATCH_CORNERS) {
            part.corners[part.count] = a;
            part.count++;
        }
        if (from * to < 0 && part.count < TL_PATCH_CORNERS) {
            const float t = from / (from - to);
            part.corners[part.count] = (tl_vec2){{tl_mix(a.x, b.x, t), tl_mix(a.y, b.y, t)}};
            part.count++;
        }
    }
    return part;
}

static tl_patch whole_map(const tl_surface_map *map) {
    const float right = 2 * map->frame.half_width + MAP_MARGIN, up = 2 * map->frame.half_length + MAP_MARGIN;
    return (tl_patch){{{{-right, -up}}, {{right, -up}}, {{right, up}}, {{-right, up}}}, 4};
}

static void block(tl_surface_map *map, const tl_patch *patch) {
    if (!patch->count)
        return;
    if (map->count == TL_MAP_PATCHES)
        map->too_intricate = true;
    else {
        map->blocked[map->count] = *patch;
        map->count++;
    }
}

// Where a plane meets the map, lifted by `lift`. For a plane parallel to the map there is no line: the result is false,
// and `line` has only the distance, which is negative if the map is outside the plane.
static bool plane_on_map(const tl_surface_map *map, tl_plane plane, float lift, half_plane *line) {
    const tl_vec3 normal = tl_portal_direction_to_local(&map->frame, plane.normal);
    const float slope = tl_length(tl_v3(0, normal.y, normal.z));
    line->distance = -(tl_plane_height(plane, map->frame.position) + normal.x * lift);
    if (slope < PARALLEL_TO_MAP)
        return false;
    *line = (half_plane){{{normal.y / slope, normal.z / slope}}, line->distance / slope};
    return true;
}

// The part of `patch` that is inside the shape, `lift` in front of the map.
static tl_patch section(const tl_surface_map *map, tl_patch patch, const tl_convex *shape, float lift) {
    for (int i = 0; i < tl_convex_face_count(shape) && patch.count; i++) {
        half_plane line;
        if (plane_on_map(map, tl_convex_face(shape, i), lift, &line))
            patch = cut_patch(&patch, line);
        else if (line.distance < (lift > 0 ? 0 : -TL_COPLANAR))
            patch.count = 0;
    }
    return patch;
}

// Replaces each blocked patch that the shape's face covers with the pieces of it that lie outside each edge.
static void clear(tl_surface_map *map, const tl_convex *shape) {
    for (int index = map->count - 1; index >= 0; index--) {
        tl_patch rest = map->blocked[index];
        if (!section(map, rest, shape, 0).count)
            continue;
        map->count--;
        map->blocked[index] = map->blocked[map->count];
        for (int i = 0; i < tl_convex_face_count(shape); i++) {
            half_plane line;
            if (!plane_on_map(map, tl_convex_face(shape, i), 0, &line))
                continue;
            const tl_patch outside = cut_patch(&rest, opposite(line));
            block(map, &outside);
            rest = cut_patch(&rest, line);
        }
    }
}

static float top_of(const tl_surface_map *map, const tl_convex *shape) {
    return tl_convex_support(shape, map->frame.normal) - tl_dot(map->frame.normal, map->frame.position);
}

static bool has_face_in_plane(const tl_surface_map *map, const tl_convex *shape) {
    for (int i = 0; i < tl_convex_face_count(shape); i++) {
        const tl_plane face = tl_convex_face(shape, i);
        half_plane line;
        if (tl_dot(face.normal, map->frame.normal) > 0 && !plane_on_map(map, face, 0, &line) &&
            fabsf(line.distance) <= TL_COPLANAR)
            return true;
    }
    return false;
}

// Faces are painted in the order in which they cover each other.
static void paint_face(tl_surface_map *map, const tl_convex *shape, bool portalable) {
    if (!has_face_in_plane(map, shape))
        return;
    clear(map, shape);
    if (!portalable) {
        const tl_patch face = section(map, whole_map(map), shape, 0);
        block(map, &face);
    }
}

static void paint_obstacle(tl_surface_map *map, const tl_convex *shape) {
    const float top = top_of(map, shape);
    if (top <= TL_COPLANAR || has_face_in_plane(map, shape))
        return;
    // A ramp that starts at the surface is met at its foot, and something hanging just off it at its nearest.
    const float gap =
        -tl_convex_support(shape, tl_negate(map->frame.normal)) - tl_dot(map->frame.normal, map->frame.position);
    if (gap > STANDING_DEPTH)
        return;
    const float lift = gap > TL_COPLANAR ? tl_min(STANDING_DEPTH, (gap + top) / 2) : tl_max(gap, 0) + TL_COPLANAR / 8;
    const tl_patch footprint = section(map, whole_map(map), shape, lift);
    block(map, &footprint);
}

static void paint_portal(tl_surface_map *map, const tl_portal *other) {
    if (tl_dot(other->normal, map->frame.normal) < 1 - PARALLEL_TO_MAP ||
        fabsf(tl_portal_point_to_local(&map->frame, other->position).x) > STANDING_DEPTH)
        return;
    tl_patch patch = whole_map(map);
    for (int side = 0; side < 4; side++) {
        const tl_vec3 outward = tl_scale(side < 2 ? other->right : other->up, side % 2 ? -1 : 1);
        const tl_vec3 edge = tl_along(other->position, outward, side < 2 ? other->half_width : other->half_length);
        half_plane line;
        if (plane_on_map(map, tl_plane_through(edge, outward), 0, &line))
            patch = cut_patch(&patch, line);
    }
    block(map, &patch);
}

// Free bodies and light are left out: opening the floor under a cube is the point of the game. What stops shots but not
// bodies, such as a field, is an obstacle too, or a portal could be nudged to where no shot can go.
static void paint_actors(tl_surface_map *map, const tl_scene *scene, const tl_actors *actors, bool faces) {
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(actors, &id);) {
        const tl_actor *actor = &scene->actors[id];
        for (int k = 0; k < actor->component_count && !(actor->traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_PROJECTED));
             k++) {
            const tl_component *component = tl_actor_component(scene, id, k);
            const bool solid = tl_component_response(actor, component, TL_PROBE_BOX) == TL_BLOCK;
            if (!solid && (faces || !tl_component_stops_shots(actor, component)))
                continue;
            const tl_convex box = tl_convex_box(tl_component_bounds(scene, id, k));
            if (faces)
                paint_face(map, &box, component->surface.portalable && !(actor->traits & TL_TRAIT_MOVING));
            else
                paint_obstacle(map, &box);
        }
    }
}

void tl_surface_map_build(tl_surface_map *map, const tl_scene *scene, tl_portals portals, tl_portal_id replaced,
                          const tl_portal *frame) {
    map->frame = *frame;
    map->blocked[0] = whole_map(map);
    map->count = 1;

    tl_vec3 extent = tl_splat(STANDING_DEPTH);
    extent = tl_along(extent, tl_abs(frame->right), 2 * frame->half_width + MAP_MARGIN);
    extent = tl_along(extent, tl_abs(frame->up), 2 * frame->half_length + MAP_MARGIN);
    int32_t solid_ids[MAX_SOLIDS];
    tl_id_set solids = TL_ID_SET(solid_ids);
    tl_actors actors = {0};
    tl_solids_near(scene->solids, tl_bounds_around(frame->position, extent), &solids);
    tl_actors_near(scene, tl_bounds_around(frame->position, extent), 0, &actors);
    map->too_intricate = solids.overflowed;

    paint_actors(map, scene, &actors, true);
    for (int i = 0; i < solids.count; i++)
        paint_face(map, &scene->solids->shapes[solid_ids[i]], scene->solids->surfaces[solid_ids[i]].portalable);
    for (int i = 0; i < solids.count; i++)
        paint_obstacle(map, &scene->solids->shapes[solid_ids[i]]);
    paint_actors(map, scene, &actors, false);
    for (tl_portal_id id = 0; id < portals.count; id++)
        if (id != replaced && (portals.items[id].present || portals.items[id].fixed))
            paint_portal(map, &portals.items[id]);
}

// Two convex outlines are apart if an edge of one has all of the other outside it.
static bool overlaps(const tl_patch *patch, tl_vec2 centre, tl_vec2 half) {
    tl_vec2 low = {{FLT_MAX, FLT_MAX}}, high = {{-FLT_MAX, -FLT_MAX}};
    for (int i = 0; i < patch->count; i++) {
        low = (tl_vec2){{tl_min(low.x, patch->corners[i].x), tl_min(low.y, patch->corners[i].y)}};
        high = (tl_vec2){{tl_max(high.x, patch->corners[i].x), tl_max(high.y, patch->corners[i].y)}};
    }
    if (low.x >= centre.x + half.x || high.x <= centre.x - half.x || low.y >= centre.y + half.y ||
        high.y <= centre.y - half.y)
        return false;
    for (int i = 0; i < patch->count; i++) {
        const tl_vec2 a = patch->corners[i], b = patch->corners[(i + 1) % patch->count];
        const tl_vec2 out = {{b.y - a.y, a.x - b.x}};
        const float height = out.x * (centre.x - a.x) + out.y * (centre.y - a.y);
        if (fabsf(out.x) + fabsf(out.y) > THIN && height >= fabsf(out.x) * half.x + fabsf(out.y) * half.y)
            return false;
    }
    return true;
}

bool tl_surface_map_fits(const tl_surface_map *map, tl_vec2 offset) {
    const tl_vec2 half = {{map->frame.half_width - THIN, map->frame.half_length - THIN}};
    for (int i = 0; i < map->count; i++)
        if (overlaps(&map->blocked[i], offset, half))
            return false;
    return true;
}
