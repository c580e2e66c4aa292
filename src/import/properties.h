// The values that a designer has attached to a map, a layer, a tile or an object. Each remembers whether it has been
// used, so that the others can be named.
#pragma once

#include "import/map_file.h"

typedef enum property_kind {
    PROPERTY_TEXT,
    PROPERTY_JSON, // a number, true or false, or an object
    PROPERTY_REFERENCE,
    PROPERTY_POINT,
} property_kind;

// A list of values is several of these in a row, which share one `name`.
typedef struct property {
    const char *name;
    const char *text; // its value as it would be typed, or the key of the object that it refers to
    property_kind kind;
    node at;
    tl_vec2 point;
    bool in_list;
    bool used;    // or has been warned of
    bool refused; // by the game's loader, and so is as good as absent
    struct property *next;
} property;

typedef struct property_list {
    property *first, *last;
} property_list;

void properties_add(tl_arena *arena, property_list *list, property added);
// The first with that name, or NULL.
property *properties_find(const property_list *list, const char *name);
// The next value of the same list, or NULL.
property *property_next_item(const property *p);
// Finds one and marks it as used. Returns its text, or NULL.
const char *properties_use(const property_list *list, const char *name);
// Warns that it is skipped, with the rest of its list. `owner` is as in "this door".
void property_skip(property *p, const char *owner, const char *cause);
void properties_skip_unused(const property_list *list, const char *owner, const char *cause);
