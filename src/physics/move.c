#include "physics/move.h"

#include "physics/fly.h"
#include "physics/movement_assist.h"
#include "physics/open_floor.h"
#include "physics/rest.h"
#include "physics/riders.h"
#include "physics/touch.h"
#include "physics/unstick.h"
#include "physics/walk.h"

static const float LOST_BELOW = 20; // metres under the lowest thing in the level
static const float LOST_BEYOND = TL_WORLD_LIMIT + 200;

enum { MAX_PARTS = 4 }; // of one tick

static bool is_lost(const tl_physics *physics, tl_vec3 position) {
    return position.z < physics->lowest_z - LOST_BELOW || tl_max_component(tl_abs(position)) > LOST_BEYOND;
}

// Returns the seconds that are left over after a crossing.
static float walk_for(tl_motion *m, float seconds, tl_vec3 drift) {
    const float left = tl_walk(m, tl_scale(tl_add(m->body->velocity, drift), seconds));
    if (m->body->velocity.z > 0)
        tl_body_set_ground(m->physics, m->id, NULL);
    else
        tl_keep_to_ground(m);
    return seconds * left;
}

// False if it ended inside another body.
static bool move(tl_physics *physics, tl_actor_id id, tl_drive drive) {
    tl_motion m = tl_motion_begin(physics, id);
    const bool lifted = m.start.z > m.body->previous.z + TL_SLACK;
    // An updraught or water may lift it off the ground.
    if (m.body->grounded &&
        (drive.weightless || tl_flight_velocity(&m, m.body->velocity, TL_TICK_SECONDS, false).z > 0))
        tl_body_set_ground(physics, id, NULL);

    // The tick is split wherever the body lands or crosses, and what is left of it is spent in the new way.
    float seconds = TL_TICK_SECONDS;
    for (int part = 0; part < MAX_PARTS && seconds > 0; part++) {
        m.plane_count = 0;
        if (m.body->grounded)
            seconds = walk_for(&m, seconds, drive.drift);
        else
            seconds = tl_fly(&m, seconds, drive);
        if (m.crossed)
            drive = (tl_drive){0};
    }

    // Something has lifted it in this tick and is not there to be landed on, such as a mover that then had to stop.
    if (lifted && !m.crossed && m.body->velocity.z < -TL_SUPPORT_SPEED)
        m.body->velocity.z = 0;

    tl_settle_in_lane(physics, id);
    tl_touch_refresh(physics, id);
    tl_carry_riders(physics, id, tl_sub(physics->actors[id].position, m.start), TL_CARRY_LEVEL);
    if (m.in_body)
        tl_body_separate(physics, id);
    if (is_lost(physics, physics->actors[id].position))
        physics->destroy(physics, id, TL_NOBODY);
    else
        tl_open_floor_find(physics, id);
    return !m.in_body;
}

// A body in a portal is no base to rest on: its speed in any direction may make it too fast to stand on.
static inline bool stands_still(const tl_physics *physics, tl_actor_id id, tl_drive drive) {
    const tl_body *body = &physics->bodies[id];
    return body->grounded && tl_is_zero(body->velocity) && tl_is_zero(drive.drift) && !drive.weightless &&
           !physics->actors[body->base].split;
}

void tl_body_move(tl_physics *physics, tl_actor_id id, tl_drive drive) {
    const tl_body *body = &physics->bodies[id];
    const bool still = stands_still(physics, id, drive);
    if (still && tl_is_at_rest(physics, id))
        return;
    const uint32_t changes = physics->changes;
    const int events = physics->events->count;
    const float grip = body->grip;
    tl_wake(physics, id);
    bool clear = true;
    if (!tl_open_floor_walk(physics, id, drive))
        clear = move(physics, id, drive);
    if (physics->changes != changes)
        return;
    // A body that was pushed here learns of its new ground only now, and a step from solid to solid raises no event.
    const bool nothing_new = physics->events->count == events && body->grip == grip;
    if (body->velocity.z < 0) // it has not fallen yet, but it may be too fast to stand on
        tl_wake_around(physics, id);
    else if (still && clear && nothing_new && stands_still(physics, id, drive))
        tl_rest_begin(physics, id);
}
