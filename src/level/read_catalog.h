// Makes a level's catalog, from the built-in entries and its catalog files.
#pragma once

#include "level/catalog.h"
#include "level/files.h"

// `files` may be NULL. False if the report gained an error, or memory ran out.
bool tl_catalog_load(tl_catalog *catalog, tl_arena *arena, const tl_files *files, tl_report *report);
