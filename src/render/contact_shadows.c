#include "render/contact_shadows.h"

#include "collide/trace.h"
#include "portal/ray.h"

static const float BODY_REACH = 7, MOVER_REACH = 2.5f;        // the gap at which a shadow has faded away
static const float BODY_SPREAD = 0.36f, MOVER_SPREAD = 0.55f; // how far it reaches past its caster's outline
static const float DARKNESS = 0.72f;
static const float LIFT = 0.01f;  // off the surface, so that the two do not fight for depth
static const float PROBE = 0.05f; // a surface that is out of line by more than this is another surface

static void add_quad(draw_list *out, tl_vec3 centre, tl_vec3 u, tl_vec3 v, float share_of_reach) {
    draw_list_add_translucent(
        out, (translucent_quad){
                 .style = QUAD_SHADOW, .centre = centre, .u = u, .v = v, .cover = DARKNESS * (1 - share_of_reach)});
}

static void add_body_shadow(draw_list *out, const tl_game *game, tl_actor_id id, tl_vec3 position) {
    const tl_query down = {.from = position,
                           .to = tl_along(position, TL_UP, -BODY_REACH),
                           .filter = {.ignore = id, .without = TL_TRAIT_FREE_BODY}};
    tl_ray ray = tl_ray_begin(down, 1);
    tl_ray_next_leg(&ray, game->scene, tl_game_portals(game));
    // Rays pass through a bridge of light, but a shadow should show that the body is on it.
    const tl_query to_bridge = {
        .from = position, .to = down.to, .extent = tl_splat(TL_SKIN), .filter.with = TL_TRAIT_PROJECTED};
    tl_hit bridge;
    if (tl_trace_actors(game->scene, &to_bridge, &bridge, 1) && bridge.t < ray.hit.t)
        ray.hit = bridge;
    if (!ray.hit.hit || ray.hit.start_solid || game->actors[id].split)
        return;
    const float half = tl_actor_cylinder(game->scene, id).radius + BODY_SPREAD;
    const pen ground =
        pen_pointed(&(pen){out, TL_ZERO, WORLD_AXES}, tl_along(ray.hit.position, ray.hit.normal, LIFT), ray.hit.normal);
    add_quad(out, ground.origin, tl_scale(ground.axes.forward, half), tl_scale(ground.axes.right, half), ray.hit.t);
}

static tl_hit trace_solids(const tl_game *game, tl_vec3 from, tl_vec3 to) {
    return tl_trace(game->scene, &(tl_query){.from = from, .to = to, .options = TL_TRACE_WORLD_ONLY});
}

static bool is_on_surface(const tl_game *game, tl_vec3 point, tl_vec3 normal) {
    const tl_hit hit = trace_solids(game, tl_along(point, normal, PROBE), tl_along(point, normal, -PROBE));
    return hit.hit && !hit.start_solid;
}

// How far the surface goes on from a hit, up to `wanted`. A shadow that went farther would hang in the air.
static float surface_reach(const tl_game *game, const tl_hit *hit, tl_vec3 way, float wanted) {
    if (is_on_surface(game, tl_along(hit->position, way, wanted), hit->normal))
        return wanted;
    float on = 0, off = wanted;
    for (int i = 0; i < 6; i++) {
        const float middle = (on + off) / 2;
        if (is_on_surface(game, tl_along(hit->position, way, middle), hit->normal))
            on = middle;
        else
            off = middle;
    }
    return on;
}

// Casts a box along an axis, onto a solid that faces it squarely. `across` is another axis.
static void add_box_shadow(draw_list *out, const tl_game *game, tl_vec3 position, tl_vec3 extent, tl_vec3 way,
                           tl_vec3 across) {
    const float depth = tl_reach(extent, way);
    const tl_hit hit = trace_solids(game, position, tl_along(position, way, depth + MOVER_REACH));
    if (!hit.hit || hit.start_solid || tl_dot(hit.normal, way) > -0.999f)
        return;
    tl_vec3 centre = tl_along(hit.position, hit.normal, LIFT), sides[] = {across, tl_cross(way, across)};
    for (int i = 0; i < 2; i++) {
        const float wanted = tl_reach(extent, sides[i]) + MOVER_SPREAD;
        const float ahead = surface_reach(game, &hit, sides[i], wanted),
                    behind = surface_reach(game, &hit, tl_scale(sides[i], -1), wanted);
        centre = tl_along(centre, sides[i], (ahead - behind) / 2);
        sides[i] = tl_scale(sides[i], (ahead + behind) / 2);
    }
    add_quad(out, centre, sides[0], sides[1], tl_max(tl_distance(position, hit.position) - depth, 0) / MOVER_REACH);
}

void contact_shadows_add(draw_list *out, const tl_game *game, tl_actor_id id, tl_vec3 position) {
    if (tl_has_trait(game, id, TL_TRAIT_FREE_BODY)) {
        add_body_shadow(out, game, id, position);
    } else if (tl_has_trait(game, id, TL_TRAIT_MOVER)) {
        add_box_shadow(out, game, position, game->actors[id].extent, tl_v3(0, 0, -1), tl_v3(0, 1, 0));
        add_box_shadow(out, game, position, game->actors[id].extent, tl_v3(1, 0, 0), tl_v3(0, 1, 0));
    }
}
