// The list of keys that one kind of object may have, with their defaults. The editor, the importer, the schema and the
// reference page read these lists.
#pragma once

#include "json/fields.h"

typedef struct tl_key {
    const tl_field *field;
    const void *default_value; // its value when it is left out, of the field's C type; or NULL
} tl_key;

typedef struct tl_keys {
    tl_key items[24];
    int count;
} tl_keys;

// Adds a key's default value as JSON. False if it has none, or has one that is worked out from other keys.
bool tl_key_write_default(const tl_key *key, tl_text *out);

// Adds the value that a key points to, under `name`. False for text that is NULL, and for the kinds that hold JSON,
// which is not kept once a level has loaded.
bool tl_key_write_value(const tl_key *key, const char *name, tl_text *out);

// `defaults` is a struct that the table fills, or NULL.
void tl_keys_add(tl_keys *keys, const tl_field *fields, int count, const void *defaults);
#define TL_ADD_KEYS(keys, fields, defaults) tl_keys_add(keys, fields, TL_COUNT(fields), defaults)
