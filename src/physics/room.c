// Making a room, and changing its portals.
#include "physics/room.h"

#include "physics/actor.h"
#include "physics/rest.h"
#include "physics/unstick.h"
#include "portal/geometry.h"

#include <stdlib.h>

static const float USUAL_GRAVITY = 24;
enum { USUAL_BOXES = 64, MAX_BOXES = 10000 };

static bool is_sound_portal(const tl_portal *p) {
    return p->present && tl_is_in_world(p->position) && p->half_width > 0 && p->half_length > 0 &&
           isfinite(p->half_width + p->half_length) && tl_dot(tl_cross(p->normal, p->right), p->up) > 0.99f;
}

static bool pairs_are_sound(tl_portals portals) {
    for (tl_portal_id id = 0; id < portals.count; id++) {
        const tl_portal_id link = portals.items[id].link;
        if (link != TL_NO_PORTAL && (link < 0 || link >= portals.count || link == id ||
                                     portals.items[link].link != id || !is_sound_portal(&portals.items[id])))
            return false;
    }
    return true;
}

// Returns NULL, or what is wrong.
static const char *check_room(const tl_room_desc *desc) {
    if (desc->max_boxes < 0 || desc->max_boxes > MAX_BOXES)
        return "max_boxes must be from 0 to 10,000";
    if (!isfinite(desc->gravity) || desc->gravity < 0)
        return "gravity must be a number, and not negative";
    if (desc->lane_count < 0 || (desc->lane_count && !desc->lanes))
        return "lane_count must be the number of lanes given";
    if (desc->portals.count < 0 || (desc->portals.count && !desc->portals.items))
        return "the portals' count must be the number given";
    if (!pairs_are_sound(desc->portals))
        return "a linked portal must be present, be as tl_portal_make gives it, and name another that names it in "
               "turn. An unused one needs a link of TL_NO_PORTAL";
    return tl_is_unreserved(desc->reserved) ? NULL : "reserved must be zero";
}

static void lose_box(tl_physics *physics, tl_actor_id id, tl_actor_id by) {
    (void)by;
    tl_actor_leave(physics, id);
}

static bool fill_room(tl_room *room, const tl_room_desc *desc) {
    const int boxes = desc->max_boxes ? desc->max_boxes : USUAL_BOXES;
    const float gravity = desc->gravity > 0 ? desc->gravity : USUAL_GRAVITY;
    tl_arena *arena = &room->arena;
    room->portals = tl_arena_copy(arena, desc->portals.items, (size_t)desc->portals.count, sizeof(tl_portal));
    room->components = TL_NEW(arena, tl_component, 1 + boxes);
    room->slots = TL_NEW(arena, tl_room_slot, 1 + boxes);
    room->physics = (tl_physics){
        .scene = {.solids = desc->geometry ? &desc->geometry->solids : &room->no_solids,
                  .components = room->components},
        .portals = {room->portals, desc->portals.count},
        .actor_count = 1 + boxes,
        .moving_count = boxes,
        .gravity = desc->weightless ? 0 : gravity,
        .lowest_z = -TL_WORLD_LIMIT,
        .lanes = tl_arena_copy(arena, desc->lanes, (size_t)desc->lane_count, sizeof(float)),
        .lane_count = desc->lane_count,
        .events = &room->events,
        .destroy = lose_box,
    };
    void *state = tl_arena_take(arena, 1, tl_physics_state_size(&room->physics));
    if (!tl_solids_build_trees(&room->no_solids, arena, NULL) || arena->exhausted ||
        !tl_physics_init(&room->physics, state))
        return false;
    for (tl_box_id box = 1; box <= boxes; box++)
        tl_physics_declare(&room->physics, box, TL_TRAIT_PAWN, NULL);
    return true;
}

tl_room *tl_room_create(const tl_room_desc *desc, const char **reason) {
    const tl_room_desc given = desc ? *desc : (tl_room_desc){0};
    const char *fault = check_room(&given);
    tl_room *room = fault ? NULL : calloc(1, sizeof *room);
    if (room && fill_room(room, &given))
        return room;
    tl_room_free(room);
    if (reason)
        *reason = fault ? fault : "there is not enough memory";
    return NULL;
}

void tl_room_free(tl_room *room) {
    if (!room)
        return;
    tl_physics_free(&room->physics);
    free(room->events.items);
    tl_arena_free(&room->arena);
    free(room);
}

// ---- Portals

static bool is_same_opening(const tl_portal *a, const tl_portal *b) {
    return a->link == b->link && a->half_width == b->half_width && a->half_length == b->half_length &&
           tl_is_zero(tl_sub(a->position, b->position)) && tl_is_zero(tl_sub(a->normal, b->normal)) &&
           tl_is_zero(tl_sub(a->up, b->up));
}

static bool pair_changes(const tl_room *room, tl_portals portals, tl_portal_id id) {
    const tl_portal_id link = room->portals[id].link;
    return !is_same_opening(&room->portals[id], &portals.items[id]) ||
           !is_same_opening(&room->portals[link], &portals.items[link]);
}

bool tl_room_set_portals(tl_room *room, tl_portals portals) {
    tl_physics *physics = &room->physics;
    if (portals.count != physics->portals.count || (portals.count && !portals.items) || !pairs_are_sound(portals))
        return false;
    for (tl_box_id box = 1; box < physics->actor_count; box++) {
        const tl_portal_id straddled = physics->bodies[box].straddled_portal;
        if (tl_room_has(room, box) && straddled != TL_NO_PORTAL && pair_changes(room, portals, straddled))
            tl_body_evict(physics, box);
    }
    for (tl_portal_id id = 0; id < portals.count; id++)
        room->portals[id] = portals.items[id];
    tl_wake_all(physics);
    return true;
}
