// Turns a map from Tiled or LDtk into the text of a level.
//
// A reader for each editor takes values from the map's files (map_file.h) and lists what it finds (import_map.h).
// Layers, tiles and objects are then given their meanings, and written as a level (level_text.h). If there is a level
// already, the result is merged into it (reimport.h).
#pragma once

#include "content/text_file.h"
#include "import/request.h"

typedef struct import_result {
    tl_text level;
    text_encoding encoding; // of the level that it replaces
    tl_text record;         // for the next import
    tl_text backup;         // the old level's bytes, if edits to it may have been replaced
    tl_text warnings;       // a line for whatever was skipped or guessed
    int cells, entities;
    int objects; // that the map has, taken or not
} import_result;

// It writes no file. False if the report has gained an error, or one has been logged. Free the result either way.
bool import_level(const import_request *request, import_result *result, tl_report *report);
void import_result_free(import_result *result);
