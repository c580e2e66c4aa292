// The user's own files, by path: levels, replays and pictures. Paths are UTF-8. A function that writes logs an error if
// it fails.
#pragma once

#include "core/arena.h"
#include "core/text.h"

typedef struct file_bytes {
    const char *bytes; // followed by a zero
    size_t size;
} file_bytes;

// Reads a file into the arena, stopping soon after `limit` bytes. Returns NULL, or a few words on why it could not.
const char *file_read(const char *path, size_t limit, tl_arena *arena, file_bytes *out);

// Replaces a file atomically: after a failure or a crash, the old contents are whole. It keeps the file's owner, group
// and permissions where the system allows.
bool file_write(const char *path, const char *bytes, size_t size);
bool file_write_text(const char *path, const tl_text *text);
// The same, but only if nothing has that name yet.
bool file_create(const char *path, const char *bytes, size_t size);

// Whether file_write is likely to succeed, for finding out before the work is done.
bool file_check_writable(const char *path);
// The same, but it also refuses any file that file_read has opened. Call it after loading the inputs.
bool file_check_output(const char *path);

// These three log nothing.
void file_remove(const char *path);
bool file_rename(const char *from, const char *to);
// It may be there already.
void folder_make(const char *path);

bool file_exists(const char *path);
bool file_is_plain(const char *path); // not a folder, a pipe or a device
bool file_is_folder(const char *path);
bool file_same(const char *a, const char *b);

// A number that changes whenever the file does. It is 0 while there is no such file.
uint64_t file_stamp(const char *path);

// The sorted names in a folder, without hidden ones, in the arena. Returns how many.
int folder_list(const char *path, tl_arena *arena, const char ***names);
