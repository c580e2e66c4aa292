#include "portal/ray.h"

#include "portal/nearby.h"
#include "portal/portal.h"

tl_ray tl_ray_begin(tl_query query, int most_portals) {
    return (tl_ray){
        .leg = query,
        .entered = TL_NO_PORTAL,
        .left = TL_NO_PORTAL,
        .passed_over = TL_NO_PORTAL,
        .rest = tl_sub(query.to, query.from),
        .most_portals = most_portals,
    };
}

// The nearest portal that the leg enters before its hit. A portal lies in its wall, so it wins a tie.
static tl_portal_id first_portal(const tl_ray *ray, const tl_scene *scene, tl_portals portals, float *t) {
    const tl_hit *hit = &ray->hit;
    tl_portal_id nearest = TL_NO_PORTAL;
    // A ray that has just left one portal must get clear of the plane before it can enter another in the same plane. A
    // tenth of a millimetre is more than rounding leaves, and less than any gap between two portals.
    const float least_height = ray->left == TL_NO_PORTAL ? -TL_COPLANAR : TL_COPLANAR / 10;
    tl_nearby_portals near;
    tl_find_portals(&near, scene, portals, ray->leg.from, tl_add(ray->leg.from, ray->rest), 0);
    for (tl_portal_id id = TL_NO_PORTAL; tl_next_portal(&near, &id);) {
        const tl_portal *portal = &portals.items[id];
        const float closing = -tl_dot(ray->rest, portal->normal);
        if (portal->link < 0 || portal->link >= portals.count || id == ray->passed_over || closing <= 0)
            continue;
        const tl_vec3 from = tl_portal_point_to_local(portal, ray->leg.from);
        if (from.x < least_height || from.x - closing * hit->t > (hit->hit ? TL_COPLANAR : 0))
            continue;
        const float reached = tl_clamp(from.x / closing, 0, 1);
        const tl_vec3 there = tl_along(from, tl_portal_direction_to_local(portal, ray->rest), reached);
        if ((nearest == TL_NO_PORTAL || reached < *t) && tl_portal_outline_holds(portal, there)) {
            nearest = id;
            *t = reached;
        }
    }
    return nearest;
}

static void go_through(tl_ray *ray, tl_portals portals) {
    const tl_portal *entry = &portals.items[ray->entered], *exit = &portals.items[entry->link];
    ray->left = entry->link;
    ray->leg.from = tl_entry_to_exit_point(entry, exit, ray->leg.to);
    ray->leg.options &= ~(uint32_t)(TL_TRACE_SKIP_CUTAWAY | TL_TRACE_LEAVE_SOLIDS);
    ray->rest = tl_entry_to_exit_direction(entry, exit, ray->rest);
}

bool tl_ray_next_leg(tl_ray *ray, const tl_scene *scene, tl_portals portals) {
    if (ray->begun && ray->entered == TL_NO_PORTAL)
        return false;
    if (ray->begun)
        go_through(ray, portals);
    ray->begun = true;

    // A leg that starts on an exit must not hit the wall that the exit is in.
    tl_opening opening;
    tl_query query = ray->leg;
    query.to = tl_add(query.from, ray->rest);
    if (ray->left != TL_NO_PORTAL) {
        opening = tl_portal_opening(&portals.items[ray->left], 0, 0);
        query.opening = &opening;
    }
    const float done = ray->hit.t;
    ray->hit = tl_trace(scene, &query);
    float t = ray->hit.t;
    ray->entered = ray->portals < ray->most_portals ? first_portal(ray, scene, portals, &t) : TL_NO_PORTAL;
    if (ray->entered != TL_NO_PORTAL) {
        ray->portals++;
        ray->hit = tl_hit_nothing(&query);
        ray->hit.position = tl_along(query.from, ray->rest, t);
    }
    ray->hit.t = t == 1 ? 1 : tl_mix(done, 1, t);
    ray->leg.to = ray->hit.position;
    ray->rest = tl_scale(ray->rest, 1 - t);
    return true;
}

tl_ray tl_ray_trace(const tl_scene *scene, tl_portals portals, tl_query query, int most_portals) {
    tl_ray ray = tl_ray_begin(query, most_portals);
    while (tl_ray_next_leg(&ray, scene, portals))
        continue;
    return ray;
}
