#include "game/player/aim.h"

#include "camera/space.h"
#include "game/player/shot.h"

static const float CHEST_HEIGHT = 0.3f;
static const float OFF_PLANE = 0.01f;    // a gun that is in a portal stays this far in front of it
static const float FACES_CAMERA = -0.9f; // the X of a cut front's normal is below this
static const float INSIDE_EDGE = 0.02f;  // a point moved onto a face is kept this far from the face's edges
static const float ARRIVED = 0.1f;       // a shot that ends this near to its target was not blocked

tl_vec3 tl_gun_position(const tl_game *game) {
    const tl_vec3 chest = tl_along(game->actors[TL_PLAYER].position, TL_UP, CHEST_HEIGHT);
    const tl_portal_id straddled_portal = game->bodies[TL_PLAYER].straddled_portal;
    if (straddled_portal == TL_NO_PORTAL)
        return chest;
    const tl_portal *portal = &game->portals[straddled_portal];
    return tl_along(chest, portal->normal, tl_max(OFF_PLANE - tl_portal_point_to_local(portal, chest).x, 0));
}

bool tl_gun_has(const tl_game *game, tl_portal_id portal) {
    return game->level->gun == TL_GUN_BOTH || game->level->gun == (portal == TL_PORTAL_A ? TL_GUN_A : TL_GUN_B);
}

tl_pick tl_pick_at(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal) {
    return tl_pick_along(game->scene, tl_game_portals(game), view->eye, tl_cursor_ray(view, cursor), portal);
}

tl_vec2 tl_cursor_at(const tl_view *view, tl_vec3 point) {
    return tl_screen_to_cursor(tl_snap_point(view, point).screen);
}

// ---- Cut fronts

static bool shape_of(const tl_game *game, const tl_hit *hit, tl_convex *shape) {
    if (hit->actor == TL_NOBODY)
        *shape = game->level->solids.shapes[hit->item];
    else
        *shape = tl_convex_box(tl_actor_bounds(game->scene, hit->actor));
    return hit->actor == TL_NOBODY || hit->surface.portalable;
}

// Of the lanes that run through a shape, the nearest to the gun.
static bool lane_through(const tl_lanes *lanes, const tl_convex *shape, float gun_x, float *lane) {
    bool found = false;
    for (int i = 0; i < lanes->count; i++) {
        const float x = lanes->x[i];
        if (x > shape->bounds.min.x && x < shape->bounds.max.x && (!found || fabsf(x - gun_x) < fabsf(*lane - gun_x))) {
            *lane = x;
            found = true;
        }
    }
    return found;
}

// Goes straight out through a face, and on through any solids that are built against it, to open air. Each step
// leaves one solid behind for good.
static void reach_open_air(const tl_game *game, tl_plane face, tl_vec3 *point) {
    *point = tl_along(*point, face.normal, -tl_plane_height(face, *point));
    for (int i = 0; i < game->level->solids.count; i++) {
        const tl_vec3 outside = tl_along(*point, face.normal, INSIDE_EDGE);
        const tl_hit cover =
            tl_trace(game->scene, &(tl_query){.from = outside, .to = outside, .options = TL_TRACE_WORLD_ONLY});
        if (!cover.hit)
            return;
        const float far_side = tl_convex_support(&game->level->solids.shapes[cover.item], face.normal);
        *point = tl_along(*point, face.normal, far_side - tl_dot(face.normal, *point));
    }
}

// A click on the camera-facing side of a solid that a lane runs through means the nearest adjoining face that is
// turned toward the gun. Such faces are often too thin on screen to click, or hidden.
static tl_vec3 past_cut_front(const tl_game *game, const tl_hit *hit, tl_vec3 gun) {
    tl_convex shape;
    tl_vec3 click = hit->position, best = hit->position;
    const bool turned_to_gun = tl_dot(hit->normal, tl_sub(gun, click)) > 0;
    if (hit->normal.x > FACES_CAMERA || turned_to_gun || !shape_of(game, hit, &shape) ||
        !lane_through(&game->level->lanes, &shape, gun.x, &click.x))
        return best;
    const tl_vec3 inset = tl_min_each(tl_splat(INSIDE_EDGE), tl_bounds_extent(shape.bounds));
    click = tl_bounds_nearest(tl_bounds_grow(shape.bounds, tl_negate(inset)), click);
    float nearest = FLT_MAX;
    for (int i = 0; i < tl_convex_face_count(&shape); i++) {
        const tl_plane face = tl_convex_face(&shape, i);
        tl_vec3 point = click;
        if (fabsf(face.normal.x) > -FACES_CAMERA)
            continue;
        reach_open_air(game, face, &point);
        if (tl_dot(face.normal, tl_sub(gun, point)) > 0 && tl_distance(point, click) < nearest) {
            nearest = tl_distance(point, click);
            best = point;
        }
    }
    return best;
}

// ---- Shots

// Where the shot flies first, and where it is meant to end.
typedef struct course {
    tl_shot shot;
    tl_vec3 target;
} course;

static course plan_course(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal) {
    const tl_vec3 gun = tl_gun_position(game), ray = tl_cursor_ray(view, cursor);
    const tl_pick pick = tl_pick_at(game, view, cursor, portal);
    tl_vec3 first = pick.first_point;
    if (!pick.portals && pick.hit.hit)
        first = past_cut_front(game, &pick.hit, gun);
    else if (!pick.portals && (gun.x - view->eye.x) * ray.x > 0) // nothing there: toward the cursor, within the lane
        first = tl_along(view->eye, ray, tl_min((gun.x - view->eye.x) / ray.x, TL_VIEW_DEPTH));
    const tl_vec3 direction = tl_unit(tl_sub(first, gun));
    const tl_shot shot = {
        .flying = true,
        .portal = portal,
        .position = gun,
        .direction = tl_is_zero(direction) ? game->sim->player.aim : direction,
        .bend_portal = pick.first_portal,
        .bend_direction = tl_unit(ray),
    };
    return (course){shot, pick.portals ? pick.hit.position : first};
}

tl_shot tl_aim_shot(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal) {
    return plan_course(game, view, cursor, portal).shot;
}

tl_aim_check tl_check_aim(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal) {
    course c = plan_course(game, view, cursor, portal);
    const tl_flight flight = tl_shot_fly(game, &c.shot, TL_SHOT_RANGE);
    return (tl_aim_check){
        .placement = tl_place_portal(game->scene, tl_game_portals(game), game->level->lanes.x, game->level->lanes.count,
                                     &flight.end, portal),
        .target = c.target,
        .end = flight.end,
        .blocked = flight.end.hit && tl_distance(flight.end.position, c.target) > ARRIVED,
    };
}
