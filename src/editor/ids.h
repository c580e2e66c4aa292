// Edits ids and the references to them: wires, lists of ids, and the keys that pair a portal with its partner or a
// dispenser with its cube. The field tables say which keys those are. An entity is identified by its index in
// "entities".
#pragma once
#include "editor/objects.h"

// NULL if it has none.
const char *id_of(const tl_json *json);
bool id_exists(document *d, const char *id);
// Appends an id that neither document has: `stem`, with a number in place of any that it ends with. `other` may be
// NULL.
void id_make(document *d, document *other, const char *stem, tl_text *out);
// Changes every reference from one id to another.
void id_rename_references(document *d, const char *from, const char *to);
// Takes an id out of every key that can do without it.
void id_unwire(document *d, const char *id);
// Finds an id that such a key names, but that neither `d` has nor `other` can supply. `other` may be NULL.
bool id_find_loose_wire(document *d, document *other, tl_text *out);

// Whether a key is a condition, a list of ids, or an id that may be left out.
bool field_takes_wires(const tl_field *field);
// Adds the entity `from` to such a key of the entity `to`. Returns what it did, or why it could not.
const char *entities_wire_into(document *d, int from, int to, const tl_field *field);

// The entity that one is paired with, and an entity that is paired with an id. Each is NO_OWNER if there is none.
int entity_partner(document *d, int index);
int entity_naming(document *d, const char *id);
// Makes each of the two name the other, if it has a key for that.
void entities_pair(document *d, int a, int b);

// Wires two entities, in whichever direction works, or takes the wire away if it is there. It pairs two portals, or a
// dispenser and a cube. Returns what it did, or why it could not.
const char *entities_connect(document *d, int from, int to);
