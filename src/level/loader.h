// A level while it is being read. The parts of the loader share it, and so do entity types' build functions.
#pragma once

#include "level/format.h"
#include "level/level.h"
#include "level/obj.h"

// Something that has an id.
typedef struct tl_name {
    const char *id;
    const tl_json *at;
    tl_actor_id actor; // TL_NOBODY for a solid
} tl_name;

typedef struct tl_loaded_model {
    const char *name;
    const tl_model *model; // NULL if it could not be read
} tl_loaded_model;

struct tl_loader {
    tl_reader reader;
    tl_level *level;
    tl_arena *arena; // the level's
    tl_arena scratch;
    const tl_entity_table *table;
    const tl_files *files;
    bool exhausted;

    tl_entity *entities;
    const tl_json **entity_json; // by actor id
    TL_LIST(tl_convex) shapes;
    TL_LIST(tl_surface) surfaces;
    TL_LIST(tl_solid_info) solid_info;
    TL_LIST(tl_component) components;
    TL_LIST(tl_portal) portals;
    TL_LIST(tl_light) lights;
    TL_LIST(tl_name) names;
    TL_LIST(tl_loaded_model) models;
};

// ---- Hints and the par

void tl_load_hints(tl_loader *loader, const tl_json *list);
void tl_load_par(tl_loader *loader, const tl_json *object);

// ---- Solids

// How a solid looks and behaves.
typedef struct tl_finish {
    tl_surface surface;
    uint32_t color;
} tl_finish;

// The index in the level's catalog of the material that a JSON string names. False, with an error, if there is none.
bool tl_load_material(const tl_loader *loader, const tl_json *name, int *material);
tl_finish tl_finish_of(const tl_loader *loader, int material);
void tl_add_finish_keys(tl_keys *keys);

// Reads an object that has a material, colour and portalable flag, besides the keys in `own`.
bool tl_load_finish(tl_loader *loader, const tl_json *object, const char *what, tl_form own, tl_finish *finish);

// False, with an error, once there are too many.
bool tl_load_add_solid(tl_loader *loader, const tl_json *at, const tl_convex *shape, tl_finish finish, bool cutaway);

// False, with an error, if the solids' and props' hulls have too many points in all. Either list may be NULL.
bool tl_load_check_hull_points(tl_loader *loader, const tl_json *solids, const tl_json *entities);

void tl_load_solids(tl_loader *loader, const tl_json *list);
void tl_load_grid(tl_loader *loader, const tl_json *object);

// ---- Entities

void tl_load_entities(tl_loader *loader, const tl_json *player, const tl_json *list);

void tl_load_add_name(tl_loader *loader, const char *id, const tl_json *at, tl_actor_id actor);

// Sorts the names so that they can be looked up, and reports any that are used twice.
void tl_load_index_names(tl_loader *loader);

// The entity that a JSON string names. TL_NOBODY, with an error, if there is none.
tl_actor_id tl_load_reference(tl_loader *loader, const tl_json *name);

// NULL, with an error, if the condition is broken.
const tl_wire *tl_load_wire(tl_loader *loader, const tl_json *value);

// ---- For build functions

// The value of one of an entity's keys, or the whole entity if it lacks the key: a place to point at in a message.
const tl_json *tl_load_place(const tl_loader *loader, const tl_entity *entity, const char *key);

bool tl_load_has(const tl_loader *loader, const tl_entity *entity, const char *key);

// The first component is the collision component, and limbs come last.
void tl_load_add_component(tl_loader *loader, tl_entity *entity, tl_component component);

// The model in the OBJ file that a JSON string names, read once however often it is asked for. NULL on an error.
const tl_model *tl_load_model(tl_loader *loader, const tl_json *name);
