#include "portal/portal_sweep.h"

#include "portal/nearby.h"
#include "portal/portal.h"

// A sweep, in one portal's local space.
typedef struct approach {
    tl_vec3 from, move, reach;
    float gap; // between the box and the plane at the start; negative when it is partly through
} approach;

static approach approach_to(const tl_portal *portal, const tl_query *query) {
    approach a = {
        .from = tl_portal_point_to_local(portal, query->from),
        .move = tl_portal_direction_to_local(portal, tl_sub(query->to, query->from)),
        .reach = tl_portal_reach(portal, query->extent),
    };
    a.gap = a.from.x - a.reach.x;
    return a;
}

// The least distance from a box to the rim; negative when it overhangs.
static float rim_clearance(const tl_portal *portal, tl_vec3 local, tl_vec3 reach) {
    return tl_min(portal->half_width - reach.y - fabsf(local.y), portal->half_length - reach.z - fabsf(local.z));
}

static bool overlaps_opening(const tl_portal *portal, tl_vec3 local, tl_vec3 reach) {
    return rim_clearance(portal, local, tl_negate(reach)) > TL_SLACK;
}

static bool fits_both_ends(tl_portals portals, const tl_portal *entry, tl_vec3 local, tl_vec3 extent) {
    const tl_portal *exit = &portals.items[entry->link];
    return rim_clearance(entry, local, tl_portal_reach(entry, extent)) >= TL_CONTACT &&
           rim_clearance(exit, TL_ZERO, tl_portal_reach(exit, extent)) >= TL_SKIN;
}

// Makes a contact the sweep's hit if it stops the box sooner. Where a real solid stops it at the same place, that
// solid is the better answer.
static void stop_at(tl_portal_sweep *swept, const tl_query *query, const tl_contact *contact) {
    const tl_vec3 move = tl_sub(query->to, query->from);
    const float lead = (swept->hit.t - contact->stop) * fabsf(tl_dot(move, contact->normal));
    if (swept->hit.hit && lead <= (tl_dot(swept->hit.normal, contact->normal) > 0.5f ? TL_SLACK : 0))
        return;
    swept->hit = (tl_hit){
        .hit = true,
        .in_body = swept->hit.in_body,
        .t = contact->stop,
        .gap = contact->gap,
        .position = tl_along(query->from, move, contact->stop),
        .normal = contact->normal,
        .response = TL_BLOCK,
        .item = -1,
    };
    swept->far_normal = contact->normal;
}

// The portals whose planes a sweep comes up to.
typedef struct arrivals {
    tl_portal_id straddled_portal; // the first that it can enter
    float entry_t;
    bool barred; // there is one that it meets and cannot enter
    tl_contact bar;
} arrivals;

static void note_bar(arrivals *found, const tl_contact *contact) {
    if (!found->barred || contact->stop < found->bar.stop)
        found->bar = *contact;
    found->barred = true;
}

static void find_arrivals(const tl_scene *scene, tl_portals portals, const tl_query *query, tl_portal_id start_portal,
                          arrivals *found) {
    *found = (arrivals){.straddled_portal = start_portal};
    const tl_sweep sweep = tl_sweep_make(query->from, query->to, query->extent);
    const tl_bounds swept = tl_sweep_bounds(&sweep);
    tl_contact entering = {0};
    tl_nearby_portals near;
    tl_find_portals(&near, scene, portals, query->from, query->to, tl_overlap_radius(query->extent));
    for (tl_portal_id id = TL_NO_PORTAL; tl_next_portal(&near, &id);) {
        const tl_portal *portal = &portals.items[id];
        if (portal->link == TL_NO_PORTAL || id == start_portal ||
            !tl_bounds_meet(swept,
                            tl_bounds_around(portal->position, tl_splat(portal->half_width + portal->half_length))))
            continue;
        const approach a = approach_to(portal, query);
        // A box can come to straddle a free-standing portal from behind or beside it. Turning inward, it is in the
        // opening.
        if (a.gap <= -TL_SLACK && a.from.x >= 0 && a.move.x < 0 && start_portal == TL_NO_PORTAL &&
            fits_both_ends(portals, portal, a.from, query->extent)) {
            find_arrivals(scene, portals, query, id, found);
            return;
        }
        tl_contact contact;
        if (a.gap <= -TL_SLACK || !tl_sweep_plane(portal->normal, a.gap, -a.move.x, &contact))
            continue;
        const float t = tl_max(contact.enter, 0);
        const tl_vec3 there = tl_along(a.from, a.move, t);
        if (!overlaps_opening(portal, there, a.reach))
            continue;
        if (!fits_both_ends(portals, portal, there, query->extent) ||
            (found->straddled_portal != TL_NO_PORTAL && t >= found->entry_t)) {
            note_bar(found, &contact);
            continue;
        }
        if (found->straddled_portal != TL_NO_PORTAL)
            note_bar(found, &entering);
        found->straddled_portal = id;
        found->entry_t = t;
        entering = contact;
    }
}

