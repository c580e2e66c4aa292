// The three versions of a level that importing again works from, and the text that it changes.
#pragma once

#include "content/document.h"
#include "import/notes.h"

typedef struct version {
    tl_source source;
    const tl_json *root;
    const tl_json *keys; // an object that lists the map's keys for "solids" and "entities"; or NULL
} version;

typedef struct versions {
    version base;    // as it was last imported. Its root is NULL if that is not known
    version edited;  // as it is in its file
    version fresh;   // as the map makes it now
    document merged; // starts as the edited text
    tl_arena *arena;
    note_list *notes;
} versions;

// Warns at a value of the edited version.
void versions_warn(const versions *v, const tl_json *at, const char *format, ...) TL_PRINTF(3);
// A value's text. Never NULL.
const char *version_text(const versions *v, const version *of, const tl_json *value);
