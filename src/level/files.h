// How a level gets at the files that it names: meshes, textures and music. The simulation itself opens none.
#pragma once

#include "json/source.h"

enum { TL_MAX_CATALOGS = 2 };

// Each function returns NULL, or a few words on why it failed. Make this the first member of a struct to keep more with
// it.
typedef struct tl_files {
    // Fills `file` with text from the arena.
    const char *(*read)(const struct tl_files *files, const char *path, tl_arena *arena, tl_file *file);
    // Sets `path`, from the arena, to the file that the one at `from` means by `name`. `from` is NULL for the game's
    // own files. Without this function, a name is its own path.
    const char *(*find)(const struct tl_files *files, const char *from, const char *name, tl_arena *arena,
                        const char **path);
    // The paths of the files that add materials and themes, in order. Any may be NULL.
    const char *catalogs[TL_MAX_CATALOGS];
} tl_files;

// `files` may be NULL, and then nothing can be read.
const char *tl_files_find(const tl_files *files, const char *from, const char *name, tl_arena *arena,
                          const char **path);
const char *tl_files_read(const tl_files *files, const char *path, tl_arena *arena, tl_file *file);

// Whether a name is a relative path with / between its parts and no "..". Levels get passed around, so one may not
// reach outside its own folder.
bool tl_name_stays_in_folder(const char *name);