// The rim is four planes facing into the opening. They hold for as long as the box straddles the portal.
static void stop_at_rim(tl_portal_sweep *swept, const tl_portal *portal, const tl_query *query, float leave_t) {
    const approach a = approach_to(portal, query);
    for (int side = 0; side < 4; side++) {
        const int axis = side < 2 ? TL_Y : TL_Z;
        const float sign = side % 2 ? -1 : 1, half_size = side < 2 ? portal->half_width : portal->half_length;
        const tl_vec3 normal = tl_portal_direction_to_world(portal, tl_axis(axis, -sign));
        const float gap = half_size - a.reach.raw[axis] - sign * a.from.raw[axis];
        tl_contact contact;
        if (tl_sweep_plane(normal, gap, sign * a.move.raw[axis], &contact) && contact.enter <= leave_t)
            stop_at(swept, query, &contact);
    }
}

// Sweeps the box's image out of the exit, over the fractions `from_t` to `to_t` of the real sweep.
static tl_portal_sweep sweep_image(const tl_scene *scene, const tl_portal *entry, const tl_portal *exit,
                                   const tl_query *query, float from_t, float to_t) {
    const tl_opening opening = tl_portal_opening(exit, 0, 1);
    tl_query image = *query;
    image.from = tl_entry_to_exit_box(entry, exit, tl_lerp(query->from, query->to, from_t), query->extent);
    image.to = tl_entry_to_exit_box(entry, exit, tl_lerp(query->from, query->to, to_t), query->extent);
    image.options &= ~(uint32_t)(TL_TRACE_LEAVE_ACTORS | TL_TRACE_LEAVE_SOLIDS);
    image.opening = &opening;
    tl_portal_sweep beyond = {.hit = tl_trace(scene, &image), .beyond = true};

    // An image with no room may still back out, or slide across the opening. It may not go deeper.
    if (beyond.hit.start_solid) {
        beyond.hit.start_solid = false;
        beyond.hit.hit = tl_dot(tl_sub(query->to, query->from), entry->normal) < 0;
        beyond.hit.normal = tl_negate(exit->normal);
    }
    beyond.far_normal = beyond.hit.normal;
    beyond.hit.t = tl_mix(from_t, to_t, beyond.hit.t);
    beyond.hit.gap = TL_SKIN;
    beyond.hit.position = tl_lerp(query->from, query->to, beyond.hit.t);
    beyond.hit.normal = tl_entry_to_exit_direction(exit, entry, beyond.far_normal);
    return beyond;
}

// The opening hides whatever is level with the rim. Where that is an actor in front of the portal, such as a lift, a
// box that has come down on the rim is standing on the actor, and rides it.
static void prefer_actor_underfoot(tl_portal_sweep *swept, const tl_scene *scene, const tl_portal *entry,
                                   const tl_query *query) {
    const tl_opening behind_only = tl_portal_opening(entry, 1, 0);
    tl_query own = *query;
    own.opening = &behind_only;
    tl_hit actor;
    if ((query->options & TL_TRACE_WORLD_ONLY) || !tl_trace_actors(scene, &own, &actor, 1) || actor.start_solid)
        return;
    const float apart = (actor.t - swept->hit.t) * tl_dot(tl_sub(query->to, query->from), actor.normal);
    if (fabsf(apart) <= TL_SLACK && tl_dot(actor.normal, swept->hit.normal) > 0.999f) {
        actor.t = swept->hit.t;
        actor.position = swept->hit.position;
        *swept = (tl_portal_sweep){.hit = actor, .far_normal = actor.normal};
    }
}

