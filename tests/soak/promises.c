// Each check goes through every solid by brute force, and uses none of the code that moves bodies or places portals.
#include "game/rules.h"
#include "soak/soak.h"

// Deeper than this is inside. It is half of the skin that bodies keep.
static const float DEPTH = 0.002f;

// How deep a box is in a shape: the least overlap along any of the shape's planes, or along an axis.
static float depth_in(const tl_convex *shape, tl_vec3 centre, tl_vec3 extent) {
    const tl_bounds box = tl_bounds_around(centre, extent);
    float depth = tl_min(tl_min_component(tl_sub(shape->bounds.max, box.min)),
                         tl_min_component(tl_sub(box.max, shape->bounds.min)));
    for (int i = 0; i < shape->plane_count && depth > 0; i++)
        depth = tl_min(depth, tl_reach(extent, shape->planes[i].normal) - tl_plane_height(shape->planes[i], centre));
    return depth;
}

bool in_solid(const tl_game *game, tl_vec3 centre, tl_vec3 extent) {
    for (int i = 0; i < game->level->solids.count; i++)
        if (depth_in(&game->level->solids.shapes[i], centre, extent) > DEPTH)
            return true;
    return false;
}

static bool in_mover(const tl_game *game, tl_vec3 centre, tl_vec3 extent) {
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        const tl_actor *actor = &game->actors[id];
        const tl_convex box = tl_convex_box(tl_bounds_around(actor->position, actor->extent));
        if ((actor->flags & TL_BLOCK_RIGID_BODY) && !(actor->traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_PROJECTED)) &&
            depth_in(&box, centre, extent) > DEPTH)
            return true;
    }
    return false;
}

// Of a body in a portal, the points in front must be clear, and those behind must be within the opening.
static const char *check_straddling(const tl_game *game, const tl_actor *actor, const tl_portal *portal) {
    if (portal->link == TL_NO_PORTAL)
        return "a body is in a portal that is closed";
    if (tl_portal_point_to_local(portal, actor->position).x < -DEPTH)
        return "a body's centre is behind the portal that it is in";
    for (int i = 0; i < 27; i++) {
        const int x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
        const tl_vec3 point = tl_add(actor->position, tl_mul(actor->extent, tl_v3((float)x, (float)y, (float)z)));
        const tl_vec3 local = tl_portal_point_to_local(portal, point);
        if (local.x > DEPTH && in_solid(game, point, TL_ZERO))
            return "a body in a portal is in a solid";
        if (local.x > DEPTH && in_mover(game, point, TL_ZERO))
            return "a body in a portal is in a mover";
        if (local.x < -DEPTH &&
            (fabsf(local.y) > portal->half_width + DEPTH || fabsf(local.z) > portal->half_length + DEPTH))
            return "a body is through a portal's rim";
    }
    return NULL;
}

