// The things in a level that can be selected. They are found in the document, not in the loaded level, so one with a
// mistake in it can still be selected and mended.
#pragma once
#include "editor/patch.h"
#include "game/game.h"
#include "level/format.h"

typedef enum thing_kind {
    THING_LEVEL, // its settings; this is what is selected when nothing is
    THING_PLAYER,
    THING_SOLID,
    THING_ENTITY,
    // These belong to an entity, or to the level.
    THING_WAYPOINT,
    THING_CAMERA,
    THING_CAMERA_BOUNDS,
    THING_RAIL_KEY,
} thing_kind;

enum { NO_OWNER = -1 };

// It names a place in the document, so it stays good while the text changes.
typedef struct thing {
    thing_kind kind;
    int index; // in its list
    int owner; // an index into "entities", or NO_OWNER
} thing;

static inline thing entity_thing(int index) {
    return (thing){THING_ENTITY, index, NO_OWNER};
}
static inline bool same_thing(thing a, thing b) {
    return a.kind == b.kind && a.index == b.index && a.owner == b.owner;
}

// The list or object that it is in, and the thing itself. Each is NULL if there is none.
const tl_json *thing_parent(document *d, thing t);
const tl_json *thing_json(document *d, thing t);
// The keys that it may have.
tl_keys thing_keys(document *d, thing t);

// NULL if it has no type that the game knows.
const tl_entity_type *entity_type_of(const tl_json *entity);
tl_rig_mode camera_mode_of(const tl_json *camera);

typedef struct placed_thing {
    thing thing;
    tl_bounds box;
    int start, end; // in the text
    bool resizable, cutaway;
} placed_thing;

typedef TL_LIST(placed_thing) thing_list;

// Every thing that has a place in the world. `game` is of the last version of the level that had no errors.
void things_find(document *d, const tl_game *game, thing_list *out);
// Each of these is NULL if there is none.
const placed_thing *things_get(const thing_list *list, thing t);
const placed_thing *things_at_offset(const thing_list *list, int offset);
// The smallest thing that a pick ray meets, so that a zone does not hide what is in it. Of the solids only the one
// that is seen counts, or else with `cutaways` only those.
const placed_thing *things_pick(const thing_list *list, const tl_level *level, tl_vec3 eye, tl_vec3 direction,
                                bool cutaways);
