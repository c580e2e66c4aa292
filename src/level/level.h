// A level: everything about a place that never changes while it is played.
#pragma once

#include "collide/scene.h"
#include "level/catalog.h"
#include "level/entity.h"
#include "level/files.h"
#include "level/rig.h"
#include "portal/placement.h"

enum { TL_LEVEL_VERSION = 1, TL_MAX_ENTITIES = 10000, TL_MAX_CELLS = 4 * 1024 * 1024 };

// The planes of constant X that bodies keep to.
enum { TL_MAX_LANES = 3 };
typedef struct tl_lanes {
    float x[TL_MAX_LANES]; // rising
    int count;
} tl_lanes;

// The player's pair come first among a world's portals, and the level's fixed ones follow.
enum { TL_PORTAL_A, TL_PORTAL_B, TL_FIRST_FIXED_PORTAL };

// Which portals the player can shoot.
typedef enum tl_gun { TL_GUN_BOTH, TL_GUN_A, TL_GUN_B, TL_GUN_NONE } tl_gun;

// What a solid is besides its shape and surface.
typedef struct tl_solid_info {
    const char *id; // or NULL
    uint32_t color;
    bool cutaway;
    int source_offset;
} tl_solid_info;

typedef struct tl_light {
    tl_vec3 position;
    uint32_t color;
    float strength, range;
    tl_vec3 direction;
    float cone; // its full angle in degrees; 360 lights all round
    bool fixture;
} tl_light;

// What a win can be made to do without, besides an entity.
typedef enum tl_technique {
    TL_USES_GUN,
    TL_USES_FLING,
    TL_USES_WINDOW,
    TL_USES_CARGO,
    TL_TECHNIQUE_COUNT
} tl_technique;
extern const char *const TL_TECHNIQUE_NAMES[TL_TECHNIQUE_COUNT];

// Something that the designer means every win to use: a technique's name, or an entity's id.
typedef struct tl_need {
    const char *word;
    int source_offset;
} tl_need;

// A nudge for a player who is stuck.
enum { TL_MAX_HINTS = 8 };
typedef struct tl_hint {
    const char *text;
    bool points; // at `position`
    tl_vec3 position;
} tl_hint;

// What a player who knows the answer can win in. A figure that the level does not set is TL_NO_PAR.
enum { TL_NO_PAR = -1 };
typedef struct tl_par {
    float seconds;
    int shots;
} tl_par;

typedef struct tl_level {
    tl_arena arena; // holds everything below
    tl_source source;
    const char *name;
    tl_catalog catalog;
    const tl_theme *theme; // one of the catalog's
    tl_music music;
    float gravity;
    float aspect; // the frame's pinned shape, or 0 if it follows the window
    tl_lanes lanes;
    tl_rig rig;
    tl_gun gun;
    const tl_need *needs;
    int need_count;
    const tl_hint *hints; // from gentle to plain
    int hint_count;
    tl_par par;

    tl_solids solids;
    const tl_solid_info *solid_info;
    tl_bounds bounds; // of the solids, the entities and their paths

    // Indexed by actor id: the first is nobody, the second the player, and the file's entities follow in order.
    const tl_entity *entities;
    int actor_count;
    const tl_component *components;
    const tl_portal *portals; // as they start
    int portal_count;
    const tl_light *lights;
    int light_count;
} tl_level;

enum { TL_PLAYER = 1, TL_FIRST_ENTITY = 2 };

// The least and greatest X that a grid gives to a lane. Lanes meet half way between them, and the walls lie beyond.
tl_vec2 tl_lane_depth(const tl_lanes *lanes, int index);
#define TL_WALL_THICKNESS 0.5f

// A material's look in this level.
static inline tl_look tl_level_look(const tl_level *level, int material) {
    return tl_catalog_look(&level->catalog, level->theme, material);
}

// The material whose look a face has: its solid's own, or on a floor the one that is named for the top.
static inline int tl_level_face_material(const tl_level *level, int material, tl_vec3 normal) {
    const int top = normal.z > 0.5f ? tl_level_look(level, material).top : 0;
    return top ? top - 1 : material;
}

// TL_TECHNIQUE_COUNT, or TL_NOBODY, if there is none of that name.
tl_technique tl_technique_named(const char *word);
tl_actor_id tl_entity_with_id(const tl_entity *entities, int actor_count, const char *id);

// The entities whose signals one condition reads, and those that any does.
void tl_wire_add_sources(const tl_wire *wire, tl_actors *sources);
tl_actors tl_wired_sources(const tl_level *level);

void tl_level_free(tl_level *level);
