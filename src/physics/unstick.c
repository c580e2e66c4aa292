#include "physics/unstick.h"

#include "physics/touch.h"
#include "portal/portal.h"

enum { SEARCH_RINGS = 17 };
static const float SEARCH_RADIUS = 2.2f; // about that of the last ring

static void put_outside_portals(tl_physics *physics, tl_actor_id id, tl_vec3 position) {
    tl_body *body = &physics->bodies[id];
    body->straddled_portal = TL_NO_PORTAL;
    body->previous_straddled_portal = TL_NO_PORTAL;
    body->previous = position;
    tl_actor_set_position(physics, id, position);
}

// So that nothing is put on the wrong side of a wall.
static bool in_sight(const tl_physics *physics, tl_vec3 from, tl_vec3 to) {
    return tl_trace_clear(&physics->scene, &(tl_query){.from = from,
                                                       .to = to,
                                                       .extent = tl_splat(TL_SLACK),
                                                       .options = TL_TRACE_LEAVE_SOLIDS | TL_TRACE_LEAVE_ACTORS,
                                                       .filter.without = TL_TRAIT_FREE_BODY});
}

// Some of the bodies in another's way, no two of them in one spot. They rule out most places in a heap, where a trace
// would have to look through all of it.
typedef struct crowd {
    tl_bounds taken[24]; // a centre in one of these would be well inside a body
    int count;
} crowd;

static bool is_taken(const crowd *c, tl_vec3 centre) {
    for (int i = 0; i < c->count; i++)
        if (tl_bounds_hold(c->taken[i], centre))
            return true;
    return false;
}

static void find_crowd(const tl_physics *physics, tl_actor_id id, tl_vec3 centre, crowd *c) {
    const tl_vec3 extent = physics->actors[id].extent;
    const tl_bounds around = tl_bounds_around(centre, tl_add(extent, tl_splat(SEARCH_RADIUS)));
    tl_broadphase_search search = tl_broadphase_find_in(physics->broadphase, &around);
    for (int proxy; c->count < TL_COUNT(c->taken) && (proxy = tl_broadphase_next(&search)) >= 0;) {
        const tl_actor_id other = tl_proxy_actor(proxy);
        const tl_actor *body = &physics->actors[other];
        const bool plain = (body->traits & TL_TRAIT_FREE_BODY) && !(body->traits & TL_TRAIT_PLAYER) && !body->split;
        if (!plain || is_taken(c, body->position) || !tl_is_blocked_by(&physics->scene, id, other))
            continue;
        c->taken[c->count] = tl_bounds_around(body->position, tl_sub(tl_add(body->extent, extent), tl_splat(TL_SKIN)));
        c->count++;
    }
}

// A portal that stands free has no wall to keep a body out of its opening. A body put there would stick out of the
// other end, perhaps into the very body that it is being moved clear of.
static bool is_room(const tl_physics *physics, tl_actor_id id, tl_vec3 place, tl_traits ignored) {
    if (!tl_body_fits(physics, id, (tl_spot){place, TL_NO_PORTAL}, ignored))
        return false;
    return (ignored & TL_TRAIT_FREE_BODY) ||
           !tl_box_cuts_a_portal(&physics->scene, physics->portals, place, physics->actors[id].extent);
}

// Tries places round `centre` that are in sight of `origin`, nearer ones first.
static bool find_room(const tl_physics *physics, tl_actor_id id, tl_vec3 centre, tl_vec3 origin, tl_traits ignored,
                      tl_vec3 *place) {
    static const tl_vec3 DIRECTIONS[] = {
        {{0, 0, 1}},  {{0, 1, 0}},  {{0, -1, 0}},  {{0, 1, 1}},  {{0, -1, 1}},
        {{0, 0, -1}}, {{0, 1, -1}}, {{0, -1, -1}}, {{-1, 0, 0}}, {{1, 0, 0}},
    };
    crowd bodies = {0};
    if (!(ignored & TL_TRAIT_FREE_BODY))
        find_crowd(physics, id, centre, &bodies);
    float distance = 0;
    for (int ring = 0; ring < SEARCH_RINGS; ring++) {
        distance = ring ? distance * 1.4f + TL_SKIN : 0;
        for (int i = 0; i < (ring ? TL_COUNT(DIRECTIONS) : 1); i++) {
            *place = tl_along(centre, DIRECTIONS[i], distance);
            if (!is_taken(&bodies, *place) && is_room(physics, id, *place, ignored) &&
                in_sight(physics, origin, *place))
                return true;
        }
    }
    return false;
}

// The centre of a body in a portal may be on the plane, from where it could see out of either side of the wall.
static tl_vec3 viewpoint_of(const tl_physics *physics, tl_actor_id id) {
    const tl_portal_id straddled_portal = physics->bodies[id].straddled_portal;
    const tl_vec3 centre = physics->actors[id].position;
    return straddled_portal == TL_NO_PORTAL
               ? centre
               : tl_along(centre, physics->portals.items[straddled_portal].normal, TL_SKIN);
}

// With no room in front, it goes back to where it was before it entered. With none there either, it is crushed.
void tl_body_evict(tl_physics *physics, tl_actor_id id) {
    const tl_actor *actor = &physics->actors[id];
    const tl_body *body = &physics->bodies[id];
    const tl_portal *portal = &physics->portals.items[body->straddled_portal];
    const float depth =
        tl_reach(actor->extent, portal->normal) + TL_SKIN - tl_portal_point_to_local(portal, actor->position).x;
    const tl_vec3 outside = tl_along(actor->position, portal->normal, depth), origin = viewpoint_of(physics, id);
    tl_vec3 place;
    const bool found =
        find_room(physics, id, outside, origin, 0, &place) ||
        find_room(physics, id, outside, origin, TL_TRAIT_FREE_BODY, &place) ||
        find_room(physics, id, body->last_clear_position, body->last_clear_position, TL_TRAIT_FREE_BODY, &place);
    put_outside_portals(physics, id, found ? place : actor->position);
    if (!found && !body->held) // that one is put back in its carrier's arms
        physics->destroy(physics, id, TL_NOBODY);
}

