// What to import: the map, which of its layers to take, and where the level goes.
#pragma once

#include "level/level.h"

// These files go beside the level, with its name and these endings.
#define IMPORT_RECORD_ENDING ".imported"
#define IMPORT_BACKUP_ENDING ".before-import"

typedef struct word_list {
    const char *const *items;
    int count;
} word_list;

typedef struct import_request {
    const char *path;
    word_list solid, panel; // layers
    word_list meanings;     // each is NAME=WHAT
    const char *level;      // which of an LDtk project's; or NULL
    const char *output;     // the level's path; or NULL if it is not to be a file
    bool fresh;             // nothing is kept of a level that is there already
    const tl_files *meshes; // as the level will find them
} import_request;
