#include "portal/placement.h"

#include "portal/surface_map.h"

static const float STEP = 0.05f;          // between the places tried along a slanted edge
static const float SLIDE_TO_FLOOR = 0.6f; // the farthest that a portal drops to meet a floor
static const float BELOW_BRIDGE = 0.15f;  // it slides this far past the top of a bridge of light, to take the light in
static const float UPRIGHT = 0.01f;       // the most Z that a wall's normal has

enum { MAX_SHIFTS = 128 };

// The distances worth trying along one of the portal's axes, nearest first.
typedef struct shifts {
    float distance[MAX_SHIFTS];
    int count;
    float limit;
    bool overflowed; // the farthest were left out
} shifts;

static tl_hit probe(const tl_scene *scene, tl_vec3 from, tl_vec3 to) {
    return tl_trace(scene, &(tl_query){.from = from, .to = to, .filter.without = TL_TRAIT_FREE_BODY});
}

// Whether a shot could skim the surface from one of its points to another.
static bool shot_could_pass(const tl_scene *scene, tl_vec3 from, tl_vec3 to, tl_vec3 normal) {
    tl_query skim = {.from = tl_along(from, normal, TL_FEELER),
                     .to = tl_along(to, normal, TL_FEELER),
                     .options = TL_TRACE_LEAVE_SOLIDS,
                     .filter.without = TL_TRAIT_FREE_BODY};
    if (!tl_trace_clear(scene, &skim))
        return false;
    skim.options |= TL_TRACE_TOUCHES;
    skim.filter.with = TL_TRAIT_STOPS_SHOTS;
    return tl_trace_clear(scene, &skim);
}

// Slides the point within the surface to the nearest lane in which the surface is still there, and which nothing
// screens off.
static bool centre_on_lane(const tl_scene *scene, const float *lanes, int lane_count, tl_portal *portal) {
    if (fabsf(portal->normal.x) > TL_FACES_X)
        return false;
    const tl_vec3 shot = portal->position, across = tl_flatten(tl_v3(1, 0, 0), portal->normal);
    float nearest = FLT_MAX;
    for (int i = 0; i < lane_count; i++) {
        tl_vec3 point = tl_along(shot, across, (lanes[i] - shot.x) / across.x);
        point.x = lanes[i];
        const tl_hit hit =
            probe(scene, tl_along(point, portal->normal, TL_FEELER), tl_along(point, portal->normal, -TL_FEELER));
        const bool same_surface =
            hit.hit && !hit.start_solid && hit.surface.portalable && tl_distance(hit.position, point) < TL_SKIN;
        if (same_surface && fabsf(point.x - shot.x) < nearest && shot_could_pass(scene, shot, point, portal->normal)) {
            nearest = fabsf(point.x - shot.x);
            portal->position = point;
        }
    }
    return nearest < FLT_MAX;
}

static void add_shift(shifts *s, float distance) {
    int at = 0;
    for (; at < s->count && fabsf(s->distance[at]) <= fabsf(distance); at++)
        if (s->distance[at] == distance)
            return;
    if (fabsf(distance) > s->limit + TL_COPLANAR)
        return;
    if (s->count == MAX_SHIFTS)
        s->overflowed = true;
    if (at == MAX_SHIFTS)
        return;
    s->count = tl_min_int(s->count + 1, MAX_SHIFTS);
    for (int i = s->count - 1; i > at; i--)
        s->distance[i] = s->distance[i - 1];
    s->distance[at] = distance;
}

// Among upright edges, the nearest place that fits is flush with a corner of something blocked, or not moved at all
// along this axis. A slanted edge can be met anywhere, so there we also go in small, equal steps.
static shifts shifts_along(const tl_surface_map *map, int axis, float half_size) {
    shifts s = {.count = 1, .limit = half_size};
    bool slanted = false;
    for (int i = 0; i < map->count; i++) {
        const tl_patch *patch = &map->blocked[i];
        for (int k = 0; k < patch->count; k++) {
            const tl_vec2 corner = patch->corners[k], next = patch->corners[(k + 1) % patch->count];
            if (fabsf(next.x - corner.x) > TL_COPLANAR && fabsf(next.y - corner.y) > TL_COPLANAR)
                slanted = true;
            add_shift(&s, corner.raw[axis] - half_size);
            add_shift(&s, corner.raw[axis] + half_size);
        }
    }
    for (int step = 1; slanted && (float)step * STEP <= half_size; step++) {
        add_shift(&s, (float)step * STEP);
        add_shift(&s, (float)step * -STEP);
    }
    return s;
}

static bool nearest_fit(const tl_surface_map *map, const shifts *right, const shifts *up, tl_vec2 *offset) {
    float nearest = FLT_MAX;
    for (int i = 0; i < right->count; i++) {
        for (int k = 0; k < up->count; k++) {
            const tl_vec2 tried = {{right->distance[i], up->distance[k]}};
            const float squared = tried.x * tried.x + tried.y * tried.y;
            if (squared >= nearest)
                break;
            if (tl_surface_map_fits(map, tried)) {
                nearest = squared;
                *offset = tried;
            }
        }
    }
    return nearest < FLT_MAX;
}

