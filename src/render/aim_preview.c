#include "render/aim_preview.h"

static const float PASSES_THROUGH = 0.1f; // a path that comes this near to a point has reached it

// A portal whose edge is within this of the cursor is where the cursor points. Clicking a cut face or a floor can put
// one a little way off.
static const float NEAR_CURSOR = 1.5f;

static bool reaches(const tl_flight *flight, tl_vec3 point) {
    for (int i = 0; i < flight->leg_count; i++) {
        const tl_vec3 from = flight->legs[i].from, span = tl_sub(flight->legs[i].to, from), way = tl_unit(span);
        const float nearest = tl_clamp(tl_dot(tl_sub(point, from), way), 0, tl_length(span));
        if (tl_distance(tl_along(from, way, nearest), point) <= PASSES_THROUGH)
            return true;
    }
    return false;
}

// Depth does not count, since a portal is centred on a lane wherever it is aimed.
static bool is_near(const tl_portal *portal, tl_vec3 point) {
    point.x = portal->position.x;
    const tl_vec3 local = tl_abs(tl_portal_point_to_local(portal, point));
    const tl_vec3 outside = tl_sub(local, tl_v3(0, portal->half_width, portal->half_length));
    return tl_length(tl_max_each(outside, TL_ZERO)) <= NEAR_CURSOR;
}

aim_preview aim_preview_at(const tl_game *game, const tl_view *view, tl_vec2 cursor, tl_portal_id portal) {
    const tl_aim_check check = tl_check_aim(game, view, cursor, portal);
    const tl_pick pick = tl_pick_at(game, view, cursor, portal);
    tl_shot shot = tl_aim_shot(game, view, cursor, portal);
    aim_preview preview = {.portal = check.placement.portal, .flight = tl_shot_fly(game, &shot, TL_SHOT_RANGE)};
    preview.blocked = check.blocked && pick.hit.hit && !reaches(&preview.flight, check.target);
    if (check.placement.result == TL_PLACED)
        preview.outcome =
            !check.blocked && is_near(&preview.portal, pick.hit.position) ? AIM_OPENS_HERE : AIM_OPENS_ELSEWHERE;
    if (pick.portals > 0)
        preview.action = AIM_THROUGH;
    else if (tl_pick_at(game, view, cursor, TL_NO_PORTAL).first_portal == portal)
        preview.action = AIM_MOVES;
    return preview;
}
