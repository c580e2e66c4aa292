#include "physics/actor.h"

#include "physics/touch.h"
#include "portal/portal_sweep.h"

void tl_actor_enter(tl_physics *physics, tl_actor_id id, const tl_actor *actor, tl_vec3 velocity) {
    tl_portal_id straddled = TL_NO_PORTAL;
    if (actor->traits & TL_TRAIT_FREE_BODY)
        straddled = tl_find_straddled_portal(&physics->scene, physics->portals, actor->position, actor->extent);
    tl_touch_forget(physics, id);
    physics->touch_era++;
    physics->actors[id] = *actor;
    physics->rests[id].floor = (tl_open_floor){0}; // it may have been another size
    physics->bodies[id] = (tl_body){
        .velocity = velocity,
        .previous = actor->position,
        .straddled_portal = straddled,
        .previous_straddled_portal = straddled,
        .last_clear_position = actor->position,
        .base_solid = -1,
        .grip = 1,
    };
    tl_actor_set_position(physics, id, actor->position);
}

void tl_actor_leave(tl_physics *physics, tl_actor_id id) {
    physics->actors[id].present = false;
    physics->bodies[id].straddled_portal = TL_NO_PORTAL;
    physics->bodies[id].velocity = TL_ZERO;
    tl_actor_set_position(physics, id, physics->actors[id].position);
    tl_touch_refresh_around(physics, id);
}

void tl_actor_set_flags(tl_physics *physics, tl_actor_id id, tl_flags flags) {
    tl_actor *actor = &physics->actors[id];
    if (actor->flags == flags)
        return;
    actor->flags = flags;
    physics->touch_era++; // even if it is now a blocking body, since others may have been touching it
    tl_actor_set_position(physics, id, actor->position);
    tl_physics_raise(physics, (tl_event){.type = TL_EVENT_COLLISION_CHANGED, .actor = id, .place = actor->position});
    tl_touch_refresh_around(physics, id);
}
