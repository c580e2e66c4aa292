// Finds the files that a level names: in its own folder, its pack's folder or the game's assets, and nowhere else.
#pragma once

#include "level/level.h"
#include "platform/watch.h"

// How far below its pack.json a level may be.
enum { MAX_PACK_DEPTH = 3 };

typedef struct level_folder {
    tl_files files;
    const char *level_path;
    const char *root;   // its pack's folder, or else its own. It is "" or ends with a separator
    const char *assets; // the game's
    watch *named;       // each place that is looked in is added to this, unless it is NULL
    tl_arena arena;
} level_folder;

// `level_path` need not exist. A file that is read with no path of its own counts as the level.
level_folder level_folder_open(const char *level_path, watch *named);
void level_folder_close(level_folder *folder);

// Adds the folder of the pack that a level is in: the nearest one with a pack.json. False if there is none.
bool pack_folder_of(const char *level_path, tl_text *out);

// NULL if a file is an ordinary one that lies under a folder, once links are followed. Otherwise a few words on why
// not.
const char *check_inside(const char *path, const char *folder);
