#include "physics/walk.h"

static const float STEP_HEIGHT = 0.35f;
static const float RIGID_STEP_HEIGHT = 0.2f; // enough for a cube to be pushed onto a button
static const float MIN_TREAD = 0.02f;        // how far onto a step a body must be able to get

static float step_height(const tl_motion *m) {
    return tl_actor_has_trait(m->physics, m->id, TL_TRAIT_RIGID) ? RIGID_STEP_HEIGHT : STEP_HEIGHT;
}

// The three probes that take a body onto a ledge.
typedef struct step_path {
    tl_portal_sweep up, across, down;
} step_path;

static bool find_step(const tl_physics *physics, tl_actor_id id, tl_vec3 move, float height, step_path *s) {
    const tl_spot start = tl_body_spot(physics, id);
    const tl_vec3 level = tl_v3(move.x, move.y, 0);
    s->up = tl_body_probe(physics, id, start, tl_v3(0, 0, height));
    if (s->up.crosses || tl_is_zero(level))
        return false;
    const float reach = tl_max(tl_length(level), MIN_TREAD);
    s->across = tl_body_probe(physics, id, tl_portal_sweep_end(&s->up), tl_scale(tl_unit(level), reach));
    if (s->across.hit.t * reach < MIN_TREAD / 2)
        return false;
    s->down = tl_body_probe(physics, id, tl_portal_sweep_end(&s->across), tl_v3(0, 0, -height));
    return tl_find_ground(physics, id, &s->down) && s->down.hit.position.z - start.position.z >= TL_SLACK;
}

bool tl_body_step_up(tl_physics *physics, tl_actor_id id, tl_vec3 move, float height) {
    step_path s;
    if (!find_step(physics, id, move, height, &s))
        return false;
    const tl_spot start = tl_body_spot(physics, id);
    const tl_portal_sweep lift =
        tl_body_probe(physics, id, start, tl_v3(0, 0, s.down.hit.position.z - start.position.z));
    tl_body_advance(physics, id, &lift);
    return true;
}

bool tl_body_step_onto(tl_physics *physics, tl_actor_id id, tl_vec3 move, float height) {
    step_path s;
    if (!find_step(physics, id, move, height, &s))
        return false;
    tl_body_advance(physics, id, &s.down);
    physics->bodies[id].velocity.z = 0;
    return true;
}

// Keeps the level part of a move, so that running speed is the same up and down slopes.
static tl_vec3 along_ground(tl_vec3 move, tl_vec3 normal) {
    return tl_v3(move.x, move.y, -(move.x * normal.x + move.y * normal.y) / normal.z);
}

// To a walker, anything too steep to climb is an upright wall. A low ceiling over a slope is one that faces it.
static void walk_into_wall(tl_motion *m, const tl_portal_sweep *swept, tl_vec3 move) {
    const tl_vec3 level = tl_v3(swept->hit.normal.x, swept->hit.normal.y, 0);
    tl_motion_report_hit(m, swept, false);
    tl_motion_add_plane(m, tl_unit(tl_dot(level, move) < 0 ? level : tl_v3(-move.x, -move.y, 0)));
    if (!m->shoved)
        m->body->velocity = tl_motion_slide(m, m->body->velocity);
}

float tl_walk(tl_motion *m, tl_vec3 move) {
    tl_vec3 ground = m->body->ground_normal, repair = TL_ZERO;
    bool stepped = false;
    float left = 1;
    for (int i = 0; i < TL_MAX_SWEEPS && (move.x != 0 || move.y != 0); i++) {
        const tl_portal_sweep swept =
            tl_motion_sweep(m, tl_add(along_ground(move, ground), tl_motion_slide(m, repair)));
        left *= 1 - swept.hit.t;
        move = tl_scale(move, 1 - swept.hit.t);
        if (swept.crosses) {
            tl_motion_cross(m);
            return left;
        }
        if (!swept.hit.hit)
            break;
        repair = tl_restore_skin(&swept.hit);
        if (tl_is_walkable(swept.hit.normal)) {
            ground = swept.hit.normal;
        } else if (tl_motion_meets_pushable(m, &swept, along_ground(move, ground))) {
            return left;
        } else if (!stepped && tl_body_step_up(m->physics, m->id, move, step_height(m))) {
            stepped = true;
            ground = TL_UP;
        } else {
            walk_into_wall(m, &swept, move);
            move = tl_motion_slide(m, move);
        }
    }
    return 0;
}

void tl_keep_to_ground(tl_motion *m) {
    tl_portal_sweep down =
        tl_body_probe(m->physics, m->id, tl_body_spot(m->physics, m->id), tl_v3(0, 0, -step_height(m) - 2 * TL_SKIN));
    const bool found = tl_find_ground(m->physics, m->id, &down);
    if (down.hit.in_body)
        m->in_body = true;
    if (found && down.hit.t * step_height(m) > TL_SLACK)
        tl_body_advance(m->physics, m->id, &down);
    else if (found && down.hit.gap < TL_SKIN - TL_SLACK)
        tl_motion_sweep(m, tl_v3(0, 0, (TL_SKIN - down.hit.gap) / down.hit.normal.z));
    if (found)
        m->body->velocity.z = 0;
    if (found && m->crossed)
        m->body->velocity.x = tl_depth_speed_after_impact(m->physics, m->body);
    tl_body_set_ground(m->physics, m->id, found ? &down.hit : NULL);
}
