// Reads files that may be inside a pack's zip. A zip is treated as a folder: "tides.zip/a.json" is the a.json in it.
// Any other path is an ordinary file.
#pragma once

#include "platform/files.h"

// As file_read, file_exists and folder_list.
const char *content_read(const char *path, size_t limit, tl_arena *arena, file_bytes *out);
bool content_exists(const char *path);
int content_list(const char *folder, tl_arena *arena, const char ***names);

bool content_is_zip(const char *path);
bool content_is_in_zip(const char *path);
// Adds the path of the ordinary file that holds it: its zip, or itself.
void content_disk_path(const char *path, tl_text *out);
// As file_stamp.
uint64_t content_stamp(const char *path);