static bool find_room_near(const tl_physics *physics, tl_actor_id id, tl_traits ignored, tl_vec3 *place) {
    return find_room(physics, id, physics->actors[id].position, viewpoint_of(physics, id), ignored, place);
}

bool tl_body_unstick(tl_physics *physics, tl_actor_id id) {
    tl_vec3 place;
    if (!find_room_near(physics, id, TL_TRAIT_FREE_BODY, &place))
        return false;
    put_outside_portals(physics, id, place);
    return true;
}

// ---- Bodies inside each other

// The box of a body in a slanted portal includes the part that has gone in, which is not really there.
static bool shows(const tl_physics *physics, int proxy, tl_bounds part) {
    const tl_portal_id straddled_portal = physics->bodies[tl_proxy_actor(proxy)].straddled_portal;
    if (straddled_portal == TL_NO_PORTAL)
        return true;
    const tl_portal *portal =
        &physics->portals
             .items[tl_proxy_is_image(proxy) ? physics->portals.items[straddled_portal].link : straddled_portal];
    return tl_portal_point_to_local(portal, tl_bounds_centre(part)).x +
               tl_reach(tl_bounds_extent(part), portal->normal) >
           TL_SLACK;
}

static bool proxies_overlap(const tl_physics *physics, int first, int second) {
    const tl_proxy *a = &physics->broadphase->proxies[first], *b = &physics->broadphase->proxies[second];
    const tl_bounds shared = {tl_max_each(a->bounds.min, b->bounds.min), tl_min_each(a->bounds.max, b->bounds.max)};
    return a->tier >= 0 && b->tier >= 0 && tl_min_component(tl_sub(shared.max, shared.min)) > TL_SLACK &&
           shows(physics, first, shared) && shows(physics, second, shared);
}

static tl_actor_id body_around(const tl_physics *physics, int proxy) {
    const tl_actor_id id = tl_proxy_actor(proxy);
    tl_actors near = {0};
    tl_actors_near(&physics->scene, physics->broadphase->proxies[proxy].bounds, TL_TRAIT_FREE_BODY, &near);
    for (tl_actor_id other = TL_NOBODY; tl_actors_next(&near, &other);)
        if (tl_is_blocked_by(&physics->scene, id, other) && tl_is_blocked_by(&physics->scene, other, id) &&
            (proxies_overlap(physics, proxy, tl_actor_proxy(other)) ||
             proxies_overlap(physics, proxy, tl_image_proxy(other))))
            return other;
    return TL_NOBODY;
}

// Boxes stay upright, so two that are side by side in one end of a portal may overlap at the other.
tl_actor_id tl_body_inside(const tl_physics *physics, tl_actor_id id) {
    const tl_actor_id other = body_around(physics, tl_actor_proxy(id));
    return other || !physics->actors[id].split ? other : body_around(physics, tl_image_proxy(id));
}

// For a body deep in a heap: the first free place straight above it.
static bool find_room_above(const tl_physics *physics, tl_actor_id id, tl_vec3 *place) {
    const tl_actor *actor = &physics->actors[id];
    *place = actor->position;
    while (is_room(physics, id, *place, TL_TRAIT_FREE_BODY)) {
        if (is_room(physics, id, *place, 0))
            return true;
        place->z += actor->extent.z + TL_SKIN;
    }
    return false;
}

bool tl_body_make_fit(tl_physics *physics, tl_actor_id id) {
    if (tl_body_fits(physics, id, tl_body_spot(physics, id), TL_TRAIT_FREE_BODY))
        return true;
    return tl_body_unstick(physics, id);
}

bool tl_body_find_room(const tl_physics *physics, tl_actor_id id, tl_vec3 *place) {
    *place = physics->actors[id].position;
    return tl_body_fits(physics, id, tl_body_spot(physics, id), 0) || find_room_near(physics, id, 0, place);
}

static void move_clear(tl_physics *physics, tl_actor_id id, tl_vec3 place) {
    tl_touch_along(physics, id, place, TL_NO_PORTAL);
    put_outside_portals(physics, id, place);
    tl_touch_refresh(physics, id);
}

// A cube gives way to an enemy, and an enemy to the player.
static int right_of_way(const tl_physics *physics, tl_actor_id id) {
    if (tl_actor_has_trait(physics, id, TL_TRAIT_PLAYER))
        return 2;
    return tl_actor_has_trait(physics, id, TL_TRAIT_PAWN) ? 1 : 0;
}

void tl_body_separate(tl_physics *physics, tl_actor_id id) {
    const tl_actor_id other = tl_body_inside(physics, id);
    if (!other)
        return;
    const bool gives_way = right_of_way(physics, id) <= right_of_way(physics, other);
    const tl_actor_id lesser = gives_way ? id : other, greater = gives_way ? other : id;
    tl_vec3 place;
    if (find_room_near(physics, lesser, 0, &place) || find_room_above(physics, lesser, &place))
        move_clear(physics, lesser, place);
    else if (find_room_near(physics, greater, 0, &place))
        move_clear(physics, greater, place);
    else
        physics->destroy(physics, lesser, greater);
}
