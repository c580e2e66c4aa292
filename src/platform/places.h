// Where things are: the game's own files, the user's folder, and the way from one file to another.
#pragma once
#include "platform/files.h"

// Adds the path of one of the game's own files, such as "shaders/solid.frag". They are found from the program's own
// place, so the working directory does not matter.
void data_path(const char *name, tl_text *out);
// Reads one of the game's own files. Says so if it is missing.
bool data_read(const char *name, tl_arena *arena, file_bytes *out);

// Adds the user's data folder for the game, with a separator at the end, making it if need be. False if there is none.
bool user_folder(tl_text *out);

// What follows the last separator.
const char *path_file_name(const char *path);
bool path_ends_with(const char *path, const char *ending);
// Adds a path from the root, with no links in its folders. The file itself need not exist.
void path_in_full(const char *path, tl_text *out);
// Whether a file is under a folder, once every link in each has been followed.
bool path_is_inside(const char *path, const char *folder);
// Adds the relative URI by which one file refers to another.
void path_as_link(const char *from, const char *to, tl_text *out);
