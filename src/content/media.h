// Reads the pictures and music that a level names. Each is checked by its header before it is decoded, so that a small
// file cannot ask for a vast amount of memory, and so that every system takes the same formats.
#pragma once

#include "level/level.h"
#include "platform/files.h"
#include "platform/image.h"

enum { MAX_TEXTURE_SIDE = 2048, MAX_MUSIC_SECONDS = 360 };

// False while a browser has yet to fetch the file, which it then starts to do. Do without it until it comes.
bool media_is_here(const char *path);
// Starts to fetch what a level uses. False if any of that has yet to come.
bool media_fetch(const tl_level *level);

// These two return NULL, or a few words on why they failed.
const char *media_read_picture(const char *path, image *picture);
const char *media_read_music(const char *path, tl_arena *arena, file_bytes *ogg);

// The paths that have been checked, so that the levels of a pack report each file once. All zeros is none.
typedef struct checked_media {
    TL_LIST(const char *) paths;
    tl_arena arena;
} checked_media;

// Reports each of the level's, and its pack's, pictures and music that cannot be used.
void media_check(const tl_level *level, checked_media *checked, tl_report *report);
void checked_media_free(checked_media *checked);
