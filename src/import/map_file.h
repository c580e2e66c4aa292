// The files of a map, with a record of what has been read from them. Readers take every value through these functions,
// which tick it off. Whatever has no tick at the end is named in a warning, so nothing can be lost in silence: not a
// key that a later version of an editor adds, nor a value of the wrong kind, nor one that a reader forgot.
#pragma once

#include "import/notes.h"
#include "json/json.h"

typedef struct map_file map_file;

typedef struct map_files {
    tl_arena *arena;
    tl_report *report; // for errors
    note_list notes;
    map_file *newest;
} map_files;

// A value in one of the files. All zeros is no value, and every function here takes that.
typedef struct node {
    const tl_json *json;
    map_file *file;
} node;

// Reads a file of JSON, or of Tiled's XML, and enters its root. With no value, there is an error in the report.
node map_files_open(map_files *files, const char *path);
// The same for a file that another one names, which is read only once. `failure` gets NULL, or why there is no value.
node map_files_open_beside(node from, const char *name, const char **failure);
// Warns of everything that has no tick.
void map_files_name_unread(map_files *files);

const tl_source *node_source(node n);
// Adds the path that a name in the node's file leads to.
void node_path_to(node from, const char *name, tl_text *out);
void node_warn(node at, const char *format, ...) TL_PRINTF(2);
// Always false.
bool node_error(node at, const char *format, ...) TL_PRINTF(2);

// ---- Looking, which ticks nothing

node node_peek(node object, const char *key);
// Of a list or an object.
node node_first(node parent);
node node_next(node child);
#define NODE_EACH(child, parent) for (node(child) = node_first(parent); (child).json; (child) = node_next(child))

// ---- Reading

// Ticks a value with all that is in it.
node node_settle(node value);
node node_take(node object, const char *key);
// Ticks a list or an object, but leaves each thing in it to be read. It undoes node_settle.
node node_enter(node value);
// Enters a list of definitions, of which only those that are entered later have to be read.
void node_set_aside_children(node list);
// These enter a member. They give no value if it is of another kind.
node node_list(node object, const char *key);
node node_object(node object, const char *key);
// These give "", or the fallback, if the member is absent or of another kind.
const char *node_text(node object, const char *key);
float node_number(node object, const char *key, float fallback);
bool node_flag(node object, const char *key, bool fallback);

// Ticks keys that have no effect on a level. They are separated by spaces.
void node_ignore(node object, const char *keys);
// Ticks keys that have no effect while they have this value. False counts as 0.
void node_ignore_usual(node object, const char *keys, double usual);
