// Everything that can be collided with: static solids in BSPs, and actors in a broad phase.
#pragma once

#include "collide/actors.h"
#include "collide/broadphase.h"
#include "collide/flags.h"
#include "collide/mesh.h"
#include "collide/solids.h"
#include "collide/turned_box.h"

// What an actor is or can do. Queries filter by these.
enum {
    TL_TRAIT_HIDDEN = 1 << 0,      // it is not drawn
    TL_TRAIT_MOVER = 1 << 1,       // it goes where it is told, and pushes what is in its way
    TL_TRAIT_PAWN = 1 << 2,        // a free body with a controller
    TL_TRAIT_RIGID = 1 << 3,       // a free body without one
    TL_TRAIT_VOLUME = 1 << 4,      // it changes the physics inside it
    TL_TRAIT_SEE_THROUGH = 1 << 5, // light passes, even if shots do not
    TL_TRAIT_USABLE = 1 << 6,      // the use key works on it
    TL_TRAIT_HEAVY = 1 << 7,       // it presses a floor button
    TL_TRAIT_STOPS_SHOTS = 1 << 8, // a shot that touches it ends
    TL_TRAIT_PLAYER = 1 << 9,      // the player, or what the player carries
    TL_TRAIT_TARGET = 1 << 10,     // a click picks it, although rays only touch it
    TL_TRAIT_MOVING = 1 << 11,     // a mover that is under way, and so takes no portal
    TL_TRAIT_NO_IMAGES = 1 << 12,  // the part of a body that sticks out of a far portal does not touch it
    TL_TRAIT_WAITS = 1 << 13,      // a mover that stops for a body that it cannot push, rather than crushing it

    TL_TRAIT_PROJECTED = 1 << 14, // it is made of light: bodies stand on it, but a portal can open behind it
    TL_TRAIT_FREE_BODY = TL_TRAIT_PAWN | TL_TRAIT_RIGID,
};
typedef uint32_t tl_traits;

// One of an actor's shapes: an upright box, a mesh if `mesh` is set, or a box that changes in play if `live` is.
typedef struct tl_component {
    const char *name;
    tl_vec3 offset, extent;
    const tl_mesh_instance *mesh;
    tl_flags flags_off; // flags that this component lacks, whatever the actor has
    tl_surface surface;
    bool limb; // a part of a jointed body: bullets meet the limbs, and everything else the other components
    bool live; // its shape is one of the actor's live boxes, which are for the components after the first
} tl_component;

// Plain data, with no pointers.
typedef struct tl_actor {
    tl_vec3 position;
    tl_vec3 extent; // of its first component, the collision component: the box that moves
    tl_flags flags;
    tl_traits traits;
    int32_t type; // for queries by type; 0 is no type
    int32_t first_component, component_count;
    bool present;
    bool split; // it is partly through a portal, and collides as the two boxes in the broad phase
} tl_actor;

typedef struct tl_scene {
    const tl_solids *solids;
    // All NULL in a scene with no actors.
    const tl_actor *actors;
    const tl_component *components;
    const tl_broadphase *broadphase;
    const tl_turned_box **live_boxes; // by actor id, in world space. It may be NULL if no component is live

    const struct tl_portal_index *portal_index; // for the layer above: see portal/nearby.h. It may be NULL
} tl_scene;

// An actor has two proxies: its own, and its image's on the far side of a portal.
static inline int tl_actor_proxy(tl_actor_id actor) {
    return 2 * actor;
}
static inline int tl_image_proxy(tl_actor_id actor) {
    return 2 * actor + 1;
}
static inline tl_actor_id tl_proxy_actor(int proxy) {
    return proxy / 2;
}
static inline bool tl_proxy_is_image(int proxy) {
    return proxy % 2;
}

static inline const tl_component *tl_actor_component(const tl_scene *scene, tl_actor_id actor, int index) {
    return &scene->components[scene->actors[actor].first_component + index];
}

static inline const tl_turned_box *tl_live_box(const tl_scene *scene, tl_actor_id actor, int index) {
    return &scene->live_boxes[actor][index - 1];
}

tl_bounds tl_component_bounds(const tl_scene *scene, tl_actor_id actor, int index);

// Around all of an actor's components.
tl_bounds tl_actor_bounds(const tl_scene *scene, tl_actor_id actor);

typedef struct tl_cylinder {
    tl_vec3 centre;
    float radius, half_height;
} tl_cylinder;

// The upright cylinder around those bounds.
tl_cylinder tl_actor_cylinder(const tl_scene *scene, tl_actor_id actor);

// How a component answers a ray, a box or a rigid body.
tl_response tl_component_response(const tl_actor *actor, const tl_component *component, tl_probe probe);

bool tl_component_stops_shots(const tl_actor *actor, const tl_component *component);

// Whether a move of `actor` would be stopped by some component of `other`.
bool tl_is_blocked_by(const tl_scene *scene, tl_actor_id actor, tl_actor_id other);

// A set of solids or portals in rising order, in the caller's storage. When it is full, the highest are dropped and
// `overflowed` says so.
typedef struct tl_id_set {
    int32_t *ids;
    int capacity, count;
    bool overflowed;
} tl_id_set;

#define TL_ID_SET(array) ((tl_id_set){.ids = (array), .capacity = TL_COUNT(array)})

void tl_id_set_add(tl_id_set *set, int32_t id);

// Adds the solids whose bounds meet a box.
void tl_solids_near(const tl_solids *solids, tl_bounds bounds, tl_id_set *found);

// Adds the actors whose bounds, or whose images' bounds, meet a box. With any traits in `with`, only those that have
// one.
void tl_actors_near(const tl_scene *scene, tl_bounds bounds, tl_traits with, tl_actors *found);
