#include "physics/fly.h"

tl_vec3 tl_flight_velocity(const tl_motion *m, tl_vec3 velocity, float seconds, bool weightless) {
    const tl_medium *medium = tl_body_medium(m->physics, m->id);
    if (weightless)
        return velocity;
    velocity = tl_along(velocity, medium->wind, seconds);
    velocity.z -= m->physics->gravity * medium->gravity * (medium->water ? 1 - TL_BUOYANCY : 1) * seconds;
    velocity = tl_scale(velocity, 1 / (1 + medium->drag * seconds));
    velocity.z = tl_max(velocity.z, -TL_MAX_FALL_SPEED);
    return tl_limit(velocity, TL_MAX_SPEED);
}

float tl_fly(tl_motion *m, float seconds, tl_drive drive) {
    tl_body *body = m->body;
    const tl_vec3 start = m->physics->actors[m->id].position;
    tl_vec3 repair = TL_ZERO; // a move that restores the skin
    tl_vec3 kept = TL_ZERO;   // speed that it gets back afterwards
    for (int i = 0; i < TL_MAX_SWEEPS && seconds > 0; i++) {
        const tl_vec3 from = m->physics->actors[m->id].position, before = body->velocity;
        const tl_vec3 after = tl_motion_slide(m, tl_flight_velocity(m, before, seconds, drive.weightless));
        const tl_vec3 mean = tl_motion_slide(m, tl_add(tl_lerp(before, after, 0.5f), drive.drift));
        tl_portal_sweep swept = tl_motion_sweep(m, tl_along(repair, mean, seconds));
        if (swept.hit.start_solid)
            return 0;

        float spent = swept.hit.t;
        if (swept.crosses) {
            const tl_vec3 acceleration = tl_scale(tl_sub(after, before), 1 / seconds);
            spent = tl_crossing_time(&m->physics->portals.items[swept.straddled_portal], from,
                                     tl_add(before, drive.drift), acceleration, seconds) /
                    seconds;
        }
        body->velocity = spent == 1 ? after : tl_lerp(before, after, spent);
        seconds *= 1 - spent;
        if (swept.crosses) {
            tl_motion_cross(m);
            repair = TL_ZERO;
            kept = TL_ZERO;
            drive = (tl_drive){0};
        } else if (tl_find_ground(m->physics, m->id, &swept)) {
            tl_motion_report_hit(m, &swept, true);
            tl_body_set_ground(m->physics, m->id, &swept.hit);
            body->velocity = tl_v3(tl_depth_speed_after_impact(m->physics, body), body->velocity.y, 0);
            return seconds;
        } else if (swept.hit.hit) {
            tl_motion_report_hit(m, &swept, false);
            // It keeps as much speed as the body in its way has, so that a falling stack stays together.
            const float closing = -tl_dot(body->velocity, swept.hit.normal);
            kept = tl_scale(swept.hit.normal, -tl_clamp(closing, 0, tl_speed_away(m->physics, &swept)));
            tl_motion_add_plane(m, swept.hit.normal);
            body->velocity = tl_motion_slide(m, body->velocity);
            repair = tl_motion_slide(m, tl_restore_skin(&swept.hit));
        }
    }
    // Every sweep was stopped where it began. A body that is jammed like that keeps no speed.
    if (seconds > 0 && tl_distance(m->physics->actors[m->id].position, start) < TL_SLACK)
        body->velocity = TL_ZERO;
    body->velocity = tl_add(body->velocity, kept);
    if (m->plane_count)
        body->velocity.x = tl_depth_speed_after_impact(m->physics, body);
    return 0;
}
