// What only a page in a browser does. A page has no Quit, and cannot reach the player's files by their paths, so a
// level comes in as a copy and goes out as a download.
#pragma once

#include "platform/files.h"

typedef struct page_services {
    // Asks the player for files. They come later, as WINDOW_OPEN.
    void (*choose_files)(void);
    void (*download)(const char *name, file_bytes contents);
    // Notes which file is in the editor, or with "" that none is. After a reload it comes as WINDOW_EDIT.
    void (*note_editing)(const char *path);
    // Notes which kept pack is open, or with "" that none is. After a reload it comes as WINDOW_OPEN.
    void (*note_pack)(const char *path);
    // Adds the page's own address.
    void (*add_address)(tl_text *out);
    // Some of the game's pictures and music are empty files until they have been fetched. For one of those, this starts
    // to fetch it and is false.
    bool (*fetch)(const char *path);
    // How many have come so far.
    int (*arrivals)(void);
} page_services;

// NULL on the desktop.
extern const page_services *const PAGE;
