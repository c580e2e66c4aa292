// Changes a document's JSON as a tidy person would: only the text that must change, in the layout of its neighbours
// and with the file's own line ends. No comment is ever removed from between values.
//
// Each call makes the document's values stale. New values are given as JSON text.
#pragma once
#include "content/document.h"
#include "core/vec.h"

void patch_replace(document *d, const tl_json *value, const char *json);
void patch_string(document *d, const tl_json *value, const char *string);
// Adds to a list or an object, after one of its children, or first if `after` is NULL. In an object, `json` has its
// key.
void patch_insert(document *d, const tl_json *parent, const tl_json *after, const char *json);
void patch_append(document *d, const tl_json *parent, const char *json);
void patch_remove(document *d, const tl_json *parent, const tl_json *child);

// Each of these replaces the key's value, or adds the key.
void patch_set(document *d, const tl_json *object, const char *key, const char *json);
void patch_set_string(document *d, const tl_json *object, const char *key, const char *string);
void patch_set_numbers(document *d, const tl_json *object, const char *key, const float *numbers, int count);
// Rewrites only those of a list's numbers that differ.
void patch_numbers(document *d, const tl_json *list, const float *numbers, int count);

// The line end that a text uses.
const char *patch_line_end(const char *text);

// Reads a list of exactly `count` numbers. False, with `out` as it was, for anything else.
bool numbers_of(const tl_json *list, float *out, int count);
