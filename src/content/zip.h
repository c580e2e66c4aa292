// Reads a pack's zip file, in memory. Nothing is ever unpacked to the disk, so a name or a link in the zip cannot lead
// anywhere.
#pragma once

#include "platform/files.h"

enum { MAX_PACK_BYTES = 256 * 1024 * 1024, MAX_PACK_FILES = 10000 };

typedef struct zip zip;

// The functions that return text return NULL, or a few words on why they failed.

// The zip's root is the folder that holds its pack.json, since people zip a folder as often as its contents.
const char *zip_open(const char *path, zip **opened);
void zip_close(zip *z);

// Names are from the root, with / between their parts, and in order.
int zip_count(const zip *z);
const char *zip_name(const zip *z, int index);
int zip_find(const zip *z, const char *name); // or -1
const char *zip_unpack(zip *z, int index, tl_arena *arena, file_bytes *out);
