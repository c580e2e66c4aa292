// A catalog file while it is being read. The readers of materials and of themes share it.
#pragma once

#include "level/catalog.h"
#include "level/files.h"
#include "level/keys.h"

typedef struct tl_catalog_reader {
    tl_reader reader;
    tl_arena *arena; // the catalog's
    const tl_files *files;
    tl_catalog *catalog;
} tl_catalog_reader;

// Sets `path` to the file that a JSON string names, or to NULL for "". It does nothing if `name` is NULL.
void tl_catalog_read_path(const tl_catalog_reader *from, const tl_json *name, const char **path);

// The index for an entry of "materials" or "themes": that of its name among the NULL-terminated `names`, which is added
// if it is new. -1, with an error, if the name is empty, is in `section` twice, or is one too many.
int tl_catalog_claim(const tl_catalog_reader *from, const tl_json *section, const tl_json *entry, const char **names,
                     int limit);
