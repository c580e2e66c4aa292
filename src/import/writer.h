// Writes properties as the keys of the level, an entity or a solid, from the loader's own tables of keys. It notes
// which text each one made, so that a mistake that the loader finds can be traced back to the map.
#pragma once

#include "import/plan.h"
#include "level/keys.h"

// A part of the level's text. The inner ones come first.
typedef struct span {
    int from, to;
    map_object *object; // NULL for the level's own keys
    property *property; // NULL for the whole object
} span;

typedef struct writer {
    import_map *map;
    const plan *plan;
    tl_text *out;
    tl_text keys; // a JSON member for "solids" and one for "entities", which list the map's key for each
    TL_LIST(span) spans;
} writer;

// From `from` to the end of the text so far.
void writer_add_span(writer *w, int from, map_object *object, property *p);
// Writes a key if a property gives it. `object` is NULL for the level's own. A path starts from `position`.
void writer_put_key(writer *w, map_object *object, const tl_field *field, tl_vec3 position);
// Warns that a property is left out. `object` is NULL for the level's own.
void writer_skip(const map_object *object, property *p, const char *cause);
tl_bounds writer_box_of(const writer *w, const map_object *object);
// The three numbers that an object's property gives, or else the fallback.
tl_vec3 writer_vector(const writer *w, const map_object *object, const char *name, tl_vec3 fallback);
