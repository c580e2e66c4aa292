// A room's boxes: how they come, go and move. tl_room_tick is the game's tick with the game left out.
#include "physics/actor.h"
#include "physics/body.h"
#include "physics/move.h"
#include "physics/movement_assist.h"
#include "physics/push.h"
#include "physics/rest.h"
#include "physics/room.h"
#include "physics/unstick.h"
#include "portal/geometry.h"

static const float LEAST_EXTENT = 0.01f;

static bool is_finite_velocity(tl_vec3 v) {
    return isfinite(tl_dot(v, v));
}

static bool is_platform(const tl_room *room, tl_box_id box) {
    return tl_room_has(room, box) && tl_actor_has_trait(&room->physics, box, TL_TRAIT_MOVER);
}

static bool is_body(const tl_room *room, tl_box_id box) {
    return tl_room_has(room, box) && !is_platform(room, box);
}

// ---- Coming and going

// Puts a box somewhere afresh, with no riders. A body goes to the nearest free place: false if there is none.
static bool put_box(tl_room *room, tl_box_id box, tl_actor actor, tl_vec3 velocity) {
    tl_physics *physics = &room->physics;
    tl_actor_enter(physics, box, &actor, velocity);
    if (is_body(room, box) && !tl_body_find_room(physics, box, &actor.position))
        return false;
    tl_actor_enter(physics, box, &actor, velocity);
    room->slots[box].goal = actor.position;
    for (tl_box_id rider = 1; rider < physics->actor_count; rider++)
        if (physics->bodies[rider].base == box)
            tl_body_set_ground(physics, rider, NULL);
    return true;
}

tl_box_id tl_room_add(tl_room *room, const tl_box_desc *desc) {
    const tl_box_desc given = desc ? *desc : (tl_box_desc){0};
    const tl_vec3 extent = tl_extent_or_default(given.extent);
    tl_box_id box = 1;
    while (tl_room_has(room, box))
        box++;
    if (box == room->physics.actor_count || !tl_is_in_world(given.position) || !tl_is_in_world(extent) ||
        tl_min_component(extent) < LEAST_EXTENT || !is_finite_velocity(given.velocity) ||
        !tl_is_unreserved(given.reserved))
        return TL_NO_BOX;

    room->components[box] = (tl_component){.extent = extent};
    room->slots[box] = (tl_room_slot){.funnelled = given.funnelled, .entered = TL_NO_PORTAL};
    const tl_actor actor = {.position = given.position,
                            .extent = extent,
                            .flags = tl_flags_with_collision(0, TL_COLLISION_BLOCK_ALL),
                            .traits = given.platform ? TL_TRAIT_MOVER | TL_TRAIT_WAITS : TL_TRAIT_PAWN,
                            .first_component = box,
                            .component_count = 1,
                            .present = true};
    if (!put_box(room, box, actor, TL_ZERO)) {
        tl_room_remove(room, box);
        return TL_NO_BOX;
    }
    tl_room_set_velocity(room, box, given.velocity);
    return box;
}

bool tl_room_set_position(tl_room *room, tl_box_id box, tl_vec3 position) {
    if (!tl_room_has(room, box) || !tl_is_in_world(position))
        return false;
    tl_physics *physics = &room->physics;
    const tl_body body = physics->bodies[box];
    const tl_actor was = physics->actors[box];
    tl_actor moved = was;
    moved.position = position;
    if (put_box(room, box, moved, body.velocity))
        return true;
    physics->bodies[box] = body;
    tl_actor_set_position(physics, box, was.position);
    return false;
}

void tl_room_remove(tl_room *room, tl_box_id box) {
    if (tl_room_has(room, box))
        tl_actor_leave(&room->physics, box);
}

// ---- Moving

void tl_room_set_velocity(tl_room *room, tl_box_id body, tl_vec3 velocity) {
    if (!is_body(room, body) || !is_finite_velocity(velocity))
        return;
    room->physics.bodies[body].velocity = tl_limit(velocity, TL_MAX_SPEED);
    if (velocity.z < 0) // it may be too fast to stand on
        tl_wake_around(&room->physics, body);
}

void tl_room_move_platform(tl_room *room, tl_box_id platform, tl_vec3 to) {
    if (is_platform(room, platform) && tl_is_in_world(to))
        room->slots[platform].goal = to;
}

static void move_room_body(tl_room *room, tl_box_id body) {
    tl_drive drive = {.drift = tl_lane_drift(&room->physics, body)};
    if (room->slots[body].funnelled)
        drive.drift = tl_add(drive.drift, tl_funnel_drift(&room->physics, body));
    tl_body_move(&room->physics, body, drive);
}

// A bump is two events. The moving party's has its velocity, and the other's has the way that it is struck.
static void note_room_event(tl_room *room, const tl_event *event) {
    tl_room_slot *slot = &room->slots[event->actor], *other = &room->slots[event->other];
    if (event->type == TL_EVENT_TELEPORT) {
        slot->entered = event->portal;
    } else if (event->type == TL_EVENT_BUMP && tl_is_zero(event->velocity)) {
        if (other->bumped == event->actor)
            other->bump_direction = event->normal;
    } else if ((event->type == TL_EVENT_HIT_WALL || event->type == TL_EVENT_BUMP) && !tl_is_walkable(event->normal)) {
        slot->blocked = true;
        if (is_body(room, event->other))
            slot->bumped = event->other;
    }
}

void tl_room_tick(tl_room *room) {
    tl_physics *physics = &room->physics;
    room->events.count = 0;
    tl_physics_remember_positions(physics);
    for (tl_box_id box = 1; box < physics->actor_count; box++) {
        tl_room_slot *slot = &room->slots[box];
        *slot = (tl_room_slot){.goal = slot->goal, .funnelled = slot->funnelled, .entered = TL_NO_PORTAL};
        if (is_platform(room, box))
            slot->blocked = !tl_mover_move(physics, box, slot->goal, &(tl_actors){0});
    }
    for (tl_box_id box = 1; box < physics->actor_count; box++)
        if (is_body(room, box))
            move_room_body(room, box);
    for (int i = 0; i < room->events.count; i++)
        note_room_event(room, &room->events.items[i]);
}

tl_box_state tl_room_box(const tl_room *room, tl_box_id box) {
    if (!tl_room_has(room, box))
        return (tl_box_state){.straddled = TL_NO_PORTAL, .entered = TL_NO_PORTAL};
    const tl_actor *actor = &room->physics.actors[box];
    const tl_body *body = &room->physics.bodies[box];
    const tl_room_slot *slot = &room->slots[box];
    return (tl_box_state){.present = true,
                          .position = actor->position,
                          .extent = actor->extent,
                          .velocity = body->velocity,
                          .previous = body->previous,
                          .straddled = body->straddled_portal,
                          .entered = slot->entered,
                          .grounded = body->grounded,
                          .ground_normal = body->ground_normal,
                          .base = body->base,
                          .blocked = slot->blocked,
                          .bumped = slot->bumped,
                          .bump_direction = slot->bump_direction};
}