static tl_portal_sweep sweep_straddling(const tl_scene *scene, tl_portals portals, const tl_query *query,
                                        const arrivals *found) {
    const tl_portal *entry = &portals.items[found->straddled_portal];
    const approach a = approach_to(entry, query);
    const float leave_t = a.move.x > 0 ? tl_clamp((TL_CONTACT - a.gap) / a.move.x, 0, 1) : 1;
    float cross_t = 1;
    const bool reaches_plane = tl_portal_crossed(entry, query->from, query->to, &cross_t);

    const tl_opening opening = tl_portal_opening(entry, found->entry_t, leave_t);
    tl_query own = *query;
    own.opening = &opening;
    tl_portal_sweep swept = {.hit = tl_trace(scene, &own)};
    swept.far_normal = swept.hit.normal;
    if (found->barred)
        stop_at(&swept, query, &found->bar);
    stop_at_rim(&swept, entry, query, leave_t);

    const bool in_body = swept.hit.in_body;
    const float end_t = tl_min(swept.hit.t, cross_t);
    if (end_t >= found->entry_t) {
        const tl_portal *exit = &portals.items[entry->link];
        const tl_portal_sweep beyond = sweep_image(scene, entry, exit, query, found->entry_t, tl_min(end_t, leave_t));
        if (beyond.hit.hit) {
            swept = beyond;
        } else if (reaches_plane && cross_t < swept.hit.t) {
            swept = (tl_portal_sweep){.hit = tl_hit_nothing(query), .crosses = true};
            swept.hit.t = cross_t;
            swept.hit.position = tl_lerp(query->from, query->to, cross_t);
        }
    }

    if (swept.hit.hit && swept.hit.actor == TL_NOBODY && swept.hit.normal.z > 0.999f)
        prefer_actor_underfoot(&swept, scene, entry, query);

    const tl_vec3 end = tl_portal_point_to_local(entry, swept.hit.position);
    const float gap = end.x - a.reach.x;
    const bool still_in = gap <= -TL_SLACK || (gap < TL_CONTACT && rim_clearance(entry, end, a.reach) > 0);
    swept.hit.in_body = in_body;
    swept.straddled_portal = still_in || swept.crosses ? found->straddled_portal : TL_NO_PORTAL;
    return swept;
}

tl_portal_sweep tl_sweep_through_portals(const tl_scene *scene, tl_portals portals, const tl_query *query,
                                         tl_portal_id straddled_portal) {
    arrivals found;
    find_arrivals(scene, portals, query, straddled_portal, &found);
    if (found.straddled_portal != TL_NO_PORTAL)
        return sweep_straddling(scene, portals, query, &found);
    tl_portal_sweep swept = {.hit = tl_trace(scene, query), .straddled_portal = TL_NO_PORTAL};
    swept.far_normal = swept.hit.normal;
    if (found.barred)
        stop_at(&swept, query, &found.bar);
    return swept;
}

tl_portal_id tl_find_straddled_portal(const tl_scene *scene, tl_portals portals, tl_vec3 centre, tl_vec3 extent) {
    tl_nearby_portals near;
    tl_find_portals(&near, scene, portals, centre, centre, tl_overlap_radius(extent));
    for (tl_portal_id id = TL_NO_PORTAL; tl_next_portal(&near, &id);) {
        const tl_portal *portal = &portals.items[id];
        if (portal->link == TL_NO_PORTAL)
            continue;
        const tl_vec3 local = tl_portal_point_to_local(portal, centre);
        if (local.x >= -TL_CROSSING_DEPTH && local.x < tl_reach(extent, portal->normal) &&
            fits_both_ends(portals, portal, local, extent))
            return id;
    }
    return TL_NO_PORTAL;
}

bool tl_box_cuts_a_portal(const tl_scene *scene, tl_portals portals, tl_vec3 centre, tl_vec3 extent) {
    tl_nearby_portals near;
    tl_find_portals(&near, scene, portals, centre, centre, tl_overlap_radius(extent));
    for (tl_portal_id id = TL_NO_PORTAL; tl_next_portal(&near, &id);) {
        const tl_portal *portal = &portals.items[id];
        const tl_vec3 local = tl_portal_point_to_local(portal, centre), reach = tl_portal_reach(portal, extent);
        if (portal->link != TL_NO_PORTAL && fabsf(local.x) < reach.x - TL_SLACK &&
            overlaps_opening(portal, local, reach))
            return true;
    }
    return false;
}

tl_bounds tl_bounds_in_front(const tl_portal *portal, tl_bounds box) {
    for (int axis = 0; axis < 3; axis++) {
        const float plane = tl_clamp(portal->position.raw[axis], box.min.raw[axis], box.max.raw[axis]);
        if (portal->normal.raw[axis] == 1)
            box.min.raw[axis] = plane;
        else if (portal->normal.raw[axis] == -1)
            box.max.raw[axis] = plane;
    }
    return box;
}

bool tl_image_bounds(const tl_portal *entry, const tl_portal *exit, tl_vec3 centre, tl_vec3 extent, tl_bounds *bounds) {
    const tl_vec3 image = tl_entry_to_exit_box(entry, exit, centre, extent);
    *bounds = tl_bounds_in_front(exit, tl_bounds_around(image, extent));
    return tl_portal_point_to_local(exit, image).x + tl_reach(extent, exit->normal) > TL_SKIN;
}
