// The level format, described: the keys that each of its objects may have. These are the loader's own tables.
#pragma once
#include "level/entity.h"
#include "level/keys.h"
#include "level/level.h"
#include "level/rig.h"

tl_keys tl_level_keys(void);
tl_keys tl_player_keys(void);
tl_keys tl_grid_keys(void);
tl_keys tl_legend_keys(void);
tl_keys tl_solid_keys(void);
tl_keys tl_flag_keys(void);
tl_keys tl_hint_keys(void);
tl_keys tl_par_keys(void);
// The shared keys that the type takes, and then its own.
tl_keys tl_entity_keys(const tl_entity_type *type);

// The same keys, pointing to what was loaded in place of the defaults.
tl_keys tl_entity_values(const tl_entity *entity);
tl_keys tl_player_values(const tl_level *level);
