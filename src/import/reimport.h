// Importing onto a level that is there already. Beside each level that it writes, import keeps a record: the level as
// the map alone made it. That shows which parts have been edited since.
#pragma once

#include "content/text_file.h"
#include "import/level_text.h"
#include "import/versions.h"

// All zeros means that there is no level to keep anything of.
typedef struct reimport {
    versions versions;
    tl_file old_file; // as it is on disk
    text_encoding encoding;
} reimport;

// Reads the level and its record, if they are there. False, with an error, if the level cannot be read.
bool reimport_open(import_map *map, reimport *r);
// The record for a level that the map has just made.
void reimport_write_record(const level_text *made, tl_text *out);
// Changes the made text to the merged one. False, with an error, if that is not a level.
bool reimport_merge(import_map *map, reimport *r, const tl_text *record, tl_text *level);
