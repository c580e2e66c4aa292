// The packs that the game lists: the campaign, and the zips and folders in the "packs" folder among the saves.
#pragma once

#include "content/pack.h"

typedef struct listed_pack {
    const char *path;
    pack pack;         // with no levels if it is broken
    const char *fault; // its first error, or NULL
} listed_pack;

// All zeros is an empty list.
typedef struct pack_list {
    TL_LIST(listed_pack) packs;
    tl_arena arena;
} pack_list;

// Reads the list again. `open` is listed too, wherever it is.
void pack_list_refresh(pack_list *list, const pack *open);
void pack_list_free(pack_list *list);

// Keeps a copy of a pack's zip, in place of an earlier one of the same title and author, and sets `path` to it. It logs
// an error if it fails.
bool user_packs_keep(const char *zip_path, const pack *p, tl_text *path);
// Whether a path is a zip in that folder, which the game may remove.
bool user_packs_holds(const char *path);
