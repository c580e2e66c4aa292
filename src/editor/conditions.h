// Edits a condition, such as {"all": ["plate", {"not": "eye"}]}, a term at a time. A plain list of ids counts as a
// condition whose terms are its items. The caller commits the document afterwards.
#pragma once
#include "content/patch.h"

// An id, or a group of "all" or "any", together with any "not" around it.
typedef struct term {
    const tl_json *outer; // with the "not"
    const tl_json *inner; // without it
    int depth;            // how many groups it is in
} term;

typedef TL_LIST(term) term_list;

// Appends the terms in the order that they are written. `condition` may be NULL.
void condition_terms(const tl_json *condition, term_list *out);
// "all" or "any", or NULL if the term is no group.
const char *term_group(term t);

// Adds a "not", or takes it away.
void term_negate(document *d, term t);
// Changes "all" to "any", or back.
void term_switch_group(document *d, term t);

// Adds an id to the condition under one of an entity's keys. A second id makes a group of "all", and later ones join
// whatever group there is.
void condition_add(document *d, const tl_json *entity, const char *key, const char *id);
void condition_add_to_list(document *d, const tl_json *entity, const char *key, const char *id);
// Removes a part of the condition, which is a member of `entity`, with whatever would be left empty around it.
void condition_remove(document *d, const tl_json *entity, const tl_json *condition, const tl_json *part);
