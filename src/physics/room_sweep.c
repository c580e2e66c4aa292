// The public sweep: one leg for each side of a portal that the centre is on.
#include "physics/room.h"
#include "portal/portal_sweep.h"
#include "portal/ray.h"

// The share of a whole way that is done, after a share of what was left. All of what was left gives exactly 1.
static float share_after(float done, float share_of_rest) {
    return share_of_rest == 1 ? 1 : tl_mix(done, 1, share_of_rest);
}

static tl_room_hit room_hit_of(const tl_portal_sweep *leg, float t, int portals) {
    const tl_hit *hit = &leg->hit;
    return (tl_room_hit){
        .swept = {hit->hit, hit->start_solid, t, hit->position, hit->normal, hit->actor ? -1 : hit->item, portals},
        .box = hit->actor,
        .straddled = leg->straddled_portal,
        .beyond = leg->beyond,
    };
}

// To a sweep that starts in one portal, any other is a wall. That does no harm in a tick, but a long sweep may have
// come out of the first before it gets to the second. So one that is stopped out in the open tries again from there.
static tl_portal_sweep sweep_leg(const tl_physics *physics, tl_query query, tl_portal_id straddled) {
    const tl_portal_sweep first = tl_sweep_through_portals(&physics->scene, physics->portals, &query, straddled);
    if (straddled == TL_NO_PORTAL || !first.hit.hit || first.straddled_portal != TL_NO_PORTAL)
        return first;
    query.from = first.hit.position;
    tl_portal_sweep second = tl_sweep_through_portals(&physics->scene, physics->portals, &query, TL_NO_PORTAL);
    second.hit.t = share_after(first.hit.t, second.hit.t);
    return second;
}

tl_room_hit tl_room_sweep(const tl_room *room, const tl_sweep_desc *desc) {
    const tl_sweep_desc given = desc ? *desc : (tl_sweep_desc){0};
    const tl_portals portals = room->physics.portals;
    tl_query query = {.from = given.from,
                      .to = given.to,
                      .extent = tl_extent_or_default(given.extent),
                      .filter.ignore = given.ignored};
    tl_portal_id straddled = tl_find_straddled_portal(&room->physics.scene, portals, query.from, query.extent);
    float t = 0;
    for (int crossed = 0;; crossed++) {
        tl_portal_sweep leg = sweep_leg(&room->physics, query, straddled);
        t = share_after(t, leg.hit.t);
        if (!leg.crosses)
            return room_hit_of(&leg, t, crossed);
        const tl_portal *entry = &portals.items[leg.straddled_portal], *exit = &portals.items[entry->link];
        if (crossed == TL_TRACE_PORTALS) {
            leg.hit.hit = true;
            leg.hit.normal = entry->normal;
            return room_hit_of(&leg, t, crossed);
        }
        const tl_vec3 rest = tl_entry_to_exit_direction(entry, exit, tl_sub(query.to, leg.hit.position));
        query.from = tl_entry_to_exit_box(entry, exit, leg.hit.position, query.extent);
        query.to = tl_add(query.from, rest);
        straddled = entry->link;
    }
}
