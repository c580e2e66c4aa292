#include "game/player/depth_step.h"

#include "physics/movement_assist.h"

static const float STEP_SECONDS = 0.3f;
static const float MIN_SPEED = 4.5f, MAX_SPEED = 12;
static const float ALIGN_SPEED = 8; // sideways and upward, to line up with a portal
static const float ALIGN_MARGIN = 0.01f;
static const float MAX_ALIGNMENT = 0.5f; // the farthest that the player is moved to fit one

static float next_lane(const tl_lanes *lanes, float x, int direction) {
    for (int i = 0; i < lanes->count; i++) {
        const float lane = lanes->x[direction > 0 ? i : lanes->count - 1 - i];
        if ((lane - x) * (float)direction > 0.5f)
            return lane;
    }
    return (float)direction * FLT_MAX;
}

// Where the player's centre would meet the portal's plane, lined up so that the box fits.
static bool line_up(const tl_game *game, const tl_portal *portal, tl_vec3 *goal) {
    const tl_actor *actor = &game->actors[TL_PLAYER];
    const float height = tl_portal_point_to_local(portal, actor->position).x;
    const tl_vec3 straight = tl_add(actor->position, tl_v3(-height / portal->normal.x, 0, 0));
    const tl_vec3 local = tl_portal_point_to_local(portal, straight), reach = tl_portal_reach(portal, actor->extent);
    const float right = portal->half_width - reach.y - ALIGN_MARGIN, up = portal->half_length - reach.z - ALIGN_MARGIN;
    *goal = tl_portal_point_to_world(portal, tl_v3(0, tl_clamp(local.y, -right, right), tl_clamp(local.z, -up, up)));
    return height >= 0 && right > 0 && up > 0 && tl_distance(*goal, straight) <= MAX_ALIGNMENT;
}

static bool leads_through(const tl_game *game, tl_portal_id portal, tl_vec3 goal, int direction) {
    const tl_spot spot = tl_body_spot(&game->physics, TL_PLAYER);
    const tl_portal_sweep aside =
        tl_body_probe(&game->physics, TL_PLAYER, spot, tl_v3(0, goal.y - spot.position.y, goal.z - spot.position.z));
    const tl_portal_sweep in = tl_body_probe(&game->physics, TL_PLAYER, tl_portal_sweep_end(&aside),
                                             tl_v3(goal.x - spot.position.x + (float)direction * ALIGN_MARGIN, 0, 0));
    return in.crosses && in.straddled_portal == portal;
}

static bool find_portal(const tl_game *game, int direction, float nearer_than, tl_vec3 *found) {
    const float x = game->actors[TL_PLAYER].position.x;
    bool any = false;
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        const tl_portal *portal = &game->portals[id];
        tl_vec3 goal;
        if (portal->link == TL_NO_PORTAL || portal->normal.x * (float)direction > -TL_FACES_X ||
            !line_up(game, portal, &goal) || fabsf(goal.x - x) >= nearer_than ||
            !leads_through(game, id, goal, direction))
            continue;
        *found = goal;
        nearer_than = fabsf(goal.x - x);
        any = true;
    }
    return any;
}

// Fills in where the step leads. False if that is nowhere.
static bool find_goal(const tl_game *game, int direction, tl_depth_step *step) {
    const tl_vec3 position = game->actors[TL_PLAYER].position;
    const float lane = next_lane(&game->level->lanes, position.x, direction);
    const bool has_lane = fabsf(lane) < FLT_MAX;
    *step = (tl_depth_step){.goal = tl_v3(lane, position.y, position.z)};
    step->into_portal = find_portal(game, direction, has_lane ? fabsf(lane - position.x) : FLT_MAX, &step->goal);
    return step->into_portal ||
           (has_lane && game->bodies[TL_PLAYER].grounded && tl_can_reach_lane(&game->physics, TL_PLAYER, lane));
}

bool tl_depth_step_is_possible(const tl_game *game, int direction) {
    tl_depth_step step;
    return find_goal(game, direction, &step);
}

bool tl_depth_step_begin(tl_game *game, int direction) {
    const tl_vec3 position = game->actors[TL_PLAYER].position;
    tl_depth_step step;
    if (!find_goal(game, direction, &step))
        return false;
    const float distance = fabsf(step.goal.x - position.x),
                speed = tl_clamp(distance / STEP_SECONDS, MIN_SPEED, MAX_SPEED);
    step.velocity = (float)direction * speed;
    step.ticks_left = tl_ticks(distance / speed + STEP_SECONDS / 2);
    game->sim->player.step = step;
    return true;
}

tl_drive tl_depth_step_drive(tl_game *game) {
    const tl_depth_step *step = &game->sim->player.step;
    tl_body *body = &game->bodies[TL_PLAYER];
    const tl_vec3 to_goal = tl_scale(tl_sub(step->goal, game->actors[TL_PLAYER].position), TL_TICKS_PER_SECOND);
    if (!step->into_portal) {
        body->velocity = tl_v3(tl_clamp(to_goal.x, -fabsf(step->velocity), fabsf(step->velocity)), 0, body->velocity.z);
        return (tl_drive){0};
    }
    body->velocity = tl_v3(step->velocity, 0, 0);
    tl_drive drive = {.drift = tl_limit(tl_v3(0, to_goal.y, to_goal.z), ALIGN_SPEED)};
    // On level ground it is a plain walk. Anywhere else the player floats in, or would fall past the opening.
    drive.weightless = !body->grounded || fabsf(to_goal.z) > 2 * ALIGN_MARGIN * TL_TICKS_PER_SECOND;
    return drive;
}

void tl_depth_step_check(tl_game *game) {
    tl_depth_step *step = &game->sim->player.step;
    const bool arrived = !step->into_portal && fabsf(step->goal.x - game->actors[TL_PLAYER].position.x) < TL_SLACK;
    if (step->ticks_left == 0)
        return;
    step->ticks_left--;
    if (step->ticks_left > 0 && !arrived)
        return;
    *step = (tl_depth_step){0};
    game->bodies[TL_PLAYER].velocity.x = 0;
}
