// Entities, as a level file describes them. The game supplies a table of types; this layer reads any type that is in
// the table, and knows none by name.
#pragma once

#include "collide/scene.h"
#include "portal/portal.h"
#include "json/fields.h"

typedef struct tl_loader tl_loader;
typedef struct tl_entity tl_entity;

// A condition on other entities' signals.
typedef enum tl_wire_kind { TL_WIRE_SIGNAL, TL_WIRE_ALL, TL_WIRE_ANY, TL_WIRE_NOT } tl_wire_kind;

typedef struct tl_wire {
    tl_wire_kind kind;
    tl_actor_id source; // of a signal
    const struct tl_wire *inputs;
    int input_count;
} tl_wire;

// Which of the shared keys a type takes, and what else is true of it.
enum {
    TL_TYPE_SIZED = 1 << 0,        // "size"
    TL_TYPE_WIRED = 1 << 1,        // "when"
    TL_TYPE_THROWN = 1 << 2,       // "velocity"
    TL_TYPE_SIGNALS = 1 << 3,      // others can be wired to it
    TL_TYPE_BODILESS = 1 << 4,     // no "collision" or "flags"
    TL_TYPE_GOAL = 1 << 5,         // it wins the level, so a level needs one and the HUD points to it
    TL_TYPE_REHEARSES = 1 << 6,    // it plays ahead in a spare copy of the game
    TL_TYPE_NO_CABLES = 1 << 7,    // the wires that lead to it are not drawn
    TL_TYPE_SYMMETRIC = 1 << 8,    // it looks the same on any side, so it need not turn upright after a portal
    TL_TYPE_CONTROL = 1 << 9,      // it is there only to signal, so something should be wired to it
    TL_TYPE_BARRIER = 1 << 10,     // it stands across the way, and its usual size spans one lane
    TL_TYPE_COLLECTIBLE = 1 << 11, // an optional prize, which signals once the player has it
};

// Where the editor and the importer put a new entity.
typedef enum tl_mount {
    TL_MOUNT_FLOOR,   // standing on the floor
    TL_MOUNT_ORIGIN,  // with its position, not its underside, on the floor
    TL_MOUNT_CENTRE,  // like TL_MOUNT_FLOOR in the editor, but in the middle of its box in an imported map
    TL_MOUNT_WALL,    // hanging on the back wall
    TL_MOUNT_OPENING, // as a doorway in a wall
} tl_mount;

typedef struct tl_entity_type {
    const char *name;
    const char *help;
    uint32_t features;
    tl_vec3 size;
    tl_collision collision;
    tl_flags flags; // beyond those of the collision type
    tl_traits traits;
    tl_mount mount;
    const struct tl_entity_type *partner; // the type that its required id names; the editor makes one with it

    // The type's own keys. They fill a struct that starts as a copy of `defaults`.
    const tl_field *fields;
    int field_count;
    const void *defaults;
    size_t settings_size;

    // Optional. Runs once every entity has been read, to check the settings, resolve ids and add components. An
    // entity that it gives no component gets a box of its size.
    void (*build)(tl_loader *loader, tl_entity *entity);

    const struct tl_rules *rules; // what it does in play; this layer never looks
} tl_entity_type;

#define TL_SETTINGS(field_table, default_settings)                                                                     \
    .fields = (field_table), .field_count = TL_COUNT(field_table), .defaults = &(default_settings),                    \
    .settings_size = sizeof(default_settings)

typedef struct tl_entity_table {
    const tl_entity_type *player;
    const tl_entity_type *const *types;
    int count;
} tl_entity_table;

struct tl_entity {
    const tl_entity_type *type;
    const char *id; // or NULL
    tl_vec3 size, velocity;
    tl_collision collision; // as the level gives it, or else the type's
    tl_actor actor;         // as it starts
    const tl_wire *when;    // or NULL
    void *settings;         // the type's own struct
    int source_offset;

    // What `build` tells the rest of the game, so that nothing else need know the type. Each is optional.
    tl_point_set path;     // the places that it goes to
    tl_portal_id portal;   // the fixed portal that it is, or TL_NO_PORTAL
    const tl_wire *inputs; // the conditions that it reads besides `when`, listed as one "any"
    uint32_t color;
    bool textured;                  // with the look of `material`
    int material;                   // in the level's catalog
    tl_vec3 drawn_size;             // if that is not its size
    const struct tl_rig *rig;       // the camera, while the player is inside it
    const struct tl_model *model;   // the mesh that it is drawn with
    const struct tl_medium *medium; // what it is filled with
};

// By tl_collision, and NULL-terminated.
extern const char *const TL_COLLISION_NAMES[];
