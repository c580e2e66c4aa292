// The marks in the level that preview a shot: a ghost of its portal, and the path to whatever would stop it.
#include "render/looks/looks.h"

static const float DOT_SPACING = 0.45f, CLEAR_OF_ROBOT = 0.9f;
static const float OUTLINE_REACH = 1.3f; // a wall that blocks the shot is outlined this far round the spot
static const float STROKE = 0.022f;

static void draw_path(const pen *world, const tl_flight *flight, ink paint) {
    for (int i = 0; i < flight->leg_count; i++) {
        const tl_vec3 back = tl_sub(flight->legs[i].from, flight->legs[i].to);
        const int dots = (int)((tl_length(back) - (i ? 0 : CLEAR_OF_ROBOT)) / DOT_SPACING);
        const pen end = pen_pointed(world, flight->legs[i].to, back);
        if (dots > 0)
            pen_box_row(&end, tl_v3(0, 0, DOT_SPACING), tl_v3(0, 0, DOT_SPACING), dots, tl_v3(STROKE, STROKE, 0.08f),
                        paint);
    }
}

static void draw_box_edges(const pen *world, tl_bounds box, ink paint) {
    const tl_vec3 half = tl_bounds_extent(box);
    for (int corner = 0; corner < 8; corner++) {
        for (int axis = 0; axis < 3; axis++) {
            const tl_vec3 reach = tl_axis(axis, half.raw[axis]);
            if (!(corner >> axis & 1))
                pen_box(world, tl_add(tl_bounds_corner(box, corner), reach), tl_add(reach, tl_splat(STROKE)), paint);
        }
    }
}

// The whole of an entity, or the part of a solid that is near the spot.
static tl_bounds obstacle_bounds(const tl_game *game, const tl_hit *hit) {
    if (hit->actor != TL_NOBODY)
        return tl_actor_bounds(game->scene, hit->actor);
    const tl_bounds solid = game->level->solids.shapes[hit->item].bounds;
    tl_bounds near = tl_bounds_around(hit->position, tl_splat(OUTLINE_REACH));
    near.min.x = tl_min(near.min.x, game->level->lanes.x[0] - 2 * OUTLINE_REACH); // out to its cut face, which shows
    return (tl_bounds){tl_bounds_nearest(solid, near.min), tl_bounds_nearest(solid, near.max)};
}

// On a surface that faces away from the camera it would be hidden, so there it goes on the obstacle's front instead.
static void draw_cross(const pen *world, const render_frame *frame, const tl_hit *hit) {
    tl_vec3 place = tl_along(hit->position, hit->normal, 0.25f);
    if (hit->normal.x < TL_FACES_X && tl_dot(hit->normal, tl_sub(frame->camera.eye, hit->position)) < 0)
        place = tl_v3(obstacle_bounds(frame->game, hit).min.x - 0.08f, hit->position.y, hit->position.z);
    for (int side = -1; side <= 1; side += 2) {
        const pen arm = pen_moved(world, place, (tl_rotation){0, 0, 45 * (float)side});
        pen_box(&arm, TL_ZERO, tl_v3(0.02f, 0.075f, 0.27f), MATT(COLOR_SHADE));
        pen_box(&arm, TL_ZERO, tl_v3(0.04f, 0.04f, 0.235f), LIT(COLOR_DANGER));
    }
}

// The ghost of a portal that would only be nudged lies across its own view, which the player wants to see.
static float ghost_opacity(const aim_preview *aim) {
    if (aim->action == AIM_MOVES)
        return 0.22f;
    return aim->outcome == AIM_OPENS_HERE ? 1 : 0.45f;
}

void draw_aim(const pen *world, const render_frame *frame) {
    const aim_preview *astray = NULL;
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++) {
        const aim_preview *aim = &frame->aim[id];
        if (!tl_gun_has(frame->game, id))
            continue;
        if (aim->outcome != AIM_FIZZLES)
            draw_ghost(world, frame->game, id, &aim->portal, ghost_opacity(aim));
        if (!astray && aim->blocked)
            astray = aim;
    }
    if (!astray)
        return;
    draw_path(world, &astray->flight, (ink){COLOR_DANGER, 0.9f});
    draw_cross(world, frame, &astray->flight.end);
    if (astray->outcome == AIM_FIZZLES)
        draw_box_edges(world, obstacle_bounds(frame->game, &astray->flight.end), (ink){COLOR_DANGER, 0.9f});
}