// A portal that was centred on a lane stays there if moving along the lane is enough.
static tl_place_result adjust(const tl_surface_map *map, bool on_lane, tl_vec2 *offset) {
    const tl_portal *frame = &map->frame;
    const shifts right = shifts_along(map, 0, frame->half_width), up = shifts_along(map, 1, frame->half_length);
    const shifts none = {.count = 1};
    const bool right_is_depth = fabsf(frame->right.x) > fabsf(frame->up.x);
    if (on_lane && nearest_fit(map, right_is_depth ? &none : &right, right_is_depth ? &up : &none, offset))
        return TL_PLACED;
    if (nearest_fit(map, &right, &up, offset))
        return TL_PLACED;
    return right.overflowed || up.overflowed ? TL_PLACE_TOO_INTRICATE : TL_PLACE_NO_ROOM;
}

static tl_vec2 slide_to_floor(const tl_scene *scene, const tl_surface_map *map, tl_vec2 offset) {
    const tl_portal *frame = &map->frame;
    if (fabsf(frame->normal.z) > UPRIGHT)
        return offset;
    // A thin bar, as wide as the portal and just off the wall, is dropped from a little above its foot.
    const float lift = 0.05f, thickness = 0.001f, half_bar = frame->half_width - 2 * TL_SKIN;
    const tl_vec3 extent = tl_along(tl_splat(thickness), tl_abs(frame->right), half_bar);
    const tl_vec3 foot =
        tl_v3(tl_reach(extent, frame->normal) + thickness, offset.x, offset.y - frame->half_length + thickness + lift);
    const tl_vec3 from = tl_portal_point_to_world(frame, foot);
    tl_query drop = {.from = from,
                     .to = tl_along(from, TL_UP, -(SLIDE_TO_FLOOR + lift)),
                     .extent = extent,
                     .options = TL_TRACE_NO_SKIN,
                     .filter.without = TL_TRAIT_FREE_BODY | TL_TRAIT_PROJECTED};
    tl_hit floor = tl_trace(scene, &drop);
    drop.filter = (tl_filter){.with = TL_TRAIT_PROJECTED};
    const bool on_bridge = !floor.hit && tl_trace_actors(scene, &drop, &floor, 1) > 0;
    const float sink = on_bridge ? BELOW_BRIDGE : 0;
    const tl_vec2 lowered = {{offset.x, offset.y + lift - floor.t * (SLIDE_TO_FLOOR + lift) - sink}};
    const bool found = floor.hit && !floor.start_solid && lowered.y < offset.y - TL_COPLANAR;
    return found && tl_surface_map_fits(map, lowered) ? lowered : offset;
}

tl_placement tl_place_portal(const tl_scene *scene, tl_portals portals, const float *lanes, int lane_count,
                             const tl_hit *shot, tl_portal_id replaced) {
    if (!shot->hit)
        return (tl_placement){.result = TL_PLACE_MISSED};
    if (!shot->surface.portalable || shot->start_solid)
        return (tl_placement){.result = TL_PLACE_NOT_PORTALABLE};

    if (shot->actor != TL_NOBODY && (scene->actors[shot->actor].traits & TL_TRAIT_MOVING))
        return (tl_placement){.result = TL_PLACE_MOVING};

    tl_portal portal = tl_portal_make(shot->position, shot->normal, TL_ZERO, TL_PORTAL_WIDTH, TL_PORTAL_LENGTH);
    const bool on_lane = centre_on_lane(scene, lanes, lane_count, &portal);
    tl_surface_map map;
    tl_surface_map_build(&map, scene, portals, replaced, &portal);
    if (map.too_intricate)
        return (tl_placement){.result = TL_PLACE_TOO_INTRICATE};
    tl_vec2 offset = {{0, 0}};
    const tl_place_result result = tl_surface_map_fits(&map, offset) ? TL_PLACED : adjust(&map, on_lane, &offset);
    if (result != TL_PLACED)
        return (tl_placement){.result = result};
    offset = slide_to_floor(scene, &map, offset);
    portal.position = tl_portal_point_to_world(&map.frame, tl_v3(0, offset.x, offset.y));
    return (tl_placement){TL_PLACED, portal};
}

const char *tl_place_reason(tl_place_result result) {
    static const char *const REASONS[] = {
        [TL_PLACED] = "the portal fits",
        [TL_PLACE_MISSED] = "the shot hit nothing",
        [TL_PLACE_NOT_PORTALABLE] = "the surface takes no portal",
        [TL_PLACE_MOVING] = "the surface is moving",
        [TL_PLACE_NO_ROOM] = "there is no room for a portal near that point",
        [TL_PLACE_TOO_INTRICATE] = "the surface is made of too many small pieces",
    };
    const int index = (int)result;
    return index >= 0 && index < TL_COUNT(REASONS) ? REASONS[index] : "that is not a result of placement";
}
