// A document's file, and the copy of unsaved work that outlives a crash.
#pragma once
#include "level/encoding.h"

typedef struct store {
    tl_text path;
    tl_text saved; // the file's text, as last read or written
    tl_encoding encoding;
    uint64_t hash;    // of its bytes then; 0 if there was no file
    tl_text recovery; // the path of the copy, or empty
} store;

// `user_folder` may be NULL. It reads nothing.
void store_begin(store *s, const char *path, const char *user_folder);
void store_free(store *s);

// Brings `saved` up to date with the file. False, with an error in the report and nothing changed, if it is not text.
bool store_read(store *s, tl_report *report);
// Whether the file holds something other than `saved`. One that has gone holds nothing to lose.
bool store_changed_outside(const store *s);
// In the encoding that the file had. Says so if it fails.
bool store_write(store *s, const char *text);

// Says so if it fails.
bool store_keep_unsaved(const store *s, const char *text);
void store_drop_unsaved(const store *s);
// Fills `text` with work that was never saved, if there is any, and `hash` with that of the file that it came from.
bool store_find_unsaved(const store *s, tl_text *text, uint64_t *hash);
