// The level format, described: the keys that each of its objects may have. These are the loader's own tables.
#pragma once
#include "level/entity.h"
#include "level/rig.h"

typedef struct tl_key {
    const tl_field *field;
    const void *usual; // its value when it is left out, of the field's C type; or NULL
} tl_key;

typedef struct tl_keys {
    tl_key items[24];
    int count;
} tl_keys;

tl_keys tl_level_keys(void);
tl_keys tl_player_keys(void);
tl_keys tl_grid_keys(void);
tl_keys tl_legend_keys(void);
tl_keys tl_solid_keys(void);
tl_keys tl_rig_keys(tl_rig_mode mode);
tl_keys tl_rail_keys(void);
tl_keys tl_bounds_keys(void);
tl_keys tl_flag_keys(void);
// The shared keys that the type takes, and then its own.
tl_keys tl_entity_keys(const tl_entity_type *type);

// Adds a key's usual value as JSON. False if it has none, or has one that is worked out from other keys.
bool tl_key_write_usual(const tl_key *key, tl_text *out);

// `usual` is a struct that the table fills, or NULL.
void tl_keys_add(tl_keys *keys, const tl_field *fields, int count, const void *usual);
#define TL_ADD_KEYS(keys, fields, usual) tl_keys_add(keys, fields, TL_COUNT(fields), usual)
