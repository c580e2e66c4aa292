// The text of the level that is being edited, with its undo history. The editor keeps no other model of the level:
// every edit changes this text. So comments and layout survive, undo works the same for every tool, and what is saved
// is exactly what was played.
//
//     ... any number of splices, through patch.h ...
//     document_commit(d);   // they are now one step of undo
#pragma once
#include "json/json.h"

typedef struct change {
    int at;
    tl_text before, after;
} change;

// All zeros is an empty document.
typedef struct document {
    tl_text text;
    tl_text committed; // the text after the last step that is done
    int revision;      // goes up whenever the text changes
    TL_LIST(change) history;
    int done; // the rest of the history has been undone

    tl_arena arena;
    const tl_json *root;
    int parsed_revision;
} document;

// Sets the text that undo goes back to.
void document_begin(document *d, const char *text);
void document_free(document *d);

// The level's object, or NULL if the text is not JSON. A splice makes the values from it stale; ask again.
const tl_json *document_root(document *d);

void document_splice(document *d, int from, int to, const char *text);
// Replaces the whole text, as one step.
void document_replace(document *d, const char *text);
void document_commit(document *d);
// Discards the splices since the last commit. A drag does this each time before it applies its latest position.
void document_rollback(document *d);

// Each is false if there is no such step.
bool document_undo(document *d);
bool document_redo(document *d);