static bool is_finite(tl_vec3 v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static const char *check_body(const tl_game *game, const room *r, tl_actor_id id) {
    const tl_actor *actor = &game->actors[id];
    const tl_body *body = &game->bodies[id];
    if (!is_finite(actor->position) || !is_finite(body->velocity) || !is_finite(body->previous))
        return "a body has a number that is not finite";
    if (!tl_bounds_hold(tl_bounds_grow(r->inside, tl_splat(DEPTH)), actor->position))
        return "a body is out of the world";
    if (tl_length(body->velocity) > 81)
        return "a body's speed has run away";
    if (body->straddled_portal != TL_NO_PORTAL)
        return check_straddling(game, actor, &game->portals[body->straddled_portal]);
    if (in_solid(game, actor->position, actor->extent))
        return "a body is in a solid";
    return in_mover(game, actor->position, actor->extent) ? "a body is in a mover" : NULL;
}

// Speed may rise only by what it takes for the body's underside to clear an upward exit by 0.4 m.
static const char *check_crossing(const tl_game *game, const tl_event *event) {
    const float rise = tl_reach(game->actors[event->actor].extent, event->normal) + 0.4f;
    const float least = sqrtf(2 * game->level->gravity * tl_max(event->normal.z, 0) * rise);
    const bool lifted = tl_dot(event->velocity, event->normal) < least + 0.001f;
    const float brought = tl_length(lifted ? tl_flatten(event->velocity, event->normal) : event->velocity);
    return brought > event->speed * 1.0001f + 0.001f ? "a crossing made speed" : NULL;
}

// Every corner must be within the frame, but for the lowest edge, past which only part of the player may be.
static const char *check_on_screen(const tl_game *game) {
    const tl_view view = tl_view_from_camera(&game->sim->camera.pose, game->sim->camera.aspect);
    const tl_bounds box = tl_bounds_around(game->actors[TL_PLAYER].position, game->actors[TL_PLAYER].extent);
    float highest = -FLT_MAX;
    for (int corner = 0; corner < 8; corner++) {
        const tl_vec3 in_view = tl_world_to_view(&view, tl_bounds_corner(box, corner));
        const tl_vec2 screen = tl_view_to_screen(&view, in_view);
        if (!(in_view.z > 0 && fabsf(screen.x) < 1.002f && screen.y < 1.002f))
            return "the player is off screen";
        highest = tl_max(highest, screen.y);
    }
    return highest < -1.002f && game->bodies[TL_PLAYER].straddled_portal == TL_NO_PORTAL
               ? "the player is alive below the screen"
               : NULL;
}

static bool in_portalable(const tl_game *game, tl_vec3 point) {
    for (int i = 0; i < game->level->solids.count; i++)
        if (game->level->solids.surfaces[i].portalable &&
            depth_in(&game->level->solids.shapes[i], point, TL_ZERO) >= -DEPTH / 4)
            return true;
    return in_mover(game, point, tl_splat(DEPTH * 1.25f));
}

static const char *check_portal(const tl_game *game, tl_portal_id id) {
    const tl_portal *portal = &game->portals[id], *other = &game->portals[1 - id];
    for (int i = 0; i < 25 && portal->present; i++) {
        const int column = i % 5 - 2, row = i / 5 - 2;
        const tl_vec3 local =
            tl_v3(0, (portal->half_width - 0.02f) * (float)column / 2, (portal->half_length - 0.02f) * (float)row / 2);
        const tl_vec3 point = tl_portal_point_to_world(portal, local),
                      in_other = tl_portal_point_to_local(other, point);
        if (!in_portalable(game, tl_along(point, portal->normal, -DEPTH)) ||
            in_solid(game, tl_along(point, portal->normal, 2 * DEPTH), TL_ZERO))
            return "a portal is not wholly on its surface";
        if (other->present && tl_dot(portal->normal, other->normal) > 0.999f && fabsf(in_other.x) < 0.01f &&
            fabsf(in_other.y) < other->half_width && fabsf(in_other.z) < other->half_length)
            return "the two portals overlap";
    }
    return NULL;
}

// Just in front of a portal that has just been shot, there is nothing that stops shots.
static const char *check_opening(const tl_game *game, const tl_portal *portal) {
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        const tl_actor *actor = &game->actors[id];
        const tl_response response = tl_flags_response(actor->flags, TL_PROBE_RAY);
        const tl_convex box = tl_convex_box(tl_bounds_around(actor->position, actor->extent));
        if ((actor->traits & TL_TRAIT_FREE_BODY) || response == TL_PASS ||
            (response == TL_TOUCH && !(actor->traits & TL_TRAIT_STOPS_SHOTS)))
            continue;
        for (int i = -32; i <= 32; i++)
            if (depth_in(&box,
                         tl_portal_point_to_world(portal, tl_v3(DEPTH / 2, 0, (float)i * portal->half_length / 33)),
                         TL_ZERO) > DEPTH / 4)
                return "a portal reaches past something that stops shots";
    }
    return NULL;
}

static bool any_mover_moved(const tl_game *game) {
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++)
        if (tl_has_trait(game, id, TL_TRAIT_MOVER) && tl_actor_component(game->scene, id, 0)->surface.portalable &&
            !tl_is_zero(game->bodies[id].velocity))
            return true;
    return false;
}

const char *find_violation(const tl_game *game, const room *r, watch *w, tl_actor_id *culprit) {
    const char *broken = find_bad_logic(game, w, culprit); // first, since the next notes this tick's signals
    broken = broken ? broken : find_bad_meeting(game, w, culprit);
    bool portals_changed = any_mover_moved(game); // nothing else can take a portal off its surface
    for (const tl_event *event = game->events.items; event < game->events.items + game->events.count && !broken;
         event++) {
        *culprit = event->actor;
        portals_changed |= event->type == TL_EVENT_PORTAL_OPENED || event->type == TL_EVENT_SPAWNED;
        if (event->type == TL_EVENT_TELEPORT)
            broken = check_crossing(game, event);
        else if (event->type == TL_EVENT_PORTAL_OPENED && event->portal < TL_FIRST_FIXED_PORTAL)
            broken = check_opening(game, &game->portals[event->portal]);
    }
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count && !broken; id++) {
        *culprit = id;
        if (tl_has_trait(game, id, TL_TRAIT_FREE_BODY) && game->actors[id].present &&
            (id != TL_PLAYER || game->sim->player.alive))
            broken = check_body(game, r, id);
    }
    if (broken)
        return broken;
    *culprit = TL_PLAYER;
    broken = game->sim->player.alive ? check_on_screen(game) : NULL;
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B && portals_changed && !broken; id++)
        broken = check_portal(game, id);
    return broken;
}
