#include "content/zip.h"

#include "platform/paths.h"
#include "json/source.h"

#include <stdlib.h>
#include <string.h>
#include <unzip.h>

enum { MAX_NAME_BYTES = 1024, ENCRYPTED = 1 };

static const char DAMAGED[] = "the zip is damaged or cut short, or is not a zip at all";
static const char NO_MEMORY[] = "there is not enough memory";

typedef struct entry {
    const char *name;
    unz64_file_pos place;
} entry;

struct zip {
    tl_arena arena;
    file_bytes bytes;
    size_t position; // of minizip's reading
    unzFile reader;
    entry *entries;
    int count;
};

// ---- minizip reads the bytes through these

static voidpf open_bytes(voidpf z, const void *path, int mode) {
    (void)path;
    (void)mode;
    return z;
}

static uLong read_bytes(voidpf opaque, voidpf stream, void *out, uLong size) {
    zip *z = opaque;
    (void)stream;
    const size_t left = z->bytes.size - z->position, count = size < left ? size : left;
    memcpy(out, z->bytes.bytes + z->position, count);
    z->position += count;
    return (uLong)count;
}

static ZPOS64_T tell_bytes(voidpf z, voidpf stream) {
    (void)stream;
    return ((const zip *)z)->position;
}

static long seek_bytes(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    zip *z = opaque;
    (void)stream;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_END ? z->bytes.size : 0;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR)
        from = z->position;
    if (offset > z->bytes.size - from)
        return -1;
    z->position = from + (size_t)offset;
    return 0;
}

static int succeed(voidpf z, voidpf stream) {
    (void)z;
    (void)stream;
    return 0;
}

// ---- The list of files

static int by_name(const void *a, const void *b) {
    return strcmp(((const entry *)a)->name, ((const entry *)b)->name);
}

