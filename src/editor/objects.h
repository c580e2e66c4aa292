// The objects in a level that can be selected: the player, solids, entities, waypoints and cameras. They are found in
// the document, not in the loaded level, so one with a mistake in it can still be selected and mended.
#pragma once
#include "content/patch.h"
#include "game/game.h"
#include "level/format.h"

typedef enum object_kind {
    OBJECT_LEVEL, // its settings; this is what is selected when nothing is
    OBJECT_PLAYER,
    OBJECT_SOLID,
    OBJECT_ENTITY,
    // These belong to an entity, or to the level.
    OBJECT_WAYPOINT,
    OBJECT_CAMERA,
    OBJECT_CAMERA_BOUNDS,
    OBJECT_RAIL_KEY,
} object_kind;

enum { NO_OWNER = -1 };

// Identifies an object by its path in the document, so it stays valid while the text changes.
typedef struct object_ref {
    object_kind kind;
    int index; // in its list
    int owner; // an index into "entities", or NO_OWNER
} object_ref;

typedef TL_LIST(object_ref) ref_list;

static inline object_ref entity_object(int index) {
    return (object_ref){OBJECT_ENTITY, index, NO_OWNER};
}
static inline bool same_object(object_ref a, object_ref b) {
    return a.kind == b.kind && a.index == b.index && a.owner == b.owner;
}

// The list or object that it is in, and its own JSON. Each is NULL if there is none.
const tl_json *object_parent(document *d, object_ref ref);
const tl_json *object_json(document *d, object_ref ref);
// The keys that it may have.
tl_keys object_keys(document *d, object_ref ref);
// NULL if there is none of that name.
const tl_key *keys_find(const tl_keys *keys, const char *name);

// Appends an object to a list, and after it all that it owns: a mover's path, or a camera and its bounds and keys.
void object_add_with_parts(document *d, object_ref ref, ref_list *out);

// NULL if it has no type that the game knows.
const tl_entity_type *entity_type_of(const tl_json *entity);
tl_rig_mode camera_mode_of(const tl_json *camera);

typedef struct placed_object {
    object_ref ref;
    tl_bounds box;
    int start, end; // in the text
    bool resizable, cutaway;
} placed_object;

typedef TL_LIST(placed_object) object_list;

// Lists every object that has a place in the world. `game` is of the last version of the level that had no errors.
void objects_find(document *d, const tl_game *game, object_list *out);
// The same for a document that `game` was not loaded from. Meshes and portals get only a rough box.
void objects_find_unloaded(document *d, const tl_game *game, object_list *out);
// Each of these is NULL if there is none.
const placed_object *objects_get(const object_list *list, object_ref ref);
const placed_object *objects_at_offset(const object_list *list, int offset);
// The smallest object that a pick ray meets, so that a zone does not hide what is in it. A solid counts only if it is
// visible. With `cutaways`, the solids that count are those of the cutaway wall instead.
const placed_object *objects_pick(const object_list *list, const tl_level *level, tl_vec3 eye, tl_vec3 direction,
                                  bool cutaways);