// Windows's PowerShell writes backslashes, and macOS adds a folder of its own.
static void add_entry(zip *z, char *name) {
    for (char *at = strchr(name, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    if (path_ends_with(name, "/") || strncmp(name, "__MACOSX/", strlen("__MACOSX/")) == 0)
        return;
    entry *added = &z->entries[z->count];
    added->name = tl_arena_string(&z->arena, name, strlen(name));
    if (added->name && unzGetFilePos64(z->reader, &added->place) == UNZ_OK)
        z->count++;
}

static const char *list_entries(zip *z) {
    z->entries = TL_NEW(&z->arena, entry, MAX_PACK_FILES);
    uint64_t unpacked = 0;
    int result = z->entries ? unzGoToFirstFile(z->reader) : UNZ_END_OF_LIST_OF_FILE;
    for (int seen = 0; result == UNZ_OK; seen++) {
        char name[MAX_NAME_BYTES + 1] = "";
        unz_file_info64 info;
        if (unzGetCurrentFileInfo64(z->reader, &info, name, MAX_NAME_BYTES, NULL, 0, NULL, 0) != UNZ_OK)
            return DAMAGED;
        if (seen == MAX_PACK_FILES)
            return "the zip holds more than 10,000 files, which is the limit";
        if (info.uncompressed_size == UINT32_MAX) // Zip64's mark for "see elsewhere", which an old minizip passes on
            return "the zip is in the Zip64 form, which cannot be read; make it again without that";
        if (info.uncompressed_size > MAX_PACK_BYTES - unpacked)
            return "the zip unpacks to more than 256 MiB, which is the limit";
        unpacked += info.uncompressed_size;
        add_entry(z, name);
        result = unzGoToNextFile(z->reader);
    }
    if (z->arena.exhausted)
        return NO_MEMORY;
    return result == UNZ_END_OF_LIST_OF_FILE ? NULL : DAMAGED;
}

// Keeps only what is under the outermost pack.json's folder, with names from there.
static const char *enter_root(zip *z) {
    const char *manifest = NULL;
    size_t shortest = SIZE_MAX;
    for (int i = 0; i < z->count; i++) {
        const char *name = z->entries[i].name;
        if (strcmp(path_file_name(name), "pack.json") == 0 && strlen(name) < shortest) {
            manifest = name;
            shortest = strlen(name);
        }
    }
    if (!manifest)
        return "there is no pack.json in the zip";
    const size_t root = shortest - strlen("pack.json");
    int kept = 0;
    for (int i = 0; i < z->count; i++) {
        if (strncmp(z->entries[i].name, manifest, root) != 0)
            continue;
        z->entries[kept] = (entry){z->entries[i].name + root, z->entries[i].place};
        kept++;
    }
    z->count = kept;
    qsort(z->entries, (size_t)z->count, sizeof(entry), by_name);
    for (int i = 1; i < z->count; i++)
        if (by_name(&z->entries[i - 1], &z->entries[i]) == 0)
            return "the zip holds two files of the same name; make it again";
    return NULL;
}

static const char *read_directory(zip *z, const char *path) {
    const char *failure = file_read(path, MAX_PACK_BYTES, &z->arena, &z->bytes);
    if (failure)
        return failure;
    if (z->bytes.size > MAX_PACK_BYTES)
        return "the zip is larger than 256 MiB, which is the limit";
    zlib_filefunc64_def from_memory = {.zopen64_file = open_bytes,
                                       .zread_file = read_bytes,
                                       .ztell64_file = tell_bytes,
                                       .zseek64_file = seek_bytes,
                                       .zclose_file = succeed,
                                       .zerror_file = succeed,
                                       .opaque = z};
    z->reader = unzOpen2_64(path, &from_memory);
    failure = z->reader ? list_entries(z) : DAMAGED;
    return failure ? failure : enter_root(z);
}

const char *zip_open(const char *path, zip **opened) {
    *opened = calloc(1, sizeof **opened);
    const char *failure = *opened ? read_directory(*opened, path) : NO_MEMORY;
    if (failure) {
        zip_close(*opened);
        *opened = NULL;
    }
    return failure;
}

void zip_close(zip *z) {
    if (!z)
        return;
    if (z->reader)
        unzClose(z->reader);
    tl_arena_free(&z->arena);
    free(z);
}

int zip_count(const zip *z) {
    return z->count;
}

const char *zip_name(const zip *z, int index) {
    return z->entries[index].name;
}

int zip_find(const zip *z, const char *name) {
    const entry *found = bsearch(&(entry){.name = name}, z->entries, (size_t)z->count, sizeof(entry), by_name);
    return found ? (int)(found - z->entries) : -1;
}

// minizip stops at the size that the zip declares, so a file cannot unpack to more than was counted.
const char *zip_unpack(zip *z, int index, tl_arena *arena, file_bytes *out) {
    *out = (file_bytes){0};
    unz_file_info64 info;
    if (unzGoToFilePos64(z->reader, &z->entries[index].place) != UNZ_OK)
        return DAMAGED;
    if (unzGetCurrentFileInfo64(z->reader, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
        return DAMAGED;
    if (info.flag & ENCRYPTED)
        return "the zip has a password; make it again without one";
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        return "the zip is packed by a method that cannot be read; make it again with Deflate, which is the usual one";
    if (info.uncompressed_size > TL_MAX_FILE_BYTES)
        return "it is larger than 64 MiB, which is the limit";
    char *bytes = TL_NEW(arena, char, info.uncompressed_size + 1);
    if (!bytes)
        return NO_MEMORY;
    if (unzOpenCurrentFile(z->reader) != UNZ_OK)
        return DAMAGED;
    const int count = unzReadCurrentFile(z->reader, bytes, (unsigned)info.uncompressed_size);
    const bool sum_matches = unzCloseCurrentFile(z->reader) == UNZ_OK;
    if (count != (int)info.uncompressed_size || !sum_matches)
        return DAMAGED;
    *out = (file_bytes){bytes, (size_t)count};
    return NULL;
}
